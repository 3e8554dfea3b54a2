"""Puts a point's fields into a given year, month, week or day."""

import datetime as dt
from itertools import count, islice

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import SATURDAY, Grain, Period, days_in_month

UNKNOWN = Period(Grain.DAY)
_THURSDAY = 3
# Two years whose calendars differ show whether a holiday keeps its date.
_SAMPLE_YEARS = (2001, 2002)


def ground(point: Point, frame: Period) -> Period | None:
    """Return the period that `point` names within `frame`, or None if there is no such date."""
    period = _ground_date(point, frame)
    if period is None:
        return None
    if point.offset and point.offset.unit < Grain.DAY and point.hour is not None:
        return point.offset.of(_with_time_of_day(point, period.at(point.grain)), point.zone)
    if point.offset:
        period = point.offset.of(period)
    period = period.at(point.grain)
    return _with_time_of_day(point, period) if point.has_time_of_day else period


def second_of_day(point: Point) -> int:
    """Return a clock time in seconds. Without am or pm, 1 to 6 o'clock is in the afternoon."""
    hour = point.hour or 0
    if point.meridiem in ("am", "pm"):
        hour = hour % 12 + 12 * (point.meridiem == "pm")
    elif point.meridiem is None and hour <= 12:
        if point.part == "NI":
            hour = hour % 12 + 12 * (5 < hour < 12)
        elif point.part in ("MI", "AF", "EV") or (point.part is None and 0 < hour < 7):
            hour = hour % 12 + 12
    return hour * 3600 + (point.minute or 0) * 60 + (point.second or 0)


def is_after_midnight(point: Point) -> bool:
    """Recognise "2 am on Friday night", which falls on Saturday."""
    return point.part == "NI" and second_of_day(point) < 6 * 3600


def _ground_date(point: Point, frame: Period) -> Period | None:
    year = frame.at(Grain.YEAR).year if point.year is None else point.year
    month = point.month or frame.at(Grain.MONTH).month
    if point.holiday:
        if year and 0 < year < dt.MAXYEAR:
            return Period.of(point.holiday(year))
        dates = {(date.month, date.day) for date in map(point.holiday, _SAMPLE_YEARS)}
        return Period(Grain.DAY, year, *dates.pop()) if len(dates) == 1 else UNKNOWN
    if point.nth:
        within = Period(Grain.MONTH, year, month) if month else Period(Grain.YEAR, year)
        return _nth(point, frame if frame.grain == Grain.QUARTER else within)
    if point.day:
        exists = point.day <= days_in_month(year, month)
        return Period(Grain.DAY, year, month, point.day) if exists else None
    if point.week:
        return _numbered_week(year, point.week, point.weekday or 0)
    if point.month:
        return Period(max(point.grain, Grain.MONTH), year, month)
    if point.weekday is not None:
        if monday := frame.at(Grain.WEEK).date:
            return Period.of(monday + dt.timedelta(point.weekday))
        return Period(Grain.DAY, weekday=point.weekday)
    return frame if point.year is None else Period(point.grain, year)


def _nth(point: Point, within: Period) -> Period | None:
    """Return a day of "the second week", "the last Friday" or "the first day" of a period."""
    if (days := within.days()) is None:
        return Period(Grain.DAY, within.year, within.month)
    nth = point.nth or 1
    edge, sign = (days[0], 1) if nth > 0 else (days[1], -1)
    # As in ISO 8601, a week belongs to the period that holds its Thursday.
    weekday = {Grain.WEEK: _THURSDAY, Grain.WEEKEND: SATURDAY}.get(point.grain, point.weekday)
    if point.skips_weekends:
        working = (n for n in count() if (edge.weekday() + sign * n) % 7 < SATURDAY)
        steps = next(islice(working, abs(nth) - 1, None))
    elif weekday is None:
        steps = abs(nth) - 1
    else:
        steps = sign * (weekday - edge.weekday()) % 7 + 7 * (abs(nth) - 1)
    if steps > (days[1] - days[0]).days:
        return None
    return Period.of(edge + dt.timedelta(sign * steps))


def _numbered_week(year: int | None, week: int, weekday: int) -> Period | None:
    if not year or not 0 < year < dt.MAXYEAR:
        return UNKNOWN
    weeks_in_year = dt.date(year, 12, 28).isocalendar().week
    if week > weeks_in_year:
        return None
    return Period.of(dt.date.fromisocalendar(year, week, weekday + 1))


def _with_time_of_day(point: Point, day: Period) -> Period:
    if point.hour is None:
        return day._replace(grain=Grain.HOUR, part=point.part)
    if is_after_midnight(point) and point.cycle != Grain.DAY and day.date:
        day = day.shifted(Grain.DAY, 1)
    grain = Grain.MINUTE if point.second is None else Grain.SECOND
    return day._replace(grain=grain, second=second_of_day(point), fold=0)
