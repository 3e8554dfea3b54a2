"""The grammar of time expressions, one module for each kind. Importing one registers its rules."""

from tempocut.timeml.times.rules import (
    clocks,
    dates,
    durations,
    holidays,
    lengths,
    modifiers,
    names,
    numbers,
    numeric,
    relative,
    seasons,
    sets,
    times_of_day,
    vague,
    years,
)
from tempocut.timeml.times.rules.base import GRAMMAR

__all__ = [
    "GRAMMAR",
    "clocks",
    "dates",
    "durations",
    "holidays",
    "lengths",
    "modifiers",
    "names",
    "numbers",
    "numeric",
    "relative",
    "seasons",
    "sets",
    "times_of_day",
    "vague",
    "years",
]
