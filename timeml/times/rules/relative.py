"""Dates given by their distance from the document's date or from another date."""

from tempocut.timeml.times.meanings import Length, Point, Shift, Vague, merge
from tempocut.timeml.times.periods import MONTHS, SATURDAY, Grain
from tempocut.timeml.times.rules.base import join, rule, words
from tempocut.timeml.times.rules.guards import (
    DURATION_CUES,
    after,
    all_of,
    ends_phrase,
    is_outside_names,
    not_after,
    not_before,
)
from tempocut.timeml.times.tense import clause_tense
from tempocut.timeml.times.tokens import DETERMINERS, Span, word_set

_FARTHEST_YEARS = 9000
_RECORD_WORDS = word_set(
    "first second third once twice times most least best worst highest lowest biggest largest"
)


def stepped(unit: Grain, steps: int, *, anaphoric: bool = False) -> Point:
    """Return the day, week or other unit that is `steps` away: "next week" is one step."""
    return Point(
        unit if unit >= Grain.DAY else Grain.MINUTE,
        shift=Shift(unit, steps),
        anaphoric=anaphoric or None,
    )


words(
    "DATE",
    {
        "today|tdy|otd": stepped(Grain.DAY, 0),
        "yesterday|yday": stepped(Grain.DAY, -1),
        "tomorrow|tomorow|tommorow|tommorrow": stepped(Grain.DAY, 1),
        "tmr|tmrw|tmrow|tmw|tomo|tomoz|tomoro|tml|trmw|tomolo": stepped(Grain.DAY, 1),
        "2 moro|morrow": stepped(Grain.DAY, 1),
    },
    when=lambda span: (
        (span.before(), span.written.lower()) != ("usa", "today") or span.written.islower()
    ),
)

words(
    "DATE",
    {"this day": stepped(Grain.DAY, 0)},
    when=all_of(not_after("to in"), not_before("and of")),
)
# A STEP or PLAIN_STEP counts from the document's date, a LINKED_STEP from the time last mentioned.
words("STEP", {"last": -1, "this past": -1, "this": 0, "next|nxt": 1, "this coming": 1})
words("PLAIN_STEP", {"the? current|present": 0, "the coming|upcoming": 1, "the new": 1})
words("LINKED_STEP", {"the? following|next": 1, "the? previous|preceding|prior": -1})
words("LINKED_STEP", {"that|the? same": 0, "that": 0})
words("STEP", {"past": -1, "coming|upcoming": 1}, when=after("on for this until by since"))
# The meaning says whether the year is fiscal.
words(
    "KIND_OF_YEAR", {"fiscal|financial": True, "calendar|academic|school|tax|work|working": False}
)


def _closes_clause(span: Span) -> bool:
    return not span.after()[0].isalnum() or span.after() in {"and", "but"}


def _is_step(span: Span) -> bool:
    """Tell "last week" from "the last week of term" and "his last year"."""
    if span.words[0] not in {"last", "next"}:
        return True
    if span.before() == "her":  # "saw her last year", but not "her last year at school"
        return span.words[-1].endswith("day") or span.after() not in {"at", "in", "as", "of"}
    if span.before() in DETERMINERS - {"that", "this", "these", "those", "'s"}:
        return span.before() == "the" and span.after() == "'s"
    if span.after() != "of" or span.words[-1] not in {"day", "week", "month", "year"}:
        return True
    # "The outbreak last month of a new flu"
    return span.before(2) in DETERMINERS and span.before() not in {"very", "second", "third"}


@rule("DATE", "STEP KIND_OF_YEAR? UNIT", when=_is_step)
@rule("DATE", "PLAIN_STEP KIND_OF_YEAR? UNIT")
def step_unit(steps: int, is_fiscal: bool | None, unit: Grain) -> Point | None:
    if unit < Grain.WEEKEND or (unit == Grain.WEEKEND and steps == 0):
        return None
    return stepped(unit, steps)._replace(direction=steps, fiscal=is_fiscal or None)


rule("DATE", "STEP|PLAIN_STEP fy")(lambda steps: step_unit(steps, True, Grain.YEAR))


def _add_steps_without_unit(unit: Grain) -> None:
    """Read the "this" of "this or next week", and the "next" of "this month or next"."""
    name = unit.name.lower()
    words(
        "DATE",
        {"this": stepped(unit, 0)},
        when=lambda span: span.following(3) == ["or", "next", name],
    )
    words(
        "DATE",
        {"next": stepped(unit, 1)},
        when=lambda span: span.preceding(3)[:2] == ["this", name] and ends_phrase(span),
    )


for _unit in (Grain.WEEK, Grain.MONTH, Grain.YEAR):
    _add_steps_without_unit(_unit)


def is_next_unit_date(span: Span) -> bool:
    """Tell "the next year" (a date) from "over the next year" (a duration)."""
    if span.words[-1] == "quarter":
        return span.before() not in {"over", "within"}
    return span.before() not in DURATION_CUES or (span.before(), span.words[-1]) == ("in", "decade")


@rule(
    "DATE",
    "LINKED_STEP KIND_OF_YEAR? UNIT",
    when=lambda span: "next" not in span.words or is_next_unit_date(span),
)
def linked_step_unit(steps: int, is_fiscal: bool | None, unit: Grain) -> Point | None:
    point = stepped(unit, steps, anaphoric=True)._replace(fiscal=is_fiscal or None)
    return point if unit >= Grain.DAY else None


@rule("DATE", "STEP|LINKED_STEP business|working day")
def working_day(steps: int) -> Point:
    return Point(Grain.DAY, shift=Shift(Grain.DAY, steps, skip_weekends=True), anaphoric=True)


@rule("DATE", "STEP WEEKDAY", when=lambda span: _is_step(span) and span.words[1] != "coming")
@rule("DATE", "STEP MONTH_NAME|SEASON|HOLIDAY", when=_is_step)
def step_name(direction: int, name: Point) -> Point:
    return name._replace(direction=direction)


words("STEP_AFTER", {"last": -1, "next": 1}, when=_closes_clause)


@rule("DATE", "DAY|MONTH STEP_AFTER", when=after("on in until by from ending ended since"))
def name_step(date: Point, direction: int) -> Point | None:
    """Read "on Friday last" and "in January next"."""
    is_named = date.cycle in (Grain.WEEK, Grain.YEAR) and date.direction is None
    return step_name(direction, date) if is_named else None


@rule("DATE", "STEP DAY|MONTH")
def step_date(direction: int, date: Point) -> Point | None:
    """Read "last December 17" and "this August 2013"."""
    if not date.month or date.shift or not (date.day or date.has_year):
        return None
    # In "next Friday 5/12" the step is to the weekday, which the date then names.
    is_fixed = date.has_year or date.weekday is not None
    return date if is_fixed else date._replace(direction=direction)


@rule(
    "DATE",
    "LINKED_STEP WEEKDAY|MONTH_NAME|SEASON",
    when=lambda span: span.words[0] in {"the", "previous"},
)
def linked_step_name(direction: int, name: Point) -> Point:
    return name._replace(direction=direction, anaphoric=True)


words("NEAREST", {"the|this coming|upcoming": 1, "the past": -1})


@rule("DATE", "NEAREST WEEKDAY|SEASON")
@rule("DATE", "NEAREST MONTH_NAME", when=ends_phrase)
def nearest_name(direction: int, name: Point) -> Point:
    """Unlike "next Friday", "this coming Friday" may be tomorrow."""
    return name._replace(direction=direction, side=direction)


rule("DATE", "STEP HOLIDAY", when=ends_phrase)(step_name)


_WEEKEND = Point(Grain.WEEKEND, weekday=SATURDAY)
words(
    "DATE",
    {"the|this weekend|wknd": _WEEKEND, "this coming weekend": _WEEKEND._replace(direction=1)},
)
words("DATE", {"weekend": _WEEKEND}, when=not_after("good nice great lovely"), doubtful=True)


def _may_be_this_unit(span: Span) -> bool:
    """Refuse "the day of the vote", "the day after she left" and "the quarter pounder"."""
    is_whole = ends_phrase(span) or span.after().endswith(("ed", "ing"))
    return is_whole and span.after() not in {"of", "after", "before"} and is_outside_names(span)


@rule("THE_UNIT", "the full|whole|entire? KIND_OF_YEAR? UNIT")
def the_unit(is_fiscal: bool | None, unit: Grain) -> Point | None:
    if unit < Grain.DAY or unit == Grain.WEEKEND:
        return None
    point = stepped(unit, 0, anaphoric=unit == Grain.QUARTER)
    return point._replace(follows_story=True, fiscal=is_fiscal or None)


join("DATE", "THE_UNIT", when=_may_be_this_unit, doubtful=True)


words("BEYOND", {"after next": 1, "before last": -1})
words("BEYOND", {"after the? next one?": 1, "before the? last one?": -1}, when=ends_phrase)
words("DOUBLE_STEP", {"next next": 1, "last last": -1})


@rule("DATE", "the UNIT BEYOND")
def unit_beyond(unit: Grain, sign: int) -> Point:
    """Read "the week after next"."""
    if unit == Grain.WEEKEND:
        return name_beyond(_WEEKEND, sign)
    return stepped(unit, 2 * sign)


@rule("DATE", "the? WEEKDAY|MONTH_NAME|SEASON|HOLIDAY BEYOND")
def name_beyond(name: Point, sign: int) -> Point:
    """Read "the Friday before last"."""
    return name._replace(direction=sign, offset=Shift(name.cycle or Grain.YEAR, sign))


rule("DATE", "DOUBLE_STEP UNIT")(lambda sign, unit: unit_beyond(unit, sign))
rule("DATE", "DOUBLE_STEP WEEKDAY|MONTH_NAME|SEASON|HOLIDAY")(
    lambda sign, name: name_beyond(name, sign)
)


def _follows_count(span: Span) -> bool:
    """Tell "two years in the future" from "lived there for two years in the past"."""
    return (
        ends_phrase(span)
        and "for" not in span.preceding(4)
        and span.before(2) not in {"many", "several"}
    )


# A distance's direction, and whether it runs from the time last mentioned.
words("AWAY", {"ago": (-1, False), "from now": (1, False), "hence": (1, False)})
words("AWAY", {"in|into the future": (1, False), "in the past": (-1, False)}, when=_follows_count)
words(
    "AWAY",
    {"earlier|previously": (-1, True), "later|afterwards": (1, True)},
    when=not_before("than"),
)
words("AWAY", {"before|prior|beforehand": (-1, True), "after|on": (1, True)}, when=_closes_clause)
words("AWAY", {"back": (-1, False)}, when=_closes_clause)


def _is_not_attribute(span: Span) -> bool:
    """Leave out the article of "a year-earlier loss"."""
    return span.words[0] != "a" or span.words[-2] != "-"


@rule("DATE", "LENGTH|QUALIFIED_LENGTH -? AWAY", when=_is_not_attribute)
def distance(length: Length, away: tuple[int, bool]) -> Point | None:
    sign, anaphoric = away
    shift = length.as_shift(sign)
    if shift is None or abs(shift.steps) * MONTHS.get(shift.unit, 0) > 12 * _FARTHEST_YEARS:
        return None
    point = stepped(shift.unit, shift.steps, anaphoric=anaphoric)
    return point._replace(shift=shift, mod=length.mod and "APPROX")


@rule("VAGUE", "LENGTH|QUALIFIED_LENGTH|UNITS AWAY")
def vague_distance(length: Length, away: tuple[int, bool]) -> Vague | None:
    return None if distance(length, away) else Vague(*away)


@rule("DATE", "UNIT - AWAY", when=lambda span: span.words[-1] != "on")
def unit_before_now(unit: Grain, away: tuple[int, bool]) -> Point | None:
    """Read "year-earlier sales"."""
    return unit_away(unit, (away[0], False))


@rule("DATE", "the UNIT AWAY")
def unit_away(unit: Grain, away: tuple[int, bool]) -> Point | None:
    return distance(Length.of(unit), away)


@rule("DATE", "a week on WEEKDAY")
@rule("DATE", "WEEKDAY week", when=ends_phrase)
def week_on_weekday(weekday: Point) -> Point:
    return name_beyond(weekday, 1)


words("NEAR_DAY", {"yesterday": -1, "today": 0, "tomorrow": 1})


@rule("DATE", "a week NEAR_DAY", "a week on NEAR_DAY", when=after("on is for until"))
@rule("DATE", "NEAR_DAY week", when=ends_phrase)
def week_on_day(steps: int) -> Point:
    return stepped(Grain.DAY, steps + 7)


@rule("DATE", "LENGTH ago DAY|WEEK|MONTH", when=ends_phrase)
def anniversary(length: Length, date: Point) -> Point | None:
    """Read "a week ago today" and "ten years ago this month"."""
    shift = length.as_shift(-1)
    is_relative = (date.shift or date.direction is not None) and not (date.day or date.anaphoric)
    if not (shift and is_relative and shift.unit >= date.grain):
        return None
    return merge(date, Point(offset=shift))


@rule("DATE", "NUMBER PLURAL_DAY|SEASONS AWAY")
def occurrences_away(count: float, name: Point, away: tuple[int, bool]) -> Point | None:
    """Read "two Fridays ago" and "three summers from now"."""
    sign, anaphoric = away
    if not (name.cycle and 1 < count < 100):
        return None
    offset = Shift(name.cycle, sign * (int(count) - 1))
    return name._replace(direction=sign, offset=offset, anaphoric=anaphoric or None)


def is_record_claim(span: Span) -> bool:
    """Recognise "the first in two years", where the length is a duration and not a date."""
    return not _RECORD_WORDS.isdisjoint(span.preceding(7))


def _is_delay(span: Span) -> bool:
    """Tell "will open in two years" from "built it in two years" and "the first in two years"."""
    if span.before() != "in" or not ends_phrase(span) or span.after() in {"-", "'", "'s"}:
        return False
    return not is_record_claim(span) and clause_tense(span).direction >= (span.words[-1] != "time")


def _is_delay_after_will(span: Span) -> bool:
    return not {"will", "'ll"}.isdisjoint(span.preceding(8)) and _is_delay(span)


@rule("DATE", "LENGTH|QUALIFIED_LENGTH", when=_is_delay_after_will)
@rule("DATE", "LENGTH|QUALIFIED_LENGTH", "LENGTH '|'s? time", when=_is_delay, ambiguous="wait")
def date_after_delay(length: Length) -> Point | None:
    is_exact = length.mod in (None, "APPROX")
    return distance(length, (1, False)) if length.unit >= Grain.DAY and is_exact else None


join("DATE", "this time DAY|WEEK|MONTH|YEAR", "the same|corresponding period of|in? YEAR")


@rule("DATE", "the? same UNIT of|in? NAMED_YEAR")
def same_unit(unit: Grain, year: Point) -> Point | None:
    """Read "the same week last year"."""
    is_within = unit in (Grain.DAY, Grain.WEEK, Grain.MONTH)
    return stepped(unit, 0, anaphoric=True)._replace(offset=year.shift) if is_within else None


words("DATE", {"the last century": stepped(Grain.CENTURY, -1)}, when=after("in of"))
