"""Gives each expression its value, bounds and orientation."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tempocut.common.labels import Label
from tempocut.timeml.annotations import Time
from tempocut.timeml.times.meanings import Expression, Length, Point, Recurrence, Vague, timex_type
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.placing import UNKNOWN, place
from tempocut.timeml.times.resolving import Resolver
from tempocut.timeml.times.tense import clause_tense
from tempocut.timeml.times.tokens import Span

_ORIENTATIONS = {-1: Label.PAST, 0: Label.PRESENT, 1: Label.FUTURE, None: Label.ATEMPORAL}
_THIRDS = {"START": 0, "MID": 1, "END": 2}


class _Description(NamedTuple):
    value: str
    mod: str | None = None
    bounds: tuple[str | None, str | None] | None = None
    direction: int | None = None


def describe(
    text: str, expressions: Sequence[Expression], today: Period, day_first: bool | None
) -> Iterator[Time]:
    """Turn the expressions of a text into times."""
    resolver = Resolver(expressions, today, day_first)
    for index, (span, meaning, _) in enumerate(expressions):
        match meaning:
            case Point():
                about = _point(meaning, resolver.resolve(index, meaning), span, today)
            case Length():
                about = _length(meaning, span, UNKNOWN if resolver.story.is_history else today)
            case Recurrence(Point() as every):
                about = _Description((place(every, UNKNOWN) or UNKNOWN).value)
            case Recurrence(Length() as interval):
                about = _Description(interval.value)
            case Vague(anaphoric=True):
                about = _Description(meaning.value, direction=clause_tense(span).direction or None)
            case Vague(direction):
                first, last = today.at(max(today.grain, Grain.DAY)).bounds() or (None, None)
                bounds = (first if direction >= 0 else None, last if direction <= 0 else None)
                about = _Description(meaning.value, None, bounds, direction)
        start, end = span.offsets
        yield Time(
            f"t{index + 1}",
            start,
            end,
            text[start:end],
            timex_type(meaning),
            about.value,
            about.mod,
            *about.bounds or (None, None),
            _ORIENTATIONS[about.direction],
        )


def _point(point: Point, period: Period | None, span: Span, today: Period) -> _Description:
    if period is None:
        return _Description(Period(point.grain).value, point.mod)
    bounds, direction = period.bounds(), period.side_of(today)
    if period.grain >= Grain.WEEK and point.mod in _THIRDS and (days := period.days()):
        first, last = _portion(point, days, today.date)
        bounds = first.isoformat(), last.isoformat()
        if direction == 0 and today.date:
            direction = (first > today.date) - (last < today.date)
    if not direction:
        said = _direction_said(point)
        is_open = direction is None or point.side or point.grain < Grain.DAY
        direction = said if is_open and said is not None else direction
    if direction is None:
        direction = clause_tense(span).direction or None
    return _Description(period.value, point.mod, bounds, direction)


def _portion(
    point: Point, days: tuple[dt.date, dt.date], today: dt.date | None
) -> tuple[dt.date, dt.date]:
    """Narrow a period to its early, middle or late third, or to one side of today."""
    first, last = days
    if point.side and today and first <= today <= last:
        return (first, today) if point.side < 0 else (today, last)
    third, length = _THIRDS[point.mod or ""], (last - first).days + 1
    return (
        first + dt.timedelta(length * third // 3),
        first + dt.timedelta(length * (third + 1) // 3 - 1),
    )


def _direction_said(point: Point) -> int | None:
    """Return the direction that the words give without any date."""
    if point.side:
        return point.side
    if point.anaphoric:
        return None
    if point.shift:
        steps = point.shift.steps or (point.offset.steps if point.offset else 0)
        return (steps > 0) - (steps < 0)
    return point.direction or None


def _length(length: Length, span: Span, today: Period) -> _Description:
    """Tie a duration to the document's date where it runs from or up to it."""
    direction, is_deadline = length.direction, False
    if span.after() in {"of", "before", "after"}:
        direction = None
    elif direction is None and span.before() in {"in", "within"}:
        direction = 1 if clause_tense(span).direction > 0 else None
        is_deadline = span.before() == "in"
    elif direction == 1 and clause_tense(span).direction < 0:
        return _Description(length.value, length.mod, None, -1)  # "the next two years were hard"
    shift = length.as_shift(direction) if direction else None
    bounds = None
    if shift and today.date:
        now = today if shift.unit < Grain.DAY else today.at(Grain.DAY)
        near, far = now.bounds(), now.shifted(*shift).bounds()
        if near and far:
            bounds = far if is_deadline else (min(near[0], far[0]), max(near[1], far[1]))
    return _Description(length.value, length.mod, bounds, direction)
