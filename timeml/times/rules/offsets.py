"""Dates that are counted from another: "30 days after March 1", "the Friday before Easter"."""

from tempocut.timeml.times.meanings import Length, Point, Shift
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import after, all_of, ends_phrase, not_after, not_before
from tempocut.timeml.times.tokens import Span, word_set

_BEFORE_DURATIONS = word_set("for the first last next every lasting lasted lasts")

words("SIDE", {"immediately? before|preceding": -1, "immediately? after|following": 1})
words("SIDE", {"prior to": -1, "in advance of": -1, "ahead of": -1, "earlier than": -1})
words("SIDE", {"from and after|including": 1, "subsequent to": 1, "later than": 1})
words("SIDE", {"past|post|beyond": 1, "out|on from": 1})
words("NAMED_DATE", {"invoice|effective|closing|start|commencement|delivery|due|issue? date": True})
words("NAMED_DATE", {"expiry|expiration|termination|end|filing|record|hire|purchase date": True})
words("NAMED_DATE", {"deadline": True})


def _follows_less_than(span: Span) -> bool:
    """Tell "less than 3 days after May 1", which is not one date, from "no less than"."""
    return span.preceding(2) == ["less", "than"] and span.before(3) not in {"no", "not"}


def _is_distance(span: Span) -> bool:
    """Refuse "for two days after May 1" and "two days after the May 1 vote"."""
    is_duration = span.before() in _BEFORE_DURATIONS or _follows_less_than(span)
    names_event = span.words[-1][0].isdigit() and span.after().isalpha() and not ends_phrase(span)
    return not is_duration and not (names_event and "the" in span.words)


@rule("DATE", "LENGTH SIDE DATE", when=_is_distance)
def distance_from_date(length: Length, sign: int, date: Point) -> Point | None:
    shift = length.as_shift(sign)
    if shift is None or date.offset or date.mod or date.part:
        return None
    is_fine_enough = (
        date.grain <= shift.unit
        or date.hour is not None
        or (date.grain == Grain.DAY and length.amounts[0][1] in (24, 48, 72))
    )
    is_whole = date.grain in (Grain.DAY, Grain.MONTH, Grain.YEAR)
    # "Two years after Monday's vote" is about the vote.
    is_dated = shift.unit < Grain.MONTH or date.cycle != Grain.WEEK
    return date._replace(offset=shift) if is_fine_enough and is_whole and is_dated else None


@rule("DATE", "more than LENGTH SIDE|from DATE", when=all_of(_is_distance, not_after("no not")))
def rough_distance_from_date(length: Length, sign: int | None, date: Point) -> Point | None:
    point = distance_from_date(length, sign or 1, date)
    return point and point._replace(mod="APPROX")


@rule("DATE", "LENGTH from DAY", when=all_of(_is_distance, not_before("to until through")))
@rule("DATE", "LENGTH of DAY|MONTH", when=all_of(after("within"), _is_distance))
def distance_after_day(length: Length, day: Point) -> Point | None:
    return distance_from_date(length, 1, day)


@rule(
    "DATE",
    "LENGTH SIDE|from|of the NAMED_DATE of|,? DAY",
    "LENGTH SIDE|from|of the NAMED_DATE ( DAY )",
)
def distance_from_named_date(
    length: Length, sign: int | None, _: object, day: Point
) -> Point | None:
    """Read "30 days from the invoice date of 1 March"."""
    return distance_from_date(length, sign or 1, day)


@rule("DATE", "the? day SIDE DAY", when=not_after("a one"))
def day_beside_day(sign: int, day: Point) -> Point | None:
    return distance_from_date(Length.of(Grain.DAY), sign, day)


@rule("DATE", "the ORDINAL? WEEKDAY|SUBPERIOD SIDE DAY", when=lambda span: span.after() != "'s")
def nth_beside_day(nth: int | None, unit: Point, sign: int, day: Point) -> Point | None:
    """Read "the Friday after Thanksgiving" and "the fifth business day following 1 May"."""
    if unit.grain == Grain.WEEKEND or day.offset:
        return None
    steps = sign * (nth or 1)
    if unit.grain == Grain.WEEK:
        week = day._replace(grain=Grain.WEEK, offset=Shift(Grain.WEEK, steps))
        return week if day.day or day.holiday else None
    return day._replace(offset=Shift(Grain.DAY, steps, bool(unit.skips_weekends), 0, unit.weekday))


@rule("DATE", "the ORDINAL anniversary of DAY")
def anniversary_of(nth: int, day: Point) -> Point | None:
    return day._replace(offset=Shift(Grain.YEAR, nth)) if day.has_year and not day.offset else None
