"""The dates that users give their texts, in any spelling. None depends on today's date."""

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser

from tempocut.common.errors import InputError, OptionError
from tempocut.common.zone_names import iana_name
from tempocut.files.tables import cell_text

_MISSING = {"", "-", "n/a", "na", "nan", "nat", "none", "null", "#n/a", "\\n", "unknown", "<na>"}
_YEAR_LAST = re.compile(
    r"(?<![\d:./-])(?P<first>\d\d?)(?P<gap>[/-]|\. ?| )(?P<second>\d\d?)(?P=gap)"
    r"(?P<year>\d{4}|\d\d)(?![\d:])"
)
_YEAR_FIRST = re.compile(r"(?<!\d)\d{4}([/.-] ?)\d\d?\1\d")
_ISO = re.compile(r"\d{4}-\d\d-\d\d|\d{8}(?!\d)")
_NUMBER = re.compile(r"(?P<whole>\d+)(\.\d+)?")
_MONTH_NAME = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_TWITTER = re.compile(r"\w{3} \w{3} \d\d \d\d:\d\d:\d\d [+-]\d{4} \d{4}")
# These are removed before parsing; dateutil would reverse the sign of `GMT-0800`.
_ZONE_NAME = re.compile(r"(?<=\d)\[.+\]$| \(.+\)$|\b(?:GMT|UTC)(?=[+-]\d)")
# The zones that RFC 5322 lets a date name, in hours.
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_MOMENT_LENGTH = len("2021-03-10T09:00:00")

_EXCEL_EPOCH = datetime(1899, 12, 30)
_UNIX_EPOCH = datetime(1970, 1, 1)
_UNIX_UNITS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 15: 10**6, 16: 10**6, 18: 10**9, 19: 10**9}
_LAST_UNIX_SECOND = 4_102_444_800


class _FixedCentury(parser.parserinfo):
    """dateutil's own century moves with today's date."""

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified or year > 99 else _full_year(year)


_PARSER = parser.parser(_FixedCentury())


class DateOrderError(OptionError):
    """Only the user can say whether the day or the month comes first."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "give {day_first} as True or False")
        self.args = (cause,)

    def with_flags(self) -> str:
        return f"{self.cause}; give --day-first or --month-first"


def read_date(cell: object, day_first: bool | None = None) -> str | None:
    """Return a date in ISO 8601, or None for an empty cell.

    A time stays in its own zone, not UTC, since that decides which day its writer called today.
    """
    return without_offset(read_zoned_date(cell, day_first))


def without_offset(moment: str | None) -> str | None:
    """Strip the UTC offset and the zone from an ISO date, and its time if that is midnight."""
    return moment and moment[:_MOMENT_LENGTH].removesuffix("T00:00:00")


def bare_digits(cell: object) -> int:
    """Count the digits before the point of a cell that is just a number; any other has 0."""
    number = _NUMBER.fullmatch(cell_text(cell).strip())
    return len(number["whole"]) if number else 0


def read_zoned_date(cell: object, day_first: bool | None = None) -> str | None:
    """Return a date in ISO 8601 with its offset from UTC and its zone, where it has them.

    The zone follows in brackets, as in RFC 9557: `2021-03-10T09:00:00-05:00[America/New_York]`.
    """
    if isinstance(cell, datetime):
        # pandas' missing date is a datetime that does not equal itself.
        return _iso(cell) if cell == cell else None
    if isinstance(cell, date):
        return cell.isoformat()
    return _read_text(" ".join(cell_text(cell).split()), day_first)


class DateOrder:
    """Infers from a column's cells whether the day or the month is first in `03/04/2021`."""

    def __init__(self) -> None:
        self._examples: dict[bool | None, str] = {}

    def see(self, cell: object, where: Callable[[], str]) -> None:
        """Take note of one cell."""
        if not isinstance(cell, str) or not (found := _YEAR_LAST.search(cell)):
            return
        first, second = int(found["first"]), int(found["second"])
        if first != second and 1 <= min(first, second) <= 12 and max(first, second) <= 31:
            shown = None if max(first, second) <= 12 else first > 12
            if shown not in self._examples:
                self._examples[shown] = f"{cell.strip()!r} ({where()})"

    def day_first(self) -> bool | None:
        """Return the column's order, or None if no cell depends on it."""
        examples = self._examples
        if None not in examples:
            return None
        if True in examples and False in examples:
            raise DateOrderError(
                f"the dates mix day first, as in {examples[True]}, with month first, as in "
                f"{examples[False]}"
            )
        if len(examples) == 1:
            raise _ambiguous(examples[None])
        return True in examples


@lru_cache(maxsize=8192)
def _read_text(text: str, day_first: bool | None) -> str | None:
    if text.lower() in _MISSING:
        return None
    try:
        moment = _parse_datetime(_ZONE_NAME.sub("", text), day_first)
        if named := re.search(r"\[(\w+/[\w/+-]+)\]$", text):
            zone = ZoneInfo(named[1])
            moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        return _iso(moment)
    except InputError:
        raise
    except (ValueError, ArithmeticError, ZoneInfoNotFoundError) as error:
        raise InputError(
            f"{text[:60]!r} is not a date with a year, month and day; write it as 2021-03-10"
        ) from error


def _parse_datetime(text: str, day_first: bool | None) -> datetime:
    if _ISO.match(text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            return _parse_with_dateutil(text)
    if number := _NUMBER.fullmatch(text):
        return _from_number(float(text), len(number["whole"]))
    if _TWITTER.fullmatch(text):
        return datetime.strptime(text, "%a %b %d %H:%M:%S %z %Y")
    if found := _YEAR_LAST.search(text):
        clock = f"{text[: found.start()]} {text[found.end() :]}".strip(" ,")
        return _parse_datetime(f"{_from_year_last(found, day_first)} {clock}".strip(), None)
    if _YEAR_FIRST.search(text) or _MONTH_NAME.search(text):
        return _parse_with_dateutil(text)
    raise ValueError(text)


def _from_number(number: float, digits: int) -> datetime:
    """Read a spreadsheet's serial day, or Unix time in any unit from seconds to nanoseconds."""
    if digits == 5:
        return _EXCEL_EPOCH + timedelta(seconds=round(number * 86_400))
    if digits in _UNIX_UNITS and number / _UNIX_UNITS[digits] < _LAST_UNIX_SECOND:
        return _UNIX_EPOCH + timedelta(seconds=number // _UNIX_UNITS[digits])
    raise ValueError(number)


def _from_year_last(found: re.Match[str], day_first: bool | None) -> date:
    first, second, year = int(found["first"]), int(found["second"]), int(found["year"])
    if len(found["year"]) == 2:
        if found["gap"] == "-":
            raise ValueError("21-03-10 may as well start with its year")
        year = _full_year(year)
    if day_first is None and first != second and 0 < first <= 12 and 0 < second <= 12:
        raise _ambiguous(repr(found[0]))
    if first > 12 if day_first is None else day_first:
        return date(year, second, first)
    return date(year, first, second)


def _parse_with_dateutil(text: str) -> datetime:
    # dateutil fills missing parts from the default, so two defaults reveal an incomplete date.
    one, other = (
        _PARSER.parse(text, default=default, tzinfos=_offset)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    # dateutil would take 2021-13-01 for the thirteenth of January.
    swapped = re.search(r"\d{4}[/.-] ?(1[3-9]|[23]\d)[/.-]", text)
    if one != other or swapped:
        raise ValueError(text)
    return one


def _offset(name: str | None, seconds: int | None) -> int | None:
    """Return a zone's offset. By itself, dateutil interprets names by this machine's time zone."""
    return _ZONES[name] * 3600 if name in _ZONES and seconds is None else seconds


def _full_year(year: int) -> int:
    return year + (1900 if year >= 69 else 2000)


def _iso(moment: datetime) -> str:
    written = moment.isoformat(timespec="seconds").removesuffix("T00:00:00")
    return f"{written}[{zone}]" if (zone := iana_name(moment.tzinfo)) else written


def _ambiguous(example: str) -> InputError:
    return DateOrderError(f"the date {example} could have its day or its month first")
