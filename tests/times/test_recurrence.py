"""Sets, with their rules expanded by dateutil."""

import datetime as dt

import pytest
from dateutil.rrule import rrulestr

from tempocut.timeml.times import TimeTagger

START = dt.datetime(2021, 3, 10)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("every other Friday", ["03-12", "03-26", "04-09"]),
        ("every two weeks on Tuesday", ["03-23", "04-06", "04-20"]),
        ("every weekday", ["03-10", "03-11", "03-12", "03-15"]),
        ("every Monday to Wednesday", ["03-10", "03-15", "03-16", "03-17", "03-22"]),
        ("Thursdays at 17:30", ["03-11 17:30", "03-18 17:30"]),
        ("the last Friday of every month", ["03-26", "04-30", "05-28"]),
        ("every second Tuesday of the month", ["04-13", "05-11"]),
        ("the last business day of each month", ["03-31", "04-30", "05-31", "06-30", "07-30"]),
        ("the last day of each month", ["03-31", "04-30"]),
        ("monthly on the 15th", ["03-15", "04-15"]),
        ("quarterly", ["03-10", "06-10"]),
        ("every Thanksgiving", ["11-25", "11-24"]),
        ("every weekend", ["03-13", "03-14", "03-20"]),
        ("q6h", ["03-10 00:00", "03-10 06:00"]),
        ("every 90 minutes", ["03-10 00:00", "03-10 01:30"]),
    ],
)
def test_a_rule_gives_its_dates(find, text, expected):
    [time] = find(text, "2021-03-10")
    moments = rrulestr(time.rrule, dtstart=START)[: len(expected)]
    assert [f"{moment:%m-%d %H:%M}"[: len(expected[0])] for moment in moments] == expected


@pytest.mark.parametrize(("unit", "days"), [("day", 1), ("week", 7), ("month", 31), ("year", 365)])
@pytest.mark.parametrize("times", range(1, 13))
def test_a_period_holds_as_many_times_as_are_said(find, times, unit, days):
    [time] = find(f"{times} times a {unit}")
    assert time.freq == f"{times}X"
    if (times, unit) != (11, "week"):  # which no whole number of seconds divides
        end = START + dt.timedelta(days, seconds=-1)
        assert len(rrulestr(time.rrule, dtstart=START).between(START, end, inc=True)) == times


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twice a day", ("P1D", "2X", None)),
        ("three times each week", ("P1W", "3X", "EACH")),
        ("three days a week", ("P1W", "3D", None)),
        ("every other Friday", ("XXXX-WXX-5", None, "EVERY")),
        ("5 mg t.i.d.", ("P1D", "3X", None)),
    ],
)
def test_freq_and_quant(find, text, expected):
    [time] = find(text)
    assert (time.value, time.freq, time.quant) == expected


@pytest.mark.parametrize(
    "text", ["several times a day", "every few weeks", "every Easter", "every three business days"]
)
def test_a_vague_set_has_no_rule(find, text):
    [time] = find(text)
    assert (time.type, time.rrule) == ("SET", None)


def test_listed_days_share_their_interval_and_clock(find):
    rules = [time.rrule for time in find("every other Monday and Friday at 9")]
    clock = "BYHOUR=9;BYMINUTE=0;BYSECOND=0"
    assert rules == [f"FREQ=WEEKLY;INTERVAL=2;BYDAY={day};{clock}" for day in ("MO", "FR")]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (
            "every Monday, Wednesday and Friday at 7am",
            [
                f"FREQ=WEEKLY;BYDAY={day};BYHOUR=7;BYMINUTE=0;BYSECOND=0"
                for day in ("MO", "WE", "FR")
            ],
        ),
        (
            "every other week on Tuesdays and Thursdays",
            [f"FREQ=WEEKLY;INTERVAL=2;BYDAY={day}" for day in ("TU", "TH")],
        ),
    ],
)
def test_the_sets_of_a_list_share_their_clock_and_interval(find, text, rules):
    assert [time.rrule for time in find(text)] == rules


DAY = dt.timedelta(1)
STARTS = [dt.datetime(2021, 2, 10), dt.datetime(2023, 12, 31), dt.datetime(2024, 5, 4)]


def is_working(day):
    return day.weekday() < 5


def ends_month(day):
    return (day + DAY).day == 1


def is_last_working(day):
    later = (day + n * DAY for n in (1, 2, 3))
    return is_working(day) and next(filter(is_working, later)).month != day.month


# Each set's days, told by a test of the day, and its hours after that day's start.
DAYS_MEANT = {
    "the first day of each quarter": lambda d: d.day == 1 and d.month % 3 == 1,
    "the first Monday of every quarter": lambda d: (
        (d.weekday(), d.month % 3) == (0, 1) and d.day < 8
    ),
    "the last business day of each quarter": lambda d: is_last_working(d) and d.month % 3 == 0,
    "the end of each quarter": lambda d: ends_month(d) and d.month % 3 == 0,
    "the end of every month": ends_month,
    "the middle of each month": lambda d: d.day == 15,
    "the end of each week": lambda d: d.weekday() == 4,
    "the beginning of every year": lambda d: (d.month, d.day) == (1, 1),
    "the last day of each year": lambda d: (d.month, d.day) == (12, 31),
    "the last Friday of every month": lambda d: d.weekday() == 4 and (d + 7 * DAY).month != d.month,
    "the fourth Sunday of each month": lambda d: d.weekday() == 6 and 21 < d.day < 29,
    "the 28th of every month": lambda d: d.day == 28,
    "the 31st of every month": lambda d: d.day == 31,
    "every Friday": lambda d: d.weekday() == 4,
    "every Friday in June": lambda d: (d.weekday(), d.month) == (4, 6),
    "every weekday": is_working,
    "every weekend": lambda d: not is_working(d),
    "every Christmas Eve": lambda d: (d.month, d.day) == (12, 24),
    "every Thanksgiving": lambda d: (d.month, d.weekday()) == (11, 3) and 21 < d.day < 29,
}


def assert_expands_to(rule, is_meant, hours):
    for start in STARTS:
        end = start + 800 * DAY
        days = filter(is_meant, (start + n * DAY for n in range(-1, 801)))
        moments = [day + dt.timedelta(hours=hour) for day in days for hour in hours]
        expanded = rrulestr(rule, dtstart=start).between(start, end, inc=True)
        assert expanded == [moment for moment in moments if start <= moment <= end]


@pytest.mark.parametrize(("clock", "hour"), [("", 0), (" at 6pm", 18), (" at midnight", 24)])
@pytest.mark.parametrize("text", DAYS_MEANT)
def test_a_rule_gives_the_days_meant_from_any_start(find, text, clock, hour):
    [time] = find(f"It runs on {text}{clock}.")
    if "business" in text and hour == 24:
        assert time.rrule is None
    else:
        assert_expands_to(time.rrule, DAYS_MEANT[text], [hour])


@pytest.mark.parametrize(
    ("text", "is_meant", "hours"),
    [
        ("every Friday night at 1am", lambda d: d.weekday() == 4, [25]),
        ("twice every weekday", is_working, [0, 12]),
        ("every six hours on weekdays", is_working, [0, 6, 12, 18]),
        ("semi-monthly", lambda d: d.day in (1, 15), [0]),
    ],
)
def test_a_rule_gives_the_hours_meant(find, text, is_meant, hours):
    [time] = find(text)
    assert_expands_to(time.rrule, is_meant, hours)


@pytest.mark.parametrize(
    "text",
    [
        "9 a.m. to 5 p.m., Monday through Friday",
        "from 9am until 5pm Monday to Friday",
        "between 9:00 and 17:00, Monday-Friday",
        "Monday through Friday, 9 a.m. to 5 p.m.",
        "Mon-Fri 9am-5pm",
        "Monday to Friday from 9 to 5",
        "9-5, Monday to Friday",
        "9am to 5pm, weekdays",
    ],
)
def test_opening_hours_recur(find, text):
    opening, closing = find(f"We are open {text}", "2021-03-10")
    assert_expands_to(opening.rrule, is_working, [9])
    assert_expands_to(closing.rrule, is_working, [17])


@pytest.mark.parametrize("step", [2, 5, 10])
@pytest.mark.parametrize("first", range(8, 13))
def test_business_days_pass_over_weekends(find, step, first):
    [time] = find(f"every {step} business days")
    start = dt.datetime(2021, 3, first)
    working = list(filter(is_working, (start + n * DAY for n in range(200))))
    assert rrulestr(time.rrule, dtstart=start)[:12] == working[::step][:12]


def test_fiscal_quarters_follow_the_fiscal_year():
    [time] = TimeTagger(fiscal_year_start="February").find("the first day of each fiscal quarter")
    assert_expands_to(time.rrule, lambda d: d.day == 1 and d.month % 3 == 2, [0])
