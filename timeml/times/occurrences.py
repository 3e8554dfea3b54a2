"""Chooses among the Fridays, the Junes or the 5ths around a reference time."""

import datetime as dt
import math
from functools import lru_cache
from typing import NamedTuple

from tempocut.timeml.times.grounding import UNKNOWN, ground
from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.tense import Tense

# A date's probability falls as a power of its distance, but is nearly flat for the first few days.
_NEAR_DAYS, _POWER = 7, 1.3
_HALF_YEAR_DAYS = 183

_Days = tuple[dt.date, dt.date]


class Viewpoint(NamedTuple):
    """The time that an occurrence is chosen around, and the tense that favours one side."""

    reference: Period
    tense: Tense
    may_coincide: bool = True  # whether "Friday", said on a Friday, can be that very day


def choose_occurrence(point: Point, cycle: Grain, viewpoint: Viewpoint) -> Period | None:
    """Return the occurrence that is meant, or None if the date never exists."""
    reference = viewpoint.reference
    frame, now = reference.at(cycle), reference.days()
    if now is None or (reference.grain >= cycle and not point.direction):
        return ground(point, frame) or ground(point, UNKNOWN)
    named = point._replace(offset=None)  # in "a week on Monday", the choice is of the Monday
    ranked = [(_rank(point, days, now, viewpoint), n) for n, days in _nearby(named, cycle, frame)]
    return ground(point, frame.shifted(cycle, min(ranked)[1]) if ranked else UNKNOWN)


def remoteness(days: _Days, now: _Days) -> float:
    """Return the penalty, in log-odds, for a period's distance from now."""
    gap = max((days[0] - now[1]).days, (now[0] - days[1]).days)
    return _POWER * math.log(_NEAR_DAYS + (gap + (days[1] - days[0]).days / 2 if gap > 0 else 0))


@lru_cache(maxsize=1024)
def _nearby(point: Point, cycle: Grain, frame: Period) -> list[tuple[int, _Days]]:
    """Return the days of each occurrence near `frame`, and how many cycles away it is."""
    is_rare = (point.month, point.day) == (2, 29) or (point.day and point.weekday is not None)
    steps = range(-4, 5) if is_rare else range(-2, 3)
    periods = ((step, ground(point, frame.shifted(cycle, step))) for step in steps)
    return [(step, days) for step, period in periods if period and (days := period.days())]


def _rank(point: Point, days: _Days, now: _Days, viewpoint: Viewpoint) -> tuple[bool, bool, float]:
    """Prefer the right side of the reference, then the weekday named, then the better odds."""
    (first, last), (start, end), tense = days, now, viewpoint.tense
    side = (first > end) - (last < start)
    distance = max((first - end).days, (start - last).days, 0)
    odds_against = max(-side * tense.log_odds, 0)
    fits_weekday = point.weekday == first.weekday() and distance < _HALF_YEAR_DAYS
    if point.direction:
        # Nobody calls tomorrow "next Friday".
        is_tomorrow = (
            point.cycle == Grain.WEEK and distance == side == 1 and point.grain == Grain.DAY
        )
        is_literal = point.anaphoric or point.offset or point.side
        is_wrong = side != point.direction or (is_tomorrow and not is_literal)
    elif point.day and point.month and fits_weekday:
        is_wrong, odds_against = False, 0
    elif point.direction == 0 and point.cycle != Grain.WEEK and not tense.is_firmly(side):
        is_wrong = side != 0 and first.year != start.year
    else:
        is_wrong = side == 0 and point.cycle == Grain.WEEK and not viewpoint.may_coincide
    return is_wrong, bool(point.day) and not fits_weekday, remoteness(days, now) + odds_against
