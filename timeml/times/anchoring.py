"""Where a duration lies on the calendar: its first and last day or moment."""

from collections.abc import Sequence

from tempocut.timeml.times.meanings import Expression, Length, Point
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.tokens import Span, word_set

Ends = tuple[Period, Period]

_STARTING = word_set("from starting beginning commencing")
_ENDING = word_set("ended ending")
_FILLERS = word_set(", on at in from")


def bounds_from_today(
    length: Length, direction: int, today: Period, zone: str | None
) -> Ends | None:
    """Return the ends of "the past three days" or "the next two quarters"."""
    shift = length.as_shift(direction)
    if shift is None or today.date is None:
        return None
    now = today if shift.unit < Grain.DAY else today.at(Grain.DAY)
    near = now
    if shift.unit == Grain.QUARTER and shift.steps:  # count only whole quarters
        now = today.at(Grain.QUARTER)
        near = now.shifted(Grain.QUARTER, direction)
    far = shift.of(now, zone)
    return (near, far) if direction > 0 else (far, near)


def bounds_beside_date(
    index: int,
    expressions: Sequence[Expression],
    periods: Sequence[Period | None],
    zone: str | None,
) -> Ends | None:
    """Return the ends of a duration that starts or ends with the date beside it."""
    span, length, _ = expressions[index]
    if not isinstance(length, Length) or length.mod:
        return None
    if index + 1 < len(expressions) and (period := periods[index + 1]):
        other, point, _ = expressions[index + 1]
        gap = _gap(span, other)
        link = gap[gap[0] == ","] if gap and gap != [","] else ""
        is_linked = len(gap) < 2 or gap[-1] in _FILLERS or gap[-1] == link
        if isinstance(point, Point) and not point.zone and is_linked:
            edge = next((word for word in span.words[:2] if word in {"first", "last", "final"}), "")
            if link in _STARTING or (link == "of" and edge == "first"):
                return _running_from(period, length, 1, zone)
            if link in _ENDING or (link == "of" and edge):
                return _running_from(period, length, -1, zone)
    if index and (period := periods[index - 1]):
        other, point, _ = expressions[index - 1]
        is_start = other.before() in _STARTING or period.second is not None
        if (
            is_start
            and _gap(other, span) == ["for"]
            and isinstance(point, Point)
            and not point.zone
        ):
            return _running_from(period, length, 1, zone)
    return None


def _gap(left: Span, right: Span) -> list[str]:
    return left.tokens.words[left.end : right.start] if right.start - left.end <= 3 else []


def _running_from(period: Period, length: Length, direction: int, zone: str | None) -> Ends | None:
    """Count forward from a period's first day, or back from its last, including that day."""
    shift, days = length.as_shift(direction), period.days()
    if shift is None or days is None or not shift.steps:
        return None
    if period.second is not None:
        near, far = period, shift.of(period, zone)
    elif shift.unit < Grain.DAY:
        return None
    else:
        near = Period.of(days[direction < 0])
        if direction > 0:
            far = shift.of(near).shifted(Grain.DAY, -1, shift.skip_weekends)
        else:
            far = shift.of(near.shifted(Grain.DAY, 1))
    return (near, far) if direction > 0 else (far, near)
