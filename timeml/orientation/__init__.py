"""Which way sentences and texts point in time."""

from tempocut.timeml.orientation.orienter import text_scores

__all__ = ["text_scores"]
