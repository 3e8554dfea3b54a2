"""MC1 and MC2 of Hasanuzzaman et al. (CoNLL 2016), and their SVM alone."""

from typing import Any

import numpy as np

from tempocut.common.schemes import TEMPORAL, Split
from tempocut.lexicon.labelling import Labels
from tempocut.solver.cue_words import strongest
from tempocut.solver.hierarchy import Cut, Floats, Model, examples, make_cut, no_edges
from tempocut.solver.learning.related_pairs import related_pairs
from tempocut.solver.learning.svm import WordCounts, balanced, count_words, fit_svm
from tempocut.solver.methods.relation_weights import (
    PUBLISHED_TYPES,
    PairCounts,
    count_agreement,
    rough_labels,
)
from tempocut.wordnet.model import RELATION_TYPES, Wordnet


class PublishedMethods:
    """Reads a wordnet once, and learns from any seeds."""

    def __init__(self, wordnet: Wordnet) -> None:
        self._wordnet, self.words = wordnet, count_words(wordnet)
        self._pairs = related_pairs(wordnet, PUBLISHED_TYPES)

    def fit_svm_alone(self, seeds: Labels) -> Model:
        """The three classifiers with no edges."""
        return svm_model(self.words, seeds)

    def fit_mc1(self, seeds: Labels) -> Model:
        """Every relation weighs 1."""
        edges = self._pairs.edges
        weights = np.ones(len(edges))
        return Model(
            edges, tuple(_svm_cut(self.words, seeds, split, weights) for split in TEMPORAL.splits)
        )

    def fit_mc2(self, seeds: Labels) -> Model:
        """A relation weighs the share of its pairs that agree; a pair, its heaviest relation."""
        pairs, cuts = self._pairs, []
        settings: dict[str, Any] = {}
        for split, table in zip(TEMPORAL.splits, self.relation_weights(seeds), strict=True):
            settings[split.name] = {name: row.weight for name, row in table.items()}
            by_type = np.zeros(len(RELATION_TYPES))
            for name, published in PUBLISHED_TYPES.items():
                by_type[RELATION_TYPES.index(name)] = table[published].weight
            weights = np.zeros(len(pairs.edges))
            np.maximum.at(weights, pairs.edge, by_type[pairs.type])
            cuts.append(_svm_cut(self.words, seeds, split, weights))
        return Model(pairs.edges, tuple(cuts), {"relation_weights": settings})

    def relation_weights(self, seeds: Labels) -> list[dict[str, PairCounts]]:
        """Return MC2's table for each cut."""
        return count_agreement(self._pairs, rough_labels(self._wordnet, self.words, seeds))


def svm_model(words: WordCounts, labels: Labels) -> Model:
    """Train the three classifiers on any labels."""
    return Model(no_edges(), tuple(_svm_cut(words, labels, split) for split in TEMPORAL.splits))


def _svm_cut(words: WordCounts, seeds: Labels, split: Split, weights: Floats | None = None) -> Cut:
    """Make a cut whose terminal capacities are an SVM's probabilities, from a balanced set."""
    rows, positive = balanced(*examples(split, seeds))
    word_weights, bias = fit_svm(words.counts[rows], positive)
    # This is p - (1 - p), for the probability p with these log-odds.
    evidence = np.tanh((words.counts @ word_weights + bias) / 2)
    return make_cut(split, evidence, weights, strongest(words.vocabulary.__getitem__, word_weights))
