"""MC2's relation weights: how often a relation's two ends agree, by a rough labelling."""

import re
from typing import NamedTuple

import numpy as np

from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import ORIENTED, SPLITS, Flags
from tempocut.solver.learning.pairs import Pairs
from tempocut.solver.learning.svm import glosses
from tempocut.solver.seeds import core_seeds, with_hyponyms
from tempocut.wordnet.model import RELATION_TYPES, Wordnet

# The relations that the paper uses, each with the row of its table that weighs it.
PUBLISHED_TYPES = {name: name for name in RELATION_TYPES[: RELATION_TYPES.index("DERIVATION")]}
PUBLISHED_TYPES["DERIVATION"] = "DERIVED_FROM"


class Agreement(NamedTuple):
    """How many of a relation's pairs lie on the same side of a cut, and on different sides."""

    same: int
    different: int

    @property
    def weight(self) -> float:
        """The share that agree; with no pairs to count, MC1's weight."""
        return self.same / (self.same + self.different) if any(self) else 1.0


def relation_weights(wordnet: Wordnet, seeds: Labels, pairs: Pairs) -> list[dict[str, Agreement]]:
    """Return the table of each cut.

    A synset is roughly of a class if its gloss holds a word of that class's core seeds or of
    their direct hyponyms. Each cut counts the pairs that the cuts before it leave.
    """
    core = with_hyponyms(wordnet, core_seeds(wordnet, seeds))
    texts = [gloss.lower() for gloss in glosses(wordnet)]
    holds = {label: _hold_a_word(wordnet, texts, core == label) for label in ORIENTED}
    remaining = np.ones(len(texts), np.bool_)
    tables = []
    for split in SPLITS:
        side = np.any([holds[label] for label in split.source], axis=0)
        counted = remaining[pairs.source] & remaining[pairs.target]
        same = side[pairs.source] == side[pairs.target]
        table = {}
        for row in dict.fromkeys(PUBLISHED_TYPES.values()):
            types = [
                RELATION_TYPES.index(name) for name, to in PUBLISHED_TYPES.items() if to == row
            ]
            agree = same[counted & np.isin(pairs.type, types)]
            table[row] = Agreement(int(agree.sum()), int((~agree).sum()))
        tables.append(table)
        remaining &= side if len(split.source) > 1 else ~side
    return tables


def _hold_a_word(wordnet: Wordnet, texts: list[str], synsets: Flags) -> Flags:
    lemmas = wordnet.synsets.lemmas
    words = sorted({lemma.lower() for row in np.flatnonzero(synsets) for lemma in lemmas[row]})
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b")
    return np.array([bool(words and pattern.search(text)) for text in texts], np.bool_)
