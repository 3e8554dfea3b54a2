"""What the methods learn from: glosses and relations as arrays, and linear models."""
