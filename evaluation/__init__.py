"""Scorers, baselines, training and the papers' experiments."""
