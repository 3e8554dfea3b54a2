import numpy as np
import pytest
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from tempocut.solver.learning.folds import Folds
from tempocut.solver.learning.logistic import Examples, fit_dense, fit_sparse
from tempocut.solver.learning.pairs import related_pairs
from tempocut.solver.learning.ties import KINDS, Ties
from tempocut.solver.learning.wording import stems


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


def test_sparse_fit_matches_scikit_learn(problem):
    features, positive, counts = problem
    weights = fit_sparse(sparse.csr_array(features.astype(np.float32)), positive, counts, 100)
    assert weights == pytest.approx(scikit_learn(*problem), abs=1e-3)


def test_dense_fit_matches_scikit_learn_and_keeps_its_bounds(problem):
    features, positive, counts = problem
    examples, prior = Examples(features.T, positive, counts), np.zeros(40)
    free = fit_dense(examples, prior, 1, np.zeros(40, bool))
    assert free == pytest.approx(scikit_learn(*problem), abs=1e-4)
    bounded = fit_dense(examples, prior, 1, np.ones(40, bool))
    kept = bounded > 0
    assert bounded.min() == 0
    assert bounded[kept] == pytest.approx(
        scikit_learn(features[:, kept], positive, counts), abs=1e-4
    )


def test_stems_join_derived_words_but_not_short_lookalikes():
    assert len(set(stems(["predict", "predictor", "predictably", "predictions"]))) == 1
    assert stems(["plans", "past", "pastor", "1820s"]) == ["plan", "past", "pastor", "0000"]
    assert stems([]) == []


def test_no_synset_is_judged_by_a_classifier_that_saw_it():
    seeds = np.random.default_rng(0).choice([-1, 0, 1, 2, 3], 500, p=[0.8, *[0.05] * 4])
    folds = Folds(seeds.astype(np.int8))
    assert not folds.judged(folds.sees)[folds.rows].any()
    assert set(np.flatnonzero(seeds >= 0)) < set(folds.rows)


def test_an_edge_beside_a_seed_weighs_the_pull_on_its_free_end(make_wordnet, entries):
    wordnet = make_wordnet(entries[:2], [(0, "HYPONYM", 1)])
    ties, pulls = Ties(wordnet, related_pairs(wordnet)), np.zeros(len(KINDS))
    pulls[KINDS.index("hypernym")], pulls[KINDS.index("hyponym")] = 4, 2
    for fixed, weight in [((True, False), 4), ((False, True), 2), ((False, False), 3)]:
        assert ties.undirected(pulls, np.array(fixed)).tolist() == [weight]
