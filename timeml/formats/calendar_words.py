"""Times and ranges in plain English: "March 2021" for `2021-03`."""

import calendar
import re
from typing import NamedTuple

from tempocut.timeml.annotations import Range, Time

# Not `calendar.month_name`, which follows the locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_CODES = {
    **{"PAST_REF": "the past", "PRESENT_REF": "the present", "FUTURE_REF": "the future"},
    **{"SP": "spring", "SU": "summer", "FA": "autumn", "WI": "winter", "WE": "weekend"},
    **{"MO": "morning", "MI": "midday", "AF": "afternoon", "EV": "evening", "NI": "night"},
    **{"DT": "daytime", "H1": "first half", "H2": "second half", "Q1": "first quarter"},
    **{"Q2": "second quarter", "Q3": "third quarter", "Q4": "fourth quarter"},
}
# In a story of the past, "weeks later" is FUTURE_REF, but does not lie in the writer's future.
_IN_A_STORY = {"PAST_REF": "earlier", "PRESENT_REF": "at that time", "FUTURE_REF": "later on"}
_DATE_UNITS = _CODES | {
    **{"D": "day", "W": "week", "M": "month", "Q": "quarter", "Y": "year", "H": "half-year"},
    **{"DE": "decade", "CE": "century", "C": "century", "ML": "millennium", "L": "millennium"},
    "BD": "working day",
}
_CLOCK_UNITS = _CODES | {"H": "hour", "M": "minute", "S": "second"}
_PLURALS = {"century": "centuries", "millennium": "millennia"}
_RULE_UNITS = {
    **{"SECONDLY": "second", "MINUTELY": "minute", "HOURLY": "hour", "DAILY": "day"},
    **{"WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"},
}
_ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth", "-1": "last"}
_MODIFIERS = {
    **{"APPROX": "about", "LESS_THAN": "less than", "MORE_THAN": "more than"},
    **{"EQUAL_OR_LESS": "up to", "EQUAL_OR_MORE": "at least"},
}
_BOUND = re.compile(r"(-?\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d))?")
_PARTLY_KNOWN = re.compile(
    r"(?P<year>[\dX]{4})?(?:-(?P<month>\d\d|XX)(?:-(?P<day>\d\d|XX))?"
    r"|-W(?P<week>\d\d|XX)(?:-(?P<weekday>[1-7]))?)?(?:-(?P<part>[A-Z][A-Z\d]))?"
    r"(?:T(?:(?P<clock>\d\d(?::\d\d)?)|(?P<hours>[A-Z]{2})).*)?"
)


class Day(NamedTuple):
    """A day of ISO 8601's calendar, in which year 0 is 1 BC."""

    year: int
    month: int
    day: int

    @property
    def ends_month(self) -> bool:
        return self.day == calendar.monthrange(2000 + self.year % 400, self.month)[1]

    def words(self) -> list[str]:
        """Return the day, the month and the year."""
        return [str(self.day), MONTHS[self.month - 1], _year(self.year)]


def _year(number: int) -> str:
    return f"{1 - number} BC" if number < 1 else f"AD {number}" if number < 1000 else str(number)


def read_bound(bound: str | None) -> tuple[Day, str | None] | None:
    """Return a bound's day and, if it has one, its clock time."""
    parts = _BOUND.match(bound or "")
    if not parts or not 1 <= int(parts[2]) <= len(MONTHS):
        return None
    return Day(*map(int, parts.groups()[:3])), parts[4]


def time_in_words(time: Time) -> str:
    """Say what a time's value means. The answer is empty if nothing of it is known."""
    if time.type == "SET":
        words = _recurrence(time)
    elif time.type == "DURATION":
        words = _join(_MODIFIERS.get(time.mod or ""), _length(time.value))
    elif time.value in _IN_A_STORY and time.orientation not in (None, time.value[:-4].lower()):
        words = _IN_A_STORY[time.value]
    elif (hours := _CODES.get(time.value.partition("T")[2])) and (day := read_bound(time.earliest)):
        words = f"{' '.join(day[0].words())}, {hours}"
    else:
        words = period_in_words(time.earliest, time.latest) or _partly_known(time.value)
    return _join(words, words and time.zone)


def range_in_words(stretch: Range) -> str:
    """Say what a range covers, as far as its bounds are known."""
    if stretch.earliest and stretch.latest:
        return period_in_words(stretch.earliest, stretch.latest)
    bound = stretch.earliest or stretch.latest
    words = period_in_words(bound, bound)
    return words and (f"from {words} on" if stretch.earliest else f"up to {words}")


def date_in_words(date: str) -> str:
    """Say a document's date, of any precision."""
    return period_in_words(date, date) or _partly_known(date) or date


def period_in_words(earliest: str | None, latest: str | None) -> str:
    """Name a period in the largest unit that fits. A shared month or year is written once."""
    opening, closing = read_bound(earliest), read_bound(latest)
    if not opening or not closing:
        return ""
    (first, first_clock), (last, last_clock) = opening, closing
    start, end = first.words(), last.words()
    if first_clock or last_clock:
        start_words = _join(" ".join(start), first_clock, by=", ")
        end_words = _join(first != last and " ".join(end), last_clock, by=", ")
        return start_words if opening == closing else f"{start_words} – {end_words}"
    if first.day == 1 and last.ends_month:
        finest = 2 if (first.month, last.month) == (1, len(MONTHS)) else 1
        start, end = start[finest:], end[finest:]
    while start and start[-1] == end[len(start) - 1]:
        start.pop()
    if not start:
        return " ".join(end)
    return " ".join(start) + (" – " if " " in " ".join(start) else "–") + " ".join(end)


def _partly_known(value: str, *, recurring: bool = False) -> str:
    parts = _PARTLY_KNOWN.fullmatch(value)
    if not parts:
        return _CODES.get(value, "")
    known = {name: int(text) for name, text in parts.groupdict("").items() if text.isdigit()}
    month = MONTHS[known["month"] - 1] if 1 <= known.get("month", 0) <= len(MONTHS) else None
    day = known.get("day") and (str(known["day"]) if month else f"day {known['day']} of the month")
    date = _join(
        "weekday" in known and _WEEKDAYS[known["weekday"] - 1],
        "week" in known and f"week {known['week']}",
        day,
        month,
        _CODES.get(parts["part"]),
        "year" in known and _year(known["year"]),
    )
    clock = parts["clock"] and f"{parts['clock']}:00"[:5]
    if recurring:
        finest = "day" if "T" in value or parts["day"] else "week" if parts["week"] else "month"
        hours = _CODES.get(parts["hours"])
        named = _join(date, hours) or (finest if parts["month"] or parts["week"] else "year")
        return _join(named, clock and f"at {clock}")
    return _join(date, clock or _CODES.get(parts["hours"]), by=", ")


def _length(value: str) -> str:
    date_part, clock_part = [*re.split("(?<!D)T|(?<=D)T(?=.)", value[1:], maxsplit=1), ""][:2]
    amounts = [
        _amount(count, units[code])
        for part, units in ((date_part, _DATE_UNITS), (clock_part, _CLOCK_UNITS))
        for count, code in re.findall(r"(X|[\d.]+)([A-WYZ]+)", part)
        if code in units
    ]
    return " ".join(amounts)


def _amount(count: str, unit: str) -> str:
    plural = _PLURALS.get(unit, f"{unit}s")
    return f"{'some' if count == 'X' else count} {unit if count == '1' else plural}"


def _recurrence(time: Time) -> str:
    rule = dict(re.findall(r"(\w+)=([^;]+)", time.rrule or ""))
    is_length = time.value.startswith("P")
    cycle = _length(time.value) if is_length else _partly_known(time.value, recurring=True)
    if time.freq and time.freq.removesuffix("X").isdigit() and time.freq != "1X":
        return _join(f"{time.freq[:-1]} times", cycle and f"every {cycle.removeprefix('1 ')}")
    if rule.get("FREQ") in _RULE_UNITS and ("INTERVAL" in rule or "BYDAY" in rule):
        cycle = _amount(rule.get("INTERVAL", "1"), _RULE_UNITS[rule["FREQ"]])
        days = [
            _join(place in _ORDINALS and f"the {_ORDINALS[place]}", name)
            for place, code in re.findall(r"(-?\d?)([A-Z]{2})", rule.get("BYDAY", ""))
            for name in _WEEKDAYS
            if name.upper().startswith(code)
        ]
        clock = re.search(r"T(\d\d:\d\d)", time.value)
        cycle = _join(cycle, days and f"on {', '.join(days)}", clock and f"at {clock[1]}")
    return cycle and f"every {cycle.removeprefix('1 ')}"


def _join(*parts: object, by: str = " ") -> str:
    return by.join(str(part) for part in parts if part)
