"""Training and scoring the TimeML annotator."""
