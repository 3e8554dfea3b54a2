"""The labels of a wordnet's synsets."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tempocut.common.schemes import TEMPORAL, Scheme

# One entry a synset: an index into a scheme's labels, or NO_LABEL.
Labels = NDArray[np.int8]
NO_LABEL = -1


@dataclass(frozen=True, eq=False)
class Labelling:
    """Labels and scores, one row a synset in the wordnet's order.

    `scores` has a column for each of the scheme's labels. `seeds` and `manual` hold the labels that
    a seed file and a linguist fixed. `verdicts` and `verdict_scores` are what the method predicts
    for each synset without that synset's seed or correction. They are None where the labels come
    from a file.
    """

    labels: Labels
    scores: NDArray[np.float64]
    seeds: Labels
    manual: Labels
    verdicts: Labels | None = None
    verdict_scores: NDArray[np.float64] | None = None
    scheme: Scheme = TEMPORAL

    def counts(self) -> dict[str, int]:
        """Return how many synsets have each label."""
        counts = np.bincount(self.labels, minlength=len(self.scheme.labels)).tolist()
        return dict(zip(self.scheme.labels, counts, strict=True))
