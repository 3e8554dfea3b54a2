"""MC1 and MC2 of Hasanuzzaman et al. (CoNLL 2016), and their SVM alone."""

from typing import Any

import numpy as np

from tempocut.lexicon.labelling import Labels
from tempocut.solver.cues import strongest
from tempocut.solver.hierarchy import SPLITS, Cut, Floats, Model, Split, make_cut, no_edges
from tempocut.solver.learning.pairs import related_pairs
from tempocut.solver.learning.svm import WordCounts, balanced, count_words, fit_svm
from tempocut.solver.methods.relation_weights import PUBLISHED_TYPES, relation_weights
from tempocut.wordnet.model import RELATION_TYPES, Wordnet


def fit_svm_alone(wordnet: Wordnet, seeds: Labels) -> Model:
    """The three classifiers with no edges."""
    return svm_model(count_words(wordnet), seeds)


def svm_model(words: WordCounts, labels: Labels) -> Model:
    """Train the three classifiers on any labels."""
    return Model(no_edges(), tuple(_svm_cut(words, labels, split) for split in SPLITS))


def fit_mc1(wordnet: Wordnet, seeds: Labels) -> Model:
    """Every relation weighs 1."""
    words, edges = count_words(wordnet), related_pairs(wordnet, PUBLISHED_TYPES).edges
    weights = np.ones(len(edges))
    return Model(edges, tuple(_svm_cut(words, seeds, split, weights) for split in SPLITS))


def fit_mc2(wordnet: Wordnet, seeds: Labels) -> Model:
    """A relation weighs the share of its pairs that agree; a pair takes its heaviest relation."""
    words, pairs = count_words(wordnet), related_pairs(wordnet, PUBLISHED_TYPES)
    cuts = []
    settings: dict[str, Any] = {}
    for split, table in zip(SPLITS, relation_weights(wordnet, seeds, pairs), strict=True):
        settings[split.name] = {name: row.weight for name, row in table.items()}
        by_type = np.zeros(len(RELATION_TYPES))
        for name, published in PUBLISHED_TYPES.items():
            by_type[RELATION_TYPES.index(name)] = table[published].weight
        weights = np.zeros(len(pairs.edges))
        np.maximum.at(weights, pairs.edge, by_type[pairs.type])
        cuts.append(_svm_cut(words, seeds, split, weights))
    return Model(pairs.edges, tuple(cuts), {"relation_weights": settings})


def _svm_cut(words: WordCounts, seeds: Labels, split: Split, weights: Floats | None = None) -> Cut:
    """Make a cut whose terminal capacities are an SVM's probabilities, from a balanced set."""
    rows, positive = balanced(*split.examples(seeds))
    word_weights, bias = fit_svm(words.counts[rows], positive)
    # This is p - (1 - p), for the probability p with these log-odds.
    evidence = np.tanh((words.counts @ word_weights + bias) / 2)
    return make_cut(split, evidence, weights, strongest(words.vocabulary.__getitem__, word_weights))
