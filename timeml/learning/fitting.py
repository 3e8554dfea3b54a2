"""Fitting a `Classifier`, with the paper's grid search over learners and costs."""

import warnings
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from tempocut.common.progress import log
from tempocut.timeml.learning.crf import Chain, fit_crf
from tempocut.timeml.learning.linear import Classifier, Features, Floats, Transitions, in_context

_LOGISTIC, _SVM, _CRF = "logistic", "svm", "crf"
_COSTS = (0.03, 0.1, 0.3, 1.0, 3.0)
_DEFAULT_COST = 0.3
_MIN_FEATURE_COUNT = 2
_MIN_WEIGHT = 0.02
_MIN_EXAMPLES_TO_SEARCH = 50
# Turns an SVM's margin m into log-odds: m estimates 2p - 1, and sigmoid(2.5m) is close to that p.
_MARGIN_TO_LOG_ODDS = 2.5
_ENCODER_SHARES = (0.5, 0.25, 0.1)
_ERRORS_TOLERATED = 0.03


@dataclass(slots=True)
class _Answers:
    rows: list[int] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)


class Examples:
    """The training items of one classifier, and the answers that each gives to its decisions."""

    def __init__(
        self,
        decisions: Collection[str],
        *,
        graded: Collection[str] = (),
        extents: Collection[str] = (),
        extent_learner: str | None = None,
        reads_encoder: bool = False,
        encoder_outputs: Sequence[str] = (),
    ) -> None:
        """`graded` decisions need good probabilities, so they use logistic regression.

        `extents` decisions say yes or no to each item of a sequence. They are scored by their
        probabilities too, but the search tries every learner unless `extent_learner` names one.
        `encoder_outputs` names, as `encoder DECISION LABEL`, the scores that come with each item.
        """
        self._answers = {decision: _Answers() for decision in decisions}
        self._reads_encoder, self._encoder_outputs = reads_encoder, encoder_outputs
        self._encoder_scores = array("f")
        self._graded = {*graded, *extents}
        self._learners = {d: [_LOGISTIC] if d in graded else [_LOGISTIC, _SVM] for d in decisions}
        self._learners |= dict.fromkeys(
            extents, [extent_learner] if extent_learner else [_LOGISTIC, _SVM, _CRF]
        )
        self._columns: defaultdict[str, int] = defaultdict(lambda: len(self._columns))
        self._indices, self._bounds = array("i"), array("i", [0])
        self._folds: list[int] = []
        self._trusted: list[bool] = []
        self._chain_starts: list[int] = []

    def start_chain(self) -> None:
        """Make the items that follow, up to the next call, one sequence for a CRF."""
        self._chain_starts.append(len(self._folds))

    def add(
        self,
        features: Features,
        document: int,
        *,
        trusted: bool,
        encoder_scores: Iterable[float] = (),
    ) -> None:
        """Add an item. The search scores only `trusted` ones, and folds are split by document."""
        self._indices.extend(map(self._columns.__getitem__, features))
        self._bounds.append(len(self._indices))
        self._folds.append(document % 2)
        self._trusted.append(trusted)
        self._encoder_scores.extend(encoder_scores)

    def answer(self, decision: str, label: str, weight: float = 1.0) -> None:
        """Give the last item a label. Several weighted labels make a soft label."""
        answers = self._answers[decision]
        answers.rows.append(len(self._folds) - 1)
        answers.labels.append(label)
        answers.weights.append(weight)

    def unanswered(self) -> list[str]:
        """Return the decisions that no item answers."""
        return [decision for decision, answers in self._answers.items() if not answers.rows]

    def fit(self, *, search: bool) -> Classifier:
        """Fit every decision, and drop the features whose weights are all near zero."""
        indices = np.asarray(self._indices)
        matrix = csr_matrix((np.ones(len(indices)), indices, np.asarray(self._bounds)))
        common = np.flatnonzero(np.bincount(indices) >= min(_MIN_FEATURE_COUNT, len(self._folds)))
        matrix = matrix[:, common]
        matrix.sum_duplicates()
        chains = np.searchsorted(self._chain_starts, np.arange(len(self._folds)), side="right")
        fits: dict[str, _Fit] = {}
        pooling = []
        for decision, answers in self._answers.items():
            rows = np.array(answers.rows)
            task = _Task(
                matrix[rows],
                np.array(answers.labels),
                np.array(answers.weights),
                chains[rows],
                graded=decision in self._graded,
            )
            setting = self._search(decision, task, rows) if search else None
            fit = task.fit(*setting or (self._learners[decision][0], _DEFAULT_COST))
            fits[decision], encoder_weights = self._blend_with_encoder(decision, task, rows, fit)
            pooling.append(encoder_weights)
        weights = np.hstack([fit.weights for fit in fits.values()])
        kept = np.flatnonzero(np.abs(weights[1:]).max(axis=1) >= _MIN_WEIGHT)
        names = list(self._columns)
        return Classifier(
            {decision: fit.labels for decision, fit in fits.items()},
            [*(names[i] for i in common[kept]), *self._encoder_outputs],
            np.vstack([weights[np.r_[0, kept + 1]], np.hstack(pooling)]),
            {decision: fit.transitions for decision, fit in fits.items() if fit.transitions},
            self._reads_encoder,
        )

    def _blend_with_encoder(
        self, decision: str, task: "_Task", rows: NDArray[Any], fit: "_Fit"
    ) -> tuple["_Fit", Floats]:
        """Average a fit's log-odds with the encoder's. Return it, and the encoder's weights.

        The encoder's share is fixed, because it may have been trained on these same documents. The
        share is lowered only if it adds errors, as it does in a corpus with other conventions.
        """
        wanted = [f"encoder {decision} {label}" for label in fit.labels]
        selector = (np.array(self._encoder_outputs, str)[:, None] == wanted).astype(np.float32)
        trusted = np.array(self._trusted)[rows]
        if not (selector.any(axis=0).all() and trusted.any()):
            return fit, 0 * selector
        scores = np.reshape(self._encoder_scores, (len(self._folds), -1))[rows[trusted]] @ selector
        checked = replace(task.part(trusted), graded=False)
        allowed = checked.loss(fit) + _ERRORS_TOLERATED * checked.weights.sum()
        for share in _ENCODER_SHARES:
            scaled = fit.scaled(1 - share)
            if checked.loss(scaled, share * scores) <= allowed:
                return scaled, share * selector
        return fit, 0 * selector

    def _search(self, decision: str, task: "_Task", rows: NDArray[Any]) -> tuple[str, float] | None:
        """Choose a learner and cost by 2-fold cross-validation, if there are enough examples."""
        folds, trusted = np.array(self._folds)[rows], np.array(self._trusted)[rows]
        if min((trusted & (folds == fold)).sum() for fold in (0, 1)) < _MIN_EXAMPLES_TO_SEARCH:
            return None
        halves = [
            (task.part(folds != fold), task.part(trusted & (folds == fold))) for fold in (0, 1)
        ]

        def loss(learner: str, cost: float) -> float:
            total = sum(test.loss(train.fit(learner, cost)) for train, test in halves)
            return total / float(task.weights[trusted].sum())

        bests = [
            min((loss(learner, cost), learner, cost) for cost in _COSTS)
            for learner in self._learners[decision]
        ]
        bests.sort(key=itemgetter(0))
        ranking = (f"{learner}, cost {cost}, loss {error:.4f}" for error, learner, cost in bests)
        log.info("  %s: %s", decision, "; then ".join(ranking))
        return bests[0][1:]


class _Fit(NamedTuple):
    """One decision's model. `weights` is (1 + features, labels); only a CRF has `transitions`."""

    labels: list[str]
    weights: Floats
    transitions: Transitions | None = None

    def scaled(self, factor: float) -> "_Fit":
        transitions = self.transitions and (factor * np.array(self.transitions)).tolist()
        return _Fit(self.labels, factor * self.weights, transitions)


@dataclass(frozen=True, slots=True)
class _Task:
    """One decision's answers, a row for each. `chains` numbers the chain that each is in."""

    matrix: Any
    labels: NDArray[np.str_]
    weights: NDArray[np.float64]
    chains: NDArray[np.intp]
    graded: bool

    def part(self, chosen: NDArray[np.bool_]) -> "_Task":
        answers = self.labels[chosen], self.weights[chosen], self.chains[chosen]
        return _Task(self.matrix[chosen], *answers, self.graded)

    def fit(self, learner: str, cost: float) -> _Fit:
        labels = np.unique(self.labels).tolist()
        weights = np.zeros((1 + self.matrix.shape[1], len(labels)), np.float32)
        if len(labels) == 1:
            return _Fit(labels, weights)
        if learner == _CRF:
            return _Fit(labels, *fit_crf(self._sampled_chains(), labels, len(weights), cost))
        if learner == _SVM:
            # The hinge needs a tenth of the logistic loss's cost to fit as closely.
            model = LinearSVC(C=cost / 10, dual=True, tol=0.01, random_state=0)
        elif len(labels) == 2:
            model = LogisticRegression(C=cost, solver="liblinear", dual=True, tol=0.05)
            model.set_params(random_state=0)
        else:
            model = LogisticRegression(C=cost, max_iter=150)
        used = np.flatnonzero(self.matrix.getnnz(axis=0))
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(self.matrix[:, used], self.labels, sample_weight=self.weights)
        # With two labels there is one column, and the first label's score stays 0.
        weights[0, -len(model.coef_) :] = model.intercept_
        weights[used + 1, -len(model.coef_) :] = model.coef_.T
        if learner == _SVM and self.graded:
            weights *= _MARGIN_TO_LOG_ODDS
        return _Fit(labels, weights)

    def loss(self, fit: _Fit, added: Floats | float = 0) -> float:
        """Return the squared error of the probabilities if graded, else the number of errors."""
        scores = self.matrix @ fit.weights[1:] + fit.weights[0] + added
        if fit.transitions:
            scores = in_context(scores, fit.transitions, np.bincount(self.chains))
        right = self.labels[:, None] == np.array(fit.labels)
        if self.graded:
            errors = np.square(softmax(scores, axis=1) - right).sum(axis=1)
        else:
            errors = ~right[np.arange(len(right)), scores.argmax(axis=1)]
        return float(errors @ self.weights)

    def _sampled_chains(self) -> Iterator[Chain]:
        """Sample each chain with its weight as the probability, since CRFsuite has no weights."""
        random = Random(0)
        rows, bounds = self.matrix.indices + 1, self.matrix.indptr
        for start, end in pairwise(np.r_[0, np.bincount(self.chains).cumsum()]):
            if start < end and random.random() < self.weights[start]:
                items = [[0, *rows[a:b].tolist()] for a, b in pairwise(bounds[start : end + 1])]
                yield items, self.labels[start:end].tolist()
