"""Labels and scores from a hierarchy of minimum cuts."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempocut.common.labels import ATEMPORAL, FUTURE, LABELS, PAST, PRESENT
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.wordnet.model import Rows

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]


class Split(NamedTuple):
    """What one cut decides: the labels on its source side and on its sink side."""

    name: str
    source: tuple[int, ...]
    sink: tuple[int, ...]

    def examples(self, labels: Labels) -> tuple[Rows, Flags]:
        """Return the rows whose label is on either side, and which of them are on the source's."""
        rows = np.flatnonzero(np.isin(labels, self.source + self.sink)).astype(np.int32)
        return rows, np.isin(labels[rows], self.source)


ORIENTED = (PAST, PRESENT, FUTURE)
SPLITS = (
    Split("temporal", ORIENTED, (ATEMPORAL,)),
    Split("past", (PAST,), (PRESENT, FUTURE)),
    Split("future", (FUTURE,), (PRESENT,)),
)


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
    """The cuts, each after the one that it refines, over `edges` (m, 2) with each pair once."""

    edges: Rows
    cuts: tuple[Cut, ...]
    settings: dict[str, Any] = field(default_factory=dict)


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


def cut_hierarchy(model: Model, fixed: Labels) -> tuple[Labels, Floats]:
    """Return each synset's label, and its four scores in the order of `LABELS`.

    `fixed` holds hard constraints or `NO_LABEL`. A synset's margin in a cut is what moving it
    alone to the sink would cost. The scores are a softmax of the smallest signed margin on each
    label's path. Only the winner's path agrees with every cut, so no score exceeds the winner's.
    """
    possible = np.ones((len(LABELS), len(fixed)), np.bool_)
    smallest = np.full(possible.shape, np.inf)
    for cut in model.cuts:
        active = possible[cut.source[0]] & possible[cut.sink[0]]
        source_side, margin = _solve(cut, model.edges, active, fixed)
        for label in cut.source:
            possible[label] &= source_side
            np.minimum(smallest[label], margin, out=smallest[label])
        for label in cut.sink:
            possible[label] &= ~source_side
            np.minimum(smallest[label], -margin, out=smallest[label])
    # A margin counts for one side and against the other, so halved it keeps its odds.
    scores = np.exp((smallest - smallest.max(axis=0)) / 2)
    # A constraint's margin is infinite, and this is the softmax's limit.
    scores = np.where(fixed == NO_LABEL, scores / scores.sum(axis=0), possible)
    return possible.argmax(axis=0).astype(np.int8), np.ascontiguousarray(scores.T)


def _solve(cut: Cut, edges: Rows, active: Flags, fixed: Labels) -> tuple[Flags, Floats]:
    """Cut the active synsets, and return every synset's side and margin."""
    from tempocut.solver.flow.cut import minimum_cut

    evidence = cut.evidence.astype(np.float64)
    pull = evidence.copy()
    pull[np.isin(fixed, cut.source)] = np.inf
    pull[np.isin(fixed, cut.sink)] = -np.inf
    first, second = edges.T
    inside = active[first] & active[second] & (cut.weights > 0)
    source_side = minimum_cut(
        np.maximum(pull, 0), np.maximum(-pull, 0), edges[inside], cut.weights[inside]
    ).source_side

    sign = np.where(source_side, 1.0, -1.0)
    vote = sign * active
    margin = evidence + np.bincount(first, cut.weights * vote[second], len(fixed))
    margin += np.bincount(second, cut.weights * vote[first], len(fixed))
    # The signs differ only at a tie, where rounding could otherwise contradict the cut.
    return source_side, np.where(active, np.copysign(margin, sign), margin)
