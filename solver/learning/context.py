"""What the senses that a definition mentions say of its synset."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tempocut.solver.learning.wording import Wording
from tempocut.wordnet.model import NO_ROW, Rows, Wordnet

# A belief about each synset (rows), as each of several classifiers (columns) holds it.
Beliefs = NDArray[np.float32]
CONTEXT_FEATURES = ("early mentions", "mentions")


class Context:
    """Turns beliefs about the other synsets into features of each one."""

    def __init__(self, wordnet: Wordnet, wording: Wording) -> None:
        size, senses, stem = wording.size, wordnet.senses, wording.stem_of[wording.word]
        shape = (size, len(wording.vocabulary))

        named = np.flatnonzero(wording.sense != NO_ROW)
        sense = wording.sense[named]
        usual = np.sqrt(senses.count[sense] + 1) / senses.rank[sense].clip(1)
        # The added half keeps a stem with one rare sense from being taken at its word.
        usual /= np.bincount(stem[named], usual)[stem[named]] + 0.5
        self._meanings = _matrix(usual, stem[named], wording.synset[named], shape[::-1])

        used = np.flatnonzero(wording.defining & wording.content)
        synset = wording.synset[used]
        self._early = _matrix(1 / (1 + wording.place[used]), synset, stem[used], shape)
        self._mentions = _matrix(1 / (1 + np.bincount(synset)[synset]), synset, stem[used], shape)

    def features(self, beliefs: Beliefs) -> list[Beliefs]:
        """Return the `CONTEXT_FEATURES`, each shaped like `beliefs`."""
        of_stem = self._meanings @ beliefs
        return [self._early @ of_stem, self._mentions @ of_stem]


def _matrix(
    values: NDArray[Any], rows: Rows, columns: Rows, shape: tuple[int, int]
) -> sparse.coo_array:
    return sparse.coo_array((values.astype(np.float32), (rows, columns)), shape)
