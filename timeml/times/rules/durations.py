"""Durations."""

from tempocut.timeml.times.meanings import Length
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import (
    DURATION_CUES,
    all_of,
    counts_things,
    ends_phrase,
    is_outside_names,
    is_rate_unit,
    not_before,
)
from tempocut.timeml.times.rules.lengths import counted
from tempocut.timeml.times.rules.numbers import ORDINALS, ordinal
from tempocut.timeml.times.rules.relative import is_next_unit_date
from tempocut.timeml.times.tokens import DETERMINERS, Span, word_set

_NOT_BEFORE_DURATIONS = word_set("miles mile km kilometres kilometers knots $ £ € aged degrees °")
_LENGTH_CUES = word_set("for within took takes take lasted spent")
_BEFORE_BARE_UNITS = _LENGTH_CUES | word_set("in after over just only of and or the from through")
_AFTER_BARE_UNITS = word_set("of before after apart")
_BEFORE_VERBS = word_set("will to can could may should would must not")
_TINY_THINGS = word_set("detail amount quantity fraction trace particle crack difference")
_PLAIN_UNITS = word_set("minute hour day week month year decade century")


def _is_duration(span: Span) -> bool:
    """Refuse ages, speeds, prices, fractions, rates and "at 0830 hours"."""
    first = span.words[0]
    if len(first) == 4 and first.isdigit() and (first[0] == "0" or span.before() == "at"):
        return False
    following = span.after(2) if span.after() == "-" else span.after()
    if following in {"old", "olds"} or (following, span.after(2)) == ("of", "age"):
        return False
    is_share = following == "of" and {"first", "last"}.isdisjoint(span.words[:2])
    if span.words[-1] in {"quarter", "quarters"} and (
        is_share or span.words[0] in {"three", "some", "many"}
    ):
        return False
    if span.words == ["one", "day"] and {"will", "'ll"}.intersection(
        (span.before(), span.after(2))
    ):
        return False  # "will one day", "one day we will"
    if span.words[-1] == "night" and span.words[0] not in {"one", "1", "a"} and counts_things(span):
        return "-" in span.words  # "three night markets"
    if span.words == ["a", "minute"] and following in _TINY_THINGS:
        return False
    return span.before() not in _NOT_BEFORE_DURATIONS and not is_rate_unit(span)


def _is_counted_plural(span: Span) -> bool:
    return span.words[-1].endswith("s") and _is_duration(span)


def _follows_length_cue(span: Span) -> bool:
    return span.before() in _LENGTH_CUES and span.words[0] != "quarters" and span.after() != "of"


def _may_be_bare_plural(span: Span) -> bool:
    """Refuse "office hours" and the minutes of a meeting."""
    if span.words[0] == "quarters" or (span.words[0] == "minutes" and span.after() != "after"):
        return span.words[0] == "minutes" and span.before() in {"in", "just", "only"}
    if len(span.after()) == 4 and span.after().isdigit():  # "the years 2007 to 2014"
        return False
    is_cued = span.before() in _BEFORE_BARE_UNITS or span.after() in _AFTER_BARE_UNITS
    return (is_cued or span.tokens.is_informal) and is_outside_names(span) and _is_duration(span)


def _may_be_bare_unit(span: Span) -> bool:
    """Propose the "day" of "a rainy day" only in informal text, whose corpora mark it."""
    if span.before() in {"last", "this", "happy", "per"} or span.after().isdigit():  # "day 3"
        return False
    is_wish = "have" in span.preceding(3) and span.before() in {"nice", "good", "great", "lovely"}
    is_ranked = span.before() in ORDINALS or ordinal(span.before()) is not None
    is_ranked &= span.words[0] not in {"minute", "hour"}  # "the first week" is not a length
    return (
        not (is_wish or is_ranked or span.written.istitle())
        and span.tokens.is_informal
        and span.words[0] in _PLAIN_UNITS
        and _is_duration(span)
    )


@rule("DURATION", "LENGTH|QUALIFIED_LENGTH", when=_is_duration)
@rule("DURATION", "LENGTH - long", when=lambda span: span.words[0] not in {"a", "an"})
@rule("DURATION", "a|an|the LENGTH period", "LENGTH '|'s time", "UNITS -? long")
@rule("DURATION", "the|another LENGTH", when=_is_counted_plural)
@rule("DURATION", "UNITS", when=_follows_length_cue)
@rule("DURATION", "UNITS", when=_may_be_bare_plural, doubtful=True)
@rule(
    "DURATION",
    "the|those UNITS",
    when=all_of(
        ends_phrase,
        not_before("before after"),
        lambda span: span.words[1] not in {"minutes", "quarters", "weekends"},
    ),
    doubtful=True,
)
def duration(length: Length) -> Length:
    return length


@rule("DURATION", "UNIT -? long", "all UNIT", "the whole|entire UNIT")
@rule(
    "DURATION", "the fiscal|financial? UNIT", when=lambda span: span.after() in {"ended", "ending"}
)
@rule("DURATION", "UNIT", when=_may_be_bare_unit, doubtful=True)
@rule(
    "DURATION",
    "the full? UNIT",
    when=all_of(ends_phrase, not_before("of after before")),
    doubtful=True,
)
def one_unit(unit: Grain) -> Length | None:
    return None if unit in (Grain.SECOND, Grain.WEEKEND, Grain.QUARTER) else Length.of(unit)


words(
    "DURATION",
    {
        f"{unit.name.lower()}long": Length.of(unit)
        for unit in (Grain.HOUR, Grain.DAY, Grain.WEEK, Grain.MONTH, Grain.YEAR)
    },
)
words(
    "STRETCH",
    {
        "last|past|previous|preceding|prior|latest|recent": -1,
        "next|coming|following|upcoming": 1,
        "first|final|remaining|initial": 0,
    },
)


def _is_stretch(span: Span) -> bool:
    """Tell "the last two days" from "will last two days" and "following two days of talks"."""
    first = span.words[0]
    is_verb = first == "last" and (span.before() in _BEFORE_VERBS or span.before().endswith("s"))
    is_preposition = first == "following" or not {"a", "an", "about"}.isdisjoint(span.words[1:3])
    return _is_duration(span) and not is_verb and not is_preposition


def _is_stretch_of_one(span: Span) -> bool:
    """Allow "the past week", "over the next year" and "the last year has been hard"."""
    step, unit = span.words[1:3]
    if step == "past":
        return True
    if step == "last" and unit in {"quarter", "day", "minute", "second"}:
        return False
    if unit == "century" and span.before() == "in":
        return False
    if step == "next" and is_next_unit_date(span):
        return False
    is_subject = step == "last" and span.after() in {"has", "have"}
    return is_subject or (step in {"last", "next"} and span.before() in DURATION_CUES)


@rule("DURATION", "the? STRETCH LENGTH|QUALIFIED_LENGTH|UNITS", when=_is_stretch)
def stretch(direction: int, length: Length) -> Length:
    return length._replace(direction=direction or None)


@rule("DURATION", "the STRETCH UNIT", "the STRETCH UNIT or so|two", when=_is_stretch_of_one)
def stretch_of_one(direction: int, unit: Grain) -> Length:
    return stretch(direction, Length.of(unit))


@rule("DURATION", "the STRETCH UNIT AND_PART")
def stretch_of_one_and_part(direction: int, unit: Grain, part: float) -> Length:
    return stretch(direction, counted(1 + part, unit))


@rule("DURATION", "the? NUMBER STRETCH COUNTED_UNIT", when=_is_counted_plural)
def counted_stretch(count: float, direction: int, unit: Grain) -> Length | None:
    """Read "the two preceding years"."""
    return stretch(direction, Length.of(unit, count)) if count < 1000 else None


def _is_bare_stretch(span: Span) -> bool:
    """Allow "next hour", but not "last minute"."""
    return span.before() not in DETERMINERS and span.words not in (
        ["last", "minute"],
        ["last", "min"],
    )


@rule("DURATION", "STRETCH UNIT", when=_is_bare_stretch)
def stretch_of_clock(direction: int, unit: Grain) -> Length | None:
    return (
        stretch_of_one(direction, unit) if direction and Grain.SECOND < unit < Grain.DAY else None
    )


@rule("DURATION", "the STRETCH? fortnight", "STRETCH|this fortnight")
def stretch_of_fortnight(direction: int | None) -> Length:
    return stretch(direction or 0, Length.of(Grain.WEEK, 2))


@rule(
    "DURATION",
    "QUALIFIER the STRETCH LENGTH",
    when=lambda span: span.words[0] in {"at", "nearly", "almost"},
)
def qualified_stretch(mod: str, direction: int, length: Length) -> Length:
    return stretch(direction, length._replace(mod=mod))


@rule("DURATION", "the STRETCH NUMBER to|or|- LENGTH")
def stretch_between(direction: int, _: float, length: Length) -> Length:
    return stretch(direction, Length.of(length.unit, None))


@rule("DURATION", "the UNITS ahead", "the? UNITS to come")
def stretch_ahead(length: Length) -> Length:
    return stretch(1, length)
