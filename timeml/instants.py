"""Bounds as numbers, so that days, zoned and unzoned moments and years BC can be compared."""

import datetime as dt
import re

_BOUND = re.compile(r"(-?\d{4})(-\d\d-\d\d)([T ][^[]+)?(?:\[.+\])?")
# The Gregorian calendar repeats every 400 years, which lets `datetime` stand in for years BC.
CYCLE_YEARS, _CYCLE_SECONDS = 400, 146_097 * 86_400
_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)


def instant(bound: str, *, last: bool = False, offset: int = 0) -> float:
    """Return an `earliest`, a `latest` or a document's day or moment in seconds since 1970, UTC.

    A day stands for its first second or, with `last`, its last. A bound that names no offset is
    taken to be `offset` seconds east of UTC. Anything else raises ValueError.

    >>> instant("2021-03-10T17:00-05:00") < instant("2021-03-10T17:00-08:00")
    True
    >>> instant("-0043-03-15") < instant("0001-01-01")
    True
    """
    moment, cycles = _read(bound, "T23:59:59" if last else "")
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=dt.timezone(dt.timedelta(seconds=offset)))
    return (moment - _EPOCH).total_seconds() + cycles * _CYCLE_SECONDS


def day_beside(bound: str, days: int) -> str:
    """Return the day that lies some days after a bound's."""
    moment, cycles = _read(bound, "")
    return iso_day(moment.date() + dt.timedelta(days), cycles)


def iso_day(day: dt.date, cycles: int) -> str:
    """Write a day as ISO 8601 does, after adding some 400-year cycles to it."""
    year = day.year + cycles * CYCLE_YEARS
    return f"{'-' * (year < 0)}{abs(year):04}-{day.month:02}-{day.day:02}"


def utc_offset(bound: str | None) -> int | None:
    """Return how many seconds east of UTC a bound or a document's date is, if it says."""
    if not (parts := _BOUND.fullmatch(bound or "")) or not parts[3]:
        return None
    try:
        offset = dt.time.fromisoformat(parts[3][1:]).utcoffset()
    except ValueError:
        return None
    return None if offset is None else int(offset.total_seconds())


def _read(bound: str, default_clock: str) -> tuple[dt.datetime, int]:
    """Shift a bound into the years 2000 to 2399. Return it, and the 400-year cycles to add back."""
    if not (parts := _BOUND.fullmatch(bound)):
        raise ValueError(f"{bound!r} is not an ISO 8601 date or time")
    cycles, year = divmod(int(parts[1]) - 2000, CYCLE_YEARS)
    return dt.datetime.fromisoformat(f"{2000 + year}{parts[2]}{parts[3] or default_clock}"), cycles
