"""The training synsets in folds, so that none is scored by a classifier that has seen its label."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Floats, Model, labels_and_margins
from tempocut.wordnet.model import Rows

FOLDS = 5
# Shape (n, FOLDS + 1): a value for each synset from each fold's classifier, and from all the folds.
ByFold = NDArray[np.float32]

_FEWEST_PRESUMED, _PRESUMED_FOR_EACH_RARE_SEED = 200, 8
_LARGEST_PRESUMED_SHARE = 0.1


def stratified_folds(labels: Labels) -> Rows:
    """Spread the labelled synsets of each class evenly over the folds. The others get `FOLDS`."""
    rows = np.random.default_rng(0).permutation(np.flatnonzero(labels != NO_LABEL))
    fold = np.full(len(labels), FOLDS, np.int32)
    fold[rows[np.argsort(labels[rows], kind="stable")]] = np.arange(len(rows)) % FOLDS
    return fold


def held_out_margins(learn: Callable[[Labels], Model], seeds: Labels) -> NDArray[np.float32]:
    """Return each seed's margins, from learning and cutting again without the seeds of its fold."""
    fold_of = stratified_folds(seeds)
    margins = np.zeros((len(TEMPORAL.splits), len(seeds)), np.float32)
    for fold in range(FOLDS):
        held = fold_of == fold
        kept = np.where(held, np.int8(NO_LABEL), seeds)
        margins[:, held] = labels_and_margins(learn(kept), kept)[1][:, held]
    return margins


def with_mean(weights: list[Floats]) -> Floats:
    """Stack each fold's weights as columns, and add their mean as the last column."""
    return np.stack([*weights, np.mean(weights, axis=0)], axis=1)


class TrainingSet:
    """The seeds, and random unlabelled synsets that are presumed to have the background label.

    `labels` labels both. Classifier k is trained without `fold` k, and scores the synsets of that
    fold. One that has seen every fold scores all other synsets.
    """

    def __init__(self, seeds: Labels, scheme: Scheme, *, presume: bool = True) -> None:
        counts = np.bincount(seeds[seeds != NO_LABEL], minlength=len(scheme.labels))
        others, backgrounds = counts[:-1].sum(), counts[-1]
        wanted = _FEWEST_PRESUMED + max(others - backgrounds, 0)
        if scheme.is_rare:
            wanted = _PRESUMED_FOR_EACH_RARE_SEED * others
        shuffled = np.random.default_rng(0).permutation(len(seeds))
        unlabelled = shuffled[seeds[shuffled] == NO_LABEL]
        presumed = min(wanted * presume, int(_LARGEST_PRESUMED_SHARE * len(unlabelled)))
        self.seeds, self.seeded, self.label_count = seeds, seeds != NO_LABEL, len(scheme.labels)
        self.labels = seeds.copy()
        self.labels[unlabelled[:presumed]] = scheme.background_number
        self.fold = stratified_folds(self.labels)
        self._is_rare = scheme.is_rare

    def balanced(self) -> tuple[Rows, Floats]:
        """Return the labelled rows, and weights that give each label the same total.

        Unless the scheme is rare, the presumed synsets are weighted as a separate label, so that
        they do not outweigh the background's real seeds.
        """
        rows = np.flatnonzero(self.labels != NO_LABEL).astype(np.int32)
        group = np.where(self.seeded[rows] | self._is_rare, self.labels[rows], self.label_count)
        weights = 1 / np.bincount(group)[group]
        return rows, weights * len(rows) / (weights.sum() or 1)

    def out_of_fold(self, values: ByFold | Floats) -> NDArray[Any]:
        """Take each synset's value from the classifier that was trained without it."""
        return values[np.arange(len(values)), self.fold]
