import itertools
import json
import shutil
from functools import partial

import pytest

import tempocut
from tempocut import DatabaseError
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job
from tempocut.cypher.schema import ensure_schema
from tempocut.loader.foreign_words import save_left_over_words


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
    assert "geese/n" in own.value("MATCH (w:Word {lemma: 'goose'}) RETURN w.lookupForms")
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
    assert "load --replace` restores them" in caplog.text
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
      (stone:Word {lemma: 'stone'}), (nonce:Word {lemma: 'nonce'}),
      (past:Synset {name: 'past.n.01'})<-[use:SENSE]-(:Word {lemma: 'yore'})
SET offing.manualLabel = 'past', offing.manualBy = 'me', offing:Checked, stone.note = 'hard',
    goose.manualLabel = 'future', goose.manualAt = datetime(), nonce.note = 'rare',
    table.legs = 4, chair.back = true, kind.note = 'sure', pebble.definition = 'a wee stone',
    past.examples = past.examples + 'long ago', use.count = 99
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
    edited = """MATCH ({lemma: 'yore'})-[use]->(past), (pebble {name: 'pebble.n.01'})
    RETURN [pebble.definition, past.examples, use.count]"""
    assert place.value(edited) == ["a wee stone", ["in days of yore", "long ago"], 99]
    marks = "RETURN COUNT { (n)-[r]-() WHERE coalesce(n.tempocutEdits, r.tempocutEdits) > '' }"
    assert place.value(marks) == 0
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
    tempocut.load(made_up, server=own.server)
    own.cypher(ATTACH)
    attached, graphs = own.snapshot(), []
    for writes in itertools.count():
        monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / str(writes)))
        own.restore(attached)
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
        with Database(own.server) as database:
            ensure_schema(database, "constraints")


def test_a_newer_schema_is_refused(small):
    small.cypher("MATCH (w:Wordnet) SET w.schemaVersion = 99")
    with pytest.raises(DatabaseError, match="upgrade tempocut"):
        small.solve()
    assert "upgrade tempocut" in small.run("query", "RETURN 1")[1]


def test_a_second_job_is_turned_away_while_readers_go_on(small):
    with Database(small.server) as database, exclusive_job(database):
        assert "another tempocut job" in small.refusal("solve", code=75)
        assert small.value("RETURN COUNT { (:Synset) } > 0 AND COUNT { (:TempocutLock) } = 0")
    assert small.solve().run == 2


def test_a_job_that_lost_its_lock_writes_no_more(own):
    with Database(own.server) as database, exclusive_job(database) as job:
        own.cypher(
            "SHOW TRANSACTIONS YIELD transactionId AS id, activeLockCount, currentQuery "
            "WHERE activeLockCount > 0 AND coalesce(currentQuery, '') = '' "
            "TERMINATE TRANSACTIONS id YIELD message RETURN message"
        )
        with pytest.raises(DatabaseError, match="lost its lock"):
            job.write("create_documents", properties=[{}])
    assert own.value("RETURN COUNT { () }") == 0


def test_an_edit_is_merged_with_the_new_editions_and_outlasts_further_replaces(
    own, made_up, made_up_later, tmp_path
):
    reworded = tmp_path / "reworded"
    shutil.copytree(made_up_later, reworded)
    nouns = reworded / "data.noun"
    nouns.write_bytes(nouns.read_bytes().replace(b"days of yore", b"days of myth"))
    tempocut.load(made_up, server=own.server)
    own.cypher(
        "MATCH (s:Synset {name: 'past.n.01'}), (chair:Synset {name: 'chair.n.01'}), "
        "(table:Synset {name: 'table.n.01'}) "
        "SET s.examples = s.examples + 'mine', chair.definition = 'a', table.definition = 'b'"
    )
    examples = "MATCH (s:Synset {name: 'past.n.01'}) RETURN s.examples"
    loaded = tempocut.load(reworded, replace=True, server=own.server)
    assert own.value(examples) == ["in days of myth", "mine"]
    (saved,) = json.loads(loaded.left_over.read_text("utf-8"))["nodes"]
    kept = own.value("MATCH (s:Synset {name: 'table.n.01'}) RETURN s.definition")
    assert {kept, saved["properties"]["definition"]} == {"a", "b"}
    tempocut.load(made_up, replace=True, server=own.server)
    assert own.value(examples) == ["in days of yore", "mine"]


def test_each_type_of_relation_is_counted(own, made_up, caplog):
    tempocut.load(made_up, server=own.server)
    counts = own.cypher("MATCH (:Synset)-[r]->() RETURN type(r) AS type, count(*) AS n")
    assert {row["type"]: row["n"] for row in counts} == {
        "HYPERNYM": 17,
        "HYPONYM": 16,
        "TROPONYM": 1,
        "ANTONYM": 2,
        "DERIVATION": 2,
        "SIMILAR_TO": 2,
        "DOMAIN": 1,
        "DOMAIN_MEMBER": 1,
    }
    own.cypher("MATCH (a)-[r:TROPONYM]->(b) DELETE r CREATE (a)-[:HYPONYM]->(b)")
    tempocut.load(made_up, server=own.server)
    assert "TROPONYM relations were deleted" in caplog.text


def test_merged_synsets_keep_each_relationships_type(own, made_up, made_up_later):
    tempocut.load(made_up, server=own.server)
    own.cypher(
        "MATCH (s:Synset) WHERE s.name IN ['table.n.01', 'chair.n.01'] "
        "CREATE (s)<-[:ONE]-(:Note), (s)-[:`two `` \\u005C`]->(:Note)"
    )
    tempocut.load(made_up_later, replace=True, server=own.server)
    types = own.value("MATCH ({name: 'table.n.01'})-[r]-(:Note) RETURN collect(type(r))")
    assert sorted(types) == ["ONE", "ONE", "two ` \\", "two ` \\"]


def test_the_command_prints_json(own, made_up):
    output, _ = own.run("load", "--wordnet", made_up, "--format", "json")
    assert json.loads(output) == {
        "wordnet": "Made-up WordNet 1.0",
        "synsets": 26,
        "already_there": False,
        "left_over": None,
    }


def test_a_list_of_left_over_words_replaces_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path))
    earlier = tmp_path / "left-over-fra.tsv"
    earlier.write_text("earlier")
    paths = {save_left_over_words([("1-n", "fra", "hier")], "fra") for _ in range(2)}
    assert paths == {tmp_path / "left-over-fra-2.tsv"}
    assert earlier.read_text() == "earlier"
