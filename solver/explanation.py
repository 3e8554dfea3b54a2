"""Why a synset has its label: what pulled it each way in each cut."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Cut, Model

_FURTHEST_SEED = 4


@dataclass(frozen=True)
class Pulls:
    """One cut's pulls on a synset, strongest first. Positive is towards the side that it took.

    `own` is its terminal capacity, in which its `words` have a share. `neighbours` pairs a row
    with the capacity of the edge to it.
    """

    taken: tuple[int, ...]
    refused: tuple[int, ...]
    own: float
    words: list[tuple[str, float]]
    neighbours: list[tuple[int, float]]


def pulls_on(model: Model, labels: Labels, row: int, cues: Sequence[str]) -> list[Pulls]:
    """Return the pulls in each cut that the synset took part in."""
    edges = np.flatnonzero((model.edges == row).any(axis=1))
    others = model.edges[edges].sum(axis=1) - row

    def in_cut(cut: Cut) -> Pulls:
        sign = 1 if labels[row] in cut.source else -1
        taken, refused = (cut.source, cut.sink)[::sign]
        side = np.isin(labels[others], taken).astype(int) - np.isin(labels[others], refused)
        neighbours = zip(others.tolist(), (side * cut.weights[edges]).tolist(), strict=True)
        words = [(cue, sign * cut.cues[cue]) for cue in cues if cue in cut.cues]
        return Pulls(
            taken,
            refused,
            sign * float(cut.evidence[row]),
            sorted(words, key=lambda word: -abs(word[1])),
            sorted((pair for pair in neighbours if pair[1]), key=lambda pair: -abs(pair[1])),
        )

    return [in_cut(cut) for cut in model.cuts if labels[row] in cut.source + cut.sink]


def nearest_fixed(model: Model, is_fixed: np.ndarray, row: int) -> tuple[list[int], int]:
    """Return the nearest other fixed synsets along the model's edges, and their distance."""
    reached = np.zeros(len(is_fixed), bool)
    reached[row] = True
    for distance in range(1, _FURTHEST_SEED + 1):
        reached[model.edges[reached[model.edges].any(axis=1)]] = True
        if found := [
            other for other in np.flatnonzero(reached & is_fixed).tolist() if other != row
        ]:
            return found, distance
    return [], 0
