"""What a synset's surroundings say of it: the senses that it mentions, its namesakes, its kin."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tempocut.solver.learning.ties import KINDS, Ties
from tempocut.solver.learning.wording import Wording
from tempocut.wordnet.model import NO_ROW, Rows, Wordnet

# A belief about each synset (rows), as each of several classifiers (columns) holds it.
Beliefs = NDArray[np.float32]
CONTEXT_FEATURES = ("early mentions", "mentions", "namesakes", "siblings")


class Context:
    """Turns beliefs about the other synsets into features of each one."""

    def __init__(self, wordnet: Wordnet, wording: Wording, ties: Ties) -> None:
        size, senses, stem = wording.size, wordnet.senses, wording.stem_of[wording.word]
        shape = (size, len(wording.vocabulary))

        named = np.flatnonzero(wording.sense != NO_ROW)
        sense = wording.sense[named]
        usual = np.sqrt(senses.count[sense] + 1) / senses.rank[sense].clip(1)
        # The added half keeps a stem with one rare sense from being taken at its word.
        usual /= np.bincount(stem[named], usual)[stem[named]] + 0.5
        self._meanings = _matrix(usual, stem[named], wording.synset[named], shape[::-1])
        self._namesakes = _Groups(wording.synset[named], stem[named], shape)

        used = np.flatnonzero(wording.defining & wording.content)
        synset = wording.synset[used]
        self._early = _matrix(1 / (1 + wording.place[used]), synset, stem[used], shape)
        self._mentions = _matrix(1 / (1 + np.bincount(synset)[synset]), synset, stem[used], shape)

        upwards = np.isin(ties.kind, [KINDS.index("hypernym"), KINDS.index("cluster head")])
        self._siblings = _Groups(ties.receiver[upwards], ties.sender[upwards], (size, size))

    def features(self, beliefs: Beliefs) -> list[Beliefs]:
        """Return the `CONTEXT_FEATURES`, each shaped like `beliefs`."""
        of_stem = self._meanings @ beliefs
        return [
            self._early @ of_stem,
            self._mentions @ of_stem,
            self._namesakes.others(beliefs),
            self._siblings.others(beliefs),
        ]


class _Groups:
    """Synsets in overlapping groups."""

    def __init__(self, members: Rows, groups: Rows, shape: tuple[int, int]) -> None:
        self._members = _matrix(np.ones(len(members)), members, groups, shape)
        self._members.sum_duplicates()
        self._members.data[:] = 1
        members, groups = self._members.coords
        weight = 1 / (np.bincount(groups)[groups] - 0.5) / np.sqrt(np.bincount(members)[members])
        self._weighted = _matrix(weight, members, groups, shape)
        self._own = np.bincount(members, weight, shape[0]).astype(np.float32)[:, None]

    def others(self, beliefs: Beliefs) -> Beliefs:
        """Return the mean belief of each synset's fellow members, summed over its groups."""
        others: Beliefs = self._weighted @ (self._members.T @ beliefs) - self._own * beliefs
        return others


def _matrix(
    values: NDArray[Any], rows: Rows, columns: Rows, shape: tuple[int, int]
) -> sparse.coo_array:
    return sparse.coo_array((values.astype(np.float32), (rows, columns)), shape)
