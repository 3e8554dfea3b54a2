"""Graphs that b7ca0c0 and 790bd9c wrote, by `schema_1/write_fixtures.py`, opened by this one."""

import base64
import gzip
import itertools
import json
from pathlib import Path

import pytest
from neo4j.time import DateTime

import tempocut
from tempocut.cypher.database import Database

FIXTURES = Path(__file__).with_name("schema_1")
ROWS = """date,text
2021-03-10,Hello.
2021-03-10,He sneezed on Monday.
2021-03-10,She will sleep next week.
2021-03-10,Thanks!
"""


@pytest.fixture
def restore(own, tmp_path, monkeypatch):
    """Put a graph of an earlier schema into the server."""
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / "home"))

    def typed(value):
        if "bytes" in value:
            return base64.b64decode(value["bytes"])
        return DateTime.from_iso_format(value["datetime"]) if "datetime" in value else value

    def run(name, *more, schema=1):
        path = FIXTURES.with_name(f"schema_{schema}") / f"{name}.json.gz"
        text = gzip.decompress(path.read_bytes()).decode()
        text = text.replace("/tmp/tempocut-schema-1", tmp_path.as_posix())
        graph = json.loads(text, object_hook=typed)
        own.restore(graph)
        with Database(own.server) as database:
            for statement in more:
                database.write_text(statement, {})
        return graph

    return run


def everything(place):
    """The graph, but for moments at which the migration ran."""
    rows = place.cypher(
        "MATCH (n) RETURN labels(n) AS labels, n {.*, recorded: null} AS n, "
        "[(n)-[r]->() | r] AS out"
    )
    return sorted(
        json.dumps(
            [sorted(row["labels"]), row["n"], sorted(map(sorted, map(dict.items, row["out"])))],
            sort_keys=True,
        )
        for row in rows
    )


def changed_keys(own, old):
    """The properties of the old graph that no node has with the same value now."""
    now = own.cypher("MATCH (n) RETURN labels(n) AS labels, n")
    changed = set()
    for labels, properties in old["nodes"]:
        plain = {k: v for k, v in properties.items() if not isinstance(v, bytes | DateTime)}
        twins = [row["n"] for row in now if sorted(row["labels"]) == labels]
        changed.update(min(([k for k in plain if n.get(k) != plain[k]] for n in twins), key=len))
    return changed


def test_the_first_call_upgrades_the_graph_and_loses_nothing(own, restore):
    old = restore("wndb")
    assert own.value("MATCH (w:Wordnet) RETURN w.schemaVersion") == 3
    assert changed_keys(own, old) == {"schemaVersion", "definition", "source", "lemma"}
    assert own.value("RETURN COUNT { ()-[:!CORRECTS]->() }") == len(old["links"])

    definition = "MATCH (s:Synset {name: $name}) RETURN s.definition"
    assert own.value(definition, name="barely.r.01") == "only a very short time before"
    assert own.value(definition, name="table.n.01") == "my own words"
    assert [row["name"] for row in own.cypher("senses", word="Sneezed")] == ["sneeze.v.01"]
    assert own.value("MATCH (w:ForeignWord) RETURN w.lemma") == "aujourd'hui"
    assert own.value("MATCH (d:Document {key: 'own'}) RETURN size(keys(d))") == 3
    documents = own.cypher("documents")
    assert len({row["key"] for row in documents}) == len(documents) == 6
    assert "standard input" in [row["source"] for row in documents]
    assert len(own.cypher("timeline", document="1")) == 3
    solved = tempocut.solve(server=own.server)
    assert (solved.run, solved.method) == (3, "mc1")
    assert own.value("MATCH (s {name: 'offing.n.01'}) RETURN [s.temporal, s.manualBy]") == [
        "past",
        "ann",
    ]


def test_a_graph_of_schema_2_keeps_every_value_and_goes_on(own, restore, tmp_path):
    old = restore("wndb", schema=2)
    assert own.value("MATCH (w:Wordnet) RETURN w.schemaVersion") == 3
    assert changed_keys(own, old) == {"schemaVersion", "lookupForms"}
    assert own.value("RETURN COUNT { ()-->() }") >= len(old["links"])
    best = "reduce(top = 0.0, p IN [s.pPast, s.pPresent, s.pFuture, s.pAtemporal] | "
    best += "CASE WHEN p > top THEN p ELSE top END)"
    assert own.value(f"MATCH (s:Synset) RETURN collect(DISTINCT s.temporalScore = {best})") == [
        True
    ]

    assert [(row["scheme"], row["run"]) for row in own.cypher("schemes")] == [("temporal", 2)]
    assert [entry.label for entry in tempocut.history("bode.v.01", server=own.server)] == [
        None,
        "past",
    ]
    assert tempocut.explain("offing.n.01", server=own.server).label == "past"
    assert "offing.n.01" in [change.name for change in tempocut.compare_runs(server=own.server)]
    solved = tempocut.solve(server=own.server)
    assert (solved.run, solved.method, solved.seeds) == (3, "mc1", "seeds.csv")
    assert own.value("MATCH (s:Present {name: 'pebble.n.01'}) RETURN s.manualBy") == "bo"
    assert own.value("RETURN COUNT { (:TempocutModel) }") == 1


def test_an_export_says_what_an_old_run_did_not_record(own, restore, tmp_path):
    restore("wndb")
    _, messages = own.run("export", "--run", 1, "--out", tmp_path / "first.tsv")
    assert "Run 1 did not record its corrections" in messages


def test_old_texts_are_known_again_and_keep_their_edits(own, restore, tmp_path):
    restore("wndb")
    # Links may be a user's in the edited text, and where the wordnet lacks an event's sense.
    unsure = """MATCH (e:Event)-[r:TLINK|EVOKES]->() WHERE r.tempocutOriginal IS NULL
    RETURN collect(DISTINCT e.text)"""
    assert sorted(own.value(unsure)) == ["See", "sleep"]
    (tmp_path / "rows.csv").write_text(ROWS)
    (tmp_path / "posts.csv").write_text("id,date,text\n1,2021-03-10,I sneezed yesterday, twice.\n")
    before = {row["key"] for row in own.cypher("documents")}
    own.run("annotate", tmp_path / "rows.csv", tmp_path / "posts.csv", "--to-neo4j")
    assert [row["opening"] for row in own.cypher("documents") if row["key"] not in before] == [
        "Hello."
    ]
    assert own.value("MATCH (d {note: 'mine'}) RETURN d.text") == "He sneezed on Monday."
    assert own.value("MATCH (t:Time {text: 'next week'}) RETURN t.value") == "2021-W12"
    assert own.value("MATCH ({text: 'sleep'})-[:TLINK]->(e:Event) RETURN e.text") == "sneezed"


@pytest.mark.parametrize(("schema", "steps"), [(1, 8), (2, 2)])
def test_an_upgrade_killed_at_any_point_is_completed(own, restore, killed_after, schema, steps):
    restore("wndb", schema=schema)
    whole = everything(own)
    restore("wndb", schema=schema)
    # Each try gets one commit further, from wherever the last one was killed.
    for writes in itertools.count(1):
        if not killed_after(writes, lambda: own.cypher("RETURN 1")):
            break
    assert writes > steps and everything(own) == whole


def test_capitalised_words_lose_their_lead_and_counts_are_carried(own, restore):
    restore("lmf")
    rows = own.cypher(
        "MATCH ()-[r:SENSE]->(s) RETURN [s.id, s.name, r.rank, r.count > 0] AS row ORDER BY s.id"
    )
    assert [row["row"] for row in rows] == [
        ["x-cat", "cat.n.01", 1, True],
        ["x-era", "my.era", 1, True],
        ["x-runs", "era.n.02", 2, False],
        ["x-scan", "cat.n.02", 2, False],
    ]


def test_without_its_file_the_old_wordnet_is_saved_whole_by_a_replace(own, restore, made_up):
    restore("lmf")
    left_over = tempocut.load(made_up, replace=True, server=own.server).left_over
    assert len(json.loads(left_over.read_text("utf-8"))["nodes"]) == 4

    restore("lmf")
    assert tempocut.load(FIXTURES / "capitals.xml", server=own.server).already_there
    left_over = tempocut.load(made_up, replace=True, server=own.server).left_over
    (node,) = json.loads(left_over.read_text("utf-8"))["nodes"]
    assert node["properties"]["name"] == "my.era"


def test_relations_that_a_faulty_server_gave_one_type_get_their_own(own, restore):
    restore("wndb")
    whole = own.dump()
    restore(
        "wndb",
        "MATCH (a:Synset)-[r]->(b) CREATE (a)-[x:ALSO_SEE]->(b) SET x = properties(r) DELETE r",
    )
    assert own.dump() == whole


@pytest.mark.parametrize("schema", [1, 2])
def test_an_unfinished_load_is_completed_in_the_new_schema(own, restore, schema):
    restore("lmf", "MATCH (w:Wordnet) SET w.finished = false, w.imported = true", schema=schema)
    tempocut.load(FIXTURES / "capitals.xml", server=own.server)
    assert own.cypher("senses", word="cats")[0]["synset"] == "x-cat"
