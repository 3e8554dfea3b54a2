import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from tempocut.common.labels import LABELS, Label
from tempocut.timeml.annotations import Document, Event, Link, Sentence, Time
from tempocut.timeml.corpus import read_timeml
from tempocut.timeml.formats.records import from_record, rounded, to_record
from tempocut.timeml.formats.terminal import to_terminal
from tempocut.timeml.formats.tml import to_timeml

SCORES = dict(zip(LABELS, [0.0, 0.05, 0.95, 0.0], strict=True))
WEEK = Time("t1", 13, 22, "next week", "DATE", "2021-W11", None, "2021-03-15", "2021-03-21")
SHIP = Event("e1", 8, 12, "ship", "OCCURRENCE", "FUTURE", "NONE", "POS")
DOCUMENT = Document(
    "a&b",
    'We will ship next week.\r\n"R&D" <script>x</script> 😀',
    "2021-03-12",
    [replace(WEEK, orientation=Label.FUTURE)],
    [SHIP],
    [Link("e1", "t1", "IS_INCLUDED", 0.9), Link("t0", "e1", "BEFORE", 0.5)],
    [Sentence(0, 23, Label.FUTURE, SCORES)],
    Label.FUTURE,
)


def test_a_record_has_the_documented_fields():
    assert json.dumps(to_record(DOCUMENT)) == (
        '{"id": "a&b", "date": "2021-03-12", "orientation": "future", "times": [{"id": "t1", '
        '"start": 13, "end": 22, "text": "next week", "type": "DATE", "value": "2021-W11", '
        '"mod": null, "earliest": "2021-03-15", "latest": "2021-03-21", "orientation": "future", '
        '"zone": null, "freq": null, "quant": null, "rrule": null}], "ranges": [], '
        '"events": [{"id": "e1", "start": 8, "end": 12, "text": "ship", "class": "OCCURRENCE", '
        '"tense": "FUTURE", "aspect": "NONE", "polarity": "POS", "modality": null}], "links": '
        '[{"source": "e1", "target": "t1", "type": "IS_INCLUDED", "confidence": 0.9}, '
        '{"source": "t0", "target": "e1", "type": "BEFORE", "confidence": 0.5}], "sentences": '
        '[{"start": 0, "end": 23, "orientation": "future", "scores": '
        '{"past": 0.0, "present": 0.05, "future": 0.95, "atemporal": 0.0}, '
        '"kind": "prose", "page": null}]}'
    )
    assert list(to_record(DOCUMENT, only_times=True)) == ["id", "date", "times", "ranges"]


def test_a_record_gives_its_document_back():
    assert from_record(json.loads(json.dumps(to_record(DOCUMENT))), DOCUMENT.text) == DOCUMENT


def test_rounded_scores_sum_to_one():
    scores = dict(zip(LABELS, [1 / 3, 1 / 3, 1 / 3, 0], strict=True))
    assert list(rounded(scores).values()) == [0.3334, 0.3333, 0.3333, 0]


def test_timeml_reads_back(tmp_path):
    path = tmp_path / "a.tml"
    path.write_bytes(to_timeml(DOCUMENT).encode())
    read = read_timeml(path)
    assert (read.text, read.date, read.events) == (DOCUMENT.text, DOCUMENT.date, [SHIP])
    assert read.times == [replace(WEEK, earliest=None, latest=None)]
    assert read.links == [Link("e1", "t1", "IS_INCLUDED"), Link("t0", "e1", "BEFORE")]


def test_timeml_escapes_no_quotation_mark():
    assert '"R&amp;D" &lt;script&gt;' in to_timeml(DOCUMENT)


def test_timeml_without_a_date_still_has_a_creation_time():
    root = etree.fromstring(to_timeml(Document("1", "")).encode())
    assert root.find("DCT/TIMEX3").get("value") == "XXXX-XX-XX"


def test_an_event_inside_a_time_leaves_no_link_to_an_unknown_id():
    inside = replace(DOCUMENT, events=[replace(SHIP, start=18, end=22, text="week")])
    root = etree.fromstring(to_timeml(inside).encode())
    assert [element.tag for element in root] == ["DOCID", "DCT", "TEXT"]


@settings(derandomize=True, deadline=None)
@given(st.text(min_size=1))
def test_any_text_keeps_its_offsets_in_timeml(before):
    time = replace(WEEK, start=len(before), end=len(before) + 9)
    root = etree.fromstring(
        to_timeml(Document(before, before + "next week", None, [time])).encode()
    )
    assert len(root.find("TEXT").text) == len(before)
    assert root.findtext("TEXT/TIMEX3") == "next week"


def test_the_terminal_gets_values_and_no_control_codes():
    shown = to_terminal(replace(DOCUMENT, text="We will ship next week.\x1b[2J [red]"))
    assert shown.plain == "a&b  2021-03-12  future\nWe will ship next week [2021-W11].[2J [red]"
