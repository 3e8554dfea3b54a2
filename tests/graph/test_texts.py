import itertools
import json
from dataclasses import replace

import pytest

import tempocut
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job
from tempocut.loader.text_graphs import text_graph
from tempocut.loader.texts import TextWriter

POSTS = """id,date,text
1,2021-03-10,"We met on Monday. They predicted that prices will rise next week."
2,2021-03-10,"She said ') DETACH DELETE d // yesterday."
"""
SIZES = """RETURN [COUNT { (:Document) }, COUNT { (:Sentence) }, COUNT { (:Event) },
COUNT { (:Time) }, COUNT { ()-[:TLINK]->() }, COUNT { ()-[:EVOKES]->() }]"""


@pytest.fixture
def with_texts(built):
    yield built
    built.cypher("MATCH (n:Document|Sentence|Event|Time) DETACH DELETE n")


def test_texts_reach_the_graph_once_and_answer_the_saved_queries(with_texts, tmp_path):
    place, posts = with_texts, tmp_path / "posts.csv"
    posts.write_text(POSTS)
    output, _ = place.run("annotate", posts, "--to-neo4j", "--format", "jsonl")
    assert output == place.run("annotate", posts)[0]
    records = list(map(json.loads, output.splitlines()))
    sizes = place.value(SIZES)
    fields = ("sentences", "events", "times", "links")
    assert sizes[:5] == [2, *(sum(len(record[name]) for record in records) for name in fields)]
    assert place.run("annotate", posts, "--to-neo4j") == (
        "",
        "Dates are from the column 'date'\nAnnotating 2 texts\n"
        "0 texts written to Neo4j, and 2 were there already\n",
    )
    assert place.value(SIZES) == sizes

    assert [row["value"] for row in place.cypher("timeline")] == ["2021-03-08", "2021-W11"]
    assert [row["event"] for row in place.cypher("after", date="12 March 2021")] == ["rise"]
    assert place.cypher("after", date="2021-03-22") == []
    assert "predict.v.01" in [row["name"] for row in place.cypher("corpus-senses")]
    assert place.cypher("documents")[1]["opening"] == "She said ') DETACH DELETE d // yesterday."


def write(place, *texts):
    with Database(place.server) as database, exclusive_job(database) as job:
        writer = TextWriter(job)
        for document, source in texts:
            keys = {event.id: ["gone%2:00:00::", "bode%2:29:00::"] for event in document.events}
            writer.add(text_graph(document, source, keys))
        writer.flush()


@pytest.fixture(scope="module")
def first():
    return tempocut.annotate("We met on Monday. We will ship next week.", "2021-03-10")


@pytest.fixture(scope="module")
def second():
    return tempocut.annotate("It rained.", "2021-03-10")


def texts(place):
    return place.value("RETURN COLLECT { MATCH (d:Document) RETURN d.text ORDER BY d.text }")


def test_a_text_is_replaced_only_by_its_own_file_or_words(small, first, second):
    small.cypher("CREATE (:Document {id: $id, text: 'A user’s own'})", id=first.id)
    write(small, (first, "a.csv"))
    write(small, (first, "moved.csv"), (second, "b.csv"))
    assert texts(small) == ["A user’s own", second.text, first.text]
    small.cypher("MATCH (d {source: 'b.csv'}) SET d.note = 'mine'")
    write(small, (replace(second, text="It snowed."), "b.csv"))
    assert small.value("MATCH (d {note: 'mine'})-->(s:Sentence) RETURN s.text") == "It snowed."
    assert len(texts(small)) == 3


def test_users_data_on_a_replaced_event_is_saved(small, first, second, tmp_path, monkeypatch):
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path))
    write(small, (first, "a.csv"))
    small.cypher("MATCH (e:Event {text: 'ship'}) SET e.note = 'doubtful'")
    write(small, (second, "a.csv"))
    (saved,) = tmp_path.glob("left-over-*")
    (node,) = json.loads(saved.read_text("utf-8"))["nodes"]
    assert (node["properties"]["text"], node["properties"]["note"]) == ("ship", "doubtful")


def test_rows_that_share_an_id_are_both_kept(small, first, second):
    for _ in range(2):
        write(small, (first, "a.csv"), (second, "a.csv"))
        assert texts(small) == [second.text, first.text]


def test_a_write_killed_at_any_point_is_completed(small, first, second, killed_after):
    write(small, (first, "a.csv"))
    whole = small.value(SIZES)
    assert whole[-1] == len(first.events) > 0
    for writes in itertools.count(1):
        write(small, (second, "a.csv"))
        died = killed_after(writes, lambda: write(small, (first, "a.csv")))
        write(small, (first, "a.csv"))
        assert small.value(SIZES) == whole
        if not died:
            break
