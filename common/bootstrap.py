"""Confidence intervals by the percentile bootstrap."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 1000


class Estimate(NamedTuple):
    """A figure in per cent with its 95% interval."""

    value: float
    low: float
    high: float


def resampled_sums(
    values: ArrayLike, strata: ArrayLike | None = None, resamples: int = RESAMPLES
) -> NDArray[np.float64]:
    """Sum `values`, in shape (items, columns), over the items and then over each resample of them.

    The result is (1 + resamples, columns). An item is replaced only by one of its own stratum. The
    draws depend on the strata alone, so the results of two systems on the same items are paired.
    """
    table = np.asarray(values, np.float64)
    groups = np.zeros(len(table)) if strata is None else np.asarray(strata)
    order = np.argsort(groups, kind="stable")
    table, groups = table[order], groups[order]
    start, end = groups.searchsorted(groups, "left"), groups.searchsorted(groups, "right")
    random = np.random.default_rng(0)
    draws = (
        np.bincount(random.integers(start, end), minlength=len(table)) for _ in range(resamples)
    )
    return np.array([table.sum(axis=0), *(counts @ table for counts in draws)])


def estimate(shares: NDArray[np.float64]) -> Estimate:
    """Return the value and interval of a share that was computed from `resampled_sums`."""
    low, high = np.percentile(shares[1:], [2.5, 97.5])
    return Estimate(100 * float(shares[0]), 100 * float(low), 100 * float(high))
