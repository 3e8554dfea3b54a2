"""Reads TIMEX3 values and documents' dates back into periods."""

import datetime as dt
import re

from tempocut.common.errors import InputError
from tempocut.timeml.times.periods import MONTHS, PART_HOURS, SEASON_CODES, Grain, Period

_VALUE = re.compile(
    r"""(?P<year>[\dX]{4})
    (?: -? (?P<month>\d\d|XX) (?: -? (?P<day>\d\d|XX) )?
      | -W (?P<week>\d\d?|XX) (?: - (?P<weekday>[1-7X]|WE) )?
      | - (?P<season>SP|SU|FA|WI) | - (?P<share>[QH]) (?P<nth>[1-4X]) )?
    (?: [T\ ] (?: (?P<hour>\d\d?) (?: :? (?P<minute>\d\d) (?: :? (?P<second>\d\d) )? )? )?
              (?P<rest>.*) )?""",
    re.VERBOSE | re.ASCII,
)
_SEASON_MONTHS = {code: month for month, code in SEASON_CODES.items()}


def read_document_date(date: str | None) -> Period:
    """Read an ISO 8601 date of any precision. Its clock time is taken as written."""
    if not date:
        return Period(Grain.DAY)
    if (period := read_value(date.strip())) is None:
        raise InputError(f"{date!r} is not a date: write it as 2021-03-10 or 2021-03-10T14:30")
    return period


def bounds(value: str) -> tuple[str, str] | None:
    """Return the first and last day or moment of a TIMEX3 value, if it has them.

    >>> bounds("2021-W11")
    ('2021-03-15', '2021-03-21')
    """
    period = read_value(value)
    return period and period.bounds()


def read_value(value: str) -> Period | None:
    """Return the period that a value names, or None if it is not a valid date or time."""
    if bc := re.fullmatch(r"BC([0-9]{2,4})(-.+)?", value):
        # The calendar repeats every 400 years, so read the same date in a year from 2000 on.
        year = 1 - int(bc[1].ljust(4, "0")) - (len(bc[1]) < 4)
        modern = read_value(f"{2000 + year % 400}{bc[2] or ''}")
        grain = Grain(Grain.YEAR + 4 - len(bc[1]))
        return modern and modern._replace(grain=modern.grain if bc[2] else grain, year=year)
    if re.fullmatch(r"[0-9]{2,3}", value):
        return Period(Grain(Grain.YEAR + 4 - len(value)), int(value.ljust(4, "0")))
    if not (match := _VALUE.fullmatch(value)):
        return None
    numbers = {name: int(text) for name, text in match.groupdict("").items() if text.isdigit()}
    try:
        period = _read_date(match, numbers)
        if "hour" in numbers and period.grain == Grain.DAY:
            clock = dt.time(
                numbers["hour"] % 24, numbers.get("minute", 0), numbers.get("second", 0)
            )
            second = numbers["hour"] * 3600 + clock.minute * 60 + clock.second
            grain = Grain.SECOND if match["second"] else Grain.MINUTE
            return period._replace(grain=grain, second=second) if second <= 24 * 3600 else None
    except ValueError:
        return None
    is_part = match["rest"] in PART_HOURS and period.grain == Grain.DAY
    return period._replace(grain=Grain.HOUR, part=match["rest"]) if is_part else period


def _read_date(match: re.Match[str], numbers: dict[str, int]) -> Period:
    year, month, day = numbers.get("year"), numbers.get("month"), numbers.get("day")
    if match["season"]:
        return Period(Grain.SEASON, year, _SEASON_MONTHS[match["season"]])
    if match["share"]:
        grain = Grain.QUARTER if match["share"] == "Q" else Grain.HALF
        month = (numbers["nth"] - 1) * MONTHS[grain] + 1 if "nth" in numbers else None
    elif year and "week" in numbers:
        date = dt.date.fromisocalendar(year, numbers["week"], numbers.get("weekday", 1))
        grain = Grain.DAY if "weekday" in numbers else Grain.WEEK
        return Period.of(date).at(Grain.WEEKEND if match["weekday"] == "WE" else grain)
    else:
        grain = Grain.DAY if day else Grain.MONTH if month else Grain.YEAR
    dt.date(  # raises ValueError if there is no such date
        2000 if year is None else year, 1 if month is None else month, 1 if day is None else day
    )
    return Period(grain, year, month, day)
