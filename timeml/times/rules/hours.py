"""Bare numbers that are hours only if the words around them say so."""

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.rules.base import join, rule
from tempocut.timeml.times.rules.guards import CLOCK_CUES, ends_hour
from tempocut.timeml.times.rules.numbers import SPELT_NUMBERS
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import DAY_WORDS

_LINKS = word_set("- to till until til and")
_CUES = CLOCK_CUES | DAY_WORDS | word_set("around about after before than as")


def _is_hour(word: str) -> bool:
    hour = word.partition(".")[0]
    return word in SPELT_NUMBERS or (hour.isdecimal() and len(hour) <= 2 and 0 < int(hour) <= 12)


def _may_be_hour(span: Span) -> bool:
    """Propose "meet at 5", "how about 4 tomorrow" and "push it to 11", but not a range's end."""
    if span.before() in ("to", "-", "and") and (
        _is_hour(span.before(2)) or not span.before(2).isalpha()
    ):
        return False
    skipped = 2 * (span.after() == "or") or span.after() in {"on", "this", "next", "last"}
    precedes_day = span.after(1 + skipped) in DAY_WORDS
    is_cued = (
        span.before() in _CUES
        or span.before() == "to"
        or (precedes_day and span.before().isalpha())
    )
    is_whole = ends_hour(span) and not (
        span.after() in _LINKS and (span.after(2).isdigit() or _is_hour(span.after(2)))
    )
    is_pronoun = span.words == ["one"] and span.before() not in CLOCK_CUES
    return (
        is_cued and is_whole and _is_hour(span.words[0]) and not is_pronoun and span.after() != "'"
    )


def _may_open_hours(span: Span) -> bool:
    """Propose "tomorrow 9 to 11" and "free between 2 and 4"."""
    link, stop = span.after(), span.end + 2
    if link not in _LINKS or (link == "and") != (span.before() == "between"):
        return False
    is_in_code = span.before() == "-" and span.tokens.touches_previous(span.start)  # "M-08-05"
    if is_in_code or (span.before(3), span.before()) == ("-", ","):  # "May 2-3, 9-10"
        return False
    while span.tokens.word(stop) in SPELT_NUMBERS and stop < span.end + 4:
        stop += 1
    whole = span._replace(end=stop)
    return (
        _is_hour(span.words[0])
        and _is_hour(span.after(2))
        and ends_hour(whole)
        and whole.after() not in ("-", "may")
    )


def _may_be_military(span: Span) -> bool:
    """Propose "leaves at 1430" and "from 0900 to 1700"."""
    opens_range = span.after() in _LINKS and len(span.after(2)) == 4 and span.after(3) != "-"
    is_cued = span.before() in _CUES or span.before() == "between" or opens_range
    is_padded = span.words[0][0] == "0" and is_cued and span.before() != "-"
    return ends_hour(span) and (is_padded or span.before() in ("at", "@"))


def _is_cued(span: Span) -> bool:
    """Tell "at 1400 hours" from "flew 1400 hours"."""
    return (
        span.words[0][0] == "0"
        or span.before() in CLOCK_CUES
        or span.words[1] in {"utc", "gmt", "z"}
    )


def _is_hour_in_zone(span: Span) -> bool:
    is_cued = span.before() in CLOCK_CUES or span.before() in _LINKS
    return is_cued and _is_hour(span.words[0]) and span.words[1].isalpha() and ends_hour(span)


join("CLOCK", "BARE_CLOCK", when=_may_be_hour, ambiguous="hour")
join("CLOCK", "MILITARY_CLOCK hrs|hours|h", when=_is_cued)
join("CLOCK", "MILITARY_CLOCK", when=_may_be_military, ambiguous="military hour")
# A DATE, not a CLOCK, so that it does not absorb a day that both ends of the range share.
join("DATE", "BARE_CLOCK", when=_may_open_hours, ambiguous="hours")


@rule("CLOCK", "MILITARY_CLOCK ZONE", when=lambda span: span.words[1].isalpha() and _is_cued(span))
@rule("CLOCK", "BARE_CLOCK ZONE", when=_is_hour_in_zone)
def hour_in_zone(clock: Point, zone: str) -> Point:
    return clock._replace(zone=zone or None)


@rule("CLOCK", "BARE_CLOCK|CLOCK -? ish", when=ends_hour)
def roughly(clock: Point) -> Point | None:
    return clock._replace(mod="APPROX") if (clock.hour or 0) <= 12 else None
