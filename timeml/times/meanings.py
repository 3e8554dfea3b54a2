"""What a time expression says, before any context is applied."""

import datetime as dt
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from tempocut.timeml.times.periods import MONTHS, SATURDAY, SECONDS, Grain, Period
from tempocut.timeml.times.tokens import Span

WORKING_DAYS = tuple(range(SATURDAY))


class Shift(NamedTuple):
    """A move along the calendar."""

    unit: Grain
    steps: int
    skip_weekends: bool = False
    months: int = 0  # moved first: "*two months* and three days"
    weekday: int | None = None  # if set, steps count this weekday: "the second Monday after"

    def of(self, period: Period, zone: str | None = None) -> Period:
        """Return the shifted period, allowing for daylight saving changes in `zone`."""
        period = period.shifted(Grain.MONTH, self.months)
        if zone and self.unit < Grain.DAY and period.second is not None:
            return period.elapsed(self.steps * SECONDS[self.unit], zone)
        if self.weekday is None:
            return period.shifted(self.unit, self.steps, self.skip_weekends)
        if period.date is None:
            return Period(Grain.DAY, weekday=self.weekday)
        sign = 1 if self.steps > 0 else -1
        to_first = sign * (self.weekday - period.date.weekday()) % 7 or 7
        return period.shifted(Grain.DAY, sign * to_first + 7 * (self.steps - sign))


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
    follows_story: bool | None = None  # "the year": this year, or the one a narrative is in
    direction: int | None = None  # last, this or next Friday: -1, 0, 1
    offset: Shift | None = None  # "*the day after* Easter": applied at the end
    day_first: bool | None = None  # how an all-numeric date was read
    mod: str | None = None
    side: int | None = None  # earlier or later than now: -1, 1
    zone: str | None = None
    fiscal: bool | None = None
    straddles: bool | None = None  # spans two calendar years: FY2020/21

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
        total = months = 0.0
        for unit, count in self.amounts:
            if count is None:
                return None
            if unit in sizes:
                total += count * sizes[unit]
            else:
                months += count * MONTHS[unit]
        unit = min(self.unit, Grain.YEAR)
        steps = sign * round(total / sizes[unit])
        return Shift(unit, steps, self.skips_weekends, sign * round(months))


class Recurrence(NamedTuple):
    """A set of times: "every two weeks", "on Mondays"."""

    every: Length | Point
    quant: str | None = None  # EVERY, EACH
    interval: int = 1  # "every *other* Friday"
    times: int | None = None  # "*twice* a day"; 0 is "several times"
    counts_days: bool = False  # "three *days* a week"
    weekdays: tuple[int, ...] = ()  # "every *weekday*"
    within: Grain | None = None  # "the first day of each *quarter*", or of each year
    fiscal: bool = False
    mod: str | None = None  # "*the end of* each month"

    @property
    def freq(self) -> str | None:
        if self.times is None:
            return None
        return f"{self.times or 'X'}{'D' if self.counts_days else 'X'}"

    def at(self, point: Point) -> "Recurrence | None":
        """Narrow the set to a point of each period: "weekly *on Friday*", "Mondays *at 9*"."""
        every = self.with_mod_as_day().every if point.hour is not None else self.every
        if isinstance(every, Length):
            shift = every.as_shift(1)
            return self._in_each(shift, point) if shift and self.times in (None, 1) else None
        if every.grain == Grain.WEEKEND and point.cycle == Grain.DAY and self.interval == 1:
            return self._replace(every=point, weekdays=(SATURDAY, SATURDAY + 1))
        both = merge(every, point) if every.grain == Grain.DAY else None
        return both and self.with_mod_as_day()._replace(every=both)

    def _in_each(self, period: Shift, point: Point) -> "Recurrence | None":
        cycle = Grain.MONTH if point.nth and not point.month else point.cycle
        if cycle == Grain.MONTH and self.within and (point.nth or self.within == Grain.QUARTER):
            return self._replace(every=point)
        is_nth_day = point.grain == point.cycle == Grain.DAY
        days = WORKING_DAYS if point.skips_weekends else range(7)
        if period.unit == Grain.WEEK and is_nth_day and point.nth and point.nth <= len(days):
            point, cycle = Point(Grain.DAY, weekday=days[point.nth - (point.nth > 0)]), Grain.WEEK
        # An RRULE cannot step by three or more working days, so they stay a length.
        if period.unit != cycle or (period.skip_weekends and period.steps > 2):
            return None
        weekdays = WORKING_DAYS if period.skip_weekends else self.weekdays
        return self._replace(every=point, interval=period.steps, weekdays=weekdays, within=None)

    def with_mod_as_day(self) -> "Recurrence":
        """Read "the end of every month" as its last day. A week runs from Monday to Friday."""
        if self.mod is None or isinstance(self.every, Point) or self.every.unit <= Grain.DAY:
            return self
        nth = {"START": 1, "MID": 15, "END": -1}[self.mod]
        if self.every.unit == Grain.WEEK:
            return self.at(Point(Grain.DAY, nth=min(nth, 3), skips_weekends=True)) or self
        return self.at(Point(Grain.DAY, nth=nth)) or self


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


@lru_cache(maxsize=4096)
def merge(*parts: Point | None) -> Point | None:
    """Put the fields of several points together, or return None if two disagree."""
    first, *others = filter(None, parts)
    if not others:
        return first
    fields: list[Any] = list(first)
    for other in others:
        for index, given in enumerate(other):
            if given is not None and given != (existing := fields[index]):
                if existing is not None and index:
                    return None
                fields[index] = given if index else min(existing, other.grain)
    return Point._make(fields)


def _amount(unit: Grain, count: float | None) -> str:
    if count is None:
        return "X" + (unit.name[:2] if Grain.YEAR < unit < Grain.MILLENNIUM else _letter(unit))
    if unit > Grain.YEAR:
        unit, count = Grain.YEAR, count * MONTHS[unit] / 12
    return f"{count:.3f}".rstrip("0").rstrip(".") + _letter(unit)


def _letter(unit: Grain) -> str:
    return {Grain.WEEKEND: "WE", Grain.MILLENNIUM: "ML"}.get(unit, unit.name[0])
