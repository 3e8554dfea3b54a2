import itertools
import json
import socket
from functools import partial

import pytest

import tempocut
from tempocut import DatabaseError
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job


def test_the_graph_has_the_documented_shape(own, made_up):
    tempocut.load(made_up, server=own.server)
    (table,) = own.cypher("MATCH (s:Synset {name: 'table.n.01'}) RETURN s {.*, id: null} AS s")
    assert table["s"] == {
        "id": None,
        "name": "table.n.01",
        "pos": "n",
        "satellite": False,
        "lexfile": "noun.Tops",
        "lemmas": ["table"],
        "definition": "a solid piece of furniture",
        "examples": ["a table, with commas", " spaced "],
    }
    assert own.value("MATCH (:Word {lemma: 'rock'})-[s]->() RETURN s") == {
        "type": "SENSE",
        "key": "rock%1:03:00::",
        "form": "Rock",
        "rank": 1,
        "count": 0,
    }
    assert own.value("MATCH (w:Word {lemma: 'goose'}) RETURN w.forms") == ["geese"]
    relation = "MATCH (:Synset {name: $a})-[r]->(:Synset {name: $b}) RETURN r"
    assert own.value(relation, a="pebble.n.01", b="rock.n.01") == {"type": "HYPERNYM"}
    assert own.value(relation, a="predict.v.01", b="bode.v.01") == {"type": "TROPONYM"}
    assert own.value(relation, a="rock.n.01", b="geology.n.01") == {
        "type": "DOMAIN",
        "kind": "topic",
    }
    assert own.value(relation, a="past.n.01", b="future.n.01") == {
        "type": "ANTONYM",
        "fromWord": "past",
        "toWord": "future",
    }


def test_loading_again_writes_nothing(own, made_up, killed_after):
    tempocut.load(made_up, server=own.server)
    assert not killed_after(0, lambda: tempocut.load(made_up, server=own.server))
    assert "already loaded" in own.run("load", "--wordnet", made_up)[0]


def test_replace_restores_deleted_parts_of_the_same_wordnet(small, made_up, caplog):
    tempocut.correct("offing.n.01", "past", server=small.server)
    whole = small.dump()
    assert tempocut.load(made_up, replace=True, server=small.server).already_there
    small.cypher("MATCH (s {name: 'pebble.n.01'}) DETACH DELETE s")
    assert tempocut.load(made_up, server=small.server).already_there
    assert "--replace restores them" in caplog.text
    tempocut.load(made_up, replace=True, server=small.server)
    assert small.dump() == whole


def test_a_load_killed_at_any_point_is_refused_by_solve_and_completed(own, made_up, killed_after):
    load = partial(tempocut.load, made_up, server=own.server)
    load()
    whole = own.dump()
    for writes in itertools.count(1):
        own.wipe()
        if not killed_after(writes, load):
            break
        with pytest.raises(DatabaseError, match="unfinished"):
            tempocut.solve(server=own.server)
        load()
        assert own.dump() == whole
    assert writes > 5


def test_another_wordnet_needs_replace(small, made_up_later):
    before = small.dump()
    assert "--replace" in small.refusal("load", "--wordnet", made_up_later)
    assert small.dump() == before


ATTACH = """
MATCH (offing:Synset {name: 'offing.n.01'}), (goose:Synset {name: 'goose.n.01'}),
      (table:Synset {name: 'table.n.01'}), (chair:Synset {name: 'chair.n.01'}),
      (pebble:Synset {name: 'pebble.n.01'})-[kind:HYPERNYM]->(),
      (stone:Word {lemma: 'stone'}), (nonce:Word {lemma: 'nonce'})
SET offing.manualLabel = 'past', offing.manualBy = 'me', offing:Checked, stone.note = 'hard',
    goose.manualLabel = 'future', goose.manualAt = datetime(), nonce.note = 'rare',
    table.legs = 4, chair.back = true, kind.note = 'sure'
CREATE (n:Note {text: 'mine'})-[:ABOUT {weight: 2}]->(offing), (n)-[:ABOUT]->(goose),
       (n)-[:ABOUT]->(chair), (offing)-[:ANTONYM]->(pebble),
       (:Word {lemma: 'l8r'})-[:SENSE]->(offing), (:Run {number: 7, miles: 3}),
       (:Wordnet {name: 'x'})
"""


def assert_attachments_were_carried(place, saved):
    (offing,) = place.cypher(
        "MATCH (s:Synset {name: 'offing.n.01'}) RETURN s, labels(s) AS labels, "
        "COUNT { (s)<-[:ABOUT {weight: 2}]-(:Note) } AS notes, "
        "[(s)-[:ANTONYM]->(o) | o.name] AS antonyms, "
        "COLLECT { MATCH (s)<-[:SENSE]-(w) RETURN w.lemma ORDER BY w.lemma } AS words"
    )
    assert (offing["s"]["manualLabel"], offing["s"]["manualBy"]) == ("past", "me")
    assert not {"temporal", "tempocutKeys"} & offing["s"].keys()
    assert sorted(offing["labels"]) == ["Checked", "Synset"]
    assert (offing["notes"], offing["antonyms"]) == (1, ["pebble.n.01"])
    assert offing["words"] == ["l8r", "offing"]
    merged = "MATCH (s:Synset {name: 'table.n.01'})<-[:ABOUT]-(:Note) RETURN [s.legs, s.back]"
    assert place.value(merged) == [4, True]
    assert place.value("MATCH (w:Word {lemma: 'stone'}) RETURN w.note") == "hard"
    assert place.value("MATCH ({name: 'pebble.n.01'})-[r:HYPERNYM]->() RETURN r.note") == "sure"
    assert place.value("RETURN COUNT { (:Run {miles: 3}) } + COUNT { (:Wordnet {name: 'x'}) }") == 2
    assert place.value("RETURN COUNT { (:TempocutHeld) } + COUNT { (:Word {lemma: 'nonce'}) }") == 0
    nodes = [node for path in saved for node in json.loads(path.read_text("utf-8"))["nodes"]]
    by_name = {n["properties"].get("name") or n["properties"]["lemma"]: n for n in nodes}
    assert by_name.keys() == {"goose.n.01", "nonce"}
    assert by_name["nonce"]["properties"]["note"] == "rare"
    assert by_name["goose.n.01"]["properties"]["manualLabel"] == "future"
    (about,) = by_name["goose.n.01"]["relationships"]
    assert (about["type"], about["other"]["properties"]) == ("ABOUT", {"text": "mine"})


def test_replace_keeps_what_users_attached_and_names_the_file_of_the_rest(
    small, made_up_later, tmp_path
):
    small.cypher(ATTACH)
    _, messages = small.run(
        "load", "--wordnet", made_up_later, "--replace", TEMPOCUT_HOME=str(tmp_path)
    )
    (saved,) = tmp_path.glob("left-over-*")
    assert str(saved) in messages and "1 of them corrected" in messages
    assert_attachments_were_carried(small, [saved])
    assert "no labels yet" in small.run("query", "counts")[1]


def test_a_replace_killed_at_any_point_loses_nothing(
    own, made_up, made_up_later, killed_after, tmp_path, monkeypatch
):
    replace = partial(tempocut.load, made_up_later, replace=True, server=own.server)
    graphs = []
    for writes in itertools.count():
        monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / str(writes)))
        own.wipe()
        tempocut.load(made_up, server=own.server)
        own.cypher(ATTACH)
        died = killed_after(writes, replace)
        replace()
        assert_attachments_were_carried(own, (tmp_path / str(writes)).glob("left-over-*"))
        graphs.append(own.dump())
        if not died:
            break
    assert all(graph == graphs[-1] for graph in graphs)


def test_corrections_that_disagree_on_a_merged_synset_are_saved(small, made_up_later):
    tempocut.correct("table.n.01", "past", server=small.server)
    tempocut.correct("chair.n.01", "future", server=small.server)
    loaded = tempocut.load(made_up_later, replace=True, server=small.server)
    (saved,) = json.loads(loaded.left_over.read_text("utf-8"))["nodes"]
    kept = small.value("MATCH (s:Synset {name: 'table.n.01'}) RETURN s.manualLabel")
    assert {kept, saved["properties"]["manualLabel"]} == {"past", "future"}


@pytest.mark.parametrize("label", ["Word", "Synset"])
def test_a_users_own_words_or_synsets_are_refused_before_any_write(own, made_up, label):
    own.cypher(f"CREATE (:{label} {{text: 'mine'}})")
    with pytest.raises(DatabaseError, match="did not load"):
        tempocut.load(made_up, replace=True, server=own.server)
    assert own.value("MATCH (n) RETURN collect(n.text)") == ["mine"]
    assert own.value("RETURN COUNT { () }") == 1


@pytest.mark.parametrize(
    ("name", "pattern"),
    [("mine", "(n:Word) ON (n.text)"), ("tempocut_synset_id", "(n:Other) ON (n.id)")],
)
def test_an_index_in_the_way_is_refused_before_any_write(own, made_up, name, pattern):
    own.cypher("DROP CONSTRAINT tempocut_synset_id IF EXISTS")
    own.cypher(f"CREATE INDEX {name} FOR {pattern}")
    try:
        with pytest.raises(DatabaseError, match=name):
            tempocut.load(made_up, server=own.server)
        assert own.value("RETURN COUNT { () }") == 0
    finally:
        own.cypher(f"DROP INDEX {name}")


def test_a_newer_schema_is_refused(small):
    small.cypher("MATCH (w:Wordnet) SET w.schemaVersion = 99")
    with pytest.raises(DatabaseError, match="upgrade tempocut"):
        small.solve()
    assert "upgrade tempocut" in small.run("query", "RETURN 1")[1]


def test_a_second_job_is_turned_away_while_readers_go_on(small):
    with Database(small.server) as database, exclusive_job(database):
        assert "another tempocut job" in small.refusal("solve")
        assert small.value("RETURN COUNT { (:Synset) } > 0 AND COUNT { (:TempocutLock) } = 0")
    assert small.solve().run == 2


def test_a_job_that_lost_its_lock_writes_no_more(own):
    with Database(own.server) as database, exclusive_job(database) as job:
        own.cypher(
            "SHOW TRANSACTIONS YIELD transactionId AS id, activeLockCount, currentQuery "
            "WHERE activeLockCount > 0 AND coalesce(currentQuery, '') = '' "
            "TERMINATE TRANSACTIONS id YIELD message RETURN message"
        )
        with pytest.raises(DatabaseError, match="lost its hold"):
            job.write("write_model", data=b"", checksum="")
    assert own.value("RETURN COUNT { () }") == 0


def test_a_wrong_password_and_a_server_that_is_down_end_in_one_line(own):
    assert "NEO4J_PASSWORD" in own.refusal("query", "RETURN 1", NEO4J_PASSWORD="wrong")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        uri = f"bolt://127.0.0.1:{silent.getsockname()[1]}"
        assert f"{uri} does not answer" in own.refusal("solve", "--uri", uri)
    assert "nowhere" in own.refusal("query", "RETURN 1", "--database", "nowhere")
    assert "secret" not in own.refusal("query", "RETURN 1", "--uri", "bolt://me:secret@localhost")
