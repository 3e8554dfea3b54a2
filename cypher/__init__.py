"""The connection to Neo4j and every Cypher statement, each a named file."""
