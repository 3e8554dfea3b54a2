import numpy as np
import pytest
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from tempocut.common.schemes import TEMPORAL
from tempocut.solver.hierarchy import Model, make_cut, no_edges
from tempocut.solver.learning.arcs import KINDS, Arcs, related_pairs
from tempocut.solver.learning.folds import FOLDS, TrainingSet, held_out_margins
from tempocut.solver.learning.logistic import Prior, fit_bounded, fit_sparse
from tempocut.solver.learning.synset_words import stems


@pytest.fixture
def problem():
    random = np.random.default_rng(1)
    features = random.normal(size=(300, 40)) * (random.random((300, 40)) < 0.1)
    positive = features @ random.normal(size=40) + random.normal(size=300) > 0
    counts = random.choice([0, 0.5, 1], size=300)
    return features, positive, counts


def scikit_learn(features, positive, counts):
    model = LogisticRegression(fit_intercept=False, tol=1e-9)
    return model.fit(features, positive, sample_weight=counts).coef_[0]


def test_a_few_passes_come_near_the_minimum(problem):
    features, positive, counts = problem
    weights = fit_sparse(sparse.csr_array(features), positive, counts)

    def loss(trial):
        return (
            counts @ np.logaddexp(0, np.where(positive, -1, 1) * (features @ trial))
            + trial @ trial / 2
        )

    assert loss(weights) == pytest.approx(loss(scikit_learn(*problem)), rel=0.005)


def test_bounded_fit_matches_scikit_learn_and_keeps_its_bounds(problem):
    features, positive, counts = problem
    free, bounded = (
        fit_bounded(features.T, positive, counts, Prior(np.zeros(40), 1, lowest), np.zeros(40))
        for lowest in (-np.inf, 0)
    )
    assert free == pytest.approx(scikit_learn(*problem), abs=1e-4)
    kept = bounded > 0
    assert bounded.min() == 0
    assert bounded[kept] == pytest.approx(
        scikit_learn(features[:, kept], positive, counts), abs=1e-4
    )


def test_stems_join_derived_words_but_not_short_lookalikes():
    assert len(set(stems(["predict", "predictor", "predictably", "predictions"], [True] * 4))) == 1
    words = ["planned", "past", "pastor", "1820"]
    assert stems(words, [True] * 4) == ["plan", "past", "pastor", "0000"]
    assert stems([], []) == []


def test_every_fold_has_its_share_of_each_class_and_of_the_background():
    seeds = np.random.default_rng(0).choice([-1, 0, 1, 2, 3], 500, p=[0.8, *[0.05] * 4])
    training = TrainingSet(seeds.astype(np.int8), TEMPORAL)
    assert set(np.flatnonzero(seeds >= 0)) < set(np.flatnonzero(training.fold < FOLDS))
    assert ((training.fold == FOLDS) == (training.labels < 0)).all()
    for label in range(4):
        assert np.ptp(np.bincount(training.fold[training.labels == label])) <= 1


def test_no_seed_gets_its_margins_from_a_model_that_saw_it():
    def remember(seen):
        evidence = np.where(seen >= 0, 9, 1)
        return Model(no_edges(), tuple(make_cut(split, evidence) for split in TEMPORAL.splits))

    seeds = np.array([-1, 0, 1, 2, 3] * 4, np.int8)
    assert held_out_margins(remember, seeds).tolist() == [[0, 1, 1, 1, 1] * 4] * 3


def test_an_edge_beside_a_seed_weighs_the_pull_on_its_free_end(make_wordnet, entries):
    wordnet = make_wordnet(entries[:2], [(0, "HYPONYM", 1)])
    ties, pulls = Arcs(wordnet, related_pairs(wordnet)), np.zeros(len(KINDS))
    pulls[KINDS.index("hypernym")], pulls[KINDS.index("hyponym")] = 4, 2
    for fixed, weight in [((True, False), 4), ((False, True), 2), ((False, False), 3)]:
        assert ties.undirected(pulls, np.array(fixed)).tolist() == [weight]
