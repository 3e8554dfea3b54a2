"""The commands: each checks its arguments, calls the API and prints the result."""
