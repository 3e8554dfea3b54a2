"""A blind sample of senses, stratified by label and score, and the accuracy that it shows."""

from dataclasses import dataclass

import numpy as np

from tempocut.common.errors import InputError
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Floats
from tempocut.wordnet.model import Rows

_FEWEST_A_STRATUM, _MOST_STRATA_A_LABEL = 5, 3
# Scores flatter the method, so even the surest sense is taken to be wrong this often.
_LEAST_DOUBT = 0.002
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

    Each label gets an equal share, and the last, the background, a double one, since the senses
    that the run missed are there. A label's senses are sorted by score and split into strata that
    hold the same total of standard deviations, so unsure senses are drawn more often.
    """
    count = scores.shape[1]
    if size < 2 * (count + 1):
        raise InputError(f"a sample for {count} labels needs {2 * (count + 1)} senses or more")
    parts = int(np.clip(size // (_FEWEST_A_STRATUM * (count + 1)), 1, _MOST_STRATA_A_LABEL))
    members = []
    for label in range(count):
        rows = np.flatnonzero(labels == label)
        rows = rows[np.argsort(scores[rows, label], kind="stable")]
        spread = np.cumsum(np.sqrt(np.clip(1 - scores[rows, label], _LEAST_DOUBT, 0.25)))
        marks = np.linspace(0, spread[-1:].sum(), parts * (1 + (label == count - 1)) + 1)[1:-1]
        members += [part for part in np.split(rows, np.searchsorted(spread, marks)) if len(part)]
    if not members:
        raise InputError("every sense is a seed or has been decided, so none is left to draw")
    # The strata give a sense in turn, so a small one leaves its places to the others.
    turns = np.concatenate([generator.permutation(len(part)) for part in members])
    drawn = generator.permutation(np.argsort(turns, kind="stable")[:size])
    sizes = np.array(list(map(len, members)), np.int32)
    strata = np.arange(len(members), dtype=np.int32).repeat(sizes)
    guesses = labels[[part[0] for part in members]]
    return np.concatenate(members)[drawn].astype(np.int32), Sample(strata[drawn], sizes, guesses)


def estimate_accuracy(sample: Sample, answers: Labels, label_count: int) -> Floats | None:
    """Return precision and recall, or None while a stratum has no answer.

    The shape is (labels, 2, 3): for each label, precision and recall, each with the two ends of its
    95% interval. In the background's place is the figure for all the other labels together. What
    has no senses to be a share of is NaN.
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
    # and one more right one for the upper. So an error that no answer shows is still possible.
    low, high = end((1 - is_guess) / (label_count - 1), 0.025), end(is_guess, 0.975)
    value = figures(counts / answered)
    return np.stack([value, np.minimum(low, value), np.maximum(high, value)], axis=-1)
