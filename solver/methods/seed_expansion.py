"""Reconstructions of TempoWordNet's three ways of growing the seeds, from their descriptions.

Each adds synsets to the oriented lists, step by step, until the cross-validated accuracy of a gloss
classifier falls. The last classifier before the fall labels everything.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from tempocut.common.labels import ATEMPORAL, ORIENTED
from tempocut.common.schemes import TEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Flags, Model, cut_labels
from tempocut.solver.learning.arcs import related_pairs
from tempocut.solver.learning.svm import WordCounts, cross_validate
from tempocut.solver.methods.published import svm_model
from tempocut.solver.seeds import spread_along
from tempocut.wordnet.model import Rows, Wordnet

Growth = Callable[[Labels], Labels]
_KEEP_MEANING = ("HYPONYM", "TROPONYM", "SIMILAR_TO", "ALSO_SEE", "DERIVATION", "DERIVED_FROM")
_MOST_STEPS = 10
_GROWTH_PER_STEP = 0.2


class TempoWordNetMethods:
    """Learns from any seeds of one wordnet."""

    def __init__(self, wordnet: Wordnet, words: WordCounts) -> None:
        self._wordnet, self._words = wordnet, words

    def fit_twnl(self, seeds: Labels) -> Model:
        """Each step follows the relations that tend to keep meaning."""
        wordnet = self._wordnet
        return _grow(self._words, seeds, lambda lists: spread_along(wordnet, lists, _KEEP_MEANING))

    def fit_twnp(self, seeds: Labels) -> Model:
        """Each step adds the synsets that the classifier is surest of."""
        words = self._words
        return _grow(words, seeds, lambda lists: _add_surest(words, lists, lists == NO_LABEL))

    def fit_twnh(self, seeds: Labels) -> Model:
        """Each step adds the surest of the synsets that a relation joins to the lists."""
        return _grow(self._words, seeds, self._add_surest_neighbours)

    @cached_property
    def _edges(self) -> Rows:
        return related_pairs(self._wordnet).edges

    def _add_surest_neighbours(self, labels: Labels) -> Labels:
        close = np.zeros(len(labels), np.bool_)
        close[self._edges[np.isin(labels, ORIENTED)[self._edges].any(axis=1)]] = True
        return _add_surest(self._words, labels, close & (labels == NO_LABEL))


def _grow(words: WordCounts, seeds: Labels, growth: Growth) -> Model:
    labels = seeds
    accuracy = [cross_validate(words, _with_enough_atemporal(labels), TEMPORAL.splits[0]).accuracy]
    while len(accuracy) <= _MOST_STEPS:
        grown = growth(labels)
        reached = cross_validate(words, _with_enough_atemporal(grown), TEMPORAL.splits[0]).accuracy
        if reached < accuracy[-1] or np.array_equal(grown, labels):
            break
        labels = grown
        accuracy.append(reached)
    model = svm_model(words, _with_enough_atemporal(labels))
    return Model(model.edges, model.cuts, {"steps": len(accuracy) - 1, "accuracy": accuracy})


def _add_surest(words: WordCounts, labels: Labels, allowed: Flags) -> Labels:
    model = svm_model(words, _with_enough_atemporal(labels))
    guesses = cut_labels(model, labels)
    candidates = np.flatnonzero(allowed & (guesses != ATEMPORAL))
    surest_first = candidates[np.argsort(-model.cuts[0].evidence[candidates], kind="stable")]
    added = surest_first[: int(np.ceil(_GROWTH_PER_STEP * np.isin(labels, ORIENTED).sum()))]
    grown = labels.copy()
    grown[added] = guesses[added]
    return grown


def _with_enough_atemporal(labels: Labels) -> Labels:
    """Label random synsets atemporal, until there are as many of those as oriented ones."""
    lacking = np.isin(labels, ORIENTED).sum() - (labels == ATEMPORAL).sum()
    shuffled = np.random.default_rng(0).permutation(len(labels))
    balanced = labels.copy()
    balanced[shuffled[labels[shuffled] == NO_LABEL][: max(lacking, 0)]] = ATEMPORAL
    return balanced
