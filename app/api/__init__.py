"""The public functions, which the commands also call. None of them prints anything."""
