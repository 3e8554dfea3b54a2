"""The reference time: what a text's expressions are resolved against."""

import datetime as dt
from functools import lru_cache
from typing import NamedTuple

from tempocut.common.errors import OptionError
from tempocut.timeml.instants import instant, utc_offset
from tempocut.timeml.times.periods import Period
from tempocut.timeml.times.rules.names import MONTHS
from tempocut.timeml.times.values import read_document_date
from tempocut.timeml.times.zones import read_zone, tzinfo


class Reference(NamedTuple):
    """A document's date, and the conventions of its writer."""

    today: Period
    zone: str | None = None  # of `today`, and of the clock times that name none
    day_first: bool | None = None
    fiscal_lead: int = 0  # how many months before its namesake a fiscal year starts


@lru_cache(maxsize=256)
def local_date(date: str | None, zone: str | None) -> tuple[Period, str | None]:
    """Read a document's date as the clocks of `zone` show it, or else in its own zone."""
    today, written = read_document_date(date), (date or "").strip()
    offset, own_zone = utc_offset(written), written.partition("[")[2].removesuffix("]")
    zone = zone or (read_zone(own_zone) if own_zone else None)
    if offset is None or today.date is None:
        return today, zone
    if zone is None:
        own = dt.timezone(dt.timedelta(seconds=offset))
        return today, str(own).removeprefix("UTC") or "UTC"
    try:
        there = dt.datetime.fromtimestamp(instant(written), tzinfo(zone))
    except (OverflowError, OSError, ValueError):  # at the very ends of the calendar
        return today, zone
    return Period.of_moment(there, today.grain), zone


def fiscal_lead(start: int | str) -> int:
    """Return the months by which a fiscal year that starts in a month leads the calendar's."""
    given = str(start).strip().lower()
    for name, month in MONTHS.items():
        if given.lstrip("0") == str(month) or (len(given) >= 3 and name.startswith(given)):
            return (13 - month) % 12
    raise OptionError(f"{start!r} is no month", "give {fiscal_year_start} a name, or 1 to 12")
