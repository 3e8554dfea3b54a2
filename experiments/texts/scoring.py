"""Scoring orientation and future events on held-out text, with bootstrap intervals."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from tempocut.common.bootstrap import estimate, resampled_sums
from tempocut.common.labels import ATEMPORAL, FUTURE, LABEL_NUMBERS, LABELS, PRESENT, Label
from tempocut.timeml.annotations import CREATION_TIME_ID, Document
from tempocut.timeml.orientation import text_scores
from tempocut.timeml.orientation.labelled import Labelled
from tempocut.timeml.orientation.samples import DIRECTED
from tempocut.timeml.pipeline import Annotator

Figures = dict[str, str | int | float]
Floats = NDArray[np.float64]

_CALIBRATION_BINS = 10


def score_orientation(
    annotator: Annotator, tests: Mapping[str, Sequence[Labelled]]
) -> Iterator[Figures]:
    """Score each test set. Where the labelling passes disagree, each gets an equal share.

    In a set that has no atemporal label, an atemporal answer counts as present.
    """
    known: dict[tuple[str, str | None], list[float]] = {}
    for test, texts in tests.items():
        new = [Document("", t.text, t.date) for t in texts if (t.text, t.date) not in known]
        for found in annotator.orient(new):
            known[found.text, found.date] = list(text_scores(found.sentences).values())
        scores = np.array([known[text.text, text.date] for text in texts])
        yield {"test": test, "items": len(texts), **_figures(texts, scores)}


def _figures(texts: Sequence[Labelled], scores: Floats) -> Figures:
    votes = np.array([[t.labels.count(label) / len(t.labels) for label in LABELS] for t in texts])
    answers = scores.argmax(axis=1)
    labels = LABELS if votes[:, ATEMPORAL].any() else DIRECTED
    if labels is DIRECTED:
        answers[answers == ATEMPORAL] = PRESENT
    guessed = np.eye(len(LABELS))[answers]

    def f1(columns: list[int]) -> Floats:
        return _resampled_soft_f1(votes[:, columns], guessed[:, columns], macro=True)

    return {
        **with_interval("macro_f1", f1([LABEL_NUMBERS[label] for label in labels])),
        "accuracy": per_cent((votes * guessed).sum(axis=1).mean()),
        "future_f1": per_cent(f1([FUTURE])[0]),
        "future_share": per_cent(votes[:, FUTURE].mean()),
        "future_score": per_cent(scores[:, FUTURE].mean()),
        "calibration_error": per_cent(calibration_error(scores[guessed > 0], votes[guessed > 0])),
    }


def score_future_events(annotator: Annotator, texts: Sequence[Labelled]) -> Figures:
    """Score the links that put an event after its text's date, over the labelled events.

    A future event that the annotator does not find counts as missed.
    """
    gold, answers = [], []
    found = annotator.annotate(Document("", text.text, text.date) for text in texts)
    for text, document in zip(texts, found, strict=True):
        linked = {
            k.source for k in document.links if (k.target, k.type) == (CREATION_TIME_ID, "AFTER")
        }
        after = {event.start for event in document.events if event.id in linked}
        gold += [sides[0] for sides in text.sides.values()]
        answers += [Label.FUTURE if start in after else Label.PAST for start in text.sides]
    scores = resampled_f1(gold, answers, [Label.FUTURE], macro=True)
    return {"events": len(gold), "future": gold.count(Label.FUTURE), **with_interval("f1", scores)}


def resampled_f1(
    gold: Sequence[str], guesses: Sequence[str], labels: Sequence[str], *, macro: bool
) -> Floats:
    """Return F1 over some labels: first on the items, then on each bootstrap resample.

    The resamples depend only on the number of items, so two systems' results are paired.
    """
    true, guessed = (np.array(column)[:, None] == np.array(labels) for column in (gold, guesses))
    return _resampled_soft_f1(1.0 * true, 1.0 * guessed, macro=macro)


def _resampled_soft_f1(true: Floats, guessed: Floats, *, macro: bool) -> Floats:
    """Like `resampled_f1`, but for fractional labels, in arrays of shape (items, labels)."""
    hits, mentions = np.hsplit(resampled_sums(np.hstack([2 * true * guessed, true + guessed])), 2)
    if not macro:
        hits, mentions = hits.sum(axis=1, keepdims=True), mentions.sum(axis=1, keepdims=True)
    scores: Floats = (hits / np.maximum(mentions, 1)).mean(axis=1)
    return scores


def calibration_error(confidences: Floats, right: Floats) -> float:
    """Return the mean gap between confidence and accuracy, over ten equal bins of confidence."""
    bins = np.minimum((confidences * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, confidences - right)).sum() / len(right))


def with_interval(name: str, resampled: Floats) -> Figures:
    """Return a share in per cent, and its 95% interval."""
    figures = np.array(estimate(resampled))
    # Adding zero keeps a tiny loss from printing as -0.0.
    figure, low, high = (figures.round(1) + 0.0).tolist()
    return {name: figure, "low": low, "high": high}


def with_gain(scores: Floats, baseline: Floats) -> Figures:
    """Return an F1, and its gain over a baseline's on the same items."""
    return {"f1": per_cent(scores[0]), **with_interval("gain", scores - baseline)}


def per_cent(share: float) -> float:
    """Round a share for a table."""
    return round(100 * float(share), 1)
