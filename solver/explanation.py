"""Why a synset has its label: what its wording and its neighbours count for in each cut."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Flags, Model, sides

_FURTHEST_SEED = 4
_WORDS_QUOTED = 3
# Pulls are in log-odds for the default method.
_SLIGHT_PULL, _NARROW_MARGIN, _CLEAR_MARGIN = 0.1, 1.0, 3.0


@dataclass(frozen=True)
class Reasons:
    """One cut's pulls on a synset, strongest first. Positive is towards the side `taken`.

    `own` is its margin with only background neighbours, in which its `words` have a share.
    `neighbours` pairs the row of each other neighbour with what that adds.
    """

    taken: tuple[int, ...]
    refused: tuple[int, ...]
    own: float
    words: list[tuple[str, float]]
    neighbours: list[tuple[int, float]]
    scheme: Scheme

    @property
    def neighbours_pull(self) -> float:
        """What the neighbours add in all."""
        return sum((pull for _, pull in self.neighbours), 0.0)

    @property
    def margin(self) -> float:
        """The net pull. It is negative where a seed or a correction overrules the method."""
        return self.own + self.neighbours_pull

    @property
    def summary(self) -> str:
        """The decision and its cause in plain words."""
        sign = 1 if round(self.margin, 4) >= 0 else -1
        winner, loser = map(self._in_words, (self.taken, self.refused)[::sign])
        margin, own, related = (sign * p for p in (self.margin, self.own, self.neighbours_pull))
        how = "narrowly " * (margin < _NARROW_MARGIN) + "clearly " * (margin > _CLEAR_MARGIN)
        is_background = winner == self.scheme.background
        telling = [
            f'"{cue}"'
            for cue, pull in self.words
            if sign * pull > _SLIGHT_PULL and " " not in cue and not is_background
        ]
        quoted = f" ({', '.join(telling[:_WORDS_QUOTED])})" if telling else ""
        if own < 0:
            cause = f"its related senses outweigh its wording, which alone would make it {loser}"
        elif related > _SLIGHT_PULL:
            cause = f"its wording{quoted} and its related senses agree"
        elif related < -_SLIGHT_PULL:
            cause = f"its wording{quoted} outweighs related senses that are {loser}"
        elif is_background:
            cause = f"too little in its wording or its related senses is {loser}"
        else:
            cause = f"its wording{quoted} points that way"
        opening = "The method finds it" if sign > 0 else "Left to itself, the method finds it"
        contrast = "" if self.scheme.background in (winner, loser) else f" rather than {loser}"
        return f"{opening} {how}{winner}{contrast}: {cause}."

    def _in_words(self, side: tuple[int, ...]) -> str:
        if self.scheme == TEMPORAL and side == TEMPORAL.splits[0].source:
            return "oriented in time"
        return " or ".join(self.scheme.labels[label] for label in side)


def reasons_for(
    model: Model, seeds: Labels, labels: Labels, row: int, cues: Sequence[str]
) -> list[Reasons]:
    """Return the reasons in each cut that the synset took part in; for a seed, without the seed."""
    edges, others = model.edges_at(row)
    reasons = []
    for number, cut in enumerate(model.cuts):
        if labels[row] not in cut.source + cut.sink:
            continue
        sign = 1 if labels[row] in cut.source else -1
        weights = sign * cut.weights[edges].astype(np.float64)
        # Nearly every neighbour has the background label, so pulls are measured from that.
        usual = -1 if model.scheme.background_number in cut.sink else 0
        own = sign * float(cut.evidence[row]) + usual * float(weights.sum())
        pulls = weights * (sides(cut, labels[others]) - usual)
        if model.held_out is not None and seeds[row] != NO_LABEL:
            # A seed sways its neighbours' labels, so they share only what they add without it.
            added = sign * float(model.held_out[number, row]) - own
            pulls *= max(added / pulls.sum(), 0) if pulls.sum() else 0
            own += added - float(pulls.sum())
        words = [(cue, sign * cut.cues[cue]) for cue in cues if cue in cut.cues]
        neighbours = [pair for pair in zip(others.tolist(), pulls.tolist(), strict=True) if pair[1]]
        words.sort(key=lambda word: -abs(word[1]))
        neighbours.sort(key=lambda pair: -abs(pair[1]))
        taken, refused = (cut.source, cut.sink)[::sign]
        reasons.append(Reasons(taken, refused, own, words, neighbours, model.scheme))
    return reasons


def nearest_fixed(model: Model, is_fixed: Flags, row: int) -> tuple[list[int], int]:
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
