import csv
import itertools
import json

import pytest

import tempocut
from tempocut import DatabaseError, InputError

LABELS = "MATCH (s:Synset) RETURN s.name AS name, s.temporal AS temporal"
INCONSISTENT = """
MATCH (s:Synset)
WITH s, {past: s.pPast, present: s.pPresent, future: s.pFuture, atemporal: s.pAtemporal} AS p
WHERE NOT coalesce(
  [label IN labels(s) WHERE label <> 'Synset' | toLower(label)] = [s.temporal]
  AND abs(p.past + p.present + p.future + p.atemporal - 1) < 1e-9
  AND all(label IN keys(p) WHERE 0 <= p[label] <= p[s.temporal])
  AND s.temporal = coalesce(s.manualLabel, s.seedLabel, s.temporal), false)
RETURN count(s)
"""


def labels(place):
    return {row["name"]: row["temporal"] for row in place.cypher(LABELS)}


def test_every_synset_gets_a_label_a_colour_and_scores_that_agree(small):
    assert small.value(INCONSISTENT) == 0
    found = labels(small)
    assert [found[f"{word}.n.01"] for word in ("bygone", "nonce", "offing", "pebble")] == [
        "past",
        "present",
        "future",
        "atemporal",
    ]
    run = small.value("MATCH (run:Run) WHERE NOT (run)--() RETURN run")
    assert (run["number"], run["method"], run["finished"]) == (1, "mc1", True)
    assert isinstance(json.loads(run["settings"]), dict)
    assert sorted(run["future"]) == small.value(
        "RETURN COLLECT { MATCH (s:Future) RETURN s.id ORDER BY s.id }"
    )


def test_solving_again_writes_no_synset_but_mends_a_tampered_one(small):
    assert small.solve().written == 0
    small.cypher("MATCH (s {name: 'pebble.n.01'}) SET s:Past")
    small.cypher("MATCH (s {name: 'goose.n.01'}) SET s.temporal = 'future'")
    small.cypher("MATCH (s {name: 'soon.r.01'}) REMOVE s.pPast")
    assert small.solve().written == 3
    assert small.value(INCONSISTENT) == 0


def test_a_killed_write_is_reported_everywhere_and_completed(small, killed_after, tmp_path):
    for writes in itertools.count(1):
        method = ["mc1", "svm"][writes % 2]
        if not killed_after(writes, lambda method=method: small.solve(method=method)):
            break
        assert small.value(INCONSISTENT) == 0
        for reader in [
            lambda: tempocut.explain("offing.n.01", server=small.server),
            lambda: tempocut.export(tmp_path / "labels.tsv", server=small.server),
            lambda: tempocut.solve(within="MATCH (s:Past) RETURN s", server=small.server),
        ]:
            with pytest.raises(DatabaseError, match=f"run {writes + 1} is unfinished"):
                reader()
        if writes == 2:
            assert "unfinished" in small.run("query", "counts")[1]
            assert "unfinished" in small.run("review")[1]
        assert small.solve(method=method).run == writes + 1
        assert small.solve(method=method, dry_run=True).written == 0
    assert writes > 3


def test_a_correction_beats_a_seed_spreads_and_is_listed(small, made_up_seeds):
    before = labels(small)
    small.run("correct", "Predict.V.1", "Past", "--by", "O'Neil", "--note", "') DELETE s //")
    output, _ = small.run("solve", "--method", "mc1", "--seeds", made_up_seeds)
    changed = {name for name, label in labels(small).items() if label != before[name]}
    assert {"predict.v.01", "bode.v.01"} <= changed
    assert {line.split()[0] for line in output.splitlines()[3:]} == changed
    assert small.value(INCONSISTENT) == 0
    (row,) = small.cypher("corrections")
    assert (row["by"], row["note"], row["applied"]) == ("O'Neil", "') DELETE s //", True)
    assert {row["name"] for row in small.cypher("run-diff")} == changed
    tempocut.correct("predict%2:29:00::", None, server=small.server)
    small.solve()
    assert labels(small) == before
    assert small.cypher("run-diff", before=1, after=3) == []


def test_a_dry_run_reports_what_a_real_one_does_and_writes_nothing(small):
    small.cypher("MATCH (s {name: 'predict.v.01'}) SET s.manualLabel = 'past'")
    before, dry = labels(small), small.solve(dry_run=True)
    assert (labels(small), small.value("RETURN COUNT { (:Run) }")) == (before, 1)
    assert dry.changes == small.solve().changes != ()


@pytest.mark.parametrize(
    "within",
    [
        "MATCH (s:Synset {pos: 'v'}) RETURN s",
        "MATCH (s:Synset {pos: 'v'}) RETURN collect(s.id)",
        "MATCH (s:Synset {pos: 'v'}) RETURN s.name, 1",
        "MATCH p = ()-[:TROPONYM]->() RETURN p",
    ],
)
def test_within_changes_only_what_the_query_returns(small, within, caplog):
    small.cypher(
        "MATCH (s) WHERE s.name IN ['predict.v.01', 'goose.n.01'] SET s.manualLabel = 'past'"
    )
    solved = tempocut.solve(within=within, server=small.server)
    assert {change.name for change in solved.changes} == {"predict.v.01", "bode.v.01"}
    assert (solved.written, solved.method) == (2, "mc1")
    assert "1 correction outside" in caplog.text
    assert {row["name"] for row in small.cypher("run-diff")} == {"predict.v.01", "bode.v.01"}


def test_within_with_nothing_corrected_gives_the_whole_solves_scores(small):
    tempocut.solve(within="MATCH (s:Synset) WHERE s.name < 'p' RETURN s", server=small.server)
    assert small.solve().written == 0


@pytest.mark.parametrize(
    ("within", "cause"),
    [("RETURN 1", "returns no synset"), ("MATCH (s) DETACH DELETE s", "writes")],
)
def test_within_refuses_a_query_that_is_no_subgraph(small, within, cause):
    with pytest.raises(InputError, match=cause):
        tempocut.solve(within=within, server=small.server)


def test_misspelt_corrections_are_named(small, caplog):
    small.cypher("MATCH (s {name: 'goose.n.01'}) SET s.manualLabel = 'pats'")
    with pytest.raises(InputError, match=r"'pats' on goose\.n\.01"):
        small.solve()
    small.cypher("MATCH (s {name: 'goose.n.01'}) SET s.manualLabel = ' Past'")
    small.cypher("MATCH (s {name: 'soon.r.01'}) SET s.manual_label = 'past'")
    small.cypher("MATCH (w:Word {lemma: 'soon'}) SET w.manualLabel = 'past'")
    small.solve()
    assert labels(small)["goose.n.01"] == "past"
    assert "manual_label on soon.r.01, manualLabel on the word soon" in caplog.text


def test_users_own_synsets_and_relations_take_part(small):
    small.cypher(
        "MATCH (s {name: 'tomorrow.n.01'}) "
        "CREATE (s)-[:HYPONYM]->(:Synset {id: 'mine', definition: 'yet to come'})"
        "<-[:SENSE]-(:Word {lemma: 'l8r'})"
    )
    small.solve()
    assert small.value("MATCH (s:Synset {id: 'mine'}) RETURN s.temporal") == "future"


def test_explain_names_the_words_neighbours_and_seeds(small):
    found = tempocut.explain("offing.n.01", server=small.server)
    assert [decision.taken for decision in found.decisions][-1] == ["future"]
    assert all(d.own_pull + d.neighbours_pull >= 0 for d in found.decisions)
    last = found.decisions[-1]
    assert dict(last.words)["come"] > 0
    assert [(n.name, n.measure) for n in last.neighbours] == [("future.n.01", 1.0)]
    assert [(n.name, n.measure) for n in found.seeds] == [("future.n.01", 1)]
    assert "for future (+) or for present (-)" in small.run("explain", "offing.n.01")[0]
    assert "such as offing.n.01" in small.refusal("explain", "offing")


def test_neo4j_and_files_alone_give_the_same_export(own, made_up, made_up_seeds, tmp_path):
    common = ("build", "--wordnet", made_up, "--seeds", made_up_seeds, "--out")
    own.run(*common, tmp_path / "graph.tsv")
    own.run(*common, tmp_path / "files.tsv", "--no-neo4j", NEO4J_URI="bolt://unused.invalid")
    assert (tmp_path / "graph.tsv").read_bytes() == (tmp_path / "files.tsv").read_bytes()
    with (tmp_path / "graph.tsv").open(encoding="utf-8") as file:
        exported = {row["name"]: row["temporal"] for row in csv.DictReader(file, delimiter="\t")}
    assert exported == labels(own)
    assert "overwrite the input" in own.refusal(*common, made_up_seeds)
