"""Minimum cuts on plain arrays: check, round to integers, reduce, then push and relabel."""
