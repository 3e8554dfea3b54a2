"""Batches, columns and spaCy pipelines from Python."""

import csv
import datetime
import inspect
import json
import logging
import math
import re
from pathlib import Path

import pandas
import polars
import pytest
import spacy
import typer

import tempocut
import tempocut.spacy_component
from tempocut.cli import app
from tempocut.common.progress import StandardErrorHandler
from tempocut.inputs.collection import open_texts
from tempocut.options import ReadOptions
from tempocut.timeml.language import foreign_language

BACK, AHEAD = "We sold the house last year.", "We will ship next week."
FRENCH = "Nous partirons demain matin pour la campagne avec les enfants."


@pytest.fixture(autouse=True)
def posts(folder):
    Path("posts.csv").write_text(f"id,text\na,{BACK}\n,{FRENCH}\nc,{AHEAD}\n")


def test_rows_are_returned_or_written(capsys):
    result = tempocut.orient_files(Path("posts.csv"), date=datetime.date(2021, 3, 10))
    assert [row["orientation"] for row in result.rows] == ["past", None, "future"]
    reason = "it is not English (its language code is fr)"
    assert (result.texts, result.bad_rows) == (3, [("2", "posts.csv, line 3", reason)])
    assert tempocut.orient_files(["posts.csv"], "out.jsonl", date="2021-03-10").rows is None
    assert list(map(json.loads, Path("out.jsonl").read_text().splitlines())) == result.rows
    assert not capsys.readouterr().out


@pytest.mark.parametrize("name", ["annotate", "orient"])
def test_every_option_of_a_command_is_a_keyword(name):
    options = {option.name for option in typer.main.get_command(app).commands[name].params}
    keywords = set(inspect.signature(getattr(tempocut, f"{name}_files")).parameters)
    assert options - {"uri", "username", "password", "database"} == keywords - {"server"}


@pytest.mark.parametrize(
    "options",
    [
        {"format": "pdf", "out": "o"},
        {"per": "event"},
        {"jobs": -1},
        {"plot_by": "id"},
        {"date": ""},
    ],
)
def test_no_error_names_a_flag(options):
    with pytest.raises(tempocut.InputError) as refusal:
        tempocut.orient_files("posts.csv", **options)
    assert "--" not in str(refusal.value)


@pytest.mark.parametrize("library", [pandas, polars])
def test_columns(library):
    frame = library.DataFrame(
        {"text": [BACK, None, FRENCH, AHEAD], "date": ["25/03/2021", None, None, "10/03/2021"]}
    )
    oriented = tempocut.orient(frame["text"], frame["date"])
    annotated = tempocut.annotate(frame["text"], frame["date"])
    for found in oriented, annotated:
        assert [one.orientation for one in found] == ["past", None, None, "future"]
    assert math.isnan(oriented[2].scores["past"])
    assert annotated[3].times[0].value == "2021-W11"


def test_a_filtered_column_with_typed_dates():
    dates = pandas.to_datetime(["2020-01-01", "2021-03-10", None])
    frame = pandas.DataFrame({"text": [BACK, AHEAD, AHEAD], "date": dates})[1:]
    for column in frame["date"], frame["date"].to_numpy():
        found = tempocut.annotate(frame["text"], column, only="times")
        assert [document.date for document in found] == ["2021-03-10", None]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (FRENCH.upper(), "fr"),
        (f'<p class="body text" style="color: red">{FRENCH}</p>', "fr"),
        ("Wir werden morgen früh mit dem Zug nach Berlin fahren.", "de"),
        ("Mañana vamos a visitar a mis abuelos en el pueblo.", "es"),
        ("我们明天早上要去北京看望我的朋友。", "zh"),
        ("hotel rates las vegas", None),
        ("We had crème brûlée and café au lait in Paris.", None),
        ("1,1,1, " * 50, None),
        ("Go today \ud83d and then come back again", None),
    ],
)
def test_languages(text, language):
    assert foreign_language(text) == language


def test_no_english_sentence_of_the_tests_is_foreign():
    with (Path(__file__).parents[1] / "times/everyday.tsv").open(encoding="utf-8") as file:
        texts = [row["text"] for row in csv.DictReader(file, delimiter="\t")]
    assert texts and not any(map(foreign_language, texts))


def test_a_source_is_the_same_by_any_path(folder):
    Path("sub").mkdir()
    Path("sub/link.csv").symlink_to("../posts.csv")
    for given in "posts.csv", "sub/../posts.csv", "sub":
        with open_texts([given], ReadOptions()) as texts:
            assert {text.source for text in texts} == {str(folder.resolve() / "posts.csv")}
            assert [text.id_given for text in texts] == [True, False, True]


def test_progress_in_a_file_has_its_time(capsys):
    for level in logging.INFO, logging.WARNING:
        StandardErrorHandler().handle(logging.makeLogRecord({"msg": "Go", "levelno": level}))
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:]{8}[+-]\d\d:\d\d Go\nGo\n", capsys.readouterr().err)


def test_the_spacy_component():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("tempocut", config={"date": "2021-03-10"})
    doc = nlp(f"{BACK} {AHEAD}")
    for one in doc, spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes()):
        times = [(s.text, s.label_, s._.time["value"], s._.orientation) for s in one.spans["times"]]
        assert times == [
            ("last year", "DATE", "2020", "past"),
            ("next week", "DATE", "2021-W11", "future"),
        ]
        assert [sentence._.orientation for sentence in one.sents] == ["past", "future"]
    dated = nlp.make_doc(AHEAD)
    dated._.date = "2020-01-01"
    assert nlp(dated).spans["times"][0]._.time["value"] == "2020-W02"
    assert dated._.orientation == "future"
