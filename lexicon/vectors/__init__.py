"""Vectors that place texts and senses by their meaning."""
