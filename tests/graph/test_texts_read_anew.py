"""Mail, Word and PDF files that 790bd9c stored (see `schema_2/write_texts.py`), read again."""

import base64
import gzip
import json
import re
import runpy
from pathlib import Path

import pytest
from neo4j.time import DateTime

FIXTURES = Path(__file__).with_name("schema_2")
NOTES = "MATCH (n:{}) WHERE n.note IS NOT NULL RETURN n.note AS note, n.text AS text"


@pytest.fixture
def texts(own, tmp_path, monkeypatch):
    def typed(value):
        if "bytes" in value:
            return base64.b64decode(value["bytes"])
        return DateTime.from_iso_format(value["datetime"]) if "datetime" in value else value

    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / "home"))
    graph = gzip.decompress((FIXTURES / "texts.json.gz").read_bytes()).decode()
    # The keys of texts are made from their source's `origin`, which stays as it was.
    graph = re.sub('(?<!"origin": ")/tmp/tempocut-schema-2', tmp_path.as_posix(), graph)
    own.restore(json.loads(graph, object_hook=typed))
    runpy.run_path(FIXTURES / "write_texts.py")["write_files"](tmp_path / "texts")
    return tmp_path / "texts"


def notes(place, label):
    return {row["note"]: row["text"] for row in place.cypher(NOTES.format(label))}


@pytest.mark.parametrize("folder", ["texts", "moved"])
def test_no_text_is_doubled_and_notes_stay(own, texts, folder):
    keys = {row["key"] for row in own.cypher("documents")}
    texts = texts.rename(texts.with_name(folder))
    own.run("annotate", texts, "--to-neo4j")
    assert {row["key"] for row in own.cypher("documents")} == keys
    assert len(keys) == len(notes(own, "Document")) == 8
    documents = notes(own, "Document")
    assert "March 15 at 3 pm" in next(new for old, new in documents.items() if "in HTML" in old)
    assert own.value("MATCH (d:Document {id: '2015-08-26'}) RETURN d.date") == "2015-08-26"
    times = notes(own, "Time")
    assert (times["June 12"], times["October\n1"]) == ("June 1", "October 2023")
    assert times["tomorrow"] == "tomorrow"
    sentences = notes(own, "Sentence")
    assert sentences["Hi Bob, your trip is booked."] == "Hi Bob, your trip is booked."
    assert "October 2023 and leave" in next(new for old, new in sentences.items() if "keys" in old)
    assert own.value("MATCH (s:Sentence {text: 'Nothing else was decided.'}) RETURN s.page") == 3
    assert "and 8 there already" in own.run("annotate", texts, "--to-neo4j")[1]


def test_another_text_under_an_old_name_is_another_document(own, texts):
    (texts / "two-columns.pdf").replace(texts / "running-header.pdf")
    own.run("annotate", texts / "running-header.pdf", "--to-neo4j")
    assert len(own.cypher("documents")) == 9
    assert all(old == new for old, new in notes(own, "Document").items())
