"""Which way sentences and texts point in time."""

from tempocut.timeml.orientation.orienter import Orienter, best, text_scores

__all__ = ["Orienter", "best", "text_scores"]
