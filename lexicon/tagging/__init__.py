"""Choosing the sense of each word and phrase in a text."""
