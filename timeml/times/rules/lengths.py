"""Amounts of time, from which durations, distances and frequencies are built."""

from tempocut.timeml.times.meanings import Length
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import after, all_of, ends_phrase, is_unspaced, not_after
from tempocut.timeml.times.tokens import Span

_UNITS = {
    Grain.SECOND: ("second|sec", "seconds|secs"),
    Grain.MINUTE: ("minute|min", "minutes|mins"),
    Grain.HOUR: ("hour|hr", "hours|hrs"),
    Grain.DAY: ("day", "days"),
    Grain.WEEKEND: ("weekend|wknd", "weekends"),
    Grain.WEEK: ("week|wk", "weeks|wks"),
    Grain.MONTH: ("month|mth", "months|mths"),
    Grain.QUARTER: ("quarter|qtr", "quarters"),
    Grain.YEAR: ("year|yr", "years|yrs"),
    Grain.DECADE: ("decade", "decades"),
    Grain.CENTURY: ("century", "centuries"),
    Grain.MILLENNIUM: ("millennium", "millennia"),
}
# How a fraction of a unit is spelt out: 2.5 hours is PT2H30M.
_SUBUNITS = {
    Grain.MINUTE: (Grain.SECOND, 60),
    Grain.HOUR: (Grain.MINUTE, 60),
    Grain.DAY: (Grain.HOUR, 24),
    Grain.YEAR: (Grain.MONTH, 12),
}
_KIND = (
    "more|full|whole|long|short|extra|additional|further|consecutive|straight|successive"
    "|nonconsecutive|cumulative|uninterrupted"
    "|calendar|school|fiscal|clear|complete|continuous|contract|lease|rolling"
)
_BEFORE_AMOUNTS = "for of in after took takes take last lasted lasts is was been spent waited"

words("UNIT", {one: unit for unit, (one, _) in _UNITS.items()})
words("UNITS", {many: Length.of(unit, None) for unit, (_, many) in _UNITS.items()})
words("COUNTED_UNIT", {"|".join(names): unit for unit, names in _UNITS.items()})
words("COUNTED_UNIT", {"night|nights": Grain.DAY, "mo|mos": Grain.MONTH})
# The meaning says whether only working time counts.
words("KIND_OF_UNIT", {_KIND: False, "business|working|work|trading|banking|court": True})
words("KIND_OF_UNIT", {"non - consecutive": False})
rule("KIND_OF_UNIT", "KIND_OF_UNIT ,|or|and? KIND_OF_UNIT")(max)


def _is_count(span: Span) -> bool:
    """Refuse "the 1988 quarter", "the 2019 fiscal year" and "one second look"."""
    first, last = span.words[0], span.words[-1]
    if len(first) == 4 and first.isdigit() and not last.endswith("s") and "-" not in span.words:
        return False
    if span.written.endswith(("n HR", " SEC")) and first in {"a", "an"}:
        return False
    if last != "second" or "-" in span.words or first.isdigit() or span.before() == "a":
        return True
    return ends_phrase(span) and span.after() not in {"or", "and", "-"}


@rule("LENGTH", "NUMBER +? -? COUNTED_UNIT", when=_is_count)
def counted(count: float, unit: Grain) -> Length:
    whole, fraction = divmod(count, 1)
    subunit, size = _SUBUNITS.get(unit, (unit, 0))
    rest = round(fraction * size, 3)
    if not rest or rest % 1:
        return Length.of(unit, count)
    return Length(((unit, whole), (subunit, rest)) if whole else ((subunit, rest),))


@rule("LENGTH", "NUMBER KIND_OF_UNIT COUNTED_UNIT", when=_is_count)
def counted_kind(count: float, is_working: bool | None, unit: Grain) -> Length:
    return counted(count, unit)._replace(skips_weekends=bool(is_working) and unit == Grain.DAY)


@rule("LENGTH", "NUMBER or more KIND_OF_UNIT? COUNTED_UNIT")
def counted_or_more(count: float, is_working: bool | None, unit: Grain) -> Length:
    return counted_kind(count, is_working, unit)._replace(mod="EQUAL_OR_MORE")


@rule("LENGTH", "NUMBER weekdays|workdays")
def working_days(count: float) -> Length:
    return counted_kind(count, True, Grain.DAY)


@rule(
    "LENGTH",
    "a|an|another full|whole|entire|further|single|extra|additional? UNIT",
    "a|an|another working|business|calendar UNIT",
    when=_is_count,
)
def single(unit: Grain) -> Length | None:
    return None if unit in (Grain.QUARTER, Grain.WEEKEND) else Length.of(unit)


@rule("LENGTH", "a? couple of? more? COUNTED_UNIT")
def couple(unit: Grain) -> Length:
    return Length.of(unit, 2)._replace(mod="APPROX")


@rule(
    "LENGTH",
    "a? few KIND_OF_UNIT? UNITS",
    "several|many|some KIND_OF_UNIT? UNITS",
    "a number of KIND_OF_UNIT? UNITS",
    "hundreds|thousands|millions|dozens of KIND_OF_UNIT? UNITS",
)
def several(_: object, length: Length) -> Length:
    return length


@rule(
    "LENGTH",
    "a? half -? a|an? UNIT",
    "half - a|an - UNIT",
    "1 / 2 UNIT",
    when=not_after("first second"),
)
def half(unit: Grain) -> Length:
    return counted(0.5, unit)


words("AND_PART", {"and a? half": 0.5, "and a quarter": 0.25})


@rule("LENGTH", "LENGTH AND_PART", when=lambda span: span.after() not in {"of", "a", "an"})
def and_a_part(length: Length, part: float) -> Length | None:
    unit, count = length.amounts[0]
    return counted(count + part, unit) if count and len(length.amounts) == 1 else None


def _is_not_rate(span: Span) -> bool:
    """Tell "a year and a day" from "eight hours a day"."""
    return span.words[-2] not in {"a", "an"} or span.words[-3] == "and"


@rule("LENGTH", "LENGTH and? LENGTH", when=_is_not_rate)
@rule(
    "LENGTH",
    "LENGTH , LENGTH",
    when=lambda span: "and" in span.words or span.words[-1].startswith(("min", "sec")),
)
def compound(larger: Length, smaller: Length) -> Length | None:
    amounts = larger.amounts + smaller.amounts
    descends = smaller.amounts[0][0] < larger.unit <= Grain.YEAR
    return Length(amounts) if descends and all(count for _, count in amounts) else None


def _is_hours(span: Span) -> bool:
    """Refuse 1H and 2H, which are halves of a year."""
    return is_unspaced(span) and (span.written not in {"1H", "2H"} or span.before() == "for")


@rule("LENGTH", "NUMBER h", when=_is_hours)
def short_hours(hours: float) -> Length | None:
    return counted(hours, Grain.HOUR) if hours < 200 else None


@rule("LENGTH", "NUMBER h NUMBER m")
@rule("LENGTH", "NUMBER h NUMBER", when=all_of(after("for took lasted takes"), is_unspaced))
def short_hours_and_minutes(hours: float, minutes: float) -> Length:
    return Length(((Grain.HOUR, hours), (Grain.MINUTE, minutes)))


@rule("LENGTH", "a|NUMBER fortnight|fortnights")
def fortnights(count: float | None) -> Length:
    return Length.of(Grain.WEEK, 2 * (count or 1))


words(
    "LENGTH",
    {
        "a? quarter of an hour": Length.of(Grain.MINUTE, 15),
        "a? quarter -? hour": Length.of(Grain.MINUTE, 15),
        "three -? quarters of an hour": Length.of(Grain.MINUTE, 45),
        "a? quarter -? century": Length.of(Grain.YEAR, 25),
        "a quarter of a century": Length.of(Grain.YEAR, 25),
    },
)
words(
    "QUALIFIER",
    {
        "about|around|roughly|approximately|approx|some|~": "APPROX",
        "nearly|almost": "LESS_THAN",
        "less|fewer than": "LESS_THAN",
        "just? under": "LESS_THAN",
        "close to": "APPROX",
        "slightly? more|longer than": "MORE_THAN",
        "just|well|slightly over": "MORE_THAN",
        "a? little over": "MORE_THAN",
        "a? little more than": "MORE_THAN",
        "at least": "EQUAL_OR_MORE",
        "no|not less than": "EQUAL_OR_MORE",
        "no|not more than": "EQUAL_OR_LESS",
        "up to": "EQUAL_OR_LESS",
        "upto": "EQUAL_OR_LESS",
        "at most": "EQUAL_OR_LESS",
    },
    when=not_after("how what"),
)
words("QUALIFIER", {"over": "MORE_THAN"}, when=after(_BEFORE_AMOUNTS))


@rule("QUALIFIED_LENGTH", "QUALIFIER LENGTH")
def qualified(mod: str, length: Length) -> Length:
    return length._replace(mod=mod)


@rule("QUALIFIED_LENGTH", "LENGTH or so|two")
def or_so(length: Length) -> Length:
    return qualified("APPROX", length)
