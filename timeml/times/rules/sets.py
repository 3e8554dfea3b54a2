"""Times that recur."""

from functools import partial

from tempocut.timeml.times.meanings import WORKING_DAYS, Length, Point, Recurrence, merge
from tempocut.timeml.times.periods import SATURDAY, Grain
from tempocut.timeml.times.rules.base import join, rule, words
from tempocut.timeml.times.rules.guards import (
    ends_phrase,
    is_outside_names,
    is_rate_unit,
    not_after,
    precedes_name,
)
from tempocut.timeml.times.rules.names import WEEKDAYS
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import MONTH_WORDS

_DAILY = Length.of(Grain.DAY)
_ADVERBS: dict[str, Length | Point] = {
    "hourly": Length.of(Grain.HOUR),
    "daily": _DAILY,
    "nightly": Point(Grain.DAY, part="NI"),
    "weekly": Length.of(Grain.WEEK),
    "fortnightly|biweekly": Length.of(Grain.WEEK, 2),
    "bi -? weekly": Length.of(Grain.WEEK, 2),
    "monthly": Length.of(Grain.MONTH),
    "bimonthly": Length.of(Grain.MONTH, 2),
    "bi -? monthly": Length.of(Grain.MONTH, 2),
    "semiannually|biannually|semiannual|biannual": Length.of(Grain.MONTH, 6),
    "semi|half|bi -? annually|yearly|annual": Length.of(Grain.MONTH, 6),
    "yearly|annually": Length.of(Grain.YEAR),
    "per annum": Length.of(Grain.YEAR),
    "biennially": Length.of(Grain.YEAR, 2),
}
_REPORTED = word_set("said reported newspaper paper")
_AMOUNTS = word_set("one two three four five six seven eight nine ten million billion")
_NOT_RATES = word_set("for in of within after about and to , miles km kilometres kilometers")
_MEETINGS = word_set("basis meeting meetings review reviews installments instalments")
_QUARTERLY = Recurrence(Length.of(Grain.MONTH, 3), within=Grain.QUARTER)
_ANNUAL = Recurrence(Length.of(Grain.YEAR), within=Grain.YEAR)
_RANGE = "to|through|thru|-"
_HOUR_LINKS = word_set("to - until till through")
_CLOCK_ENDINGS = word_set("am pm a.m. p.m. noon")
_WEEKENDS = Point(Grain.WEEKEND, weekday=SATURDAY)


def _is_frequency(span: Span) -> bool:
    """Refuse a "daily" that is a newspaper."""
    is_paper = span.after() in _REPORTED or (precedes_name(span) and span.tokens.is_news)
    return is_outside_names(span) and not is_paper


def _is_quarterly(span: Span) -> bool:
    """Leave "quarterly profit" to the model."""
    return ends_phrase(span) or span.after() in _MEETINGS


def _follows_amount(span: Span) -> bool:
    """Allow "four flights a week" and "$5 a day" to be rates."""
    return (
        any(word[0].isdigit() or word in _AMOUNTS for word in span.preceding(3))
        and span.before() not in _NOT_RATES
    )


words("EVERY", {"every single?": "EVERY", "each": "EACH", "each and every": "EVERY"})
words("PLURAL_DAY", {f"{name}s": Point(Grain.DAY, weekday=n) for name, n in WEEKDAYS.items()})
words("PLURAL_DAY", {"weekends": _WEEKENDS})
words("SET", {name: Recurrence(every) for name, every in _ADVERBS.items()}, when=_is_frequency)
words("SET", {"weekdays": Recurrence(_DAILY, weekdays=WORKING_DAYS)})
for _name, _unit in {"monthly": Grain.MONTH, "weekly": Grain.WEEK}.items():
    _twice = Recurrence(Length.of(_unit), times=2)
    words("SET", {f"semi{_name}": _twice, f"semi|half -? {_name}": _twice})
words("SET", {"quarterly": _QUARTERLY}, when=_is_quarterly)
words("SET", {"annual": _ANNUAL}, when=lambda span: span.after() == "basis")
words("SET", {"quarterly": _QUARTERLY, "annual": _ANNUAL}, when=is_outside_names, doubtful=True)
words("SET", {"everyday": Recurrence(_DAILY, "EVERY")}, when=ends_phrase)
words("SET", {"everyday": Recurrence(_DAILY, "EVERY")}, doubtful=True)

# How many times; 0 is "several".
words("TIMES", {"once": 1, "twice": 2, "thrice": 3, "several|many|multiple times": 0})
words("TIMES", {"a few|couple of? times": 0, "once or twice": 0})
words("TIMES", {"NUMBER -|to|or NUMBER times|x": 0})


@rule("TIMES", "NUMBER times|time|x")
def times(count: float) -> int | None:
    return int(count) if count >= 1 and not count % 1 else None


@rule("SET", "EVERY calendar? UNIT")
def every_unit(quant: str | None, unit: Grain) -> Recurrence:
    special = {Grain.WEEKEND: Recurrence(_WEEKENDS), Grain.QUARTER: _QUARTERLY, Grain.YEAR: _ANNUAL}
    return special.get(unit, Recurrence(Length.of(unit)))._replace(quant=quant)


@rule("SET", "EVERY fiscal|financial UNIT")
def every_fiscal_unit(quant: str, unit: Grain) -> Recurrence:
    return every_unit(quant, unit)._replace(fiscal=True)


words("EDGE_OF_SET", {"start|beginning": "START", "middle": "MID", "end|close": "END"})


@rule("SET", "the? EDGE_OF_SET of SET")
def edge_of_each(mod: str, recurrence: Recurrence) -> Recurrence | None:
    is_plain = isinstance(recurrence.every, Length) and recurrence.quant and not recurrence.times
    return recurrence._replace(mod=mod) if is_plain else None


rule("SET", "SET -? EDGE_OF_SET", when=ends_phrase)(lambda every, mod: edge_of_each(mod, every))


@rule("SET", "EVERY business|working|work|week day", "EVERY weekday|workday")
def every_working_day(quant: str) -> Recurrence:
    return Recurrence(_DAILY, quant, weekdays=WORKING_DAYS)


@rule("SET", "INTERVAL business|working|work|week day", "INTERVAL weekday|workday")
def every_other_working_day(nth: int) -> Recurrence:
    return every_length(Length.of(Grain.DAY, nth)._replace(skips_weekends=True))


@rule("DAYS", f"WEEKDAY {_RANGE} WEEKDAY")
@rule("SET", f"PLURAL_DAY {_RANGE} PLURAL_DAY")
def days_between(first: Point, last: Point) -> Recurrence:
    start = first.weekday or 0
    days = range(start, start + ((last.weekday or 0) - start) % 7 + 1)
    return Recurrence(_DAILY, weekdays=tuple(day % 7 for day in days))


@rule("SET", "EVERY DAYS")
def every_day_between(quant: str, days: Recurrence) -> Recurrence:
    return days._replace(quant=quant)


def _opens_hours(span: Span) -> bool:
    is_clock = span.after(2)[0].isdigit() or span.after(2) in {"noon", "midnight"}
    is_range = span.after() in _HOUR_LINKS or "between" in span.words
    return is_clock and is_range and span.after(3) not in MONTH_WORDS


def _closes_hours(span: Span) -> bool:
    is_clock = span.before(2)[0].isdigit() or span.before(2) in _CLOCK_ENDINGS
    return is_clock and (span.before() in _HOUR_LINKS or "between" in span.preceding(6))


@rule("SET", "SET on? SET", when=lambda span: span.words[-1] == "weekdays")
@rule("SET", "SET ,|from? DAYS")
def on_days(recurrence: Recurrence, days: Recurrence) -> Recurrence | None:
    """Read "every hour on weekdays" and "daily, Monday to Saturday"."""
    every = recurrence.every
    fits = every.cycle == Grain.DAY if isinstance(every, Point) else every.unit <= Grain.DAY
    is_weekly = isinstance(every, Length) and every.unit == Grain.WEEK and not recurrence.times
    return recurrence._replace(weekdays=days.weekdays) if fits or is_weekly else None


@rule("SET", "a|an UNIT", when=is_rate_unit)
@rule("SET", "per UNIT", doubtful=True)
@rule("SET", "a|an UNIT", when=_follows_amount, doubtful=True)
def rate(unit: Grain) -> Recurrence | None:
    is_period = unit not in (Grain.SECOND, Grain.WEEKEND, Grain.QUARTER)
    return every_unit(None, unit) if is_period else None


words("INTERVAL", {"every other|alternate|second|2nd": 2, "alternate|alternating": 2})


@rule("SET", "INTERVAL UNIT", "every ORDINAL UNIT")
def every_nth(nth: int, unit: Grain) -> Recurrence:
    if unit == Grain.WEEKEND:
        return Recurrence(_WEEKENDS, "EVERY", nth)
    return Recurrence(Length.of(unit, nth), "EVERY")


@rule("SET", "INTERVAL WEEKDAY|PLURAL_DAY PART?", "INTERVAL PART|MONTH_NAME|SEASON")
def every_nth_point(nth: int, *parts: Point | None) -> Recurrence | None:
    point = merge(*parts)
    return point and Recurrence(point, "EVERY", nth)


@rule("SET", "every LENGTH")
def every_length(length: Length, quant: str = "EVERY") -> Recurrence:
    return Recurrence(length, quant)


rule("SET", "each LENGTH", when=ends_phrase)(partial(every_length, quant="EACH"))


words("SET", {"every fortnight": every_length(Length.of(Grain.WEEK, 2))})
words("SET", {"alternate days": every_length(Length.of(Grain.DAY, 2))})


@rule("SET", "every NUMBER to|or|- LENGTH")
def every_few(_: float, length: Length) -> Recurrence:
    return every_length(Length.of(length.unit, None))


@rule("PER", "a|an|per|/ calendar? UNIT")
def per_unit(unit: Grain) -> Recurrence | None:
    return Recurrence(Length.of(unit)) if unit != Grain.WEEKEND else None


words("PER", {"a|per fortnight": Recurrence(Length.of(Grain.WEEK, 2))})


def _ends_in_period(span: Span) -> bool:
    """Allow "twice daily" and "twice every week", but not "twice Mondays"."""
    return span.words[-1].endswith("ly") or not {"every", "each"}.isdisjoint(span.words)


@rule("SET", "TIMES PER")
@rule("SET", "TIMES -? SET", when=_ends_in_period)
def times_in_set(count: int, recurrence: Recurrence) -> Recurrence | None:
    return recurrence._replace(times=count) if recurrence.times is None else None


@rule("SET", "NUMBER day|days|night|nights PER")
def days_in_set(count: float, recurrence: Recurrence) -> Recurrence | None:
    """Read "three days a week"."""
    is_longer = isinstance(recurrence.every, Length) and recurrence.every.unit > Grain.DAY
    is_whole = is_longer and count >= 1 and not count % 1
    return recurrence._replace(times=int(count), counts_days=True) if is_whole else None


@rule("NTH_DAY", "the? NTH WEEKDAY|SUBPERIOD")
def nth_day(nth: int, day: Point) -> Point | None:
    return day._replace(nth=nth) if nth <= (31 if day.grain == Grain.DAY else 5) else None


join("DAY_OF_MONTH", "the? DAY_ORDINAL day?", "day DAY_NUMBER")


@rule("SET", "EVERY WEEKDAY PART?", "EVERY PART|MONTH_NAME|SEASON|DAY|CLOCK")
@rule("SET", "EVERY NTH_DAY|DAY_OF_MONTH of the|each|every|a month")
@rule("SET", "EVERY NTH_DAY", when=lambda span: span.words[-1] not in {"day", "week", "weekend"})
def every_point(quant: str | None, *parts: Point | None) -> Recurrence | None:
    point = merge(*parts)
    return Recurrence(point, quant) if point and point.cycle else None


@rule("SET", "PLURAL_DAY", "WEEKDAY PARTS")
@rule("SET", "PARTS", when=not_after("few many several"), doubtful=True)
def plural_point(*parts: Point) -> Recurrence | None:
    return every_point(None, *parts)


@rule("SET", "DAYS ,|:? from|between? CLOCK|BARE_CLOCK", when=_opens_hours)
@rule("SET", "SET at|@? CLOCK", "SET at|@ BARE_CLOCK", "SET in the PART")
@rule("SET", "SET PART|PARTS", when=lambda span: span.words[-2] == "weekday")
@rule(
    "SET",
    "SET on WEEKDAY|PLURAL_DAY|DAY|NTH_DAY|DAY_OF_MONTH",
    "SET in MONTH_NAME",
    when=ends_phrase,
)
def narrowed(recurrence: Recurrence, point: Point) -> Recurrence | None:
    return recurrence.at(point)


@rule("SET", "CLOCK|BARE_CLOCK ,? on|from? DAYS", "CLOCK , SET", when=_closes_hours)
@rule("SET", "CLOCK on? SET", "DAY|NTH_DAY|DAY_OF_MONTH|WEEKDAY|MONTH_NAME of SET")
@rule(
    "SET", "DAY|DAY_OF_MONTH SET", when=lambda span: span.words[-1] in {"year", "annually", "month"}
)
def narrowed_before(point: Point, recurrence: Recurrence) -> Recurrence | None:
    return recurrence.at(point)
