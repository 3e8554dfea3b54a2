"""Cross-validation of the published gloss classifier."""

from typing import NamedTuple

import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from tempocut.common.labels import FUTURE, PAST, PRESENT
from tempocut.common.schemes import TEMPORAL, Split
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import examples
from tempocut.solver.learning.svm import WordCounts, balanced, linear_svm

_FOLDS = 10
# The paper's five classifiers, in the order of its table.
CLASSIFIERS = (
    *TEMPORAL.splits[:2],
    Split("present", (PRESENT,), (PAST, FUTURE)),
    Split("future", (FUTURE,), (PAST, PRESENT)),
    Split("present/future", (PRESENT,), (FUTURE,)),
)


class Validation(NamedTuple):
    """The size of a balanced set, and the accuracy and source side's F1 on it, in per cent."""

    size: int
    accuracy: float
    f1: float


def cross_validate(words: WordCounts, labels: Labels, split: Split) -> Validation:
    """Score the SVM by ten folds of a balanced set, or fewer if a class has under ten synsets."""
    rows, positive = balanced(*examples(split, labels))
    folds = StratifiedKFold(min(_FOLDS, int(positive.sum())), shuffle=True, random_state=0)
    with linear_svm() as svm:
        guesses = cross_val_predict(svm, words.counts[rows], positive, cv=folds)
    accuracy = float(np.mean(guesses == positive))
    return Validation(len(rows), 100 * accuracy, 100 * float(f1_score(positive, guesses)))
