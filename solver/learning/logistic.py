"""Logistic regression, for many sparse features and for a few dense ones.

Importing scikit-learn takes longer than all these fits, and it has neither priors nor bounds.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.hierarchy import Flags, Floats
from tempocut.wordnet.model import Rows

_PRIOR_USES, _SCALE = 3, 0.4
_NEWTON_STEPS = 50
_TOLERANCE = 1e-4


def sigmoid(log_odds: NDArray[Any]) -> NDArray[Any]:
    """Turn log-odds into probabilities, without overflow."""
    chance: NDArray[Any] = (1 + np.tanh(log_odds / 2)) / 2
    return chance


def fit_reweighted(features: sparse.csr_array, positive: Flags, costs: Floats) -> Floats:
    """Fit a column of weights for each column of `costs`, holding back telling features less.

    A feature is scaled by how far it alone shifts the odds, as in naive Bayes.
    """
    present, used = features.sign().T, costs > 0
    hits, uses = present @ (used & positive[:, None]), present @ used
    rate = (hits.sum(axis=0) + 1) / (uses.sum(axis=0) + 2)
    odds = (hits + _PRIOR_USES * rate) / (uses - hits + _PRIOR_USES * (1 - rate))
    scales = _SCALE * (1 + np.abs(np.log(odds * (1 - rate) / rate))).astype(np.float32)
    scaled, weights = features.copy(), []
    for scale, cost in zip(scales.T.copy(), costs.T.copy(), strict=True):
        scaled.data = features.data * scale[features.indices]
        weights.append(scale * fit_sparse(scaled, positive, cost))
    return np.stack(weights, axis=1)


def fit_sparse(
    features: sparse.csr_array, positive: Flags, cost: Floats, epochs: int = 5
) -> Floats:
    """Minimise half the squared weights plus each row's `cost` times its log loss.

    A few epochs fall short of the minimum, but predict as well.
    """
    order = np.random.default_rng(0).permutation(np.flatnonzero(cost)).astype(np.int32)
    weights = np.zeros(features.shape[1])
    starts, columns = features.indptr.astype(np.uint32), features.indices.astype(np.uint32)
    _descend(
        starts, columns, features.data, np.where(positive, 1.0, -1.0), cost, order, epochs, weights
    )
    return weights


@compiled
def _descend(
    starts: NDArray[np.uint32],
    columns: NDArray[np.uint32],
    values: NDArray[np.float32],
    sign: Floats,
    cost: Floats,
    order: Rows,
    epochs: int,
    weights: Floats,
) -> None:
    """Dual coordinate descent: each step makes one row's share of the weights optimal."""
    share = np.zeros(len(sign))
    for _ in range(epochs):
        for row in order:
            score = norm = 0.0
            for k in range(starts[row], starts[row + 1]):
                score += weights[columns[k]] * values[k]
                norm += values[k] * values[k]
            margin, reach = score * sign[row], norm * cost[row]
            others = margin - share[row] * norm
            # Solve margin = others + reach * error(margin) by Newton's method, within brackets.
            low, high, error = others, others + reach, 0.0
            for _ in range(_NEWTON_STEPS):
                error = 1 / (1 + np.exp(margin))
                excess = margin - others - reach * error
                if abs(excess) < _TOLERANCE:
                    break
                low, high = (low, margin) if excess > 0 else (margin, high)
                margin -= excess / (1 + reach * error * (1 - error))
                if not low < margin < high:
                    margin = (low + high) / 2
            change = (cost[row] * error - share[row]) * sign[row]
            share[row] = cost[row] * error
            for k in range(starts[row], starts[row + 1]):
                weights[columns[k]] += change * values[k]


class Examples(NamedTuple):
    """Dense `features` (d, rows), each row's class, and how many rows each counts as."""

    features: Floats
    positive: Flags
    counts: Floats


def fit_dense(examples: Examples, prior: Floats, firmness: float, nonnegative: Flags) -> Floats:
    """Minimise the log loss plus `firmness` times half the squared distance from `prior`.

    A `nonnegative` weight that would go below 0 is held at 0.
    """
    weights, free = np.zeros(len(prior)), np.ones(len(prior), np.bool_)
    while True:
        narrowed = examples._replace(features=examples.features[free])
        weights[free] = _newton(narrowed, prior[free], firmness, weights[free])
        negative = nonnegative & (weights < 0)
        if not negative.any():
            return weights
        weights[negative] = 0
        free &= ~negative


def _newton(examples: Examples, prior: Floats, firmness: float, weights: Floats) -> Floats:
    features, positive, counts = examples

    # einsum, unlike BLAS, sums in one order however many threads there are.
    def loss(trial: Floats) -> float:
        scores = np.einsum("d,dr->r", trial, features)
        losses = counts * np.logaddexp(0, np.where(positive, -scores, scores))
        return float(losses.sum() + firmness * ((trial - prior) ** 2).sum() / 2)

    for _ in range(_NEWTON_STEPS):
        chance = sigmoid(np.einsum("d,dr->r", weights, features))
        slope = np.einsum("dr,r->d", features, counts * (chance - positive))
        slope += firmness * (weights - prior)
        curvature = np.einsum("dr,er->de", features * (counts * chance * (1 - chance)), features)
        step = np.linalg.solve(curvature + firmness * np.eye(len(prior)), slope)
        before = loss(weights)
        while np.abs(step).max() > _TOLERANCE and loss(weights - step) > before:
            step /= 2
        weights = weights - step
        if np.abs(step).max() <= _TOLERANCE:
            break
    return weights
