"""What a time expression says, before any context is applied."""

import datetime as dt
from collections.abc import Callable
from typing import Any, NamedTuple

from tempocut.timeml.times.periods import MONTHS, SECONDS, Grain
from tempocut.timeml.times.tokens import Span


class Shift(NamedTuple):
    """A move along the calendar."""

    unit: Grain
    steps: int
    skip_weekends: bool = False


class Point(NamedTuple):
    """A date or time of day: the fields that its words give. Rules compose by `merge`."""

    grain: Grain = Grain.MILLENNIUM  # of the date; a time of day has Grain.DAY
    year: int | None = None
    short_year: int | None = None  # '98
    month: int | None = None  # also the first month of a quarter, half or season
    week: int | None = None
    day: int | None = None
    weekday: int | None = None
    holiday: Callable[[int], dt.date] | None = None
    nth: int | None = None  # "the second Monday of May"; -1 is the last
    skips_weekends: bool | None = None  # "the last *working* day of May"
    hour: int | None = None
    minute: int | None = None
    second: int | None = None
    meridiem: str | None = None  # "am", "pm", or "24" for an hour to be taken as written
    part: str | None = None  # MO, MI, AF, EV, NI, DT
    shift: Shift | None = None  # "the 8th of *last month*": gives the coarser fields
    anaphoric: bool | None = None  # counted from the time last mentioned, not from today
    follows_scene: bool | None = None  # "the year": this one, or the one that a story is in
    direction: int | None = None  # last, this or next Friday: -1, 0, 1
    offset: Shift | None = None  # "*the day after* Easter": applied at the end
    day_first: bool | None = None  # how an all-numeric date was read
    mod: str | None = None
    side: int | None = None  # earlier or later than now: -1, 1

    @property
    def has_time_of_day(self) -> bool:
        return self.hour is not None or self.part is not None

    @property
    def has_year(self) -> bool:
        return self.year is not None or self.short_year is not None

    @property
    def cycle(self) -> Grain | None:
        """The unit in which the point recurs, if its words do not fix which one is meant."""
        if self.has_year or self.shift:
            return None
        if self.month or self.holiday or self.week:
            return Grain.YEAR
        if self.day:
            return Grain.MONTH
        return Grain.DAY if self.weekday is None else Grain.WEEK


class Length(NamedTuple):
    """An amount of time, coarsest unit first. A count of None is "several"."""

    amounts: tuple[tuple[Grain, float | None], ...]
    mod: str | None = None
    direction: int | None = None  # "the past week" -1, "the next week" 1
    skips_weekends: bool = False  # working days

    @classmethod
    def of(cls, unit: Grain, count: float | None = 1) -> "Length":
        return cls(((unit, count),))

    @property
    def unit(self) -> Grain:
        return self.amounts[-1][0]

    @property
    def value(self) -> str:
        """The ISO 8601 duration."""
        date = "".join(_amount(*amount) for amount in self.amounts if amount[0] >= Grain.DAY)
        time = "".join(_amount(*amount) for amount in self.amounts if amount[0] < Grain.DAY)
        return f"P{date}T{time}" if time else f"P{date}"

    def as_shift(self, sign: int) -> Shift | None:
        """Return the length as steps of its finest unit (years at most), unless it is vague."""
        sizes = MONTHS if self.unit in MONTHS else SECONDS
        total = 0.0
        for unit, count in self.amounts:
            if count is None or unit not in sizes:
                return None
            total += count * sizes[unit]
        unit = min(self.unit, Grain.YEAR)
        return Shift(unit, sign * round(total / sizes[unit]), self.skips_weekends)


class Recurrence(NamedTuple):
    """A set of times: "every two weeks", "on Mondays"."""

    every: Length | Point


class Vague(NamedTuple):
    """The past (-1), the present (0) or the future (1)."""

    direction: int
    anaphoric: bool = False  # "days later": seen from the time last mentioned, not from today

    @property
    def value(self) -> str:
        return ("PAST_REF", "PRESENT_REF", "FUTURE_REF")[self.direction + 1]


Meaning = Point | Length | Recurrence | Vague


class Expression(NamedTuple):
    """A time expression of a text."""

    span: Span
    meaning: Meaning
    continues: bool = False  # a range or list that the previous expression is part of


def timex_type(meaning: Meaning) -> str:
    """Return the TIMEX3 type."""
    if isinstance(meaning, Length):
        return "DURATION"
    if isinstance(meaning, Recurrence):
        return "SET"
    if isinstance(meaning, Point) and (meaning.has_time_of_day or meaning.grain < Grain.DAY):
        return "TIME"
    return "DATE"


def merge(*parts: Point | None) -> Point | None:
    """Put the fields of several points together, or return None if two disagree."""
    first, *others = filter(None, parts)
    fields: list[Any] = list(first)
    for other in others:
        fields[0] = min(fields[0], other.grain)
        for index, given in enumerate(other[1:], 1):
            if given is not None:
                if fields[index] not in (None, given):
                    return None
                fields[index] = given
    return Point._make(fields)


def _amount(unit: Grain, count: float | None) -> str:
    if count is None:
        return "X" + (unit.name[:2] if Grain.YEAR < unit < Grain.MILLENNIUM else _letter(unit))
    if unit > Grain.YEAR:
        unit, count = Grain.YEAR, count * MONTHS[unit] / 12
    return f"{count:.3f}".rstrip("0").rstrip(".") + _letter(unit)


def _letter(unit: Grain) -> str:
    return {Grain.WEEKEND: "WE", Grain.MILLENNIUM: "ML"}.get(unit, unit.name[0])
