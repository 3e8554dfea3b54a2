"""Labels and scores from a hierarchy of minimum cuts.

A cut puts each synset i on the source side (x_i = 1) or the sink side (x_i = 0), so as to minimise

    E(x) = - sum_i evidence_i x_i + sum_(i,j) weight_ij [x_i != x_j]

with the seeds and corrections held to their sides. A synset's margin is what E would rise by if it
alone went from the source side to the sink side.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.schemes import MOST_LABELS, TEMPORAL, Scheme, Split
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.wordnet.model import Rows

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]


def examples(split: Split, labels: Labels) -> tuple[Rows, Flags]:
    """Return the rows whose label is on either side, and which of them are on the source's."""
    rows = np.flatnonzero(np.isin(labels, split.source + split.sink)).astype(np.int32)
    return rows, np.isin(labels[rows], split.source)


@dataclass(frozen=True, eq=False)
class Cut:
    """One cut's capacities.

    `evidence` (n,) is each synset's capacity to the source less that to the sink, and `weights`
    (m,) are the capacities of the model's edges. `cues` holds the weight towards the source of
    the words and word pairs that matter, named as by `cues_in`.
    """

    name: str
    source: tuple[int, ...]
    sink: tuple[int, ...]
    evidence: NDArray[np.float32]
    weights: NDArray[np.float32]
    cues: dict[str, float]


@dataclass(frozen=True, eq=False)
class Model:
    """The cuts, each after the cut whose side it splits, and the `edges` (m, 2) that they share.

    `held_out` (cuts, n) has each seed's margin in each cut, as the method finds it without that
    seed, and 0 for other synsets.
    """

    edges: Rows
    cuts: tuple[Cut, ...]
    settings: dict[str, Any] = field(default_factory=dict)
    held_out: NDArray[np.float32] | None = None
    scheme: Scheme = TEMPORAL

    def edges_at(self, row: int) -> tuple[NDArray[np.intp], Rows]:
        """Return the numbers of a synset's edges, and the synsets at their other ends."""
        ends = self.edges.ravel()
        own_ends = np.flatnonzero(ends == row)
        return own_ends // 2, ends[own_ends ^ 1]


def make_cut(
    split: Split,
    evidence: NDArray[Any],
    weights: NDArray[Any] | None = None,
    cues: dict[str, float] | None = None,
) -> Cut:
    """Make a cut in single precision, so that a stored model gives the very same labels."""
    weights = np.empty(0) if weights is None else weights
    return Cut(*split, evidence.astype(np.float32), weights.astype(np.float32), cues or {})


def no_edges() -> Rows:
    """Return the edges of a model that labels each synset alone."""
    return np.empty((0, 2), np.int32)


def constraints(seeds: Labels, manual: Labels) -> Labels:
    """Return the labels that are fixed. A correction overrides a seed."""
    return np.where(manual == NO_LABEL, seeds, manual)


def training_labels(scheme: Scheme, seeds: Labels, manual: Labels) -> Labels:
    """Return the labels that a method learns from: the seeds, and perhaps the corrections."""
    return constraints(seeds, manual) if scheme.learns_from_decisions else seeds


def label_synsets(model: Model, seeds: Labels, manual: Labels) -> Labelling:
    """Cut with the seeds and corrections fixed, and add the method's own verdicts."""
    taught, fixed = training_labels(model.scheme, seeds, manual), constraints(seeds, manual)
    labels, margins = labels_and_margins(model, taught)
    verdicts = _verdicts(model, taught, labels, margins)
    if (fixed != taught).any():
        labels, margins = labels_and_margins(model, fixed)
    scores = _scores(model, margins, fixed)
    return Labelling(labels, scores, seeds, manual, *verdicts, model.scheme)


def cut_hierarchy(model: Model, fixed: Labels) -> tuple[Labels, Floats]:
    """Return each synset's label, and its score for each of the scheme's labels.

    `fixed` holds hard constraints or `NO_LABEL`.
    """
    labels, margins = labels_and_margins(model, fixed)
    return labels, _scores(model, margins, fixed)


def method_verdicts(model: Model, seeds: Labels) -> tuple[Labels, Floats]:
    """Return each synset's label and scores, made without its own seed and with no corrections."""
    return _verdicts(model, seeds, *labels_and_margins(model, seeds))


def cut_labels(model: Model, fixed: Labels) -> Labels:
    """Return each synset's label without its scores, which is quicker."""
    # A synset gets the first label of its side, until a later cut splits that side.
    labels = np.full(len(fixed), model.cuts[0].source[0], np.int8)
    for number, cut in enumerate(model.cuts):
        inside = np.ones(len(fixed), np.bool_) if number == 0 else sides(cut, labels) != 0
        on_source = _source_side(cut, model.edges, inside, fixed)
        labels[inside] = np.where(on_source, np.int8(cut.source[0]), np.int8(cut.sink[0]))
    return labels


def labels_and_margins(model: Model, fixed: Labels) -> tuple[Labels, Floats]:
    """Return each synset's label, and its margin in each cut: shape (cuts, n)."""
    labels = cut_labels(model, fixed)
    return labels, np.array([_margins(cut, model.edges, labels, fixed) for cut in model.cuts])


def sides(cut: Cut, labels: Labels) -> NDArray[np.int8]:
    """Return 1 for a label on the cut's source side, -1 on its sink side, and otherwise 0."""
    # NO_LABEL is -1, so it indexes the spare last entry.
    side_of = np.zeros(MOST_LABELS + 2, np.int8)
    side_of[list(cut.source)], side_of[list(cut.sink)] = 1, -1
    return side_of[labels]


def _verdicts(
    model: Model, seeds: Labels, labels: Labels, margins: Floats
) -> tuple[Labels, Floats]:
    seeded = seeds != NO_LABEL
    if model.held_out is not None:
        margins = np.where(seeded, model.held_out, margins)
    scores = _scores(model, margins, np.full_like(seeds, NO_LABEL))
    # A tie goes to the last label, just as a cut gives a tie to the sink.
    likeliest = len(model.scheme.labels) - 1 - scores[:, ::-1].argmax(axis=1)
    return np.where(seeded, likeliest, labels).astype(np.int8), scores


def _scores(model: Model, margins: Floats, fixed: Labels) -> Floats:
    """Take a softmax over the labels. A label's cost is the sum of the margins against it.

    No cut's margin is against the winner, so no score exceeds the winner's.
    """
    cost = np.zeros((len(model.scheme.labels), len(fixed)))
    for cut, margin in zip(model.cuts, margins, strict=True):
        cost[list(cut.source)] += np.maximum(-margin, 0)
        cost[list(cut.sink)] += np.maximum(margin, 0)
    odds = np.exp(cost.min(axis=0) - cost)
    # A constraint's margin is infinite, and this is the softmax's limit.
    certain = fixed == np.arange(len(model.scheme.labels))[:, None]
    return np.ascontiguousarray(np.where(fixed == NO_LABEL, odds / odds.sum(axis=0), certain).T)


def _source_side(cut: Cut, edges: Rows, inside: Flags, fixed: Labels) -> Flags:
    """Cut the synsets `inside`, and say which of those are on the source side."""
    from tempocut.solver.flow.cut import minimum_cut

    held = sides(cut, fixed[inside])
    pull = np.where(held == 0, cut.evidence[inside], np.copysign(np.inf, held, dtype=np.float64))
    weights = cut.weights
    if not inside.all():
        kept = np.flatnonzero(inside[edges[:, 0]] & inside[edges[:, 1]])
        edges, weights = (np.cumsum(inside) - 1)[edges[kept]], weights[kept]
    return minimum_cut(np.maximum(pull, 0), np.maximum(-pull, 0), edges, weights).source_side


def _margins(cut: Cut, edges: Rows, labels: Labels, fixed: Labels) -> Floats:
    side, (first, second) = sides(cut, labels), edges.T
    margins = cut.evidence.astype(np.float64)
    margins += np.bincount(first, cut.weights * side[second], len(labels))
    margins += np.bincount(second, cut.weights * side[first], len(labels))
    # At a tie, rounding could give a margin whose sign contradicts the cut, so use the cut's sign.
    return np.where((side != 0) & (fixed == NO_LABEL), np.copysign(margins, side), margins)
