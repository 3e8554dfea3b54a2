"""Why a synset has its label: how much its wording and its neighbours add in each cut."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Flags, Model, sides

_MAX_SEED_DISTANCE = 4
_WORDS_QUOTED = 3
# Pulls are in log-odds for the default method.
_SLIGHT_PULL, _NARROW_MARGIN, _CLEAR_MARGIN = 0.1, 1.0, 3.0


@dataclass(frozen=True)
class Reasons:
    """The terms (pulls) of a synset's margin in one cut, largest first. Positive favours `taken`.

    `own` is the margin that it would have if all its neighbours had the background label. `words`
    lists what each cue adds to that. `neighbours` pairs the row of each other neighbour with what
    it adds. `is_check` means that the label was set in advance, and that this cut only checks it.
    """

    taken: tuple[int, ...]
    refused: tuple[int, ...]
    own: float
    words: list[tuple[str, float]]
    neighbours: list[tuple[int, float]]
    scheme: Scheme
    is_check: bool = False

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
        """The decision and its cause, in a sentence."""
        sign = 1 if round(self.margin, 4) >= 0 else -1
        winning, losing = (self.taken, self.refused)[::sign]
        won, lost = ([self.scheme.labels[n] for n in side] for side in (winning, losing))
        winner, loser = side_name(self.scheme, won), side_name(self.scheme, lost)
        margin, own, related = (sign * p for p in (self.margin, self.own, self.neighbours_pull))
        how = "narrowly " * (margin < _NARROW_MARGIN) + "clearly " * (margin > _CLEAR_MARGIN)
        is_background = winner == self.scheme.background
        quoted = [
            f'"{cue}"'
            for cue, pull in self.words
            if sign * pull > _SLIGHT_PULL and " " not in cue and not is_background
        ]
        wording = "its wording" + (f" ({', '.join(quoted[:_WORDS_QUOTED])})" if quoted else "")
        if own < 0:
            cause = f"of related senses; its wording alone would make it {loser}"
        elif related > _SLIGHT_PULL:
            cause = f"both {wording} and related senses suggest so"
        elif related < -_SLIGHT_PULL:
            cause = f"{wording} counts for more than the related senses that are {loser}"
        elif is_background:
            cause = "too little in its wording or in related senses suggests otherwise"
        else:
            cause = f"{wording} suggests so"
        contrast = "" if self.scheme.background in (winner, loser) else f" rather than {loser}"
        opening = "The check finds it" if self.is_check else "It is judged"
        return f"{opening} {how}{winner}{contrast}, because {cause}."


def side_name(scheme: Scheme, labels: Sequence[str]) -> str:
    """Name the labels on one side of a cut, in a few words."""
    if len(labels) < 3:
        return " or ".join(labels)
    if scheme == TEMPORAL:
        return "oriented in time"
    return "something else" if scheme.labels[0] not in labels else f"other than {scheme.background}"


def reasons_for(
    model: Model,
    seeds: Labels,
    labels: Labels,
    row: int,
    cues: Sequence[str],
    verdict: int | None = None,
) -> list[Reasons]:
    """Return the reasons in each cut that leads to the synset's label. Its own seed is ignored.

    If the label was set in advance, pass the method's own `verdict`. The cuts that lead to the
    verdict are then explained, up to the first whose margin is against it.
    """
    label = labels[row] if verdict is None else verdict
    edges, others = model.edges_at(row)
    reasons = []
    for number, cut in enumerate(model.cuts):
        if label not in cut.source + cut.sink:
            continue
        sign = 1 if label in cut.source else -1
        weights = sign * cut.weights[edges].astype(np.float64)
        # Nearly every neighbour has the background label, so pulls are measured from that.
        usual = -1 if model.scheme.background_number in cut.sink else 0
        own = sign * float(cut.evidence[row]) + usual * float(weights.sum())
        pulls = weights * (sides(cut, labels[others]) - usual)
        if model.held_out is not None and seeds[row] != NO_LABEL:
            # A seed affects its neighbours' labels, so scale their pulls to match the margin that
            # was found without that seed.
            added = sign * float(model.held_out[number, row]) - own
            pulls *= max(added / pulls.sum(), 0) if pulls.sum() else 0
            own += added - float(pulls.sum())
        words = [(cue, sign * cut.cues[cue]) for cue in cues if cue in cut.cues]
        neighbours = [pair for pair in zip(others.tolist(), pulls.tolist(), strict=True) if pair[1]]
        words.sort(key=lambda word: -abs(word[1]))
        neighbours.sort(key=lambda pair: -abs(pair[1]))
        taken, refused = (cut.source, cut.sink)[::sign]
        step = Reasons(taken, refused, own, words, neighbours, model.scheme, verdict is not None)
        if step.is_check and round(step.margin, 4) < 0:
            break
        reasons.append(step)
    return reasons


def nearest_fixed(model: Model, is_fixed: Flags, row: int) -> tuple[list[int], int]:
    """Return the nearest other fixed synsets along the model's edges, and their distance."""
    reached = np.zeros(len(is_fixed), bool)
    reached[row] = True
    for distance in range(1, _MAX_SEED_DISTANCE + 1):
        reached[model.edges[reached[model.edges].any(axis=1)]] = True
        if found := [
            other for other in np.flatnonzero(reached & is_fixed).tolist() if other != row
        ]:
            return found, distance
    return [], 0
