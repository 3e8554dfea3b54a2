"""Weighted scores against gold labels, with bootstrap intervals, and agreement among raters."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tempocut.common.bootstrap import resampled_sums
from tempocut.common.labels import ATEMPORAL, LABELS, ORIENTED
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Floats

# A stratum of one row has nothing to resample, so rows with rare weights share a stratum.
_SMALLEST_STRATUM = 5
_CLASSES = len(LABELS)


@dataclass(frozen=True, eq=False)
class Measures:
    """Each measure on the gold rows themselves (first), and on each resample of them."""

    accuracy: Floats
    precision: Floats
    recall: Floats

    @property
    def f1(self) -> Floats:
        """The harmonic mean of precision and recall."""
        return _ratio(2 * self.precision * self.recall, self.precision + self.recall)


class Agreement(NamedTuple):
    """Both kappas, None where undefined, and the per cent of items by size of majority."""

    items: int
    free_marginal: float | None
    fixed_marginal: float | None
    majorities: dict[int, float]


def agreement(ratings: Labels) -> Agreement:
    """Measure agreement on the items (rows) that two or more raters (columns) labelled.

    Randolph's free-marginal kappa assumes that the four labels are equally likely by chance.
    Fleiss's fixed-marginal kappa assumes that they are as likely as the raters used them.
    """
    votes = (ratings[:, :, None] == np.arange(_CLASSES)).sum(axis=1)
    votes = votes[votes.sum(axis=1) > 1]
    if not len(votes):
        return Agreement(0, None, None, {})
    raters = votes.sum(axis=1)
    observed = np.mean((votes * (votes - 1)).sum(axis=1) / (raters * (raters - 1)))
    by_chance = 1 / _CLASSES, np.square(votes.sum(axis=0) / votes.sum()).sum()
    free, fixed = (float((observed - p) / (1 - p)) if p < 1 else None for p in by_chance)
    sizes = sorted(Counter(votes.max(axis=1).tolist()).items())
    majorities = {size: 100 * count / len(votes) for size, count in sizes}
    return Agreement(len(votes), free, fixed, majorities)


def confusions(gold: Labels, system: Labels, weights: Floats) -> Floats:
    """Return the weight of each pair of gold and system label: shape (1 + resamples, 4, 4).

    The bootstrap is stratified by weight. The resamples depend on the weights alone, so those of
    two systems are paired.
    """
    _, stratum, sizes = np.unique(weights, return_inverse=True, return_counts=True)
    stratum = np.where(sizes[stratum] < _SMALLEST_STRATUM, -1, stratum)
    cells = np.eye(_CLASSES**2)[gold.astype(np.intp) * _CLASSES + system]
    return resampled_sums(cells * weights[:, None], stratum).reshape(-1, _CLASSES, _CLASSES)


def temporal_measures(tables: Floats) -> Measures:
    """Score temporal against atemporal, whatever the direction."""
    hits = tables[:, :ATEMPORAL, :ATEMPORAL].sum(axis=(1, 2))
    accuracy = _ratio(hits + tables[:, ATEMPORAL, ATEMPORAL], tables.sum(axis=(1, 2)))
    return _measures(tables, ORIENTED, hits, accuracy)


def direction_measures(tables: Floats, labels: tuple[int, ...] = ORIENTED) -> Measures:
    """Score the given directions together: a hit needs the right one.

    Accuracy is among the synsets of those directions that the system calls temporal.
    """
    hits = tables[:, labels, labels].sum(axis=1)
    accuracy = _ratio(hits, tables[:, labels, :ATEMPORAL].sum(axis=(1, 2)))
    return _measures(tables, labels, hits, accuracy)


def _measures(tables: Floats, labels: tuple[int, ...], hits: Floats, accuracy: Floats) -> Measures:
    called, true = tables[:, :, labels].sum(axis=(1, 2)), tables[:, labels].sum(axis=(1, 2))
    return Measures(accuracy, _ratio(hits, called), _ratio(hits, true))


def _ratio(part: Floats, whole: Floats) -> Floats:
    shares: Floats = np.divide(part, whole, out=np.zeros_like(part), where=whole > 0)
    return shares
