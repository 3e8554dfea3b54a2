"""The calendar order of times, and of a time and the document's date."""

from functools import lru_cache

from tempocut.timeml.annotations import Time
from tempocut.timeml.instants import instant, utc_offset
from tempocut.timeml.times import bounds

# The first and last day or moment of a time, if they are known.
Bounds = tuple[str, str] | None


def time_bounds(time: Time) -> Bounds:
    """Return a date's or a clock time's bounds. For a corpus's times, they come from the value."""
    if time.earliest and time.latest and time.type in ("DATE", "TIME"):
        return time.earliest, time.latest
    return bounds(time.value)


@lru_cache(maxsize=256)
def date_bounds(date: str | None) -> Bounds:
    """Return the bounds of a document's date."""
    return (date, date) if date and utc_offset(date) is not None else bounds(date or "")


@lru_cache(maxsize=4096)
def calendar_relation(first: Bounds, second: Bounds) -> str | None:
    """Return one time's relation to another. They are compared by day unless both have zones."""
    if not first or not second:
        return None
    ends = (*first, *second)
    are_zoned = all(utc_offset(end) is not None for end in ends)
    start, end, other_start, other_end = (
        instant(end if are_zoned else end.partition("T")[0]) for end in ends
    )
    if end < other_start:
        return "BEFORE"
    if start > other_end:
        return "AFTER"
    if (start, end) == (other_start, other_end):
        return "SIMULTANEOUS"
    if start <= other_start and other_end <= end:
        return "INCLUDES"
    return "IS_INCLUDED" if other_start <= start and end <= other_end else None
