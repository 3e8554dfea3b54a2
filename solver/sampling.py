"""A blind sample of senses, stratified by label and score, and accuracy estimated from it."""

from dataclasses import dataclass

import numpy as np

from tempocut.common.errors import InputError
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Floats
from tempocut.wordnet.model import Rows

_MIN_PER_STRATUM, _MAX_STRATA_PER_LABEL = 5, 3
# Scores are overconfident, so assume that even the surest sense is wrong this often.
_MIN_ERROR_RATE = 0.002
_DRAWS = 2000


@dataclass(frozen=True, eq=False)
class Sample:
    """The `strata` of the senses to ask about. Each stratum has a size and the run's label."""

    strata: Rows
    sizes: Rows
    guesses: Labels


def draw_sample(
    labels: Labels, scores: Floats, size: int, generator: np.random.Generator
) -> tuple[Rows, Sample]:
    """Draw `size` rows in random order, from those that have a label.

    Each label gets an equal share of the sample. The background gets a double share, since it holds
    the senses that the run missed. A label's senses are sorted by score and split into strata whose
    standard deviations add up to the same total, so uncertain senses are drawn more often.
    """
    count = scores.shape[1]
    if size < 2 * (count + 1):
        raise InputError(f"a sample for {count} labels needs {2 * (count + 1)} senses or more")
    parts = int(np.clip(size // (_MIN_PER_STRATUM * (count + 1)), 1, _MAX_STRATA_PER_LABEL))
    members = []
    for label in range(count):
        rows = np.flatnonzero(labels == label)
        rows = rows[np.argsort(scores[rows, label], kind="stable")]
        spread = np.cumsum(np.sqrt(np.clip(1 - scores[rows, label], _MIN_ERROR_RATE, 0.25)))
        marks = np.linspace(0, spread[-1:].sum(), parts * (1 + (label == count - 1)) + 1)[1:-1]
        members += [part for part in np.split(rows, np.searchsorted(spread, marks)) if len(part)]
    if not members:
        raise InputError("every sense is a seed or has been decided, so none is left to draw")
    # Draw from the strata in turn, so that the others fill up when a small one runs out.
    turns = np.concatenate([generator.permutation(len(part)) for part in members])
    drawn = generator.permutation(np.argsort(turns, kind="stable")[:size])
    sizes = np.array(list(map(len, members)), np.int32)
    strata = np.arange(len(members), dtype=np.int32).repeat(sizes)
    guesses = labels[[part[0] for part in members]]
    return np.concatenate(members)[drawn].astype(np.int32), Sample(strata[drawn], sizes, guesses)


def estimate_accuracy(sample: Sample, answers: Labels, label_count: int) -> Floats | None:
    """Return precision and recall, or None while a stratum has no answer.

    The shape is (labels, 2, 3): for each label, precision and recall, each with the two ends of its
    95% interval. The background's row holds the figures for all the other labels together. A figure
    whose denominator is 0 is NaN.
    """
    counts = np.zeros((len(sample.sizes), label_count))
    np.add.at(counts, (sample.strata[answers != NO_LABEL], answers[answers != NO_LABEL]), 1)
    answered = counts.sum(axis=1, keepdims=True)
    if not answered.all():
        return None
    is_guess = np.eye(label_count)[sample.guesses]

    def figures(shares: Floats) -> Floats:
        totals = counts + shares * (sample.sizes[:, None] - answered)
        hits, true = (totals * is_guess).sum(axis=-2), totals.sum(axis=-2)
        tallies = np.stack(np.broadcast_arrays(hits, sample.sizes @ is_guess, true), axis=-1)
        tallies[..., -1, :] = tallies[..., :-1, :].sum(axis=-2)
        with np.errstate(invalid="ignore"):
            return np.asarray(tallies[..., :1] / tallies[..., 1:])

    # A Bayesian bootstrap, with the counts scaled to give a stratified sample's usual variance.
    effective = np.maximum((answered - 1) * (1 - answered / sample.sizes[:, None]) - 1, 1)
    strata_of_guess = (is_guess @ is_guess.sum(axis=0))[:, None]
    generator = np.random.default_rng(0)

    def end(added: Floats, quantile: float) -> Floats:
        shape = counts / answered * effective + added / strata_of_guess
        weights = generator.gamma(shape, size=(_DRAWS, *counts.shape))
        return np.asarray(np.quantile(figures(weights / weights.sum(-1)[..., None]), quantile, 0))

    # As in Clopper and Pearson's interval, each label gets one more wrong answer for the lower end
    # and one more right one for the upper. So a sample with no errors still allows for some.
    low, high = end((1 - is_guess) / (label_count - 1), 0.025), end(is_guess, 0.975)
    value = figures(counts / answered)
    return np.stack([value, np.minimum(low, value), np.maximum(high, value)], axis=-1)
