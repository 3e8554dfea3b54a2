"""Stretches of the calendar, perhaps only partly known, with their TimeML values and bounds."""

import calendar
import datetime as dt
from enum import IntEnum
from typing import NamedTuple

from tempocut.timeml.instants import CYCLE_YEARS, iso_day
from tempocut.timeml.times.zones import tzinfo


class Grain(IntEnum):
    """Units of time, finest first."""

    SECOND = 1
    MINUTE = 2
    HOUR = 3
    DAY = 4
    WEEKEND = 5
    WEEK = 6
    MONTH = 7
    QUARTER = 8
    SEASON = 9
    HALF = 10
    YEAR = 11
    DECADE = 12
    CENTURY = 13
    MILLENNIUM = 14


DAY_SECONDS = 86_400
SECONDS = {
    Grain.SECOND: 1,
    Grain.MINUTE: 60,
    Grain.HOUR: 3600,
    Grain.DAY: DAY_SECONDS,
    Grain.WEEKEND: 7 * DAY_SECONDS,
    Grain.WEEK: 7 * DAY_SECONDS,
}
MONTHS = {
    Grain.MONTH: 1,
    Grain.QUARTER: 3,
    Grain.SEASON: 3,
    Grain.HALF: 6,
    Grain.YEAR: 12,
    Grain.DECADE: 120,
    Grain.CENTURY: 1200,
    Grain.MILLENNIUM: 12_000,
}
SATURDAY = 5
PART_HOURS = {
    "MO": (5, 12),
    "MI": (12, 14),
    "AF": (12, 18),
    "EV": (18, 22),
    "NI": (21, 30),
    "DT": (6, 18),
}
SEASON_CODES = {3: "SP", 6: "SU", 9: "FA", 12: "WI"}


class Period(NamedTuple):
    """A unit of the calendar, named by its start. None is unknown; year 0 is 1 BC."""

    grain: Grain
    year: int | None = None
    month: int | None = None
    day: int | None = None
    second: int | None = None  # of the day
    part: str | None = None  # of the day
    weekday: int | None = None  # Monday is 0; only where the date is unknown
    fiscal_lead: int = 0  # months by which a fiscal period precedes the calendar one of its name
    fold: int = 0  # 1 in the hour that is repeated when the clocks go back

    @classmethod
    def of_moment(cls, moment: dt.datetime, grain: Grain) -> "Period":
        second = moment.hour * 3600 + moment.minute * 60 + moment.second
        return cls(grain, moment.year, moment.month, moment.day, second, fold=moment.fold)

    @classmethod
    def of(cls, date: dt.date, grain: Grain = Grain.DAY) -> "Period":
        return cls(grain, date.year, date.month, date.day)

    @property
    def date(self) -> dt.date | None:
        """The first day, for periods of a week or less that are fully known."""
        # The last year is left out so that stepping to the end of a period cannot overflow.
        if self.year and self.month and self.day and 0 < self.year < dt.MAXYEAR:
            return dt.date(self.year, self.month, self.day)
        return None

    def at(self, grain: Grain) -> "Period":
        """Return the period of another grain that holds this one, or an unknown one within it."""
        year, month = self.year, self.month
        if grain == self.grain:
            return self
        if grain >= Grain.YEAR:
            if year is None or self.grain > grain:
                return Period(grain)
            return Period(grain, year - year % (MONTHS[grain] // 12) if year > 0 else year)
        if self.grain > max(grain, Grain.WEEK):
            known_year = year if self.grain <= Grain.YEAR else None
            return Period(grain, known_year, month if self.grain == Grain.MONTH else None)
        if grain >= Grain.MONTH:
            return Period(grain, year, month and month - (month - 1) % MONTHS[grain])
        if grain > Grain.DAY:
            if (date := self.date) is None:
                return Period(grain, year)
            first = SATURDAY if grain == Grain.WEEKEND else 0
            return Period.of(date + dt.timedelta(first - date.weekday()), grain)
        if self.grain > Grain.DAY:
            return Period(grain, year, month)
        second, fold = (self.second, self.fold) if grain < Grain.DAY else (None, 0)
        return Period(grain, year, month, self.day, second, weekday=self.weekday, fold=fold)

    def shifted(self, unit: Grain, count: int, skip_weekends: bool = False) -> "Period":
        """Return the period of the same grain that is `count` units later."""
        if count == 0:
            return self
        if skip_weekends and self.date:
            count = _calendar_days(self.date.weekday(), count)
        if unit in MONTHS:
            return self._months_later(MONTHS[unit] * count)
        seconds = SECONDS[unit] * count
        if self.second is None:
            days, second = round(seconds / DAY_SECONDS), None
        else:
            days, second = divmod(self.second + seconds, DAY_SECONDS)
        date = self.date
        if date is None or not 0 < date.toordinal() + days < dt.date.max.toordinal():
            return Period(self.grain, second=second)
        return Period.of(date + dt.timedelta(days), self.grain)._replace(second=second)

    def elapsed(self, seconds: int, zone: str) -> "Period":
        """Return the local time some seconds later, allowing for daylight saving changes."""
        naive = self.shifted(Grain.SECOND, seconds)
        if not (moments := self.moments()) or not 1 < (naive.year or 0) < dt.MAXYEAR - 1:
            return naive
        start = moments[0].replace(tzinfo=tzinfo(zone))
        later = (start.astimezone(dt.UTC) + dt.timedelta(seconds=seconds)).astimezone(start.tzinfo)
        return Period.of_moment(later, self.grain)

    def _months_later(self, months: int) -> "Period":
        if self.year is None or (self.month is None and months % 12):
            return Period(self.grain)
        year, month = divmod(self.year * 12 + (self.month or 1) - 1 + months, 12)
        day = self.day and min(self.day, days_in_month(year, month + 1))
        return self._replace(year=year, month=self.month and month + 1, day=day)

    def days(self) -> tuple[dt.date, dt.date] | None:
        """Return the first and last day, if they are known."""
        if self.grain <= Grain.WEEK:
            more = {Grain.WEEK: 6, Grain.WEEKEND: 1}.get(self.grain, 0)
            return (first, first + dt.timedelta(more)) if (first := self.date) else None
        if self.year is None or (self.month is None and self.grain < Grain.YEAR):
            return None
        start = Period(Grain.DAY, self.year, self.month or 1, 1)
        start = start.shifted(Grain.MONTH, -self.fiscal_lead)
        first, following = start.date, start.shifted(self.grain, 1).date
        return (first, following - dt.timedelta(1)) if first and following else None

    def moments(self) -> tuple[dt.datetime, dt.datetime] | None:
        """Return the first and last moment of a time of day, if they are known."""
        if (date := self.date) is None:
            return None
        midnight = dt.datetime.combine(date, dt.time())
        if self.second is not None:
            moment = (midnight + dt.timedelta(seconds=self.second)).replace(fold=self.fold)
            return moment, moment
        if self.part:
            first, last = (midnight + dt.timedelta(hours=hour) for hour in PART_HOURS[self.part])
            return first, last - dt.timedelta(minutes=1)
        return None

    def bounds(self, zone: str | None = None) -> tuple[str, str] | None:
        """Return the first and last day in ISO 8601, or for a time, its moments in `zone`."""
        if moments := self.moments():
            precision = "seconds" if self.grain == Grain.SECOND else "minutes"
            rules = tzinfo(zone) if zone else None
            first, last = (m.replace(tzinfo=rules).isoformat("T", precision) for m in moments)
            return first, last
        if self.year is not None and -dt.MAXYEAR < self.year < 1:
            return self._bounds_bc(self.year)
        days = self.days()
        return days and (days[0].isoformat(), days[1].isoformat())

    def _bounds_bc(self, year: int) -> tuple[str, str] | None:
        if self.grain > Grain.YEAR:  # A century BC is named by its last year.
            year -= MONTHS[self.grain] // 12 - 1
        cycles, year_in_cycle = divmod(year - 2000, CYCLE_YEARS)
        days = self._replace(year=2000 + year_in_cycle).days()
        return days and (iso_day(days[0], cycles), iso_day(days[1], cycles))

    def side_of(self, other: "Period") -> int | None:
        """Return -1 if the period is over before `other`, 1 if it starts after it, else 0."""
        mine, theirs = self.moments(), other.moments()
        if mine and theirs:
            return (mine[0] > theirs[1]) - (mine[1] < theirs[0])
        if (days := self.days()) and (other_days := other.days()):
            return (days[0] > other_days[1]) - (days[1] < other_days[0])
        if self.year is None or other.year is None or self.year == other.year:
            return None
        return 1 if self.year > other.year else -1

    @property
    def value(self) -> str:
        """The TIMEX3 value, with X for each unknown digit."""
        grain, month, year = self.grain, self.month, _year_digits(self.year)
        if grain >= Grain.YEAR:
            return year[: len(year) - (grain - Grain.YEAR)]
        if grain == Grain.SEASON:
            return f"{year}-{SEASON_CODES.get(month or 0, 'XX')}"
        if grain > Grain.MONTH:
            return f"{year}-{grain.name[0]}{(month - 1) // MONTHS[grain] + 1 if month else 'X'}"
        if grain == Grain.MONTH:
            return f"{year}-{_two_digits(month)}"
        if grain > Grain.DAY:
            week = "{:04}-W{:02}".format(*self.date.isocalendar()) if self.date else f"{year}-WXX"
            return f"{week}-WE" if grain == Grain.WEEKEND else week
        if self.weekday is not None:
            return f"{year}-WXX-{self.weekday + 1}{self._time_of_day}"
        return f"{year}-{_two_digits(month)}-{_two_digits(self.day)}{self._time_of_day}"

    @property
    def _time_of_day(self) -> str:
        if self.grain == Grain.DAY:
            return ""
        if self.second is None:
            return f"T{self.part or 'XX:XX'}"
        minutes, second = divmod(self.second, 60)
        clock = "T{:02}:{:02}".format(*divmod(minutes, 60))
        return f"{clock}:{second:02}" if self.grain == Grain.SECOND else clock


def days_in_month(year: int | None, month: int | None) -> int:
    """Return the most days that a month can have, given what is known."""
    return calendar.monthrange(2000 + (year or 0) % 400, month or 1)[1]


def _calendar_days(weekday: int, working_days: int) -> int:
    """Return how many days pass in a number of working days, counted from a weekday."""
    # From a weekend, count on from the Friday before or back from the Monday after.
    start = weekday if weekday < SATURDAY else SATURDAY - (working_days > 0)
    weeks, rest = divmod(start + working_days, 5)
    return 7 * weeks + rest - weekday


def _year_digits(year: int | None) -> str:
    if year is None or abs(year) >= dt.MAXYEAR:
        return "XXXX"
    return f"{year:04}" if year > 0 else f"BC{1 - year:04}"


def _two_digits(number: int | None) -> str:
    return "XX" if number is None else f"{number:02}"
