"""The labels of a wordnet's synsets."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tempocut.common.labels import LABELS, Label

# One entry a synset: an index into LABELS, or NO_LABEL.
Labels = NDArray[np.int8]
NO_LABEL = -1


@dataclass(frozen=True, eq=False)
class Labelling:
    """Labels and scores, one row a synset in the wordnet's order.

    `scores` has shape (n, 4), in the order of `LABELS`. `seeds` and `manual` hold the labels that
    a seed file and a linguist fixed.
    """

    labels: Labels
    scores: NDArray[np.float64]
    seeds: Labels
    manual: Labels

    def counts(self) -> dict[Label, int]:
        """Return how many synsets have each label."""
        counts = np.bincount(self.labels, minlength=len(LABELS)).tolist()
        return dict(zip(LABELS, counts, strict=True))
