"""Parts of the day, and clock times put together with days."""

from tempocut.timeml.times.meanings import Point, Shift, merge
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, rule, words
from tempocut.timeml.times.rules.guards import (
    after,
    all_of,
    ends_hour,
    ends_phrase,
    is_labelled,
    is_outside_names,
    is_unspaced,
    not_after,
    not_before,
)
from tempocut.timeml.times.rules.numbers import SPELT_NUMBERS
from tempocut.timeml.times.rules.relative import stepped
from tempocut.timeml.times.tense import clause_tense
from tempocut.timeml.times.tokens import Span
from tempocut.timeml.times.word_classes import DAY_WORDS

_PARTS = {"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"}
_NIGHT = Point(Grain.DAY, part="NI")
_TODAY = stepped(Grain.DAY, 0)

words("PART", {name: Point(Grain.DAY, part=code) for name, code in _PARTS.items()})
words(
    "PART",
    {"nite|nighttime": _NIGHT, "night - time": _NIGHT, "daytime": Point(Grain.DAY, part="DT")},
)
for _meal, _code in {"breakfast": "MO", "lunch": "MI", "dinner": "EV", "supper": "EV"}.items():
    words("PART", dict.fromkeys([f"{_meal}time", f"{_meal} -? time"], Point(Grain.DAY, part=_code)))
words(
    "PART",
    {
        f"mid{name}": Point(Grain.DAY, part=code, mod="MID")
        for name, code in _PARTS.items()
        if name != "night"
    },
)
words("PARTS", {f"{name}s": Point(Grain.DAY, part=code) for name, code in _PARTS.items()})
words("DAY_PART", {"2 nite|night": merge(_TODAY, _NIGHT)}, when=is_unspaced)
words(
    "DAY_PART",
    {
        "tonight|tonite": merge(_TODAY, _NIGHT),
        "last night|nite|nights": merge(stepped(Grain.DAY, -1), _NIGHT),
        "last evening": merge(stepped(Grain.DAY, -1), Point(Grain.DAY, part="EV")),
        "the night before last": merge(stepped(Grain.DAY, -2), _NIGHT),
    },
    when=not_after("the"),
)
join("DAY_PART", "DAY|WEEKDAY PART", "DAY in the PART", "DAY at PART")
join("DAY_PART", "WEEKDAY PART ,? DAY", when=lambda span: any(map(str.isdigit, span.written)))


@rule("DAY_PART", "DAY|WEEKDAY PORTION in? the? PART", "DAY in PORTION PART")
def portion_of_part(day: Point, mod: str, part: Point) -> Point | None:
    return merge(day, part._replace(mod=mod))


words("SUN", {"dawn|sunrise|daybreak": "MO", "dusk|sunset": "EV"})
words("HALF_DAY", {"am|a.m.": "MO", "pm|p.m.": "AF"}, when=all_of(ends_phrase, not_before("i")))


@rule("DAY_PART", "DAY HALF_DAY", when=lambda span: span.words[-2].isalpha())
def day_with_part(day: Point, part: str) -> Point:
    return day._replace(part=part)


@rule("DAY_PART", "SUN on? DAY", when=after("at before after by until from"))
def part_with_day(part: str, day: Point) -> Point:
    return day_with_part(day, part)


join("DAY_PART", "the? PART of DAY", "the PART hours of DAY")
join("DAY_PART", "PART on? DAY", when=after("early late mid -"))
join("DAY_PART", "the PART on DAY", when=after("in during"))


@rule("DAY_PART", "this PART")
def part_of_today(part: Point) -> Point | None:
    return merge(_TODAY, part)


@rule("DAY_PART", "LINKED_STEP PART")
def part_of_linked_day(steps: int, part: Point) -> Point:
    return part._replace(shift=Shift(Grain.DAY, steps), anaphoric=True)


@rule("DAY_PART", "the PART AWAY")
def part_of_day_beside(part: Point, away: tuple[int, bool]) -> Point:
    return part_of_linked_day(away[0], part)


@rule("DATE", "the early|small|wee morning? hours of|on? DAY morning?")
def early_hours(day: Point) -> Point:
    return day._replace(part="MO", mod="START")


def _may_be_part_alone(span: Span) -> bool:
    """Refuse "good morning" and "the night shift"."""
    is_noun = ends_phrase(span) or span.tokens.is_informal
    is_counted = span.before() in {"good", "per", "first"} or span.before(2) == "first"
    return is_noun and not is_counted and is_outside_names(span)


def _is_night_past(span: Span) -> bool:
    """In a report, a past "overnight" is the night before the document's date."""
    is_past = not span.tokens.is_informal and clause_tense(span).direction < 0
    return is_past and span.after() not in DAY_WORDS


def _cannot_be_amount(span: Span) -> bool:
    """Leave "at 9.45 Friday", which may be a price, to the model of bare hours."""
    return not any(
        word[0].isdigit() and ("." in word or (len(word) == 3 and word.isdigit()))
        for word in span.words
    )


def _ends_in_spoken_clock(span: Span) -> bool:
    """Allow "March eighteenth nine thirty", but not "on Friday nine were hurt"."""
    hour, minute = span.words[-2:]
    return (
        hour in SPELT_NUMBERS
        and minute in SPELT_NUMBERS
        and SPELT_NUMBERS[hour] <= 12
        and ends_phrase(span)
    )


join(
    "CLOCK",
    "CLOCK|BARE_CLOCK in the early|late? PART",
    "CLOCK|BARE_CLOCK at PART",
    when=lambda span: not is_labelled(span),
)
join("DATE", "CLOCK", "DAY_PART")
join("DATE", "CLOCK ,? on? DAY|DAY_PART|WEEKDAY", "DAY|DAY_PART|WEEKDAY ,? at|@? CLOCK")
join(
    "DATE",
    "BARE_CLOCK on? DAY|DAY_PART",
    when=all_of(after("at @ until till around"), _cannot_be_amount),
)
join("DATE", "DAY|DAY_PART|WEEKDAY at|@ BARE_CLOCK", when=all_of(ends_hour, _cannot_be_amount))
join("DATE", "BARE_CLOCK , DAY_PART", when=after("at back"))
join("DATE", "DAY BARE_CLOCK", when=_ends_in_spoken_clock)


@rule(
    "DATE",
    "DAY|DAY_PART|WEEKDAY at? around|about BARE_CLOCK|CLOCK",
    when=all_of(ends_phrase, _cannot_be_amount),
)
def around_hour(day: Point, clock: Point) -> Point | None:
    return (
        merge(day, clock._replace(mod="APPROX"))
        if clock.meridiem != "24" or clock.hour in (12, 24)
        else None
    )


join("DATE", "the PART", when=all_of(after("in during through throughout"), ends_phrase))
join("DATE", "the|a|an? PART", "the whole PART", when=_may_be_part_alone, doubtful=True)
words(
    "DATE",
    {"overnight": _NIGHT._replace(offset=Shift(Grain.DAY, -1))},
    when=_is_night_past,
    doubtful=True,
)
words("DATE", {"overnight": _NIGHT}, doubtful=True)


@rule("DATE", "NUMERIC_DATE t|_? COLON_CLOCK ZONE?")
@rule("DATE", "DAY : COLON_CLOCK ZONE?", when=lambda span: span.words[1] == "/")
def stamp(day: Point, clock: Point, zone: str | None) -> Point | None:
    """Read a log's timestamp, which always uses the 24-hour clock."""
    is_stamp = day.day_first is None or clock.second is not None
    return merge(day, clock._replace(meridiem="24", zone=zone or None)) if is_stamp else None


@rule("DATE", "DAY COLON_CLOCK ZONE? YEAR_NUMBER OFFSET?")
def unix_stamp(
    day: Point, clock: Point, zone: str | None, year: Point, offset: str | None
) -> Point | None:
    clock = clock._replace(zone=offset or zone or None)
    return merge(day, clock, year) if day.day and clock.second is not None else None
