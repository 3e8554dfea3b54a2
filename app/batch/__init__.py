"""Users' files in and results out, for the commands that read texts."""
