"""Dates that are written in digits alone."""

import re

from tempocut.timeml.times.meanings import Point, merge
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, numeral, rule
from tempocut.timeml.times.rules.guards import after, all_of, ends_phrase, is_unspaced
from tempocut.timeml.times.rules.names import WEEKDAY_WORDS
from tempocut.timeml.times.rules.years import four_digits, two_digits
from tempocut.timeml.times.tokens import Span

_YEAR_FIRST = re.compile(r"(\d{4})([-./])(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d\d|\d{4})")
_PLAIN = re.compile(r".*/.*|(19|20)\d\d-\d\d-\d\d|\d\d[-.]\d\d[-.](19|20)\d\d")
_COMPACT = re.compile(r"((?:19|20)\d\d)()(\d\d)(\d\d)")


@numeral("NUMERIC_DATE")
def year_first(word: str, pattern: re.Pattern[str] = _YEAR_FIRST) -> Point | None:
    if not (match := pattern.fullmatch(word)):
        return None
    year, month, day = int(match[1]), int(match[3]), int(match[4])
    is_date = year >= 1000 and 0 < month <= 12 and 0 < day <= 31
    return Point(Grain.DAY, year, month=month, day=day) if is_date else None


@numeral("NUMERIC_DATE")
def year_last(word: str) -> Point | None:
    if not (match := _YEAR_LAST.fullmatch(word)):
        return None
    # Only those who put the day first write dates with dots.
    day = _day_and_month(match[1], match[3], day_first=match[2] == ".")
    year = four_digits(match[4]) or two_digits(match[4])
    return merge(day, year) if day and year else None


@numeral("COMPACT_DATE")
def compact(word: str) -> Point | None:
    return year_first(word, _COMPACT)


def _day_and_month(first: str, second: str, *, day_first: bool = False) -> Point | None:
    if len(first) > 2 or len(second) > 2:
        return None
    day_first = int(first) > 12 or (day_first and int(second) <= 12)
    day, month = map(int, (first, second) if day_first else (second, first))
    is_date = 0 < month <= 12 and 0 < day <= 31
    return Point(Grain.DAY, month=month, day=day, day_first=day_first) if is_date else None


def _is_expiry(span: Span) -> bool:
    """Tell a card's "exp 08/24", which is a month, from a day."""
    before = span.preceding(2)
    is_cued = "exp" in before or "expiry" in before or before == ["card", "expires"]
    return is_cued and len(span.written) == len("08/24") and span.words[-1] > "12"


def _is_plainly_date(span: Span) -> bool:
    """Accept the formats that versions, codes and rule numbers seldom have."""
    return bool(_PLAIN.fullmatch(span.tokens.source[slice(*span.offsets)])) and span.before() != "#"


def _is_whole(span: Span) -> bool:
    """Refuse part of a longer row of numbers, such as the 3/4 of "6-3/4" or of "3/4/5"."""
    is_joined = span.tokens.touches_previous(span.start) and span.before(2).isdigit()
    is_tail = is_joined and span.before() in ("-", "/") and span.before(3) not in ("-", "/")
    return (
        is_unspaced(span) and not is_tail and not (span.after() == "/" and span.after(2).isdigit())
    )


def _is_not_range(span: Span) -> bool:
    """Tell "on 4-22" from "on 4-6 May" and "on 2-3 occasions"."""
    is_cued = span.before() == "on" or span.before() in WEEKDAY_WORDS
    is_whole = _is_whole(span) and ends_phrase(span) and span.after() not in {"-", "may"}
    return is_cued and is_whole and span.words[2].zfill(2) > "12" >= span.words[0].zfill(2)


join("DATE", "NUMERIC_DATE", when=_is_plainly_date)
join("DATE", "NUMERIC_DATE", ambiguous="numeric date")
join("DATE", "COMPACT_DATE", ambiguous="compact date")
rule("SHORT_DATE", "DIGITS / DIGITS", when=_is_whole, ambiguous="day and month")(_day_and_month)
rule("SHORT_DATE", "DIGITS - DIGITS", when=_is_not_range)(_day_and_month)
join("DATE", "SHORT_DATE", when=lambda span: not _is_expiry(span))
join("DATE", "SHORT_DATE , YEAR_NUMBER")


@rule("DATE", "YEAR_NUMBER -|/ DIGITS -|/ DIGITS", when=lambda span: not is_unspaced(span))
@rule("DATE", "YEAR_NUMBER DIGITS DIGITS", when=all_of(after("on dated date"), ends_phrase))
def spaced_year_first(year: Point, month: str, day: str) -> Point | None:
    return year_first(f"{year.year}-{month}-{day}")


@rule("DATE", "DIGITS / DIGITS / YEAR_NUMBER")
def spaced_out(first: str, second: str, year: Point) -> Point | None:
    day = _day_and_month(first, second)
    return day and merge(day, year)


@rule(
    "DATE",
    "DIGITS / YEAR_NUMBER",
    when=lambda span: _is_whole(span) and not span.before().isalpha(),
)
@rule("DATE", "DIGITS /|- YEAR_NUMBER", when=_is_whole, ambiguous="month and year")
@rule("DATE", "DIGITS / SHORT_YEAR", when=_is_expiry)
@rule(
    "DATE",
    "DIGITS / SHORT_YEAR",
    when=lambda span: _is_whole(span) and not "00" < span.words[2] <= "52",
    ambiguous="month and short year",
)
def month_and_year(month: str, year: Point) -> Point | None:
    is_month = len(month) <= 2 and 0 < int(month) <= 12 and (year.year or 1900) >= 1900
    return year._replace(grain=Grain.MONTH, month=int(month)) if is_month else None


@rule("DATE", "YEAR_NUMBER -|/ DIGITS", when=_is_whole, ambiguous="year and month")
def year_and_month(year: Point, month: str) -> Point | None:
    return month_and_year(month, year)


@rule("DATE", "COMPACT_DATE t DIGITS ZONE|OFFSET?", when=is_unspaced)
def compact_stamp(date: Point, digits: str, zone: str | None) -> Point | None:
    if not re.fullmatch(r"([01]\d|2[0-3])([0-5]\d){1,2}", digits):
        return None
    second = int(digits[4:]) if digits[4:] else None
    return date._replace(
        hour=int(digits[:2]), minute=int(digits[2:4]), second=second, meridiem="24", zone=zone
    )
