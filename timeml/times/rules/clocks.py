"""Clock times."""

import re
from functools import partial

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, numeral, rule, words
from tempocut.timeml.times.rules.guards import (
    CLOCK_CUES,
    after,
    all_of,
    ends_hour,
    is_outside_names,
    is_unspaced,
)
from tempocut.timeml.times.tokens import Span

_WITH_COLON = re.compile(r"(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?")
_WITHOUT_COLON = re.compile(r"(\d\d?)(?:\.?([0-5]\d))?()")
_MILITARY = re.compile(r"(\d\d)([0-5]\d)()")
_NOON = Point(Grain.DAY, hour=12, minute=0, meridiem="24")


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


@rule("BARE_CLOCK", "SPELT", "SPELT oh|o ONES")
def spelt_clock(hour: int, minute: int = 0) -> Point | None:
    return Point(Grain.DAY, hour=hour, minute=minute) if hour <= 12 and minute < 60 else None


@rule("BARE_CLOCK", "SPELT -? SPELT", "SPELT SPELT minutes", "DIGITS SPELT", "SPELT DIGITS")
def spelt_with_minutes(hour: int | str, minute: int | str) -> Point | None:
    return spelt_clock(int(hour), int(minute)) if int(minute) >= 10 else None


def _is_spaced_clock(span: Span) -> bool:
    """Tell "at 7 30 pm" from "March 7 10 pm"."""
    return span.after() in {"am", "pm"} and span.words[1] > "12"


@rule("COLON_CLOCK", "DIGITS : DIGITS", when=lambda span: span.after() in {"am", "pm"})
@rule("COLON_CLOCK", "DIGITS DIGITS", when=_is_spaced_clock)
def spaced_clock(hour: str, minute: str) -> Point | None:
    return colon_clock(f"{hour}:{minute}")


words("MERIDIEM", {"am|a.m.|a.m": "am", "pm|p.m.|p.m": "pm", "a .? m .?": "am", "p .? m .?": "pm"})
words("MERIDIEM", {"in the am|a.m.": "am", "in the pm|p.m.": "pm"})
words(
    "CLOCK",
    {
        "12|twelve|12:00? noon|midday|noontime": _NOON,
        "mid -? day": _NOON,
        "noonish": _NOON._replace(mod="APPROX"),
        "12|twelve|12:00? midnight": _NOON._replace(hour=24),
        "mid -? night": _NOON._replace(hour=24),
    },
    when=is_outside_names,
)


def _has_meridiem(span: Span) -> bool:
    """Refuse "at 5 am I late" and the postcode "SW1 2AM"."""
    is_postcode = span.before().isdigit() and span.tokens.touches_previous(span.start - 1)
    is_question = span.after() == "i" and span.words[-1] == "am" and not is_unspaced(span)
    is_question &= span.after(2) not in {"was", "am", "'m", "have", "had", "will", "'ll"}
    return not is_question and not (is_postcode and _is_postcode_district(span))


def _is_postcode_district(span: Span) -> bool:
    letters = span.tokens.written(span.start - 2)
    return letters.isupper() and len(letters) <= 2 and len(span.written) == 3


@rule("CLOCK", "COLON_CLOCK|BARE_CLOCK +|.? MERIDIEM", when=_has_meridiem)
def with_meridiem(clock: Point, meridiem: str) -> Point | None:
    hour = clock.hour or 0
    if hour > 12:
        return clock if meridiem == "pm" else None
    return clock._replace(meridiem=meridiem)


for _letter, _meridiem in {"a": "am", "p": "pm"}.items():
    _read, _is_attached = partial(with_meridiem, meridiem=_meridiem), all_of(is_unspaced, ends_hour)
    rule("CLOCK", f"COLON_CLOCK {_letter}", when=_is_attached)(_read)
    rule("CLOCK", f"BARE_CLOCK {_letter}", when=_is_attached, ambiguous="meridiem")(_read)


def _is_not_offset(span: Span) -> bool:
    """Refuse "UTC-08:00", but not "09:00 UTC - 10:00 UTC"."""
    is_signed = span.before() in {"+", "-"} and span.before(2) in {"utc", "gmt"}
    return not is_signed or span.after() == span.before(2)


def _is_plainly_clock(span: Span) -> bool:
    """Verses, ratios and scores have no leading zero, and seldom follow "at"."""
    return (span.before() in CLOCK_CUES or span.words[0][0] == "0") and _is_not_offset(span)


join("CLOCK", "COLON_CLOCK", when=_is_plainly_clock)
join("CLOCK", "COLON_CLOCK", when=_is_not_offset, ambiguous="clock")
join(
    "CLOCK", "COLON_CLOCK|BARE_CLOCK o '? clock", "BARE_CLOCK oclock", "COLON_CLOCK hrs|hours|hr|h"
)


def _is_continental(span: Span) -> bool:
    """Tell "14h30" from a duration, and from the half-year 2H21."""
    is_half = span.written[:2] in {"1H", "2H"}
    return (
        is_unspaced(span)
        and not is_half
        and span.before() not in {"for", "took", "lasted", "takes"}
    )


@rule("CLOCK", "DIGITS h DIGITS", when=_is_continental)
def continental(hour: str, minute: str) -> Point | None:
    return military_clock(hour.zfill(2) + minute)


words("MINUTES", {"a? quarter": 15, "half": 30})


@rule(
    "MINUTES",
    "NUMBER minutes|minute|mins|min?",
    when=lambda span: (
        span.after() == "past"
        or (span.after() == "to" and span.after(3) in {"in", "am", "pm"} and len(span.words) > 1)
        or span.before() == "at"
        or (span.before(2), span.before()) in {("it", "'s"), ("it", "is")}
    ),
)
def minutes(count: float) -> int | None:
    return int(count) if 0 < count < 60 else None


def _is_minutes_to_hour(span: Span) -> bool:
    """Tell "at 10 to 5" from the range "at 2 to 4"."""
    first, second = span.words[:2]
    is_range = (
        second in {"to", "till", "til"}
        and first.isdigit()
        and (int(first) % 5 > 0 or int(first) > 25)
    )
    return not is_range and (first, second) != ("half", "to")


@rule("CLOCK", "MINUTES -? past|after BARE_CLOCK|CLOCK")
def minutes_past(count: int, clock: Point) -> Point | None:
    return (
        None
        if clock.minute or not clock.hour
        else clock._replace(hour=clock.hour % 24, minute=count)
    )


@rule("CLOCK", "MINUTES -? to|before|till|til BARE_CLOCK|CLOCK", when=_is_minutes_to_hour)
def minutes_to(count: int, clock: Point) -> Point | None:
    if clock.minute or not clock.hour:
        return None
    hour = clock.hour - 1 or 12
    crossed = {"am": "pm", "pm": "am"}.get(clock.meridiem or "") if clock.hour == 12 else None
    return clock._replace(hour=hour, minute=60 - count, meridiem=crossed or clock.meridiem)


@rule("BARE_CLOCK", "half SPELT", when=after("at by until till about around"))
def half_past(hour: int) -> Point | None:
    return spelt_clock(hour, 30)
