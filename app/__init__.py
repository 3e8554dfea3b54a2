"""Which way words and texts point in time."""
