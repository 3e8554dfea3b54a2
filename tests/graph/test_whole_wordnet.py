"""The main job at its real size."""

import filecmp
import random
import shutil
import time

import nltk
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader

import tempocut
from tempocut import DatabaseError
from tempocut.wordnet.princeton import wordnet30_path


def test_build_labels_all_of_wordnet_and_prints_browsers_address(built):
    assert "Importing into a new database" in built.messages
    assert built.local.browser_url in built.output
    counts = "RETURN [COUNT { (:Synset) }, COUNT { (:Word) }, COUNT { ()-[:SENSE]->() }, "
    assert built.value(counts + "COUNT { (:Synset)-->(:Synset) }]") == [
        117_659,
        147_306,
        206_941,
        377_579,
    ]
    by_label = {row["temporal"]: row["synsets"] for row in built.cypher("counts")}
    assert by_label.keys() == {"past", "present", "future", "atemporal"}
    assert all(f"{count:,} {label}" in built.output for label, count in by_label.items())


def test_building_again_writes_no_synset(built):
    assert "0 synsets written, 0 labels changed" in built.run("build")[0]


def test_the_labels_are_those_of_a_build_with_no_server(built, tmp_path):
    tempocut.export(tmp_path / "graph.tsv", server=built.server)
    tempocut.build(neo4j=False, out=tmp_path / "files.tsv")
    assert filecmp.cmp(tmp_path / "graph.tsv", tmp_path / "files.tsv", shallow=False)


def test_foreign_words_join_the_synsets_once_and_stay_apart_from_english(built, tmp_path):
    words = tmp_path / "fra.tab"
    rows = ["15155891-n\tfra:lemma\tdemain", "04379243-n\tfra:lemma\ttable", "1-n\tfra:lemma\tnul"]
    words.write_text("# Test\tfra\t-\t-\n" + "\n".join(rows), "utf-8")
    assert "1 senses have no synset" in built.run("load", "--words", words)[1]
    assert tempocut.load_words(words, server=built.server) == 2
    (sense,) = built.cypher("foreign-senses", word="Demain")
    assert (sense["lang"], sense["name"], sense["temporal"]) == ("fra", "tomorrow.n.01", "future")
    assert built.value("RETURN COUNT { (:Word) }") == 147_306
    built.cypher("MATCH (w:ForeignWord) DETACH DELETE w")


@pytest.mark.filterwarnings("ignore:The multilingual")
def test_similarities_and_hypernym_paths_are_nltks(built, tmp_path, monkeypatch):
    shutil.unpack_archive(wordnet30_path(), tmp_path, "zip")
    folder = str(next(tmp_path.rglob("data.noun")).parent)
    monkeypatch.setattr(nltk.data, "path", [*nltk.data.path, folder])
    monkeypatch.setattr(WordNetCorpusReader, "map_wn", lambda *_: None)
    oracle, chance = WordNetCorpusReader(folder, None), random.Random(0)
    # Finding the depth of all nouns would take NLTK ten seconds.
    oracle._max_depth |= {("n", False): 19, ("v", True): 13, **{(p, True): 1 for p in "asr"}}
    synsets = [s for word in ("person", "run", "early", "paris") for s in oracle.synsets(word)]
    with tempocut.Connection(built.server) as neo4j:
        for first, second in (chance.choices(synsets, k=2) for _ in range(60)):
            names = {"synset": first.name(), "other": second.name()}
            (row,) = tempocut.query("similarity", names, server=neo4j)
            lch = first.lch_similarity(second) if first.pos() == second.pos() else None
            assert [row["path"], row["wuPalmer"], row["leacockChodorow"]] == pytest.approx(
                [first.path_similarity(second), first.wup_similarity(second), lch]
            ), names
            paths = tempocut.query("hypernym-paths", {"synset": first.name()}, server=neo4j)
            assert sorted(row["path"] for row in paths) == sorted(
                [synset.name() for synset in path] for path in first.hypernym_paths()
            )


def test_the_only_problem_of_wordnet_30_is_its_own_cycle(built):
    assert [(row["detail"], row["inSource"]) for row in built.cypher("problems")] == [
        ("restrain.v.01 > inhibit.v.04 > restrain.v.01", True)
    ]
    assert "problem" not in built.messages


def test_a_small_heap_takes_a_killed_load_a_build_and_a_replace(small_heap, built, made_up):
    own = small_heap
    loading = own.start("load")
    while loading.poll() is None and own.value("RETURN COUNT { (:Synset) }") < 20_000:
        time.sleep(0.25)
    loading.kill()
    loading.communicate()
    with pytest.raises(DatabaseError, match="unfinished"):
        tempocut.solve(server=own.server)
    solved = tempocut.build(server=own.server)
    assert solved.written == 117_659
    assert solved.counts == {row["temporal"]: row["synsets"] for row in built.cypher("counts")}
    assert own.dump() == built.dump(), "Bolt and the importer must make the same graph"
    loaded = tempocut.load(made_up, replace=True, server=own.server)
    assert own.value("RETURN COUNT { (:Synset) }") == loaded.synsets


def test_the_senses_query_finds_what_lookup_does(built):
    words = """went|looking forward|anticipated|geese|axes|better|number|Went_On|o’clock|days|pass|
    today's|look-forward|déjà vu|A.M.|attorneys general|no such word|"|\\|"""
    with tempocut.Connection(built.server) as neo4j:
        for word in words.split("|"):
            rows = tempocut.query("senses", {"word": word.strip()}, server=neo4j)
            assert [row["synset"] for row in rows] == [s.synset for s in tempocut.lookup(word)], (
                word
            )
