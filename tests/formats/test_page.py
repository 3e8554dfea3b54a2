from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html
from playwright.sync_api import expect

from tempocut.common.labels import LABELS, Label
from tempocut.timeml.annotations import Document, Event, Link, Range, Sentence, Time
from tempocut.timeml.formats.calendar_words import range_in_words, time_in_words
from tempocut.timeml.formats.link_words import event_in_words
from tempocut.timeml.formats.page import PageText, to_page
from tempocut.timeml.formats.timeline import timeline

SCORES = dict(zip(LABELS, [0.0, 0.05, 0.95, 0.0], strict=True))
TEXT = 'They did not approve on Monday. It is closed until June.\r\n"R&D" <script>x</script> 😀'
MONDAY = Time("t1", 24, 30, "Monday", "DATE", "2021-03-08", None, "2021-03-08", "2021-03-08")
JUNE = Time("t2", 51, 55, "June", "DATE", "2021-06", None, "2021-06-01", "2021-06-30")
APPROVE = Event("e1", 13, 20, "approve", "OCCURRENCE", "PAST", "NONE", "NEG")
CLOSED = Event("e2", 38, 44, "closed", "STATE", "PRESENT", "NONE", "POS")
DOCUMENT = Document(
    "a&b",
    TEXT,
    "2021-03-10",
    [replace(MONDAY, orientation=Label.PAST), replace(JUNE, orientation=Label.FUTURE)],
    [APPROVE, CLOSED],
    [Link("e1", "t1", "IS_INCLUDED"), Link("t0", "e1", "AFTER"), Link("e2", "t2", "ENDED_BY")],
    [Sentence(0, 31, Label.PAST, SCORES), Sentence(32, 56, Label.FUTURE, SCORES)],
    Label.FUTURE,
    [Range("r1", 45, 55, "until June", None, "t2", None, "2021-06-30")],
)


def dated(*bounds):
    times = [
        replace(MONDAY, id=f"t{n}", earliest=a, latest=b) for n, (a, b) in enumerate(bounds, 1)
    ]
    return Document("1", TEXT, "2021-03-10", times)


@pytest.mark.parametrize(
    ("earliest", "latest", "words"),
    [
        ("2021-03-15", "2021-03-21", "15–21 March 2021"),
        ("2021-03-29", "2021-04-04", "29 March – 4 April 2021"),
        ("2020-12-28", "2021-01-03", "28 December 2020 – 3 January 2021"),
        ("2020-02-01", "2020-02-29", "February 2020"),
        ("2021-04-01", "2021-06-30", "April–June 2021"),
        ("1990-01-01", "1999-12-31", "1990–1999"),
        ("-0043-03-15", "-0043-03-15", "15 March 44 BC"),
        ("0014-01-01", "0014-12-31", "AD 14"),
        ("2021-03-10T17:00-05:00", "2021-03-10T17:00-05:00", "10 March 2021, 17:00"),
        ("2021-03-10T14:00", "2021-03-10T16:00", "10 March 2021, 14:00 – 16:00"),
    ],
)
def test_bounds_in_words(earliest, latest, words):
    assert time_in_words(replace(MONDAY, earliest=earliest, latest=latest)) == words


@pytest.mark.parametrize(
    ("kind", "value", "more", "words"),
    [
        ("TIME", "XXXX-WXX-2T18:00", {}, "Tuesday, 18:00"),
        ("TIME", "XXXX-XX-XXT17:00", {"zone": "EST"}, "17:00 EST"),
        ("DATE", "XXXX-03-05", {}, "5 March"),
        ("DATE", "XXXX-XX-XX", {}, ""),
        ("DATE", "PAST_REF", {}, "the past"),
        ("DATE", "FUTURE_REF", {"orientation": Label.FUTURE}, "the future"),
        ("DATE", "FUTURE_REF", {"orientation": Label.PAST}, "later on"),
        ("DURATION", "P1Y6M", {"mod": "APPROX"}, "about 1 year 6 months"),
        ("DURATION", "P1DT30M", {}, "1 day 30 minutes"),
        ("DURATION", "PXCE", {}, "some centuries"),
        ("SET", "XXXX-WXX-2T18:00", {}, "every Tuesday at 18:00"),
        ("SET", "XXXX-XX-XXTMO", {}, "every morning"),
        ("SET", "XXXX-XX", {}, "every month"),
        ("SET", "P1D", {"freq": "2X"}, "2 times every day"),
        ("SET", "P2W", {"rrule": "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"}, "every 2 weeks on Friday"),
    ],
)
def test_values_without_bounds_in_words(kind, value, more, words):
    assert time_in_words(Time("t1", 0, 1, "x", kind, value, **more)) == words


def test_an_open_range_in_words():
    assert range_in_words(DOCUMENT.ranges[0]) == "up to 30 June 2021"


def test_a_short_timeline_is_to_scale():
    (axis,) = timeline(dated(("2021-03-13", "2021-03-19")))
    places = [axis.places[end] for row in axis.rows for end in (row.start, row.end)]
    assert axis.is_to_scale
    assert places == pytest.approx([0, 0.1, 0.3, 1])


def test_zoned_moments_and_years_bc_come_in_order():
    bounds = ["2021-03-11T17:00-08:00", "-0043-03-15", "2021-03-11T18:00-05:00", "-0479-09-20"]
    (axis,) = timeline(dated(*zip(bounds, bounds, strict=True)))
    assert [row.marks[0].id for row in axis.rows if row.marks] == ["t4", "t2", "t3", "t1"]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.dates().map(str), min_size=1, max_size=60, unique=True))
def test_any_days_can_be_told_apart_and_keep_their_order(days):
    axes = timeline(dated(*zip(days, days, strict=True)))
    assert [row.marks[0].earliest for axis in axes for row in axis.rows if row.marks] == sorted(
        days
    )
    for axis in axes:
        starts = sorted({axis.places[row.start] for row in axis.rows})
        assert all(later - earlier > 0.003 for earlier, later in pairwise(starts))
        assert all(b - a >= 0.3 for (a, _), (b, _) in pairwise(axis.ticks))


@pytest.mark.parametrize("end", [5, 17, 31])
def test_the_page_shows_the_text_as_text_wherever_sentences_end(end):
    sentences = [Sentence(0, end, Label.PAST, SCORES), Sentence(end + 2, 56, Label.PAST, SCORES)]
    shown = PageText(replace(DOCUMENT, sentences=sentences), {"<b>": "<img src=x>"})
    page = html.fromstring("".join(to_page([shown])))
    (text,) = page.find_class("text")
    assert text.text_content().replace("\r", "") == TEXT.replace("\r", "")
    assert [mark.text for mark in text.iter("u", "mark")] == ["approve", "Monday", "closed", "June"]
    assert not page.xpath("//main//script | //link | //*[@src]")
    assert {href[1:] for href in page.xpath("//@href")} <= set(page.xpath("//@id"))


def test_the_timeline_keeps_a_not_and_an_until():
    page = html.fromstring("".join(to_page([PageText(DOCUMENT)])))
    lines = [line.text_content() for line in page.find_class("events")]
    assert lines == ["Then: did not approve", "Before that: did not approve", "Until then: closed"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Nobody was hurt", "Nobody was hurt"),
        ("Luckily, none of the crew had been hurt", "none of the crew had been hurt"),
        ("It ended without anyone being hurt", "without anyone being hurt"),
        ("Nobody came and she was hurt", "hurt"),
        ("No, she was hurt", "hurt"),
    ],
)
def test_an_event_keeps_a_subject_that_denies_it(text, words):
    hurt = Event("e1", len(text) - 4, len(text), "hurt", "OCCURRENCE", "PAST", "NONE", "POS")
    assert event_in_words(hurt, text) == words


@pytest.fixture
def show(open_page, tmp_path):
    def write_and_open(texts, **options):
        (tmp_path / "page.html").write_text("".join(to_page(texts)), "utf-8")
        return open_page((tmp_path / "page.html").as_uri(), **options)

    return write_and_open


def test_mouse_key_and_touch_show_links_in_words_on_a_phone(show):
    page = show([PageText(DOCUMENT)], width=360, has_touch=True)
    card = page.locator(".link-card")
    page.tap("u >> text=approve")
    expect(card).to_contain_text("on Monday (8 March 2021)")
    expect(card).to_contain_text("before the text's date")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    page.locator("u", has_text="closed").last.press("Enter")
    expect(card).to_contain_text("until June")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(card.locator("b")).to_have_text("June")
    expect(card.locator("li")).to_have_text("closed until June 100% sure")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_many_texts_are_counted_filtered_searched_and_all_printed(show):
    texts = [
        PageText(replace(DOCUMENT, id=str(n), orientation=LABELS[n % 2]), {"user": f"Zoé{n}."})
        for n in range(60)
    ]
    page = show([*texts, PageText(Document("61", ""), error="it is not English")])
    shown = page.locator(".document:visible")
    expect(shown).to_have_count(25)
    expect(page.locator("#left-out")).to_contain_text("61 it is not English")
    page.get_by_label("past 30").check()
    page.get_by_label("Next texts").click()
    expect(shown).to_have_count(5)
    page.emulate_media(media="print")
    expect(shown).to_have_count(30)
    page.emulate_media(media="screen")
    page.get_by_label("Search").fill("zoe12.")
    expect(shown.locator("h2")).to_have_text(["12"])
    hits = "[...CSS.highlights.get('hit')].map(h => h.endContainer.data.slice(0, h.endOffset))"
    assert page.evaluate(hits) == ["Zoé12."]
    page.goto("about:blank")
    page.go_back()
    searched = page.get_by_label("Search").input_value()
    expect(shown).to_have_count(1 if searched else 25)
    for added in ["past", "user", "March"]:
        page.get_by_label("Search").fill(added)
        expect(shown).to_have_count(0)


def test_a_long_text_links_to_its_timeline_and_back_and_hides_no_event(show):
    events = [replace(CLOSED, id=f"e{n}", start=100 + 7 * n, end=106 + 7 * n) for n in range(20)]
    text = TEXT.ljust(100) + "closed " * 20 + "\n" * 2000
    links = [Link(event.id, "t0", "BEFORE") for event in events]
    page = show([PageText(replace(DOCUMENT, text=text, events=events, links=links))])
    page.get_by_text("Timeline ↓").click()
    jumps = page.locator(".events a:visible")
    expect(jumps.first).to_be_in_viewport()
    expect(jumps).to_have_count(12)
    page.get_by_text("and 8 more").click()
    expect(jumps).to_have_count(20)
    page.get_by_role("link", name="until June").click()
    expect(page.locator("mark.chosen")).to_be_in_viewport()
    page.get_by_text("On the timeline").click()
    expect(jumps.first).to_be_in_viewport()
