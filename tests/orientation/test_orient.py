import datetime as dt
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pyarrow
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tempocut import InputError, annotate, orient
from tempocut.timeml.markup import Visible
from tempocut.timeml.orientation.labelled import LABELS_FOLDER, read_rows, written_texts

DATE = "2021-03-10"
MIXED = "The mill burned down in 1998. It will reopen next spring.\n\nIron rusts in damp air."
OBVIOUS = {
    "can't wait for tonight": "future",
    "the bank said prices will rise": "future",
    "We expect margins to narrow as the hedges expire.": "future",
    "rainfall forecast for next week": "future",
    "Inflation was expected to return to target.": "future",
    "Added support for dates.": "past",
    "I miss those days": "past",
    "Revenue fell 4% because two stores closed.": "past",
    "history of the violin": "past",
    "I'm sitting on the bus right now": "present",
    "current price of tin": "present",
    "water boils at 100 degrees": "atemporal",
    "how to fold a shirt": "atemporal",
}


@pytest.mark.parametrize("date", [None, DATE])
def test_a_text_is_judged_by_what_it_is_about(date):
    found = [one.orientation for one in orient(OBVIOUS, date)]
    assert dict(zip(OBVIOUS, found, strict=True)) == OBVIOUS


def test_those_examples_were_not_trained_on():
    assert {one.text.lower() for one in written_texts()}.isdisjoint(map(str.lower, OBVIOUS))


@pytest.mark.parametrize("part", ["training", "disputed", "calibration", "fragments", "held-out"])
def test_each_document_keeps_to_one_part(part):
    documents = {row["document"] for row in read_rows(LABELS_FOLDER / f"{part}.tsv")}
    scored = {row["document"] for row in read_rows(LABELS_FOLDER / "held-out.tsv")}
    assert documents
    assert documents.isdisjoint(scored) == (part != "held-out")


@pytest.mark.parametrize("text", OBVIOUS)
def test_letter_case_and_a_last_full_stop_make_little_difference(text):
    bare = text.rstrip(".")
    found = orient([bare.lower(), bare.capitalize() + "."])
    assert found[0].scores == pytest.approx(found[1].scores, abs=0.02)


def test_a_sentence_longer_than_the_encoder_reads_is_judged_whole():
    assert (
        orient("we sold it and " * 10 + "next year we will buy more and " * 50).orientation
        == "future"
    )


def test_orient_needs_no_parser_and_no_pytorch():
    program = (
        "import sys, tempocut; tempocut.orient('It will rain.');"
        "assert not {'spacy', 'torch', 'sklearn'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("text", ["sailing championship 2018", "2018 budget", "The 2018 season"])
def test_a_year_counts_against_the_date(text):
    found = orient([text, text], [dt.date(2015, 5, 1), "1 May 2021"])
    assert [one.orientation for one in found] == ["future", "past"]


@pytest.mark.parametrize("text", ["", " \n\t", "?!", "42 - 17", "🙂🙂"])
def test_wordless_text_is_atemporal(text):
    found = orient(text, DATE)
    assert (found.orientation, found.scores["atemporal"]) == ("atemporal", 1.0)


def test_each_sentence_has_its_own_orientation():
    found = [(MIXED[one.start : one.end], one.orientation) for one in orient(MIXED, DATE).sentences]
    assert found == [
        ("The mill burned down in 1998.", "past"),
        ("It will reopen next spring.", "future"),
        ("Iron rusts in damp air.", "atemporal"),
    ]


def test_greetings_do_not_outvote_the_message():
    text = "Dear colleagues,\n\nWe will move next week.\n\nBest regards,\nThe facilities team"
    assert orient(text).orientation == "future"


def test_annotate_agrees():
    for text in (MIXED, "", *OBVIOUS):
        document, found = annotate(text, DATE), orient(text, DATE)
        assert (document.orientation, document.sentences) == (found.orientation, found.sentences)


def test_many_texts_give_what_each_gives_alone_in_any_thread():
    texts = [*OBVIOUS, "", MIXED]
    with ThreadPoolExecutor(3) as pool:
        alone = list(pool.map(orient, texts))
    assert orient(text for text in texts * 30) == alone * 30
    assert orient([]) == []


def test_list_items_in_html_are_sentences():
    found = orient("<ul><li>We shipped it</li><li>We will party tomorrow</li></ul>", DATE)
    assert [sentence.orientation for sentence in found.sentences] == ["past", "future"]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text() | st.sampled_from([*OBVIOUS, MIXED, "\n", "1999", "."])).map(" ".join))
def test_scores_are_shares_and_sentences_cover_the_text(text):
    found = orient(text, DATE)
    assume(found.orientation)
    for judged in (found, *found.sentences):
        assert list(judged.scores) == ["past", "present", "future", "atemporal"]
        assert sum(judged.scores.values()) == pytest.approx(1)
        assert judged.scores[judged.orientation] == max(judged.scores.values())
    covered = "".join(text[sentence.start : sentence.end] for sentence in found.sentences)
    assert "".join(Visible(covered).text.split()) == "".join(Visible(text).text.split())


@pytest.mark.parametrize(
    ("texts", "date", "message"),
    [
        (["a", None], None, "text 1 is a NoneType"),
        (pyarrow.table({"text": ["a"]}), None, "give one column"),
        (b"bytes", None, "text 0 is a bytes"),
        (["a", "b"], [DATE], "2 texts and 1 dates"),
        ("a", "someday", "not a date"),
    ],
)
def test_bad_arguments_are_named(texts, date, message):
    with pytest.raises(InputError, match=message):
        orient(texts, date)


def test_a_folder_with_no_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="tempocut train"):
        orient("a", models=tmp_path)


@pytest.mark.parametrize("text", ["Rolf", "Industrial conferences", "city lights", "Background"])
def test_a_name_or_heading_points_nowhere(text):
    assert orient(text).orientation == "atemporal"
