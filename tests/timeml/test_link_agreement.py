import pytest

from tempocut import annotate
from tempocut.timeml.links.calendar import calendar_relation

DATE = "2021-03-10"


def links(text, date=DATE):
    found = annotate(text, date)
    names = {"t0": "t0"} | {entity.id: entity.text for entity in (*found.events, *found.times)}
    return {(names[link.source], names[link.target]): link.type for link in found.links}


@pytest.mark.parametrize("date", [DATE, None])
@pytest.mark.parametrize(
    ("text", "event"),
    [
        ("The company plans to open a plant in Ohio.", "open"),
        ("Inflation was expected to return to target.", "return"),
        ("The minister said the law would take effect soon.", "take"),
        ("The vote is scheduled for next month.", "vote"),
        ("Shareholders must approve the proposed merger.", "merger"),
    ],
)
def test_what_is_still_to_come_is_after_the_date(text, event, date):
    assert links(text, date)[event, "t0"] == "AFTER"


@pytest.mark.parametrize(
    ("text", "event", "relation", "time", "side"),
    [
        (
            "The next meeting is on 14 April 2021.",
            "meeting",
            "IS_INCLUDED",
            "14 April 2021",
            "AFTER",
        ),
        (
            "The meeting was on 14 January 2021.",
            "meeting",
            "IS_INCLUDED",
            "14 January 2021",
            "BEFORE",
        ),
        ("The decision is due on 2 May 2021.", "decision", "IS_INCLUDED", "2 May 2021", "AFTER"),
        ("The trial is set for June.", "trial", "IS_INCLUDED", "June", "AFTER"),
        ("The exam is on 5 June.", "exam", "IS_INCLUDED", "5 June", "AFTER"),
        ("The meeting has been moved to 20 April.", "meeting", "IS_INCLUDED", "20 April", "AFTER"),
        ("Payment is due by 31 March.", "Payment", "BEFORE", "31 March", "AFTER"),
        ("Tenants pay by 1 April 2021.", "pay", "BEFORE", "1 April 2021", "AFTER"),
        ("They had left by 1 March 2021.", "left", "BEFORE", "1 March 2021", "BEFORE"),
    ],
)
def test_an_event_takes_its_time_and_that_times_side(text, event, relation, time, side):
    found = links(text)
    assert (found[event, time], found[event, "t0"]) == (relation, side)


def test_the_new_date_is_not_that_of_the_postponing():
    found = links("The talks were postponed to 20 April.")
    assert found["postponed", "t0"] == "BEFORE"
    assert ("postponed", "20 April") not in found


def test_a_time_that_qualifies_a_noun_makes_no_event():
    assert "Prices" not in [event.text for event in annotate("Prices are at 2019 levels.").events]


def test_within_sets_a_deadline():
    found = links("The buyer shall pay within 30 days after the goods arrive.")
    assert {pair: kind for pair, kind in found.items() if "30 days" in pair} == {
        ("pay", "30 days"): "BEFORE"
    }
    assert found["pay", "arrive"] == "AFTER"


def test_within_a_past_stretch_is_no_deadline():
    assert "BEFORE" not in [
        kind
        for (_, target), kind in links("Two banks failed within the last year.").items()
        if target != "t0"
    ]


@pytest.mark.parametrize(
    ("text", "event", "relations"),
    [
        ("The strike lasted from 1 March to 5 March.", "lasted", ["BEGUN_BY", "ENDED_BY"]),
        ("Prices rose between 2015 and 2018.", "rose", ["BEGUN_BY", "ENDED_BY"]),
        ("We will travel 3/22-3/26.", "travel", ["BEGUN_BY", "ENDED_BY"]),
        ("The conference is from 3 May to 7 May.", "conference", ["BEGUN_BY", "ENDED_BY"]),
        ("They will pay no later than March 20.", "pay", ["BEFORE"]),
        ("She resigned prior to 2019.", "resigned", ["BEFORE"]),
        ("They will work until Friday.", "work", ["ENDED_BY"]),
    ],
)
def test_an_event_in_a_range_is_linked_to_its_ends(text, event, relations):
    found, times = links(text), annotate(text, DATE).times
    assert [found.get((event, time.text)) for time in times] == relations


@pytest.mark.parametrize(
    ("text", "event", "times"),
    [
        ("Sales were $5m in 2021 compared to $4m in 2020, an increase.", "increase", {"2021"}),
        ("It earned $2m in 2021, up from $1m in 2020, a rise that surprised us.", "rise", {"2021"}),
        ("Compared with 2020, shipments declined sharply.", "declined", set()),
        ("Sales increased in 2021 compared to a decline in 2020.", "decline", {"2020"}),
        ("We hired more than 500 people in 2020.", "hired", {"2020"}),
    ],
)
def test_a_comparisons_baseline_dates_only_the_events_inside_it(text, event, times):
    found = annotate(text, "2022-03-10")
    words = {mark.id: mark.text for mark in (*found.events, *found.times)}
    linked = {words.get(link.target) for link in found.links if words[link.source] == event}
    assert linked & {"2020", "2021"} == times


def test_ranges_keep_their_place_in_markup():
    text = "<p>We <b>close</b> from <i>1 May</i> to 5 May.</p>"
    [stretch] = annotate(text, DATE).ranges
    assert text[stretch.start : stretch.end] == stretch.text == "from <i>1 May</i> to 5 May"


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ("2021-03-10T17:00-05:00", "2021-03-10T15:00-08:00", "BEFORE"),
        ("2021-03-11T01:00+09:00", "2021-03-10T17:00-08:00", "BEFORE"),
        ("2021-03-10T17:00-05:00", "2021-03-10T14:00-08:00", "SIMULTANEOUS"),
        ("2021-03-10T23:00-08:00", "2021-03-11", "BEFORE"),
        ("-0043-03-15", "-0099-07-12", "AFTER"),
    ],
)
def test_moments_with_zones_are_compared_as_moments(first, second, relation):
    assert calendar_relation((first, first), (second, second)) == relation


def test_links_follow_the_zones():
    text = "The team landed at 1am JST on 9 March 2021. The board voted at 5pm PST on 8 March 2021."
    assert links(text).get(("landed", "voted"), "BEFORE") == "BEFORE"
    sent = "2021-03-10T12:00-08:00"
    assert links("The call starts today at 5pm PST.", sent)["starts", "t0"] == "AFTER"
