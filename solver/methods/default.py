"""The default method."""

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from tempocut.common.labels import ATEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.cues import strongest
from tempocut.solver.hierarchy import SPLITS, Model, make_cut
from tempocut.solver.learning.pairs import related_pairs
from tempocut.wordnet.model import Wordnet


def fit_default(wordnet: Wordnet, seeds: Labels) -> Model:
    """Logistic regression on each synset's words and its neighbours', with log-odds as evidence."""
    size = len(seeds)
    parts = zip(wordnet.synsets.lemmas, wordnet.synsets.definition, strict=True)
    vectoriser = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\w+")
    own = vectoriser.fit_transform(" ".join([*lemmas, definition]) for lemmas, definition in parts)
    names = vectoriser.get_feature_names_out()
    edges = related_pairs(wordnet).edges
    degree = np.maximum(np.bincount(edges.ravel(), minlength=size), 1)
    start, end = edges.ravel(), edges[:, ::-1].ravel()
    mean = sparse.csr_matrix((1 / degree[start], (start, end)), (size, size))
    unlabelled = np.random.default_rng(0).permutation(np.flatnonzero(seeds == NO_LABEL))
    labels = seeds.copy()
    labels[unlabelled[: size // 40]] = ATEMPORAL
    cuts = []
    for split in SPLITS:
        rows, positive = split.examples(labels)
        features = sparse.hstack([own[rows], mean[rows] @ own])
        fitted = LogisticRegression(C=30, solver="liblinear").fit(features, positive)
        direct, indirect = np.split(fitted.coef_[0], 2)
        evidence = (
            own @ direct
            + mean @ (own @ indirect)
            + fitted.intercept_[0]
            + 0.7 * (split is SPLITS[0])
        )
        weights = 0.25 * degree[edges].max(axis=1) ** -0.5
        cuts.append(make_cut(split, evidence, weights, strongest(names.__getitem__, direct)))
    return Model(edges, tuple(cuts))
