"""The jobs behind the public functions and the commands, free of the terminal."""
