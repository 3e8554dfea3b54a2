import numpy as np
import pytest

from tempocut import InputError
from tempocut.lexicon.labelling import NO_LABEL
from tempocut.solver.sampling import Sample, draw_sample, estimate_accuracy


def population(size, shares, seed=0):
    """Scores, a run's labels, and true labels that are as often right as the scores say."""
    generator = np.random.default_rng(seed)
    scores = generator.dirichlet(np.array(shares) * 0.6, size)
    truth = (generator.random((size, 1)) > scores.cumsum(axis=1)).sum(axis=1)
    return scores, scores.argmax(axis=1).astype(np.int8), truth.clip(0, len(shares) - 1)


def true_figures(labels, truth):
    hits = [((labels == label) & (truth == label)).sum() for label in (0, 1)]
    guessed, true = np.bincount(labels)[:2], np.bincount(truth)[:2]
    together = [sum(hits) / guessed.sum(), sum(hits) / true.sum()]
    return np.array([*zip(hits / guessed, hits / true, strict=True), together])


def test_answers_are_weighted_by_the_size_of_their_stratum():
    sample = Sample(np.array([0] * 4 + [1] * 4), np.array([100, 400]), np.array([0, 1]))
    answers = np.array([0, 0, 0, 1, 0, 1, 1, 1], np.int8)
    # 75 of the 100 are right, and 100 of the 400 were missed.
    assert estimate_accuracy(sample, answers, 2)[0, :, 0] == pytest.approx([0.75, 75 / 175])
    answers[4:] = NO_LABEL
    assert estimate_accuracy(sample, answers, 2) is None


def test_a_sample_of_everything_is_exact():
    scores, labels, truth = population(60, [0.3, 0.3, 0.4])
    rows, sample = draw_sample(labels, scores, 1000, np.random.default_rng(0))
    assert sorted(rows) == list(range(60))
    figures = estimate_accuracy(sample, truth[rows], 3)
    assert figures == pytest.approx(true_figures(labels, truth)[..., None].repeat(3, -1))


@pytest.mark.parametrize("shares", [[0.15, 0.1, 0.75], [0.01, 0.005, 0.985]])
def test_intervals_hold_the_truth_as_often_as_they_claim(shares):
    scores, labels, truth = population(20_000, shares)
    right, generator, held, errors = true_figures(labels, truth), np.random.default_rng(1), [], []
    for _ in range(60):
        rows, sample = draw_sample(labels, scores, 200, generator)
        value, low, high = estimate_accuracy(sample, truth[rows], 3).transpose(2, 0, 1)
        held.append((low <= right) & (right <= high))
        errors.append(value - right)
    assert np.mean(held) > 0.92 and np.mean(held, axis=0).min() > 0.85
    assert np.abs(np.mean(errors, axis=0)[:, 0]).max() < 0.03


def test_every_label_is_drawn_but_never_a_known_sense():
    scores, labels, _ = population(20_000, [0.01, 0.005, 0.985])
    labels[::2] = NO_LABEL
    rows, _ = draw_sample(labels, scores, 60, np.random.default_rng(0))
    assert len(set(rows)) == 60 and np.bincount(labels[rows]).tolist() == [15, 15, 30]
    with pytest.raises(InputError, match="needs 8 senses or more"):
        draw_sample(labels, scores, 7, np.random.default_rng(0))
