"""What the rest of a text, its date and the options do to a value."""

import pytest

from tempocut.common.errors import InputError

WEDNESDAY = "2021-03-10"
NEWS = "The council said the plan was sound and that the costs were known to all. " * 10


def values(times):
    return [time.value for time in times]


@pytest.mark.parametrize(
    ("text", "day_first", "expected"),
    [
        ("Due 03/04/2021.", None, "2021-03-04"),
        ("Due 03/04/2021.", True, "2021-04-03"),
        ("Due 03/04/2021, not 25/04/2021.", None, "2021-04-03"),
        ("Due 03/04/2021, not 25/04/2021.", False, "2021-03-04"),
        ("Due 03.04.2021.", None, "2021-04-03"),
        ("Due 03.04.2021, not 04/25/2021.", None, "2021-03-04"),
        ("Due 25/04/2021.", False, "2021-04-25"),
        ("Due 2021-03-04.", True, "2021-03-04"),
    ],
)
def test_order_of_day_and_month(find, text, day_first, expected):
    assert find(text, WEDNESDAY, day_first=day_first)[0].value == expected


def test_history_follows_its_own_dates(find):
    text = (
        "The siege began on 20 November 1775. A book of 1998 doubts it. Supplies ran out in "
        "December. By the end of the year few remained. On 3 January 1776 the town fell, and the "
        "next day the army left. It came back two years later."
    )
    expected = ["1775-11-20", "1998", "1775-12", "1775", "1776-01-03", "1776-01-04", "1778"]
    assert values(find(text, WEDNESDAY)) == expected


def test_background_in_news_does_not_move_the_story(find):
    text = NEWS + "It met on Monday. The hall opened in May 1930. It was shut in January."
    assert values(find(text, WEDNESDAY)) == ["2021-03-08", "1930-05", "2021-01"]


def test_a_clock_time_takes_the_day_in_play(find):
    agenda = "Date: 15 March 2021\n10:00 Welcome\n14:30 Close"
    assert values(find(agenda, WEDNESDAY))[-1] == "2021-03-15T14:30"
    note = "I got your note yesterday. We will talk at 3pm."
    assert values(find(note, WEDNESDAY))[-1] == "2021-03-10T15:00"


def test_a_year_earlier_compares_quarters_only_beside_figures(find):
    report = "Third-quarter profit was $5 million, up from $4 million a year earlier."
    assert values(find(report, "2021-10-20")) == ["2021-Q3", "2020-Q3"]
    aside = "Third-quarter trade was slow. We moved a year ago."
    assert values(find(aside, "2021-10-20")) == ["2021-Q3", "2020"]


@pytest.mark.parametrize(
    ("date", "expected"),
    [
        ("2021-03-10T23:30:00+01:00", ["2021-03-11", "2021-04", "2022"]),
        ("2021-03-10 08:00", ["2021-03-11", "2021-04", "2022"]),
        ("20210310", ["2021-03-11", "2021-04", "2022"]),
        ("2021-03", ["XXXX-XX-XX", "2021-04", "2022"]),
        ("2021-Q1", ["XXXX-XX-XX", "XXXX-XX", "2022"]),
        ("XXXX-XX-XX", ["XXXX-XX-XX", "XXXX-XX", "XXXX"]),
        (None, ["XXXX-XX-XX", "XXXX-XX", "XXXX"]),
    ],
)
def test_a_coarse_date_resolves_what_it_can(find, date, expected):
    assert values(find("Go tomorrow; pay next month; stop next year.", date)) == expected


@pytest.mark.parametrize("date", ["soon", "2021-02-30", "2021-13", "2021-03-10T25:00", "2021-W54"])
def test_a_bad_date_is_refused(find, date):
    with pytest.raises(InputError, match="is not a date"):
        find("today", date)


def test_offsets_survive_emoji_markup_and_line_ends(find):
    text = "🎉İ <b>today</b> &amp;\r\nMarch\r\n5, 2021 – “next week”"
    times = find(text, WEDNESDAY)
    assert [text[t.start : t.end] for t in times] == ["today", "March\r\n5, 2021", "next week"]
    assert [t.id for t in times] == ["t1", "t2", "t3"]


def test_a_blank_line_ends_an_expression(find):
    assert [t.text for t in find("Done in March\n\n12 were left.", WEDNESDAY)] == ["March"]


def test_empty_text(find):
    assert find("") == []


def test_a_long_letter_is_not_read_as_news(find):
    letter = "Dear Sam, " + NEWS + "The next meeting of the whole group is, as ever, on Tuesday."
    assert values(find(letter, WEDNESDAY)) == ["2021-03-16"]
    assert values(find(NEWS + "Tuesday's vote is final.", WEDNESDAY)) == ["2021-03-09"]


def test_a_first_person_note_is_not_read_as_news(find):
    filler = "The supplier said that the crates are on their way to the depot. " * 7
    text = f"{filler}I checked, and we renew the licence in February."
    assert find(text, "2023-05-10")[-1].value == "2024-02"


def test_a_letter_returns_from_an_old_date_to_its_own(find):
    text = "The lease was signed on 4 March 2015. We received your letter on 2 May."
    assert find(text, "2023-05-10")[-1].value == "2023-05-02"


def test_a_night_runs_past_midnight(find):
    text = "The server crashed on Monday at 23:50 and was back by 00:20."
    assert find(text, "2023-05-10")[-1].value == "2023-05-09T00:20"
