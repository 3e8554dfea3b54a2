"""Each label's share of a group of texts, with a 95% interval that takes the texts as independent.

The words or sentences of one text resemble each other, so they tell us less than as many from
different texts would. As in Korn and Graubard (1998), the share's variance between texts gives an
effective sample size, and Clopper and Pearson's binomial interval is taken at that size.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

Floats = NDArray[np.float64]

_QUANTILE = 0.975


class Shares(NamedTuple):
    """`texts` and `sizes` have a row for each group; the others also a column for each label."""

    texts: NDArray[np.int64]
    sizes: NDArray[np.int64]
    counts: NDArray[np.int64]
    shares: Floats
    low: Floats
    high: Floats


def shares_by_group(
    groups: NDArray[np.intp], sizes: NDArray[np.int64], counts: NDArray[np.int64]
) -> Shares:
    """Add up texts, given each one's group (n,), size (n,) and counts of the labels (n, labels).

    Groups are numbered from 0. The shares of a group of size 0 are NaN.
    """

    def by_group(values: NDArray[np.int64] | Floats) -> Floats:
        sums = np.zeros((groups.max(initial=-1) + 1, values.shape[1]))
        np.add.at(sums, groups, values)
        return sums

    own = sizes[:, None]
    size, count, texts = by_group(own), by_group(counts), by_group(np.sign(own))
    with np.errstate(divide="ignore", invalid="ignore"):
        share = count / size
        # The jackknife, unlike a plain standard error, allows for a few very long texts.
        without = (count[groups] - counts) / (size[groups] - own)
        squares = (without - share[groups]) ** 2
        variance = by_group(squares) * (texts - 1) / texts
        # Satterthwaite's degrees of freedom, which are few if a few texts dominate the variance.
        freedom = 2 / (by_group(squares**2) / by_group(squares) ** 2 - 1 / texts)
        # The number of texts of equal length that would weigh as these do (Kish).
        even_texts = size**2 / by_group(own.astype(float) ** 2)
        z = special.ndtri(_QUANTILE)
        t = special.stdtrit(np.fmin(abs(freedom), texts - 1), _QUANTILE)
        effective = share * (1 - share) / variance * (z / t) ** 2
        # The floor is the worst case, each text all of one label. It also replaces a NaN.
        effective = np.fmin(np.fmax(effective, even_texts), size)
    hits, misses = share * effective, (1 - share) * effective
    low = np.where(count, special.betaincinv(hits, misses + 1, 1 - _QUANTILE), share)
    high = np.where(size - count, special.betaincinv(hits + 1, misses, _QUANTILE), share)
    return Shares(np.bincount(groups), size[:, 0].astype(int), count.astype(int), share, low, high)
