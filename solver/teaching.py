"""The questions whose answers would teach a scheme most."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from tempocut.common.schemes import Scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Floats, cut_hierarchy
from tempocut.solver.methods.catalogue import learner
from tempocut.wordnet.model import Rows, Wordnet


class Lesson(NamedTuple):
    """The `questions` to ask, best first, and every synset's guessed label and scores."""

    questions: Rows
    guesses: Labels
    scores: Floats


class Teacher:
    """Reads a wordnet once, and then chooses questions for any answers. Threads may share one."""

    def __init__(self, wordnet: Wordnet, scheme: Scheme) -> None:
        self._learn = learner("default", wordnet, scheme)

    def lesson(self, known: Labels, count: int = 20, skip: Collection[int] = ()) -> Lesson:
        """Choose `count` varied questions, given the `known` labels: the seeds and the answers."""
        guesses, scores = cut_hierarchy(self._learn(known), known)
        askable = known == NO_LABEL
        askable[list(skip)] = False
        rows = np.flatnonzero(askable).astype(np.int32)
        return Lesson(rows[np.argsort(scores[rows].max(axis=1))[:count]], guesses, scores)
