"""Fine-tuning a `Classifier` on new labels, regularised towards its current weights."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import hstack
from scipy.special import log_softmax
from sklearn.feature_extraction import DictVectorizer
from threadpoolctl import threadpool_limits

from tempocut.timeml.learning.linear import Classifier, Features, Values

Doubles = NDArray[np.float64]

_MAX_ITERATIONS = 200
_MIN_WEIGHT = 0.002


class TrainingSet(NamedTuple):
    """Items with their labels. `targets` is (items, labels), and a row's sum is its weight."""

    items: Sequence[Features]
    values: Values
    targets: Doubles


def adapt(base: Classifier, examples: TrainingSet, variances: Mapping[str, float]) -> Classifier:
    """Fit a logistic regression of one decision, with a normal prior around `base`'s weights.

    `variances` gives the prior's width for each group of features, named by their first word.
    scikit-learn's priors are all around zero, so SciPy does the fitting.
    """
    vectoriser = DictVectorizer()
    named = vectoriser.fit_transform(dict.fromkeys(item, 1) for item in examples.items)
    names = [*vectoriser.feature_names_, *examples.values.names]
    matrix = hstack([named, examples.values.numbers], format="csr", dtype=np.float64)
    widths = np.sqrt([variances[name.partition(" ")[0]] for name in names])[:, None]
    start = matrix @ base.weights_of(names) + base.weights[0]
    weights = examples.targets.sum(axis=1, keepdims=True)

    def loss(flat: Doubles) -> tuple[float, Doubles]:
        changes = flat.reshape(len(names), -1)
        logs = log_softmax(start + matrix @ (widths * changes), axis=1)
        gradient = widths * (matrix.T @ (weights * np.exp(logs) - examples.targets)) + changes
        return float(np.square(flat).sum() / 2 - (examples.targets * logs).sum()), gradient.ravel()

    zeros = np.zeros(len(names) * start.shape[1])
    # The steps are so small that more threads only wait for each other.
    with threadpool_limits(1):
        options = {"maxiter": _MAX_ITERATIONS}
        found = minimize(loss, zeros, jac=True, method="L-BFGS-B", options=options)
    changes = dict(zip(names, widths * found.x.reshape(len(names), -1), strict=True))
    changed = {name for name, change in changes.items() if np.abs(change).max() >= _MIN_WEIGHT}
    features = sorted({*base.features, *changed, *examples.values.names})
    table = base.weights_of(features) + [changes.get(name, 0 * start[0]) for name in features]
    table = np.vstack([base.weights[0], table]).astype(np.float32)
    return Classifier(base.decisions, features, table, {}, base.reads_encoder)
