"""MC2's relation weights: how often a relation's two ends agree, by a rough labelling."""

import re
from typing import NamedTuple

import numpy as np

from tempocut.common.labels import ORIENTED
from tempocut.common.schemes import TEMPORAL
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Flags
from tempocut.solver.learning.related_pairs import RelatedPairs
from tempocut.solver.learning.svm import WORD_PATTERN, WordCounts
from tempocut.solver.seeds import core_seeds, with_hyponyms
from tempocut.wordnet.model import RELATION_TYPES, Wordnet

# The relations that the paper uses, each with the row of its table that weighs it.
PUBLISHED_TYPES = {name: name for name in RELATION_TYPES[: RELATION_TYPES.index("DERIVATION")]}
PUBLISHED_TYPES["DERIVATION"] = "DERIVED_FROM"


class PairCounts(NamedTuple):
    """How many of a relation's pairs lie on the same side of a cut, and on different sides."""

    same: int
    different: int

    @property
    def weight(self) -> float:
        """The share that agree; with no pairs to count, MC1's weight."""
        return self.same / (self.same + self.different) if any(self) else 1.0


def rough_labels(wordnet: Wordnet, words: WordCounts, seeds: Labels) -> dict[int, Flags]:
    """Flag, for each direction, the glosses with a word of its core seeds or of their hyponyms."""
    core = with_hyponyms(wordnet, core_seeds(wordnet, seeds))
    return {label: _hold_a_lemma(wordnet, words, core == label) for label in ORIENTED}


def count_agreement(pairs: RelatedPairs, rough: dict[int, Flags]) -> list[dict[str, PairCounts]]:
    """Return the table of each cut, which counts the pairs that the cuts before it leave."""
    remaining = np.ones_like(rough[ORIENTED[0]])
    tables = []
    for split in TEMPORAL.splits:
        side = np.any([rough[label] for label in split.source], axis=0)
        counted = remaining[pairs.source] & remaining[pairs.target]
        same = side[pairs.source] == side[pairs.target]
        table = {}
        for row in dict.fromkeys(PUBLISHED_TYPES.values()):
            types = [
                RELATION_TYPES.index(name) for name, to in PUBLISHED_TYPES.items() if to == row
            ]
            agree = same[counted & np.isin(pairs.type, types)]
            table[row] = PairCounts(int(agree.sum()), int((~agree).sum()))
        tables.append(table)
        remaining &= side if len(split.source) > 1 else ~side
    return tables


def _hold_a_lemma(wordnet: Wordnet, words: WordCounts, synsets: Flags) -> Flags:
    lemmas = {
        each.lower() for row in np.flatnonzero(synsets) for each in wordnet.synsets.lemmas[row]
    }
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(lemmas)))})\b")
    # Only the glosses that have some lemma's longest word need to be searched.
    longest = {max(re.findall(WORD_PATTERN, lemma), key=len, default="") for lemma in lemmas}
    holds: Flags = words.counts @ np.array([word in longest for word in words.vocabulary]) > 0
    holds[holds] = [bool(pattern.search(words.glosses[row])) for row in np.flatnonzero(holds)]
    return holds
