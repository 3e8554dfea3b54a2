"""Recurrence rules, as RFC 5545 writes them."""

import datetime as dt
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from tempocut.timeml.times.grounding import is_after_midnight, second_of_day
from tempocut.timeml.times.meanings import WORKING_DAYS, Length, Point, Recurrence
from tempocut.timeml.times.periods import DAY_SECONDS, MONTHS, SATURDAY, SECONDS, Grain

_FREQUENCIES = {
    Grain.YEAR: "YEARLY",
    Grain.MONTH: "MONTHLY",
    Grain.WEEK: "WEEKLY",
    Grain.DAY: "DAILY",
    Grain.HOUR: "HOURLY",
    Grain.MINUTE: "MINUTELY",
    Grain.SECOND: "SECONDLY",
}
_DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_SUNDAY = 6
_CALENDAR_CYCLE = range(2000, 2028)
_SHORTEST_MONTH, _SHORTEST_YEAR = 28, 365


class _Rule(NamedTuple):
    """The parts of a rule. Monday is weekday 0, and negative numbers count from the end."""

    unit: Grain
    interval: int = 1
    months: Sequence[int] = ()
    month_days: Sequence[int] = ()
    year_days: Sequence[int] = ()
    weekdays: Sequence[int] = ()
    nth: int | None = None  # which of the month's `weekdays`
    hours: Sequence[int] = ()
    second_of_hour: int | None = None
    week_start: int = 0

    def __str__(self) -> str:
        is_one_weekday = len(self.weekdays) == 1
        nth = self.nth if self.nth and is_one_weekday else ""
        parts: dict[str, Sequence[object]] = {
            "FREQ": [_FREQUENCIES[self.unit]],
            "INTERVAL": [self.interval] * (self.interval > 1),
            "BYMONTH": sorted(self.months),
            "BYMONTHDAY": self.month_days,
            "BYYEARDAY": self.year_days,
            "BYDAY": [f"{nth}{_DAY_CODES[day]}" for day in self.weekdays],
            "BYSETPOS": [self.nth] if self.nth and not is_one_weekday else [],
            "BYHOUR": self.hours,
        }
        if self.second_of_hour is not None:
            minute, second = divmod(self.second_of_hour, 60)
            parts |= {"BYMINUTE": [minute], "BYSECOND": [second]}
        if self.week_start:
            parts["WKST"] = [_DAY_CODES[self.week_start]]
        return ";".join(f"{name}={','.join(map(str, row))}" for name, row in parts.items() if row)


def rrule(recurrence: Recurrence, fiscal_lead: int) -> str | None:
    """Return the rule, with no start or end, unless it is vague or RFC 5545 cannot say it."""
    recurrence = recurrence.with_mod_as_day()
    every, times = recurrence.every, 1 if recurrence.times is None else recurrence.times
    if isinstance(every, Length):
        rule = _of_length(every, times)
    elif times == 1:
        rule = _of_point(every, recurrence, fiscal_lead * recurrence.fiscal)
    elif every.cycle == Grain.WEEK and not every.has_time_of_day and recurrence.interval == 1:
        days = _weekdays(every)
        rule = _of_length(Length.of(Grain.DAY, len(days)), times)
        rule = rule and rule._replace(weekdays=days)
    else:
        return None
    if rule and recurrence.weekdays:
        is_daily = (rule.unit, rule.interval, rule.hours) == (Grain.DAY, 1, ())
        unit = Grain.WEEK if is_daily else rule.unit
        rule = rule._replace(unit=unit, weekdays=recurrence.weekdays)
    if rule and isinstance(every, Point) and every.hour is not None:
        hour, second = divmod(second_of_day(every) % DAY_SECONDS, 3600)
        rule = rule._replace(hours=[hour], second_of_hour=second)
        if is_after_midnight(every) or second_of_day(every) >= DAY_SECONDS:
            rule = _a_day_later(rule)
    return rule and str(rule)


def _of_length(length: Length, times: int) -> _Rule | None:
    """Space the times evenly, as the words do not say when in the period they fall."""
    shift = length.as_shift(1)
    if shift is None or shift.months or not shift.steps or not times:
        return None
    if length.skips_weekends and shift.unit == Grain.DAY:
        if times == 1 and shift.steps % len(WORKING_DAYS) == 0:
            return _Rule(Grain.WEEK, shift.steps // len(WORKING_DAYS))
        # A weekend is two days long, so only steps of one or two days pass over it evenly.
        rule = _of_length(length._replace(skips_weekends=False), times)
        is_even = shift.steps == 1 or shift.steps in (times, 2 * times)
        return rule._replace(weekdays=WORKING_DAYS) if rule and is_even else None
    sizes = MONTHS if shift.unit in MONTHS else SECONDS
    size = shift.steps * sizes[shift.unit]
    if size % times == 0:
        step = size // times
        units = (u for u in _FREQUENCIES if u in sizes and u <= shift.unit)
        unit = next(unit for unit in units if step % sizes[unit] == 0)
        return _Rule(unit, step // sizes[unit])
    if sizes is MONTHS and size == 1 and times <= _SHORTEST_MONTH:
        return _Rule(Grain.MONTH, month_days=_spread(times, _SHORTEST_MONTH))
    if sizes is MONTHS and size == 12 and times <= _SHORTEST_YEAR:
        return _Rule(Grain.YEAR, year_days=_spread(times, _SHORTEST_YEAR))
    if size == DAY_SECONDS and times <= 24:
        return _Rule(Grain.DAY, hours=_spread(times, 23))
    return None


def _of_point(point: Point, recurrence: Recurrence, fiscal_lead: int) -> _Rule | None:
    if point.offset or point.week:
        return None
    if point.holiday:
        return _of_holiday(point.holiday, recurrence.interval)
    cycle = Grain.MONTH if point.nth and not point.month else point.cycle or Grain.DAY
    rule = _Rule(cycle, recurrence.interval, [point.month] if point.month else [])
    nth, days = point.nth, WORKING_DAYS if point.skips_weekends else _weekdays(point)
    day = point.day or nth or 1
    if nth and point.grain == Grain.WEEK:  # a week stands for its first day, as a month does
        day = _days_of_week(nth)[0]
    elif nth and point.grain == Grain.WEEKEND:
        days = [SATURDAY]
    if recurrence.within:
        size, is_middle = MONTHS[recurrence.within], recurrence.mod == "MID"
        if day > (4 if len(days) == 1 else 20 if days else 30):  # it may lie in the next month
            return None
        month_offset = size // 2 if is_middle else size - 1 if day < 0 else 0
        day = 1 if is_middle and size % 2 == 0 else day
        months = [(first + month_offset - fiscal_lead) % 12 + 1 for first in range(0, 12, size)]
        rule = _Rule(Grain.MONTH, months=months)
    if days:
        return rule._replace(weekdays=days, nth=nth, month_days=[point.day] if point.day else [])
    return rule._replace(month_days=[day]) if cycle >= Grain.MONTH else rule


def _of_holiday(holiday: Callable[[int], dt.date], interval: int) -> _Rule | None:
    """Find the rule from the dates. Those that follow Easter have none."""
    dates = [holiday(year) for year in _CALENDAR_CYCLE]
    if len({date.month for date in dates}) > 1:
        return None
    days = sorted({date.day for date in dates})
    weekdays = [dates[0].weekday()] if len(days) > 1 else []
    return _Rule(Grain.YEAR, interval, [dates[0].month], days, weekdays=weekdays)


def _a_day_later(rule: _Rule) -> _Rule | None:
    """Move a rule on to the day that follows each of its days."""
    if rule.nth and len(rule.weekdays) > 1:
        return None
    days = _days_of_week(rule.nth) if rule.nth else rule.month_days
    later = rule._replace(weekdays=[(day + 1) % 7 for day in rule.weekdays], nth=None)
    if rule.unit <= Grain.WEEK:
        # Where weeks are skipped, the Monday must stay in the week of its Sunday.
        return later._replace(week_start=int(rule.interval > 1 and _SUNDAY in rule.weekdays))
    if days and all(day < _SHORTEST_MONTH and (day != -1 or not rule.months) for day in days):
        return later._replace(month_days=[day + 1 or 1 for day in days])
    # The following days may fall in either of two months, which only BYYEARDAY can express.
    dates = list(product(rule.months or range(1, 13), days or range(1, 32)))
    if rule.interval > 1 or (2, 29) in dates:
        return None
    year_days = [day + 1 or 1 for date in dates if (day := _year_day(*date))]
    return later._replace(unit=Grain.YEAR, months=(), month_days=(), year_days=year_days)


def _year_day(month: int, day: int) -> int | None:
    """Number a day from the year's start or from its end, whichever no leap day can move."""
    first, following = dt.date(2001, month, 1), dt.date(2001 + month // 12, month % 12 + 1, 1)
    date = first + dt.timedelta(day - 1) if day > 0 else following + dt.timedelta(day)
    if date.month != month:
        return None
    number = date.timetuple().tm_yday
    return number if month == 1 or (month == 2 and day > 0) else number - _SHORTEST_YEAR - 1


def _days_of_week(nth: int) -> range:
    """Return the days of a month's nth week: 1 to 7, 8 to 14 and so on."""
    return range(-7, 0) if nth < 0 else range(7 * nth - 6, min(7 * nth, 31) + 1)


def _weekdays(point: Point) -> Sequence[int]:
    if point.grain == Grain.WEEKEND:
        return [SATURDAY, _SUNDAY]
    return [] if point.weekday is None else [point.weekday]


def _spread(times: int, within: int) -> list[int]:
    return [1 + index * within // times for index in range(times)]
