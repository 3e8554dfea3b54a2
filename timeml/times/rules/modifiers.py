"""Words that pick out part of a date, or make it approximate: TimeML's `mod`."""

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import ends_phrase, is_measure, not_after
from tempocut.timeml.times.rules.relative import stepped

_DONE_EARLY = "close closes closed shut shuts leave leaves left leaving finish finished home up"

words(
    "PORTION",
    {
        "the? early -?": "START",
        "early in": "START",
        "the? beginning|start of": "START",
        "the early part|months|weeks|days of": "START",
        "the first part of": "START",
        "the? mid -?": "MID",
        "the? middle|mid of": "MID",
        "the? late -?": "END",
        "late in|on": "END",
        "the? end of": "END",
        "the close of": "END",
        "the latter|last part of": "END",
    },
    when=not_after("too a"),
)
words("PORTION", {"early on": "START"}, when=not_after(_DONE_EARLY))
words("PORTION", {"end -?": "END"}, when=not_after("to will a"))
words(
    "CLOSE",
    {"eod|cob|eob": True, "the? close of business|play": True, "the? end of the? day": True},
)


@rule("DATE", "PORTION DATE|THE_UNIT|MONTH_NAME|SEASON|PART")
@rule("DATE", "PORTION YEAR_NUMBER", when=lambda span: not is_measure(span))
def portion(mod: str, date: Point) -> Point | None:
    return date._replace(mod=mod) if date.mod is None and date.hour is None else None


words("HALF_OF", {"the first half of": "START", "the second|last|latter half of": "END"})


@rule("DATE", "HALF_OF DATE")
def half_of(mod: str, date: Point) -> Point | None:
    """Only the halves of a year have values of their own."""
    return None if date.grain == Grain.YEAR else portion(mod, date)


@rule("DATE", "the? end of UNIT", "UNIT 's|-? end")
def end_of_unit(unit: Grain) -> Point | None:
    whole = stepped(unit, 0)._replace(follows_story=True)
    return portion("END", whole) if unit >= Grain.WEEK else None


@rule("DATE", "mid -? UNIT")
def middle_of_unit(unit: Grain) -> Point | None:
    return portion("MID", stepped(unit, 0)) if Grain.WEEK <= unit <= Grain.YEAR else None


@rule("DATE", "year -? end YEAR_NUMBER")
def end_of_year(year: Point) -> Point | None:
    return portion("END", year)


@rule("DATE", "DAY by? CLOSE")
def day_at_close(day: Point, _: object) -> Point | None:
    return portion("END", day)


@rule("DATE", "CLOSE", "CLOSE on? DAY", when=not_after("at the"))
def end_of_day(_: object, day: Point | None = None) -> Point | None:
    return portion("END", day or stepped(Grain.DAY, 0))


words(
    "DATE",
    {
        "eow": end_of_unit(Grain.WEEK),
        "eom": end_of_unit(Grain.MONTH),
        "eoy": end_of_unit(Grain.YEAR),
        "midweek": portion("MID", stepped(Grain.WEEK, 0)),
        "midyear": portion("MID", stepped(Grain.YEAR, 0)),
    },
)
words("COMPARED", {"earlier in|on?": -1, "later in|on?": 1})


@rule("DATE", "COMPARED DATE|THE_UNIT")
def earlier_or_later(side: int, date: Point) -> Point | None:
    """Read "earlier this month". Refuse "later Tuesday", which is relative to an event."""
    if not date.shift or (date.shift.steps and not date.direction):
        return None
    point = portion("START" if side < 0 else "END", date)
    return point and point._replace(side=None if date.shift.steps else side)


@rule("DATE", "the? rest of my|our|your UNIT")
def rest_of_unit(unit: Grain) -> Point | None:
    return rest_of(stepped(unit, 0)) if unit >= Grain.DAY else None


@rule(
    "DATE", "the? rest|remainder|remaining of DATE|THE_UNIT", when=lambda span: span.after() != "'s"
)
def rest_of(date: Point) -> Point | None:
    is_plain = not date.mod and not date.has_time_of_day
    return date._replace(mod="END", side=1) if is_plain else None


@rule("DATE", "around DAY|MONTH", when=ends_phrase)
def around_date(date: Point) -> Point | None:
    return date._replace(mod="APPROX") if date.month else None


@rule(
    "DATE",
    "around|about|approximately|~ DATE",
    "circa YEAR_NUMBER",
    "c|ca . YEAR_NUMBER",
    when=not_after("how what"),
)
def approximate(date: Point) -> Point | None:
    is_year = date.grain == Grain.YEAR and date.has_year
    return date._replace(mod="APPROX") if is_year or date.hour is not None else None
