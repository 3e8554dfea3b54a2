"""Logistic regression: scikit-learn's on sparse features, L-BFGS-B where weights have bounds."""

import warnings
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, minimize
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from tempocut.solver.hierarchy import Flags, Floats

_PSEUDO_COUNT, _SCALE = 3, 0.4
# A few passes do not converge, but they predict just as well.
_PASSES = 3


def fit_sparse(features: sparse.csr_array, positive: Flags, cost: Floats) -> Floats:
    """Minimise half the squared weights plus each row's `cost` times its log loss."""
    if positive.all() or not positive.any():
        return np.zeros(features.shape[1])
    classifier = LogisticRegression(
        solver="liblinear", dual=True, fit_intercept=False, max_iter=_PASSES, random_state=0
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        weights: Floats = classifier.fit(features, positive, sample_weight=cost).coef_[0]
    return weights


def fit_reweighted(features: sparse.csr_array, positive: Flags, cost: Floats) -> Floats:
    """As `fit_sparse`, but scale each feature by how far it alone shifts the odds (naive Bayes)."""
    width = features.shape[1]
    uses = np.bincount(features.indices, minlength=width)
    hits = np.bincount(features[positive].indices, minlength=width)
    rate = (hits.sum() + 1) / (uses.sum() + 2)
    odds = (hits + _PSEUDO_COUNT * rate) / (uses - hits + _PSEUDO_COUNT * (1 - rate))
    scale: Floats = _SCALE * (1 + np.abs(np.log(odds * (1 - rate) / rate)))
    entries = (features.data * scale[features.indices], features.indices, features.indptr)
    return scale * fit_sparse(sparse.csr_array(entries, features.shape), positive, cost)


class Prior(NamedTuple):
    """A Gaussian prior on the weights: its `mean`, its `precision`, and their `lowest` values."""

    mean: Floats
    precision: Floats
    lowest: Floats


def fit_bounded(
    features: Floats, positive: Flags, counts: Floats, prior: Prior, start: Floats
) -> Floats:
    """Minimise the log loss plus half the prior's precision times the squared distance from it.

    `features` has shape (d, rows), and each row counts as `counts` rows.
    """
    signed = features * np.where(positive, 1.0, -1.0)
    # Rescale the weights so that the loss has a similar curvature along each. It converges faster.
    chance = expit(start @ signed)
    unit = (signed**2 @ (counts * chance * (1 - chance)) + prior.precision) ** -0.5

    def loss_and_gradient(steps: Floats) -> tuple[float, Floats]:
        weights = steps * unit
        margins, distance = weights @ signed, weights - prior.mean
        odds = np.exp(-np.abs(margins))
        loss = counts @ (np.log1p(odds) - np.minimum(margins, 0))
        errors = np.where(margins > 0, odds, 1) / (1 + odds)
        gradient = prior.precision * distance - signed @ (counts * errors)
        return loss + (prior.precision * distance) @ distance / 2, gradient * unit

    bounds = Bounds(prior.lowest / unit)
    found = minimize(loss_and_gradient, start / unit, jac=True, method="L-BFGS-B", bounds=bounds)
    weights: Floats = found.x * unit
    return weights
