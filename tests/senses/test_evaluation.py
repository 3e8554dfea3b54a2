import json

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support
from typer.testing import CliRunner

from tempocut.cli import app
from tempocut.common.bootstrap import estimate
from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS
from tempocut.experiments.senses.parts import part_of, train_part_only
from tempocut.experiments.senses.scoring import (
    agreement,
    confusions,
    direction_measures,
    temporal_measures,
)
from tempocut.experiments.senses.tables import at_best_threshold
from tempocut.solver.seeds import shipped_seeds
from tempocut.wordnet.reading import princeton


@pytest.mark.parametrize("seed", range(3))
def test_weighted_scores_match_scikit_learn(seed):
    random = np.random.default_rng(seed)
    gold, system = random.integers(4, size=(2, 200), dtype=np.int8)
    weights = random.choice([1, 8, 86.5], size=200)
    tables = confusions(gold, system, weights)
    for measures, pair, labels in [
        (direction_measures(tables), (gold, system), [0, 1, 2]),
        (temporal_measures(tables), (gold < 3, system < 3), [True]),
    ]:
        expected = precision_recall_fscore_support(
            *pair, labels=labels, average="micro", sample_weight=weights
        )
        ours = [measures.precision[0], measures.recall[0], measures.f1[0]]
        assert ours == pytest.approx(expected[:3])
    assert tables.sum(axis=(1, 2)) == pytest.approx(weights.sum())


@pytest.mark.parametrize("weights", [np.ones(400), np.linspace(1, 1.001, 400)])
def test_the_interval_of_a_share_is_the_binomial_one(weights):
    gold, system = np.zeros(400, np.int8), np.tile(np.array([0, 3], np.int8), 200)
    recall = estimate(direction_measures(confusions(gold, system, weights)).recall)
    assert recall == pytest.approx((50, 45.1, 54.9), abs=0.6)


def test_kappas_match_their_formulas():
    # Pairs agree 2/3 of the time. By chance 1/4 would, or 13/18 at these labels' frequencies.
    measured = agreement(np.array([[0, 0, 0], [0, 0, 3]], np.int8))
    assert measured[1:3] == pytest.approx((5 / 9, -1 / 5))
    # With a gap pairs agree as often, and 17/25 would by chance.
    measured = agreement(np.array([[0, -1, 0], [0, 0, 3]], np.int8))
    assert measured[1:3] == pytest.approx((5 / 9, -1 / 24))


def test_agreement_with_gaps_and_with_one_label():
    ratings = np.array([[0, 0, 0], [0, 0, -1], [1, 2, 3], [0, 0, 1], [2, -1, -1]], np.int8)
    assert agreement(ratings).majorities == {1: 25, 2: 50, 3: 25}
    assert agreement(np.full((3, 2), 3, np.int8)) == (3, 1, None, {2: 100})


def test_the_best_threshold_weighs_the_rows():
    evidence, directions, gold = np.array([3.0, 2, 1]), np.zeros(3, np.int8), np.array([0, 3, 0])
    assert at_best_threshold(evidence, directions, gold, np.ones(3)).tolist() == [0, 0, 0]
    assert at_best_threshold(evidence, directions, gold, np.array([1, 9, 1])).tolist() == [0, 3, 3]


def test_a_scored_run_keeps_the_shipped_seeds_of_the_train_part_alone():
    princeton30 = princeton()
    assert [part_of(id_) for id_ in ("00001930-n", "00017782-a")] == ["train", "dev"]
    shipped = shipped_seeds(princeton30)
    in_train = np.array([part_of(id_) == "train" for id_ in princeton30.synsets.id])
    assert (shipped[~in_train] >= 0).any()
    assert (train_part_only(princeton30, shipped) == np.where(in_train, shipped, -1)).all()


@pytest.fixture
def evaluate(wordnet, truth, seeds, tmp_path, monkeypatch):
    """Run the command with every synset as a seed, and half of them as gold too."""
    monkeypatch.setattr("tempocut.experiments.senses.run.open_wordnet", lambda _: wordnet)
    monkeypatch.chdir(tmp_path)
    # Its gloss calls the first gold synset past, so only a leak could get it right.
    truth[6] = 3
    lines = [f"{name},{LABELS[n]}" for name, n in zip(wordnet.synsets.name, truth, strict=True)]
    gold = [line for line, seed in zip(lines, seeds, strict=True) if seed < 0]
    for name, rows in [("all.csv", lines), ("gold.csv", gold)]:
        (tmp_path / name).write_text("\n".join(["synset,label", *rows]))

    def run(*options):
        command = ["evaluate", "senses", "gold.csv", "--seeds", "all.csv", "--json", "out.json"]
        result = CliRunner().invoke(app, [*command, *options], catch_exceptions=False)
        return result.stdout, json.loads((tmp_path / "out.json").read_text())

    return run


def test_every_experiment_runs_and_no_gold_label_leaks(evaluate, tmp_path):
    printed, tables = evaluate("--plots", "plots")
    assert " ".join(tables) == (
        "classifiers relations agreement temporal oriented directions edges curve counts"
    )
    assert len(tables["oriented"]) == 8
    for row in tables["oriented"]:
        assert row["precision"]["value"] == pytest.approx(100 * 17 / 18)
        assert row["recall"] == {"value": 100, "low": 100, "high": 100}
    assert "94.4 [" in printed
    assert (tmp_path / "plots" / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_a_file_of_labels_is_scored_alone(evaluate):
    _, tables = evaluate("--labels", "all.csv")
    [row] = tables["oriented"]
    assert (row["system"], row["F1"]["value"]) == ("all.csv", 100)


def test_rows_with_no_weight_count_only_for_agreement(evaluate, wordnet, tmp_path):
    rows = [f"{name},,past,past" for name in wordnet.synsets.name[:3]]
    (tmp_path / "gold.csv").write_text("\n".join(["synset,weight,rater 1,rater 2", *rows]))
    _, tables = evaluate("--method", "svm")
    assert list(tables) == ["agreement"]
    assert [row["majority 3"] for row in tables["agreement"]] == [0, 100]
    with pytest.raises(InputError, match="none can be scored"):
        evaluate("--experiment", "senses")
