"""Time expressions: their extent, type, value, bounds and orientation."""

from tempocut.timeml.times.tagger import TimeTagger
from tempocut.timeml.times.training import train_time_models

__all__ = ["TimeTagger", "train_time_models"]
