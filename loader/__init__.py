"""Wordnets and annotated texts into Neo4j."""
