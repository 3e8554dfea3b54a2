"""Seasons, quarters and halves of the year."""

from tempocut.timeml.times.meanings import Point, Shift, merge
from tempocut.timeml.times.periods import MONTHS, Grain
from tempocut.timeml.times.rules.base import join, rule, words
from tempocut.timeml.times.rules.guards import after, ends_phrase, is_outside_names
from tempocut.timeml.times.rules.relative import stepped
from tempocut.timeml.times.tokens import Span, word_set

_SEASONS = {"spring": 3, "summer": 6, "autumn|fall": 9, "winter": 12}
SEASON_CUES = word_set("in by until till since during over for before after through throughout")

words("SEASON", {name: Point(Grain.SEASON, month=month) for name, month in _SEASONS.items()})
words(
    "SEASONS",
    {"summers": Point(Grain.SEASON, month=6), "winters": Point(Grain.SEASON, month=12)},
)


def _is_season(span: Span) -> bool:
    """Tell the seasons from "the fall of Rome", "a fall in prices" and "a coiled spring"."""
    if span.words[-1] not in {"fall", "spring"} or (
        span.words == ["spring"] and span.tokens.is_informal
    ):
        return is_outside_names(span)
    is_event = span.after() in {"of", "in", "from"} and span.words[-1] == "fall"
    return span.before() in SEASON_CUES | {"early", "late"} and not is_event


def _is_clearly_season(span: Span) -> bool:
    return span.before() in SEASON_CUES and ends_phrase(span) and _is_season(span)


join("DATE", "the? SEASON OF_YEAR", "the? YEAR_NUMBER SEASON", "the? SEASON of? LATE_SHORT_YEAR")
join("DATE", "the? SEASON", when=_is_clearly_season)
join("DATE", "the? SEASON", when=_is_season, doubtful=True)


def part_of_year(grain: Grain, nth: int) -> Point | None:
    count = 12 // MONTHS[grain]
    first_month = (count - 1 if nth < 0 else nth - 1) * MONTHS[grain] + 1
    return Point(grain, month=first_month) if nth <= count else None


@rule("NAMED_QUARTER", "ORDINAL -? quarter|qtr")
def quarter(nth: int) -> Point | None:
    return part_of_year(Grain.QUARTER, nth)


@rule("NAMED_QUARTER", "fiscal -? ORDINAL -? quarter", "ORDINAL -? fiscal quarter")
def fiscal_quarter(nth: int) -> Point | None:
    named = quarter(nth)
    return named and named._replace(fiscal=True)


@rule("DATE", "the? NTH half of YEAR|THE_UNIT", "the? NTH -? half YEAR_NUMBER|FISCAL_YEAR")
def half(nth: int, year: Point) -> Point | None:
    part = part_of_year(Grain.HALF, nth)
    return merge(part, year) if part and year.grain == Grain.YEAR else None


words("WHICH_HALF", {"front": 1, "latter|back": 2})
rule("DATE", "the WHICH_HALF half of YEAR|THE_UNIT")(half)


@rule("DATE", "the NTH NUMBER months of YEAR")
def months_of_year(nth: int, count: float, year: Point) -> Point | None:
    """Read "the first three months of 2021" as its first quarter."""
    grain = {3: Grain.QUARTER, 6: Grain.HALF}.get(int(count))
    part = part_of_year(grain, nth) if grain and abs(nth) == 1 else None
    return part and merge(part, year)


def _opens_quarters(span: Span) -> bool:
    return span.after() in {"and", "or", "to"} and span.after(3) in {"quarter", "quarters"}


rule("DATE", "the? ORDINAL", when=_opens_quarters)(quarter)
rule("NAMED_QUARTER", "ORDINAL quarters", when=after("and or to"))(quarter)


@rule("NAMED_QUARTER", "quarter NUMBER", when=lambda span: span.before() in SEASON_CUES)
def numbered_quarter(number: float) -> Point | None:
    return quarter(int(number)) if number in range(1, 5) else None


@rule("NAMED_QUARTER", "MONTH_NAME -? quarter")
def quarter_ending(end: Point) -> Point | None:
    """Read "the June quarter"."""
    nth, rest = divmod(end.month or 0, 3)
    return None if rest else quarter(nth)


words("FINAL_QUARTER", {"the last|final quarter": quarter(-1)})
join("DATE", "the? NAMED_QUARTER", ambiguous="quarter")
words("DATE", {"the last quarter": stepped(Grain.QUARTER, -1)}, ambiguous="quarter")
words("DATE", {"the final quarter": quarter(-1)}, ambiguous="quarter")
join(
    "DATE",
    "the? NAMED_QUARTER OF_YEAR",
    "FINAL_QUARTER OF_YEAR",
    "the? YEAR_NUMBER|FISCAL_YEAR NAMED_QUARTER",
    "YEAR 's NAMED_QUARTER",
    "YEAR_NUMBER the NAMED_QUARTER",
)


@rule("DATE", "the? year - ago|earlier NAMED_QUARTER")
def quarter_of_last_year(named: Point) -> Point:
    return named._replace(shift=Shift(Grain.YEAR, -1))


# Company reports keep referring to the quarter that they are about.
_SAME_QUARTER = Point(Grain.QUARTER, shift=Shift(Grain.QUARTER, 0), anaphoric=True)
_YEAR_BEFORE = _SAME_QUARTER._replace(shift=Shift(Grain.QUARTER, -4))
words(
    "DATE",
    {
        "the latest quarter|period": _SAME_QUARTER,
        "the? comparable? year - ago|earlier quarter|period": _YEAR_BEFORE,
        "the same|comparable|corresponding quarter of? last year": _YEAR_BEFORE,
    },
)
