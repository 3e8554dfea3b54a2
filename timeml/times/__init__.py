"""Time expressions: their extent, type, value, bounds and orientation."""

from tempocut.timeml.times.tagger import TimeTagger
from tempocut.timeml.times.training import train_time_models
from tempocut.timeml.times.values import bounds

__all__ = ["TimeTagger", "bounds", "train_time_models"]
