"""Gives each expression its TIMEX3 attributes, bounds and orientation."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from tempocut.common.labels import Label
from tempocut.timeml.annotations import Time
from tempocut.timeml.instants import instant
from tempocut.timeml.times.anchoring import bounds_beside_date, bounds_from_today
from tempocut.timeml.times.grounding import UNKNOWN, ground
from tempocut.timeml.times.meanings import Expression, Length, Point, Recurrence, Vague, timex_type
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.recurrence import rrule
from tempocut.timeml.times.reference import Reference
from tempocut.timeml.times.resolution import Resolver
from tempocut.timeml.times.rules.relative import is_record_claim
from tempocut.timeml.times.tense import clause_tense
from tempocut.timeml.times.tokens import Span

_ORIENTATIONS = {-1: Label.PAST, 0: Label.PRESENT, 1: Label.FUTURE, None: Label.ATEMPORAL}
_THIRDS = {"START": 0, "MID": 1, "END": 2}


class _Timex(NamedTuple):
    value: str
    mod: str | None = None
    bounds: tuple[str | None, str | None] | None = None
    direction: int | None = None
    zone: str | None = None
    freq: str | None = None
    quant: str | None = None
    rrule: str | None = None


def normalise(text: str, expressions: Sequence[Expression], reference: Reference) -> list[Time]:
    """Turn the expressions of a text into times."""
    if not expressions:
        return []
    resolver, today = Resolver(expressions, reference), reference.today
    periods = [
        resolver.resolve(index, meaning) if isinstance(meaning, Point) else None
        for index, (_, meaning, _) in enumerate(expressions)
    ]
    times = []
    for index, (span, meaning, _) in enumerate(expressions):
        match meaning:
            case Point():
                timex = _point(meaning, periods[index], span, reference)
            case Length() if beside := bounds_beside_date(
                index, expressions, periods, reference.zone
            ):
                timex = _anchored(meaning, *beside, reference)
            case Length():
                now = UNKNOWN if resolver.discourse.is_history else today
                timex = _length(meaning, span, now, reference.zone)
            case Recurrence():
                timex = _set(meaning, reference)
            case Vague(0) if today.moments() and _is_beside_clock(index, expressions, periods):
                timex = _Timex(meaning.value, None, today.bounds(reference.zone), 0, reference.zone)
            case Vague():
                timex = _vague(meaning, span, today)
        start, end = span.offsets
        value, mod, bounds, direction, *more = timex
        extent = (f"t{index + 1}", start, end, text[start:end], timex_type(meaning))
        earliest, latest = bounds or (None, None)
        times.append(Time(*extent, value, mod, earliest, latest, _ORIENTATIONS[direction], *more))
    return times


def _point(point: Point, period: Period | None, span: Span, reference: Reference) -> _Timex:
    if period is None:
        return _Timex(Period(point.grain).value, point.mod)
    today = reference.today
    zone = (point.zone or reference.zone) if period.grain < Grain.DAY else None
    bounds, direction = period.bounds(zone), period.side_of(today)
    may_differ_in_zone = reference.zone and period.moments() and today.moments()
    if may_differ_in_zone and bounds and (now := today.bounds(reference.zone)):
        direction = (instant(bounds[0]) > instant(now[1])) - (instant(bounds[1]) < instant(now[0]))
    if period.grain >= Grain.WEEK and point.mod in _THIRDS and (days := period.days()):
        first, last = _portion(point, days, today.date)
        bounds = first.isoformat(), last.isoformat()
        if direction == 0 and today.date:
            direction = (first > today.date) - (last < today.date)
    elif point.straddles and not reference.fiscal_lead and bounds and period.grain == Grain.YEAR:
        # With no start given, FY2020/21 may lie anywhere in the two years.
        bounds = (period.shifted(Grain.YEAR, -1).bounds() or bounds)[0], bounds[1]
    if not direction:
        said = _direction_said(point)
        is_undecided = direction is None or point.side or point.grain < Grain.DAY
        direction = said if is_undecided and said is not None else direction
    if direction is None:
        direction = clause_tense(span).direction or None
    return _Timex(period.value, point.mod, bounds, direction, zone)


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


def _length(length: Length, span: Span, today: Period, zone: str | None) -> _Timex:
    """Tie a duration to the document's date where it runs from or up to it."""
    direction, is_deadline = length.direction, False
    if span.after() in {"of", "before", "after"}:
        direction = None
    elif direction is None and span.before() in {"in", "within"}:
        direction = 1 if _looks_ahead(span) else None
        is_deadline = span.before() == "in"
    elif direction == 1 and "coming" not in span.words and clause_tense(span).direction < 0:
        return _Timex(length.value, length.mod, None, -1)  # "the next two years were hard"
    ends = bounds_from_today(length, direction, today, zone) if direction else None
    if ends is None:
        return _Timex(length.value, length.mod, None, direction)
    timex = _between(length, ends[1] if is_deadline else ends[0], ends[1], zone)
    return timex._replace(direction=direction)


def _looks_ahead(span: Span) -> bool:
    """Accept a future clause, or a note with no verb such as "exam in two days"."""
    tense = clause_tense(span)
    is_note = not (tense.direction or span.tokens.is_news or is_record_claim(span))
    return tense.direction >= (span.before() != "within") or (
        is_note and not span.after()[0].isalnum()
    )


def _anchored(length: Length, first: Period, last: Period, reference: Reference) -> _Timex:
    sides = {first.side_of(reference.today), last.side_of(reference.today)}
    direction = sides.pop() if len(sides) == 1 else 0
    return _between(length, first, last, reference.zone)._replace(direction=direction)


def _between(length: Length, first: Period, last: Period, zone: str | None) -> _Timex:
    opening, closing = first.bounds(zone), last.bounds(zone)
    if not (opening and closing):
        return _Timex(length.value, length.mod)
    bounds = opening[0], closing[1]
    return _Timex(length.value, length.mod, bounds, zone=zone if first.moments() else None)


def _set(recurrence: Recurrence, reference: Reference) -> _Timex:
    every, rule = recurrence.every, rrule(recurrence, reference.fiscal_lead)
    if isinstance(every, Point):
        value = (ground(every._replace(nth=None), UNKNOWN) or UNKNOWN).value
        zone = (every.zone or reference.zone) if every.hour is not None else None
    else:
        value, zone = every.value, None
    return _Timex(value, recurrence.mod, None, None, zone, recurrence.freq, recurrence.quant, rule)


def _is_beside_clock(
    index: int, expressions: Sequence[Expression], periods: Sequence[Period | None]
) -> bool:
    """Recognise the "now" of "from now until 5 pm", which is a moment and not a whole day."""
    before = periods[index - 1] if expressions[index].continues else None
    is_continued = index + 1 < len(expressions) and expressions[index + 1].continues
    neighbours = (before, periods[index + 1] if is_continued else None)
    return any(period and period.second is not None for period in neighbours)


def _vague(vague: Vague, span: Span, today: Period) -> _Timex:
    if vague.anaphoric:
        return _Timex(vague.value, direction=clause_tense(span).direction or None)
    first, last = today.at(max(today.grain, Grain.DAY)).bounds() or (None, None)
    bounds = (first if vague.direction >= 0 else None, last if vague.direction <= 0 else None)
    return _Timex(vague.value, None, bounds, vague.direction)
