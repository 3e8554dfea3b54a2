"""The training rows, in folds, so that no synset is scored by a classifier that has seen it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.labels import ATEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import ORIENTED

FOLDS = 5
_BACKGROUND_FOR_EACH_ORIENTED_SEED = 8
_LARGEST_BACKGROUND_SHARE = 0.1


class Folds:
    """The seeds, and a background of unlabelled synsets that are presumed atemporal.

    Seeds favour likely synsets, and the background shows what ordinary ones are like. `rows` lists
    both and `labels` labels both. There is a classifier that leaves out each fold, and a last one
    that sees everything. `judge` is the one that scores each synset.
    """

    def __init__(self, seeds: Labels) -> None:
        shuffled = np.random.default_rng(0).permutation(len(seeds)).astype(np.int32)
        unlabelled = shuffled[seeds[shuffled] == NO_LABEL]
        background = min(
            _BACKGROUND_FOR_EACH_ORIENTED_SEED * int(np.isin(seeds, ORIENTED).sum()),
            int(_LARGEST_BACKGROUND_SHARE * len(unlabelled)),
        )
        self.labels = seeds.copy()
        self.labels[unlabelled[:background]] = ATEMPORAL
        rows = shuffled[self.labels[shuffled] != NO_LABEL]
        self.rows = rows[np.argsort(self.labels[rows], kind="stable")]
        self.judge = np.full(len(seeds), FOLDS)
        self.judge[self.rows] = np.arange(len(rows)) % FOLDS
        self.sees = self.judge[:, None] != np.arange(FOLDS + 1)

    def judged(self, opinions: NDArray[Any]) -> NDArray[Any]:
        """Take each synset's own judge's value from an array of shape (n, classifiers)."""
        return np.take_along_axis(opinions, self.judge[:, None], axis=1)[:, 0]
