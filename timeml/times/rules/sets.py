"""Times that recur."""

from tempocut.timeml.times.meanings import Length, Point, Recurrence, merge
from tempocut.timeml.times.periods import SATURDAY, Grain
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import ends_phrase, is_outside_names, is_plain_rate
from tempocut.timeml.times.rules.names import WEEKDAYS
from tempocut.timeml.times.tokens import Span, word_set

_ADVERBS: dict[str, Length | Point] = {
    "hourly": Length.of(Grain.HOUR),
    "daily": Length.of(Grain.DAY),
    "nightly": Point(Grain.DAY, part="NI"),
    "weekly": Length.of(Grain.WEEK),
    "fortnightly|biweekly": Length.of(Grain.WEEK, 2),
    "bi - weekly": Length.of(Grain.WEEK, 2),
    "monthly": Length.of(Grain.MONTH),
    "bimonthly": Length.of(Grain.MONTH, 2),
    "semiannually|biannually": Length.of(Grain.MONTH, 6),
    "semi|half - annually|yearly": Length.of(Grain.MONTH, 6),
    "yearly|annually": Length.of(Grain.YEAR),
    "per annum": Length.of(Grain.YEAR),
}
_REPORTED = word_set("said reported newspaper paper")
_AMOUNTS = word_set("one two three four five six seven eight nine ten million billion")
_NOT_RATES = word_set("for in of within after about and to , miles km kilometres kilometers")
_QUARTERLY, _ANNUAL = Recurrence(Length.of(Grain.QUARTER)), Recurrence(Length.of(Grain.YEAR))
_WEEKENDS = Point(Grain.WEEKEND, weekday=SATURDAY)


def _is_frequency(span: Span) -> bool:
    """Tell "daily" from the newspaper."""
    return is_outside_names(span) and span.after() not in _REPORTED


def _follows_amount(span: Span) -> bool:
    """Allow "four flights a week" and "$5 a day" to be rates."""
    return (
        any(word[0].isdigit() or word in _AMOUNTS for word in span.preceding(3))
        and span.before() not in _NOT_RATES
    )


words("EVERY", {"every single?": True, "each": True})
words("PLURAL_DAY", {f"{name}s": Point(Grain.DAY, weekday=n) for name, n in WEEKDAYS.items()})
words("PLURAL_DAY", {"weekends": _WEEKENDS})
words("SET", {name: Recurrence(every) for name, every in _ADVERBS.items()}, when=_is_frequency)
words("SET", dict.fromkeys(["every weekday", "weekdays"], Recurrence(Length.of(Grain.DAY))))
words("SET", {"every|each weekend": Recurrence(_WEEKENDS)})
words("SET", {"quarterly": _QUARTERLY}, when=ends_phrase)
words("SET", {"quarterly": _QUARTERLY, "annual": _ANNUAL}, when=is_outside_names, doubtful=True)
words("SET", {"everyday": Recurrence(Length.of(Grain.DAY))}, doubtful=True)
words("TIMES", {"once|twice|thrice": True, "NUMBER|several times|x": True})


@rule("SET", "EVERY business|working|calendar|fiscal? UNIT", "TIMES a|an|per|every|each UNIT")
def every_unit(_: object, unit: Grain) -> Recurrence | None:
    return Recurrence(Length.of(unit)) if unit != Grain.WEEKEND else None


@rule("SET", "a|an UNIT", when=is_plain_rate)
@rule("SET", "per UNIT", doubtful=True)
@rule("SET", "a|an UNIT", when=_follows_amount, doubtful=True)
def rate(unit: Grain) -> Recurrence | None:
    return every_unit(None, unit) if unit not in (Grain.SECOND, Grain.QUARTER) else None


@rule("SET", "every other|alternate|second UNIT")
def every_other(unit: Grain) -> Recurrence:
    return Recurrence(Length.of(unit, 2))


@rule("SET", "every ORDINAL UNIT")
def every_nth(nth: int, unit: Grain) -> Recurrence:
    return Recurrence(Length.of(unit, nth))


@rule("SET", "once|twice? every LENGTH")
def every_length(length: Length) -> Recurrence:
    return Recurrence(length)


words("SET", {"every fortnight": Recurrence(Length.of(Grain.WEEK, 2))})


@rule("SET", "every NUMBER to|or|- LENGTH")
def every_few(_: float, length: Length) -> Recurrence:
    return Recurrence(Length.of(length.unit, None))


@rule("SET", "TIMES -? SET", when=lambda span: span.words[-1].endswith("ly"))
def times_in_set(_: object, recurrence: Recurrence) -> Recurrence:
    return recurrence


@rule(
    "SET",
    "every|each other|first|second|2nd|third|fourth|last? WEEKDAY PART?",
    "every|each PART|MONTH_NAME|SEASON|DAY",
)
@rule("SET", "every weekday PART", "alternate? PLURAL_DAY", "WEEKDAY PARTS")
@rule("SET", "the DAY_ORDINAL day? of every|each month")
@rule("SET", "the first|second|third|fourth|last WEEKDAY of every|each month")
@rule("SET", "PARTS", doubtful=True)
def every_point(*parts: Point | None) -> Recurrence | None:
    point = merge(*parts)
    return Recurrence(point) if point and point.cycle else None


@rule("SET", "SET at|@? CLOCK", "SET at|@ BARE_CLOCK")
def set_at_clock(recurrence: Recurrence, clock: Point) -> Recurrence | None:
    every = recurrence.every
    if isinstance(every, Length):
        return Recurrence(clock) if every == Length.of(Grain.DAY) else None
    return every_point(every, clock) if every.grain == Grain.DAY else None


@rule("SET", "CLOCK on? SET")
def clock_of_set(clock: Point, recurrence: Recurrence) -> Recurrence | None:
    return set_at_clock(recurrence, clock)
