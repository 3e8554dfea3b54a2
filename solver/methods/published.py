"""MC1 and MC2 of Hasanuzzaman et al. (CoNLL 2016), and their SVM alone."""

import re
from typing import Any, NamedTuple

import numpy as np

from tempocut.common.labels import ORIENTED
from tempocut.common.schemes import TEMPORAL, Split
from tempocut.lexicon.labelling import Labels
from tempocut.solver.cue_words import strongest
from tempocut.solver.hierarchy import Cut, Flags, Floats, Model, examples, make_cut, no_edges
from tempocut.solver.learning.arcs import RelatedPairs, related_pairs
from tempocut.solver.learning.svm import WORD_PATTERN, WordCounts, balanced, count_words, fit_svm
from tempocut.solver.seeds import core_seeds, with_hyponyms
from tempocut.wordnet.model import RELATION_TYPES, Wordnet

# The relations that the paper uses, each mapped to the row of its table that gives the weight.
PUBLISHED_TYPES = {name: name for name in RELATION_TYPES[: RELATION_TYPES.index("DERIVATION")]}
PUBLISHED_TYPES["DERIVATION"] = "DERIVED_FROM"


class PairCounts(NamedTuple):
    """How many of a relation's pairs lie on the same side of a cut, and on different sides."""

    same: int
    different: int

    @property
    def weight(self) -> float:
        """The share of pairs that agree, or 1 as in MC1 if there are no pairs."""
        return self.same / (self.same + self.different) if any(self) else 1.0


def count_agreement(pairs: RelatedPairs, rough: dict[int, Flags]) -> list[dict[str, PairCounts]]:
    """Return a table for each cut, counting only the pairs that earlier cuts have not labelled."""
    remaining = np.ones_like(rough[ORIENTED[0]])
    tables = []
    for split in TEMPORAL.splits:
        side = np.any([rough[label] for label in split.source], axis=0)
        counted = remaining[pairs.source] & remaining[pairs.target]
        same = side[pairs.source] == side[pairs.target]
        table = {}
        for row in dict.fromkeys(PUBLISHED_TYPES.values()):
            types = [name for name, to in PUBLISHED_TYPES.items() if to == row]
            agree = same[counted & pairs.of_types(types)]
            table[row] = PairCounts(int(agree.sum()), int((~agree).sum()))
        tables.append(table)
        remaining &= side if len(split.source) > 1 else ~side
    return tables


def _mentions_any(wordnet: Wordnet, words: WordCounts, synsets: Flags) -> Flags:
    """Flag the glosses that contain a lemma of any of the given synsets."""
    lemmas = {
        each.lower() for row in np.flatnonzero(synsets) for each in wordnet.synsets.lemmas[row]
    }
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(lemmas)))})\b")
    # Only the glosses that have some lemma's longest word need to be searched.
    longest = {max(re.findall(WORD_PATTERN, lemma), key=len, default="") for lemma in lemmas}
    holds: Flags = words.counts @ np.array([word in longest for word in words.vocabulary]) > 0
    holds[holds] = [bool(pattern.search(words.glosses[row])) for row in np.flatnonzero(holds)]
    return holds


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
        """Weight each relation type by how often its ends agree. An edge takes its heaviest."""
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
        wordnet = self._wordnet
        core = with_hyponyms(wordnet, core_seeds(wordnet, seeds))
        # A gloss gets a rough label if it has a word of that label's core seeds or their hyponyms.
        rough = {label: _mentions_any(wordnet, self.words, core == label) for label in ORIENTED}
        return count_agreement(self._pairs, rough)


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
