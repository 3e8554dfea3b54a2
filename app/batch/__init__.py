"""Runs over files: batches of texts, shared among workers and resumable."""
