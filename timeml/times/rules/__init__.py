"""The grammar of time expressions, one module for each kind. Importing one registers its rules."""

from tempocut.timeml.times.rules import (  # noqa: F401
    clinical,
    clocks,
    dates,
    durations,
    fiscal,
    holidays,
    hours,
    lengths,
    modifiers,
    names,
    numbers,
    numeric,
    offsets,
    relative,
    seasons,
    sets,
    times_of_day,
    vague,
    years,
    zone_names,
)
from tempocut.timeml.times.rules.base import GRAMMAR

__all__ = ["GRAMMAR"]
