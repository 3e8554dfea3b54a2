"""What a run keeps of the one before: its method, its seeds and its capacities."""

import json
import shutil

import numpy as np
import pytest

import tempocut
from tempocut import DatabaseError, InputError
from tempocut.api.connection import connect
from tempocut.common.labels import LABELS
from tempocut.cypher.graph_state import read_state
from tempocut.cypher.library import saved_queries
from tempocut.solver.store.pull import pull_wordnet
from tempocut.solver.store.synset_labels import run_labelling

SEEDS = "MATCH (s:Synset) WHERE s.seedLabel IS NOT NULL RETURN s.name AS name, s.seedLabel AS label"
SOLVED = "MATCH (s:Synset) RETURN s ORDER BY s.id"


def seeds(place):
    return {row["name"]: row["label"] for row in place.cypher(SEEDS)}


def test_a_plain_solve_or_build_keeps_the_method_and_seeds_of_a_file_that_is_gone(
    small, made_up, made_up_later, made_up_seeds, tmp_path, caplog
):
    mine = shutil.copy(made_up_seeds, tmp_path / "mine.csv")
    mine.write_text(mine.read_text() + "goose.n.01,past\n")
    small.solve(seeds=mine, method="mc2")
    mine.unlink()
    before = seeds(small)
    for solved in (
        tempocut.solve(server=small.server),
        tempocut.build(made_up, server=small.server),
    ):
        assert (solved.method, solved.seeds, solved.written) == ("mc2", "mine.csv", 0)
    assert tempocut.solve(method="svm", server=small.server).seeds == "mine.csv"

    assert tempocut.build(made_up_later, replace=True, server=small.server).method == "svm"
    gone = {"goose.n.01", "chair.n.01"}
    assert seeds(small) == {name: label for name, label in before.items() if name not in gone}
    assert "1 of your 15 seeds do not fit Made-up WordNet 2.0.1: goose.n.01" in caplog.text
    tempocut.load(made_up, replace=True, server=small.server)
    tempocut.solve(server=small.server)
    assert seeds(small) == before
    assert [row["seeds"] for row in small.cypher("runs")] == ["mine.csv"] * 6 + ["seeds.csv"]


def test_a_plain_solve_completes_a_killed_one_with_its_seeds(small, killed_after, tmp_path):
    more = tmp_path / "more.csv"
    more.write_text("goose.n.01,past")
    assert killed_after(1, lambda: small.solve(seeds=[small.solve.keywords["seeds"], more]))
    solved = tempocut.solve(server=small.server)
    assert (solved.run, solved.seeds) == (2, "seeds.csv + more.csv")
    assert ("goose.n.01", "seed") in [(change.name, change.cause) for change in solved.changes]


def test_capacities_are_reused_with_the_very_same_result(small):
    small.solve(method="default")
    tempocut.correct("predict.v.01", "past", server=small.server)
    assert not small.solve(method="default").learned
    reused = small.cypher(SOLVED)
    small.cypher("MATCH (model:TempocutModel) DELETE model")
    assert small.solve(method="default").learned
    assert small.cypher(SOLVED) == reused


def test_any_edit_to_what_a_method_reads_makes_it_learn_anew(small):
    small.solve(method="default")
    goose = "MATCH (s {name: 'goose.n.01'})<-[sense:SENSE]-(), (other {name: 'bode.v.01'}) "
    for edit in [
        "SET s.definition = replace(s.definition, 'large', 'lager')",
        "SET s.examples = ['yet to come']",
        "SET s.lemmas = ['gosse']",
        "SET sense.count = 3",
        "SET sense.key = 'gosse%1:03:00::'",
        "CREATE (s)-[:HYPERNYM]->(other)",
        "MATCH (s)-[r:HYPERNYM]->() DELETE r CREATE (s)-[:ANTONYM]->(other)",
        "MATCH (s)-[r:ANTONYM]->() DELETE r",
        "CREATE (:Synset {id: 'mine'})",
    ]:
        small.cypher(goose + edit)
        assert tempocut.solve(server=small.server).learned, edit
    small.cypher(goose + "SET s.mine = 1, s.manualLabel = 'past' CREATE (s)-[:MINE]->(other)")
    assert not tempocut.solve(server=small.server).learned
    assert tempocut.solve(method="mc2", server=small.server).learned


def test_a_build_leaves_capacities_that_the_next_solve_reuses(own, made_up, made_up_seeds):
    built = json.loads(
        own.run("build", "--wordnet", made_up, "--seeds", made_up_seeds, "--format", "json")[0]
    )
    assert (built["run"], built["written"], built["seeds"]) == (1, 26, "seeds.csv")
    tempocut.correct("goose.n.01", "past", server=own.server)
    solved = json.loads(own.run("solve", "--format", "json")[0])
    assert (solved["learned"], solved["written"], sum(solved["counts"].values())) == (False, 1, 26)
    assert solved["changes"][0].items() >= {"name": "goose.n.01", "cause": "corrected"}.items()


def test_progress_rises_to_the_whole(small):
    stages = []
    small.solve(method="svm", progress=lambda stage, share: stages.append((share, stage)))
    assert stages == sorted(stages) and stages[-1][0] == 1
    assert "Computing capacities" in dict(stages).values()


def test_an_earlier_run_has_its_labels_seeds_and_corrections_but_no_scores(small):
    tempocut.correct("goose.n.01", "past", server=small.server)
    small.solve()
    with connect(small.server) as database:
        wordnet = pull_wordnet(database, read_state(database))
        then = run_labelling(database, read_state(database), wordnet)
        tempocut.correct("goose.n.01", "future", server=small.server)
        small.solve(method="svm")
        again = run_labelling(database, read_state(database), wordnet, 2)
    for column in ("labels", "seeds", "manual"):
        assert getattr(again, column).tolist() == getattr(then, column).tolist()
    assert LABELS[again.manual.max()] == "past"
    assert np.isnan(again.scores).all() and not np.isnan(then.scores).any()


def test_an_unknown_run_is_an_error(small, made_up_later):
    with pytest.raises(InputError, match="there is no run 7"):
        tempocut.compare_runs(1, 7, server=small.server)
    with pytest.raises(DatabaseError):
        small.cypher(saved_queries()["run-diff"].text.replace("-1 /*", "7 /*"))
    tempocut.build(made_up_later, replace=True, server=small.server)
    with pytest.raises(InputError, match="run 1 was on another wordnet"):
        tempocut.compare_runs(server=small.server)
