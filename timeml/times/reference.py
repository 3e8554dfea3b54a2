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
    fiscal_lead: int = 0  # months by which a fiscal year precedes the calendar year of its name


@lru_cache(maxsize=256)
def local_date(date: str | None, zone: str | None) -> tuple[Period, str | None]:
    """Return a document's date and zone, converted to `zone` if one is given."""
    today, written = read_document_date(date), (date or "").strip()
    offset, own_zone = utc_offset(written), written.partition("[")[2].removesuffix("]")
    zone = zone or (read_zone(own_zone) if own_zone else None)
    if offset is None or today.date is None:
        return today, zone
    if zone is None:
        own = dt.timezone(dt.timedelta(seconds=offset))
        return today, str(own).removeprefix("UTC") or "UTC"
    try:
        local = dt.datetime.fromtimestamp(instant(written), tzinfo(zone))
    except (OverflowError, OSError, ValueError):  # at the very ends of the calendar
        return today, zone
    return Period.of_moment(local, today.grain), zone


def fiscal_lead(start: int | str) -> int:
    """Return how many months before January a fiscal year starts, given its first month."""
    given = str(start).strip().lower()
    for name, month in MONTHS.items():
        if given.lstrip("0") == str(month) or (len(given) >= 3 and name.startswith(given)):
            return (13 - month) % 12
    raise OptionError(f"{start!r} is not a month", "give {fiscal_year_start} a name, or 1 to 12")
