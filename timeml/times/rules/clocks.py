"""Clock times."""

import re

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, numeral, rule, words
from tempocut.timeml.times.rules.guards import (
    after,
    all_of,
    ends_phrase,
    is_outside_names,
    is_unspaced,
    not_after,
)
from tempocut.timeml.times.tokens import Span, word_set

_WITH_COLON = re.compile(r"(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?")
_WITHOUT_COLON = re.compile(r"(\d\d?)(?:\.?([0-5]\d))?()")
_MILITARY = re.compile(r"(\d\d)([0-5]\d)()")
_ZONES = (
    "utc|gmt|z|bst|cet|cest|eet|eest|est|edt|et|cst|cdt|ct|mst|mdt|pst|pdt|pt|ist|jst|kst|sgt|hkt"
    "|aest|aedt|nzst|nzdt|msk|eastern|pacific"
)
_REGIONS = "local|eastern|central|mountain|pacific|uk|london"
_NOT_CLOCKS = word_set(
    "ratio scale odds score won lost pace lap verse chapter psalm genesis exodus matthew romans "
    "corinthians isaiah proverbs revelation diluted dilution"
)
_GOSPELS = word_set("john luke mark")
_APPOINTMENTS = word_set(
    "meet meeting call ring start starts started starting begin begins began leave leaves left "
    "leaving arrive arrives arrived open opens close closes finish finishes ends see dinner lunch "
    "breakfast pick there home back wake woke up come appointment table talk chat free standup "
    "train flight bus today tomorrow tonight yesterday adjourned resumed depart departs "
    "departed reconvene convened"
)
_CLOCK_CUES = word_set("at @ by until till from")


def _read_clock(word: str, pattern: re.Pattern[str]) -> Point | None:
    if not (match := pattern.fullmatch(word)):
        return None
    hour, minute, second = int(match[1]), int(match[2] or 0), int(match[3]) if match[3] else None
    if hour > 24 or (hour == 24 and minute):
        return None
    as_written = hour > 12 or word.startswith("0") or second is not None
    clock = Point(Grain.DAY, hour=hour, minute=minute, second=second)
    return clock._replace(meridiem="24") if as_written else clock


@numeral("COLON_CLOCK")
def colon_clock(word: str) -> Point | None:
    return _read_clock(word, _WITH_COLON)


@numeral("BARE_CLOCK")
def bare_clock(word: str) -> Point | None:
    """Read 7, 7.30 or 730, which are times only where the words around them say so."""
    return _read_clock(word, _WITHOUT_COLON)


@numeral("MILITARY_CLOCK")
def military_clock(word: str) -> Point | None:
    clock = _read_clock(word, _MILITARY)
    return clock and clock._replace(meridiem="24")


@rule("BARE_CLOCK", "SPELT", "SPELT -? SPELT")
def spelt_clock(hour: int, minute: int = 0) -> Point | None:
    is_clock = hour <= 12 and minute in (0, *range(10, 60, 5))
    return Point(Grain.DAY, hour=hour, minute=minute) if is_clock else None


words("MERIDIEM", {"am|a.m.|a.m": "am", "pm|p.m.|p.m": "pm"})
words("ZONE", {_ZONES: True, f"{_REGIONS} standard|daylight? time": True})
words("ZONE", {"utc|gmt +|- DIGITS|COLON_CLOCK": True})
words("OFFSET", {"+|- COLON_CLOCK|MILITARY_CLOCK": True}, when=is_unspaced)
words(
    "CLOCK",
    {
        "12|twelve|12:00? noon|midday": Point(Grain.DAY, hour=12, minute=0, meridiem="24"),
        "12|twelve|12:00? midnight": Point(Grain.DAY, hour=24, minute=0, meridiem="24"),
    },
    when=is_outside_names,
)


def _has_meridiem(span: Span) -> bool:
    """Refuse "at 5 am I late" and the postcode "SW1 2AM"."""
    is_postcode = span.before().isdigit() and span.tokens.touches_previous(span.start - 1)
    return span.after() != "i" and not (is_postcode and _is_district(span))


def _is_district(span: Span) -> bool:
    letters = span.tokens.written(span.start - 2)
    return letters.isupper() and len(letters) <= 2 and len(span.written) == 3


@rule("CLOCK", "COLON_CLOCK|BARE_CLOCK +? MERIDIEM", when=_has_meridiem)
def with_meridiem(clock: Point, meridiem: str) -> Point | None:
    hour = clock.hour or 0
    if hour > 12:
        return clock if meridiem == "pm" else None
    return clock._replace(meridiem=meridiem)


def _is_clock(span: Span) -> bool:
    """Tell "3:16" the time from a verse, a ratio or a score."""
    if span.before() in _CLOCK_CUES:
        return span.after() not in _NOT_CLOCKS
    is_verse = span.before() in _GOSPELS and len(span.written) < 5
    return not is_verse and _NOT_CLOCKS.isdisjoint([*span.preceding(3), span.after()])


def _is_hour_alone(span: Span) -> bool:
    """Tell "meet at 5" from "valued at 5"."""
    digits = span.words[0]
    if not ends_phrase(span) or (digits.isdigit() and (len(digits) > 2 or int(digits) > 12)):
        return False
    if span.before() not in _CLOCK_CUES or (span.before() in {"by", "from"} and "." not in digits):
        return False
    return not _APPOINTMENTS.isdisjoint(span.preceding(6))


def _is_military(span: Span) -> bool:
    """Tell "at 1400 hours" from "flew 1400 hours"."""
    return span.words[0][0] == "0" or span.before() in _CLOCK_CUES


def _is_military_alone(span: Span) -> bool:
    """Tell "leaves at 0730" from "call us at 0800 123 456"."""
    is_hour = span.words[0][0] == "0" or not _APPOINTMENTS.isdisjoint(span.preceding(2))
    return span.before() in {"at", "@"} and is_hour and ends_phrase(span) and span.after() != "-"


join("CLOCK", "COLON_CLOCK", when=_is_clock)
join(
    "CLOCK", "COLON_CLOCK|BARE_CLOCK o '? clock", "BARE_CLOCK oclock", "COLON_CLOCK hrs|hours|hr|h"
)
join("CLOCK", "BARE_CLOCK", when=_is_hour_alone)
join("CLOCK", "MILITARY_CLOCK hrs|hours|h", when=_is_military)
join("CLOCK", "MILITARY_CLOCK utc|gmt|z")
join("CLOCK", "MILITARY_CLOCK", when=_is_military_alone)


@rule("CLOCK", "DIGITS h DIGITS", when=all_of(not_after("for took lasted takes"), is_unspaced))
def continental(hour: str, minute: str) -> Point | None:
    return military_clock(hour.zfill(2) + minute)


@rule("CLOCK", "CLOCK ZONE", "CLOCK ( ZONE )")
def zoned(clock: Point, _: object) -> Point:
    return clock


words("MINUTES", {"a? quarter": 15, "half": 30})
words("HAND", {"past|after": 1, "to|before": -1})


@rule(
    "MINUTES",
    "NUMBER minutes|mins?",
    when=lambda span: span.after() == "past" or span.before() == "at",
)
def minutes(count: float) -> int | None:
    return int(count) if 0 < count < 30 else None


@rule(
    "CLOCK", "MINUTES -? HAND BARE_CLOCK|CLOCK", when=lambda span: span.words[:2] != ["half", "to"]
)
def minutes_from_hour(count: int, sign: int, clock: Point) -> Point | None:
    if clock.minute or not clock.hour:
        return None
    if sign > 0:
        return clock._replace(hour=clock.hour % 24, minute=count)
    hour = clock.hour - 1 or 12
    crossed = {"am": "pm", "pm": "am"}.get(clock.meridiem or "") if clock.hour == 12 else None
    return clock._replace(hour=hour, minute=60 - count, meridiem=crossed or clock.meridiem)


@rule("BARE_CLOCK", "half SPELT", when=after("at by until till about around"))
def half_past(hour: int) -> Point | None:
    return spelt_clock(hour, 30)
