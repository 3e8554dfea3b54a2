"""Pinned downloads and the local Neo4j server."""
