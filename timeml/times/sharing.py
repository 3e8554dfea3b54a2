"""What a member of a range or list takes from its neighbours."""

from tempocut.timeml.times.meanings import Meaning, Point, Recurrence
from tempocut.timeml.times.periods import Grain


def filled_from_next(meaning: Meaning, following: Meaning) -> Meaning:
    """Take the "pm" of "3-5 pm", the month of "7-9 May" or the year of "May and June 2020"."""
    if not isinstance(meaning, Point) or not isinstance(following, Point):
        return meaning
    point = _with_half_of_day(meaning, following)
    is_same_day = point.meridiem != "pm" or following.meridiem != "am"
    if point.cycle == Grain.DAY and None not in (point.hour, following.hour) and is_same_day:
        clock = ("hour", "minute", "second", "meridiem", "part", "mod")
        return following._replace(**{name: getattr(point, name) for name in clock})
    if point.cycle == Grain.MONTH and following.day:
        point = point._replace(month=following.month, shift=following.shift)
    if point.cycle != Grain.YEAR or point.direction is not None or not following.month:
        return point
    wraps = (point.month or 0, point.day or 0) > (following.month, following.day or 31)
    if following.year is not None:
        return point._replace(year=following.year - wraps)
    if following.short_year is not None:
        return point._replace(short_year=(following.short_year - wraps) % 100)
    if following.shift and following.shift.unit == Grain.YEAR:
        return point._replace(shift=following.shift._replace(steps=following.shift.steps - wraps))
    return point


def filled_from_previous(previous: Meaning, meaning: Meaning) -> Meaning:
    """Take the "every" of "every Monday and Friday", or the afternoon of "7 pm to 9"."""
    if not isinstance(meaning, Point) or not meaning.cycle:
        return meaning
    if isinstance(previous, Recurrence) and isinstance(previous.every, Point):
        return Recurrence(meaning) if meaning.cycle == previous.every.cycle else meaning
    if meaning.hour is None or meaning.hour == 12 or meaning.meridiem or meaning.part:
        return meaning
    if not isinstance(previous, Point) or previous.hour is None:
        return meaning
    is_afternoon = previous.meridiem == "pm" or meaning.hour < previous.hour < 12
    return meaning._replace(meridiem="pm") if is_afternoon else meaning


def _with_half_of_day(point: Point, following: Point) -> Point:
    if point.hour is None or following.hour is None or point.meridiem or point.part:
        return point
    half = following.meridiem or ("am" if following.part == "MO" else following.part and "pm")
    if half not in ("am", "pm"):
        return point
    crosses_twelve = point.hour % 12 > following.hour % 12
    return point._replace(meridiem="am" if crosses_twelve == (half == "pm") else "pm")
