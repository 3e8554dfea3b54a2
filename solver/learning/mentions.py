"""Features of a synset from the senses of the words in its definition."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tempocut.solver.learning.folds import ByFold
from tempocut.solver.learning.synset_words import SynsetWords
from tempocut.wordnet.model import NO_ROW, Rows, Wordnet

MENTION_FEATURES = ("early mentions", "mentions")


class MentionedSenses:
    """Turns the votes of the synsets that a definition's words name into features."""

    def __init__(self, wordnet: Wordnet, words: SynsetWords) -> None:
        size, senses, stem = words.size, wordnet.senses, words.stem_of[words.word]
        shape = (size, len(words.vocabulary))

        named = np.flatnonzero(words.sense != NO_ROW)
        sense = words.sense[named]
        usual = np.sqrt(senses.count[sense] + 1) / senses.rank[sense].clip(1)
        # The added half discounts a stem whose only sense is rare.
        usual /= np.bincount(stem[named], usual)[stem[named]] + 0.5
        self._meanings = _matrix(usual, stem[named], words.synset[named], shape[::-1])

        used = np.flatnonzero(words.defining & words.content)
        synset = words.synset[used]
        self._early = _matrix(1 / (1 + words.place[used]), synset, stem[used], shape)
        self._mentions = _matrix(1 / (1 + np.bincount(synset)[synset]), synset, stem[used], shape)

    def features(self, votes: ByFold) -> list[ByFold]:
        """Return the `MENTION_FEATURES`, each shaped like `votes`."""
        of_stem = self._meanings @ votes
        return [self._early @ of_stem, self._mentions @ of_stem]


def _matrix(
    values: NDArray[Any], rows: Rows, columns: Rows, shape: tuple[int, int]
) -> sparse.coo_array:
    return sparse.coo_array((values.astype(np.float32), (rows, columns)), shape)
