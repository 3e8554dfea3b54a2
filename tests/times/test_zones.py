"""Zones, fiscal years and years BC, and how their bounds compare."""

import datetime as dt
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pytest
from dateutil import tz
from hypothesis import given, settings
from hypothesis import strategies as st

import tempocut
from tempocut.common.errors import OptionError
from tempocut.timeml.formats.tml import to_timeml
from tempocut.timeml.instants import day_beside, instant, utc_offset
from tempocut.timeml.times import TimeTagger, bounds

WEDNESDAY = "2021-03-10"
seeded = settings(derandomize=True, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("text", "zone", "earliest"),
    [
        ("5pm", None, "2021-03-10T17:00"),
        ("5pm EST", "EST", "2021-03-10T17:00-05:00"),
        ("5pm (pst)", "PST", "2021-03-10T17:00-08:00"),
        ("5pm ET on 1 July", "America/New_York", "2021-07-01T17:00-04:00"),
        ("5pm on Friday IST", "IST", "2021-03-12T17:00+05:30"),
        ("17:30 Beijing time", "Asia/Shanghai", "2021-03-10T17:30+08:00"),
        ("14:00 UTC-3", "-03:00", "2021-03-10T14:00-03:00"),
        ("2021-03-09T08:45:00Z", "UTC", "2021-03-09T08:45:00+00:00"),
        ("20210309T084500+0100", "+01:00", "2021-03-09T08:45:00+01:00"),
        ("Tue Mar 2 16:39:00 2021 -0400", "-04:00", "2021-03-02T16:39:00-04:00"),
        ("Mon, 8 Mar 2021 23:15:02 -0700 (MST)", "-07:00", "2021-03-08T23:15:02-07:00"),
    ],
)
def test_a_clock_time_keeps_its_zone(find, text, zone, earliest):
    [time] = find(text, WEDNESDAY)
    assert (time.text, time.zone, time.earliest, time.latest) == (text, zone, earliest, earliest)
    assert earliest.startswith(time.value)


def test_the_ends_of_a_range_share_a_zone(find):
    assert [time.zone for time in find("Friday 9-11am PST", WEDNESDAY)] == [None, "PST", "PST"]


@pytest.mark.parametrize(
    ("date", "timezone", "expected"),
    [
        ("2021-03-10T09:00-05:00", None, ("-05:00", "2021-03-11T15:00-05:00")),
        ("2021-03-10T09:00:00.5Z", None, ("UTC", "2021-03-11T15:00+00:00")),
        (WEDNESDAY, "europe/paris", ("Europe/Paris", "2021-03-11T15:00+01:00")),
        (WEDNESDAY, "+0530", ("+05:30", "2021-03-11T15:00+05:30")),
        # It is already the 11th in Tokyo.
        ("2021-03-10T23:00Z", "Asia/Tokyo", ("Asia/Tokyo", "2021-03-12T15:00+09:00")),
    ],
)
def test_the_default_zone(date, timezone, expected):
    [time] = TimeTagger(timezone=timezone).find("tomorrow at 3pm", date)
    assert (time.zone, time.earliest) == expected


def test_orientation_compares_moments(find):
    times = find("Call at 5pm EST. Call at 5pm PST.", "2021-03-10T18:00-05:00")
    assert [time.orientation for time in times] == ["past", "future"]


@pytest.mark.parametrize(
    "options",
    [
        *({"timezone": zone} for zone in ("Mars/Olympus", "", "+25:00", "../etc", "Europe")),
        *({"fiscal_year_start": month} for month in (0, 13, "Ma", "", "first")),
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(OptionError, match=next(iter(options))):
        TimeTagger(**options)


@pytest.mark.parametrize(
    ("start", "text", "expected"),
    [
        (1, "FY2021", ("2021", "2021-01-01", "2021-12-31")),
        (1, "FY2020/21", ("2021", "2020-01-01", "2021-12-31")),
        ("April", "FY2020/21", ("2021", "2020-04-01", "2021-03-31")),
        (10, "fiscal 2022", ("2022", "2021-10-01", "2022-09-30")),
        ("oct", "Q1 FY22", ("2022-Q1", "2021-10-01", "2021-12-31")),
        (7, "2HFY21", ("2021-H2", "2021-01-01", "2021-06-30")),
        (2, "this fiscal year", ("2022", "2021-02-01", "2022-01-31")),
        (4, "next financial year", ("2022", "2021-04-01", "2022-03-31")),
        (4, "the fiscal fourth quarter", ("2021-Q4", "2021-01-01", "2021-03-31")),
        (4, "Q1 2021", ("2021-Q1", "2021-01-01", "2021-03-31")),
    ],
)
def test_fiscal_periods(start, text, expected):
    [time] = TimeTagger(fiscal_year_start=start).find(text, WEDNESDAY)
    assert (time.value, time.earliest, time.latest) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 BC", ("0000-01-01", "0000-12-31")),
        ("15 March 44 BC", ("-0043-03-15", "-0043-03-15")),
        ("February 45 BC", ("-0044-02-01", "-0044-02-29")),
        ("the 5th century BC", ("-0499-01-01", "-0400-12-31")),
    ],
)
def test_years_bc(find, text, expected):
    [time] = find(text, WEDNESDAY)
    assert (time.earliest, time.latest) == bounds(time.value) == expected


@seeded
@given(st.integers(-3_000_000, 2_000_000))
def test_days_against_numpy(number):
    day, following = (np.datetime64(number + step, "D") for step in (0, 1))
    written, next_written = (
        f"{int(str(d)[:-6]):0{4 + (str(d)[0] == '-')}}{str(d)[-6:]}" for d in (day, following)
    )
    assert instant(written) == number * 86_400 == instant(written, last=True) - 86_399
    assert day_beside(written, 1) == next_written


@seeded
@given(st.datetimes(dt.datetime(1980, 1, 1), dt.datetime(2030, 1, 1)))
def test_moments_against_datetime(moment):
    zoned = moment.replace(microsecond=0, tzinfo=ZoneInfo("America/St_Johns"))
    offset = utc_offset(zoned.isoformat())
    assert instant(zoned.isoformat()) == zoned.timestamp()
    assert instant(zoned.isoformat()[:19], offset=offset) == zoned.timestamp()


NEW_YORK = ZoneInfo("America/New_York")


@seeded
@given(
    st.sampled_from([dt.datetime(2021, 3, 14, 7), dt.datetime(2021, 11, 7, 6)]),
    st.integers(-6, 6),
    st.integers(-200, 200).filter(bool),
)
def test_hours_and_minutes_really_pass_when_the_clocks_change(change, half_hours, minutes):
    now = change.replace(tzinfo=dt.UTC) + dt.timedelta(minutes=30 * half_hours)
    text = f"{minutes} minutes from now" if minutes > 0 else f"{-minutes} minutes ago"
    [time] = tempocut.annotate(text, now.astimezone(NEW_YORK), only="times").times
    then = (now + dt.timedelta(minutes=minutes)).astimezone(NEW_YORK)
    assert time.earliest == then.isoformat(timespec="minutes")
    assert time.orientation == ("future" if minutes > 0 else "past")


@pytest.mark.parametrize(
    ("text", "earliest", "latest"),
    [
        ("in the past 2 hours", "2021-03-14T00:30-05:00", "2021-03-14T03:30-04:00"),
        ("two hours after 1am today", "2021-03-14T04:00-04:00", "2021-03-14T04:00-04:00"),
        ("from 1am for two hours", "2021-03-14T01:00-05:00", "2021-03-14T04:00-04:00"),
    ],
)
def test_lengths_across_a_change_of_the_clocks(text, earliest, latest):
    time = TimeTagger(timezone=NEW_YORK).find(text, "2021-03-14T03:30-04:00")[-1]
    assert (time.earliest, time.latest) == (earliest, latest)


def test_a_zoned_date_keeps_its_zone():
    winter = dt.datetime(2021, 1, 10, 9, tzinfo=NEW_YORK)
    spellings = [
        [winter],
        [winter.replace(tzinfo=tz.gettz("America/New_York"))],
        ["2021-01-10T09:00-05:00[America/New_York]"],
        pd.Series([winter]),
        pl.Series([winter]),
    ]
    for dates in spellings:
        [found] = tempocut.annotate(["We meet on 1 July at 5pm."], dates)
        assert found.date == "2021-01-10T09:00:00"
        assert found.times[0].earliest == "2021-07-01T17:00-04:00"
        assert found.times[0].zone == "America/New_York"


@pytest.mark.parametrize(
    ("zone", "name"),
    [(NEW_YORK, NEW_YORK.key), (dt.UTC, "UTC"), (dt.timezone(dt.timedelta(hours=5.5)), "+05:30")],
)
def test_the_zone_may_be_a_tzinfo(zone, name):
    assert tempocut.annotate("at 5pm", WEDNESDAY, timezone=zone, only="times").times[0].zone == name


def test_a_long_duration_is_written_in_digits():
    found = tempocut.annotate("for 150000 weeks and 2 days", only="times")
    assert 'value="P1050002D"' in to_timeml(found)
