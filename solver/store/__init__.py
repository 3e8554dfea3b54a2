"""The solver's side of Neo4j: pulling the graph, and writing labels and runs back."""
