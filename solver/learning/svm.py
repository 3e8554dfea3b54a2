"""The published classifier: a linear SVM over gloss word counts, with Platt scaling."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.calibration import CalibratedClassifierCV
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import LinearSVC

from tempocut.common.schemes import Split
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Flags, Floats, examples
from tempocut.wordnet.model import Rows, Wordnet

WORD_PATTERN = r"[^\W_]+"
_PLATT_FOLDS = 5

_VALIDATION_FOLDS = 10


@dataclass(frozen=True, eq=False)
class WordCounts:
    """Each synset's gloss in lower case, and how often it holds each word of the vocabulary."""

    glosses: list[str]
    counts: sparse.csr_array
    vocabulary: list[str]


def glosses(wordnet: Wordnet) -> list[str]:
    """Return each synset's definition with its examples."""
    parts = zip(wordnet.synsets.definition, wordnet.synsets.examples, strict=True)
    return ["; ".join([definition, *examples]) for definition, examples in parts]


def count_words(wordnet: Wordnet) -> WordCounts:
    """Count the words of every gloss."""
    texts = [gloss.lower() for gloss in glosses(wordnet)]
    vectoriser = CountVectorizer(lowercase=False, token_pattern=WORD_PATTERN, dtype=np.float64)
    # The last text gives a wordnet with no glosses a column to fit.
    counts = sparse.csr_array(vectoriser.fit_transform([*texts, "a"]))[:-1]
    return WordCounts(texts, counts, vectoriser.get_feature_names_out().tolist())


def balanced(rows: Rows, positive: Flags) -> tuple[Rows, Flags]:
    """Keep all of the smaller class, and a fixed random choice of as many from the larger.

    A class with one example has it repeated, as cross-validation needs two.
    """
    order = np.random.default_rng(0).permutation(len(rows))
    size = max(min(positive.sum(), (~positive).sum()), 2)
    sides = [np.resize(order[positive[order] == side], size) for side in (False, True)]
    kept = np.sort(np.concatenate(sides))
    return rows[kept], positive[kept]


@contextmanager
def linear_svm() -> Iterator[LinearSVC]:
    """Yield the classifier. On equal glosses with unequal labels it may stop early, harmlessly."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        yield LinearSVC(dual=True, random_state=0)


def fit_svm(counts: sparse.csr_array, positive: Flags) -> tuple[Floats, float]:
    """Return the weights and bias that turn word counts into calibrated log-odds."""
    folds = min(_PLATT_FOLDS, positive.sum(), (~positive).sum())
    with linear_svm() as svm:
        scaled = CalibratedClassifierCV(svm, cv=folds, ensemble=False).fit(counts, positive)
    [fitted] = scaled.calibrated_classifiers_
    svm, [platt] = fitted.estimator, fitted.calibrators
    return -platt.a_ * svm.coef_[0], float(-platt.a_ * svm.intercept_[0] - platt.b_)


class Validation(NamedTuple):
    """The size of a balanced set, and the accuracy and source side's F1 on it, in per cent."""

    size: int
    accuracy: float
    f1: float


def cross_validate(words: WordCounts, labels: Labels, split: Split) -> Validation:
    """Score the SVM by ten folds of a balanced set, or fewer if a class has under ten synsets."""
    rows, positive = balanced(*examples(split, labels))
    fold_count = min(_VALIDATION_FOLDS, int(positive.sum()))
    folds = StratifiedKFold(fold_count, shuffle=True, random_state=0)
    with linear_svm() as svm:
        guesses = cross_val_predict(svm, words.counts[rows], positive, cv=folds)
    accuracy = float(np.mean(guesses == positive))
    return Validation(len(rows), 100 * accuracy, 100 * float(f1_score(positive, guesses)))
