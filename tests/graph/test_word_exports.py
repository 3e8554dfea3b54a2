import csv
import logging

import pytest
from typer.testing import CliRunner

import tempocut
from tempocut.api.connection import connect
from tempocut.commands.lookup import app as lookup_command
from tempocut.lexicon.local_record import local_labels_path, read_local_labels
from tempocut.solver.store.local_labels import remember_local_labels

FRENCH = {"demain": "tomorrow", "aujourd'hui": "today", "antiquité": "antiquity", "table": "past"}


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def french(small):
    small.cypher(
        "UNWIND keys($words) AS word MATCH (s:Synset {name: $words[word] + '.n.01'}) "
        "CREATE (:ForeignWord {lemma: word, lang: 'fra'})-[:SENSE {form: word}]->(s)",
        words=FRENCH,
    )
    return small


def test_foreign_words_reach_queries_and_exports(french, tmp_path):
    def orientation(word):
        rows = french.cypher("word-orientation", word=word)
        labels = ["past", "present", "future", "atemporal"]
        return [(row["word"], row["lang"], max(labels, key=row.get)) for row in rows]

    assert orientation("Aujourd’hui") == [("aujourd'hui", "fra", "present")]
    assert orientation("tomorrows") == [("tomorrow", None, "future")]
    assert orientation("table") == [("table", None, "atemporal"), ("table", "fra", "past")]
    typed = {"AUJOURD’HUI": ["today.n.01"], "antiquite": ["antiquity.n.01"], "\\E(": [], "": []}
    for word, names in typed.items():
        assert [row["name"] for row in french.cypher("foreign-senses", word=word)] == names

    tempocut.export(tmp_path / "a.csv", format="words", server=french.server)
    words = {(row["word"], row["lang"]): row for row in rows_of(tmp_path / "a.csv")}
    (demain,) = french.cypher("word-orientation", word="demain")
    assert float(words["demain", "fra"]["p_future"]) == pytest.approx(demain["future"], abs=1e-3)
    tempocut.export(tmp_path / "a.dic", lang="fra", server=french.server)
    assert {"table\t1", "demain\t3"} <= set((tmp_path / "a.dic").read_text("utf-8").splitlines())
    tempocut.export(tmp_path / "a.xml", server=french.server)
    assert '<Lemma writtenForm="demain"' in (tmp_path / "a.xml").read_text("utf-8")


def test_a_family_follows_words_and_not_their_synonyms(small):
    small.cypher(
        "MATCH (a:Synset {name: 'prospect.n.01'}), (b:Synset {name: 'forecast.n.01'}) "
        "CREATE (a)-[:DERIVED_FROM {fromWord: 'prospect', toWord: 'forecast'}]->(b)"
    )

    def family(word, **depth):
        return [(row["word"], row["steps"]) for row in small.cypher("family", word=word, **depth)]

    assert family("Predicted") == [("predict", 0), ("forecast", 1), ("prospect", 2)]
    assert family("prospect", depth=1) == [("prospect", 0), ("forecast", 1)]
    assert family("foretell") == [("foretell", 0)]


def test_an_earlier_runs_labels_have_no_scores(small, tmp_path):
    tempocut.correct("tomorrow.n.01", "past", server=small.server)
    last = small.solve().run
    for run, expected in {last - 1: ("future", False), last: ("past", True)}.items():
        tempocut.export(tmp_path / "a.csv", run=run, server=small.server)
        (row,) = (row for row in rows_of(tmp_path / "a.csv") if row["name"] == "tomorrow.n.01")
        assert (row["temporal"], bool(row["p_past"])) == expected
    with pytest.raises(tempocut.InputError, match="99"):
        tempocut.export(tmp_path / "b.csv", run=99, server=small.server)


def test_a_look_up_mentions_other_labels_in_the_local_database(
    small, tmp_path, monkeypatch, caplog
):
    def messages():
        caplog.clear()
        arguments = ["tomorrow", "--labels", str(tmp_path / "a.tsv")]
        assert CliRunner().invoke(lookup_command, arguments).exit_code == 0
        return caplog.text

    def remember():
        with connect(small.server) as database:
            remember_local_labels(database)

    caplog.set_level(logging.INFO, "tempocut")
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path))
    local_labels_path().parent.mkdir()
    tempocut.export(tmp_path / "a.tsv", server=small.server)
    remember()
    assert "differ" not in messages()
    digest = read_local_labels().digest
    small.cypher("CREATE (:Synset:Future {id: 'user-a-n', temporal: 'future'})")
    remember()
    assert read_local_labels().digest != read_local_labels().digest_without_own == digest
    small.cypher("MATCH (s:Synset {id: 'user-a-n'}) DELETE s")
    tempocut.correct("tomorrow.n.01", "past", server=small.server)
    small.solve()
    remember()
    assert "there, tomorrow.n.01 is past" in messages()
    (tmp_path / "a.txt").write_text("See you tomorrow.")
    caplog.clear()
    tempocut.tag_files(tmp_path / "a.txt", labels=tmp_path / "a.tsv")
    assert "The local database's labels differ" in caplog.text
