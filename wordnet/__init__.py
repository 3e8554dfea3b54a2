"""A wordnet as arrays, and the readers of its file formats."""
