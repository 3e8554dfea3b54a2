"""Fitting a `Classifier`, with the paper's grid search over learners and costs."""

import warnings
from array import array
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from tempocut.common.progress import log
from tempocut.timeml.linear import Classifier, Features

_LOGISTIC, _SVM = "logistic regression", "linear SVM"
_COSTS = (0.03, 0.1, 0.3, 1.0, 3.0)
_UNSEARCHED = (_LOGISTIC, 0.3)
_MIN_SIGHTINGS = 2
_MIN_WEIGHT = 0.02
_MIN_EXAMPLES_TO_SEARCH = 50


@dataclass(slots=True)
class _Answers:
    rows: list[int] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)


class Examples:
    """The training items of one classifier, and the answers that each gives to its decisions."""

    def __init__(self, decisions: Collection[str], *, graded: Collection[str] = ()) -> None:
        """`graded` are the decisions whose probabilities matter, which rules out an SVM."""
        self._answers = {decision: _Answers() for decision in decisions}
        self._graded = graded
        self._columns: defaultdict[str, int] = defaultdict(lambda: len(self._columns))
        self._indices, self._bounds = array("i"), array("i", [0])
        self._folds: list[int] = []
        self._trusted: list[bool] = []

    def add(self, features: Features, document: int, *, trusted: bool) -> None:
        """Start an item. Only `trusted` ones judge the search, whose folds keep documents whole."""
        self._indices.extend(map(self._columns.__getitem__, features))
        self._bounds.append(len(self._indices))
        self._folds.append(document % 2)
        self._trusted.append(trusted)

    def answer(self, decision: str, label: str, weight: float = 1.0) -> None:
        """Give the last item a label. Several, weighted, make a soft answer."""
        answers = self._answers[decision]
        answers.rows.append(len(self._folds) - 1)
        answers.labels.append(label)
        answers.weights.append(weight)

    def unanswered(self) -> list[str]:
        """Return the decisions that no item answers."""
        return [decision for decision, answers in self._answers.items() if not answers.rows]

    def fit(self, *, search: bool) -> Classifier:
        """Fit every decision, and keep the features that weigh something in one of them."""
        indices = np.asarray(self._indices)
        matrix = csr_matrix((np.ones(len(indices)), indices, np.asarray(self._bounds)))
        common = np.flatnonzero(np.bincount(indices) >= min(_MIN_SIGHTINGS, len(self._folds)))
        matrix = matrix[:, common]
        matrix.sum_duplicates()
        labels: dict[str, list[str]] = {}
        blocks = []
        for decision, answers in self._answers.items():
            rows = np.array(answers.rows)
            task = _Task(matrix[rows], np.array(answers.labels), np.array(answers.weights))
            setting = self._search(decision, task, rows) if search else _UNSEARCHED
            labels[decision], weights = task.fit(*setting)
            blocks.append(weights)
        weights = np.hstack(blocks)
        kept = np.flatnonzero(np.abs(weights[1:]).max(axis=1) >= _MIN_WEIGHT)
        names = list(self._columns)
        return Classifier(labels, [names[i] for i in common[kept]], weights[np.r_[0, kept + 1]])

    def _search(self, decision: str, task: "_Task", rows: NDArray[Any]) -> tuple[str, float]:
        """Choose a learner and cost by 2-fold cross-validation."""
        folds, trusted = np.array(self._folds)[rows], np.array(self._trusted)[rows]
        if min((trusted & (folds == fold)).sum() for fold in (0, 1)) < _MIN_EXAMPLES_TO_SEARCH:
            return _UNSEARCHED
        graded = decision in self._graded
        halves = [
            (task.part(folds != fold), task.part(trusted & (folds == fold))) for fold in (0, 1)
        ]
        losses: Mapping[tuple[str, float], float] = {
            setting: sum(test.loss(*train.fit(*setting), graded=graded) for train, test in halves)
            for setting in product([_LOGISTIC] if graded else [_LOGISTIC, _SVM], _COSTS)
        }
        best = min(losses, key=losses.__getitem__)
        log.info("  %s: %s, cost %s", decision, *best)
        return best


@dataclass(frozen=True, slots=True)
class _Task:
    matrix: Any
    labels: NDArray[np.str_]
    weights: NDArray[np.float64]

    def part(self, chosen: NDArray[np.bool_]) -> "_Task":
        return _Task(self.matrix[chosen], self.labels[chosen], self.weights[chosen])

    def fit(self, learner: str, cost: float) -> tuple[list[str], NDArray[np.float32]]:
        """Return the labels and their weights, in shape (1 + features, labels)."""
        labels = np.unique(self.labels).tolist()
        weights = np.zeros((1 + self.matrix.shape[1], len(labels)), np.float32)
        if len(labels) == 1:
            return labels, weights
        if learner == _SVM:
            # The hinge needs a tenth of the logistic loss's cost to fit as closely.
            model = LinearSVC(C=cost / 10, dual=True, tol=0.01, random_state=0)
        elif len(labels) == 2:
            model = LogisticRegression(C=cost, solver="liblinear", dual=True, tol=0.05)
            model.set_params(random_state=0)
        else:
            model = LogisticRegression(C=cost, max_iter=150)
        used = np.flatnonzero(self.matrix.getnnz(axis=0))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            model.fit(self.matrix[:, used], self.labels, sample_weight=self.weights)
        # With two labels there is one column, and the first label's score stays 0.
        weights[0, -len(model.coef_) :] = model.intercept_
        weights[used + 1, -len(model.coef_) :] = model.coef_.T
        return labels, weights

    def loss(self, labels: list[str], weights: NDArray[np.float32], *, graded: bool) -> float:
        """Return the squared error of the probabilities if `graded`, else the number of errors."""
        scores = self.matrix @ weights[1:] + weights[0]
        right = self.labels[:, None] == np.array(labels)
        if graded:
            errors = np.square(softmax(scores, axis=1) - right).sum(axis=1)
        else:
            errors = ~right[np.arange(len(right)), scores.argmax(axis=1)]
        return float(errors @ self.weights)
