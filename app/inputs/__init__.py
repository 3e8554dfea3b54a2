"""Users' files as one stream of texts, each with its id, its date and its other cells."""
