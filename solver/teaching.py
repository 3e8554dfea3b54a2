"""Active learning: choosing the senses whose labels would improve a scheme most."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from tempocut.common.schemes import Scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.lexicon.vectors.encoder import Vectors
from tempocut.solver.hierarchy import Floats
from tempocut.solver.learning.meaning import meaning_classifier
from tempocut.solver.seeds import FEWEST_SEEDS
from tempocut.wordnet.model import Rows, Wordnet

_CANDIDATES_PER_QUESTION = 40
# Penalties, in logits, for a question that is like one already chosen, and for one about the same
# label.
_SIMILARITY_COST, _SAME_LABEL_COST = 2.0, 0.03
# The answer about a common sense matters more in texts, and is easier to give.
_FREQUENCY_BONUS = 0.05
# While most answers are the background, favour questions about the other labels, by at most this.
_OFFSET_RATE, _MAX_OFFSET = 3, 1.2


class Round(NamedTuple):
    """The `questions` to ask, best first, and every synset's guessed label and scores."""

    questions: Rows
    guesses: Labels
    scores: Floats


class Teacher:
    """Reads a wordnet once, and then chooses questions for any answers. Threads may share one.

    Its guesses are those of the default method's classifier, before the cuts. Raises
    `DownloadError` if some gloss has no vector yet, and the encoder cannot be downloaded.
    """

    def __init__(self, wordnet: Wordnet, scheme: Scheme) -> None:
        self._scheme, self._classifier = scheme, meaning_classifier(wordnet)
        senses, size = wordnet.senses, len(wordnet.synsets)
        number = {label: number for number, label in enumerate(scheme.labels[:-1])}
        self._namesakes = np.full(size, NO_LABEL, np.int8)
        for sense in np.flatnonzero(senses.rank <= 1).tolist():
            if senses.lemma[sense] in number:
                self._namesakes[senses.synset[sense]] = number[senses.lemma[sense]]

    def next_round(self, known: Labels, count: int = 20, skip: Collection[int] = ()) -> Round:
        """Choose `count` varied synsets whose labels are the most uncertain.

        `known` holds the seeds and the answers, however few. No question is about one of those, or
        about a row in `skip`. Until a label has two examples, the first senses of the label's own
        name serve as examples too.

        >>> Teacher(wordnet, scheme).next_round(seeds, 3).questions
        """
        counts = np.bincount(known[known != NO_LABEL], minlength=len(self._scheme.labels))
        lacking = np.flatnonzero(counts[:-1] < FEWEST_SEEDS)
        stands_in = (known == NO_LABEL) & np.isin(self._namesakes, lacking)
        examples = np.where(stands_in, self._namesakes, known)
        fitted = self._classifier.fit(examples, self._scheme)
        logits = fitted.logits[:, :, 0].astype(np.float64)
        logits[-1] += fitted.background_bias
        likeliest, scores = logits.argmax(axis=0).astype(np.int8), softmax(logits, axis=0).T

        imbalance = np.log((counts[-1] + 5) / (counts[:-1].sum() + 5))
        logits[-1] += np.clip(_OFFSET_RATE * imbalance, 0, _MAX_OFFSET)
        runner_up, best = np.sort(logits, axis=0)[-2:]
        # A label needs clear examples before doubtful ones.
        cost = np.where(np.isin(likeliest, lacking), -scores.max(axis=1), best - runner_up)
        cost -= _FREQUENCY_BONUS * np.log1p(self._classifier.uses)
        if not (stands_in.any() or counts[:-1].any()):
            cost = 1 / (1 + self._classifier.uses)
        askable = known == NO_LABEL
        askable[list(skip)] = False
        rows = np.flatnonzero(askable).astype(np.int32)
        rows = rows[np.argsort(cost[rows], kind="stable")[: count * _CANDIDATES_PER_QUESTION]]
        about = logits[:-1, rows].argmax(axis=0)
        questions = rows[_diverse(cost[rows], self._classifier.vectors[rows], about, count)]
        return Round(questions, np.where(known == NO_LABEL, likeliest, known), scores)


def _diverse(cost: Floats, vectors: Vectors, about: NDArray[np.intp], count: int) -> list[int]:
    """Choose greedily by lowest cost, with a penalty for resembling an earlier choice."""
    chosen: list[int] = []
    similarity = np.zeros(len(cost))
    for _ in range(min(count, len(cost))):
        chosen.append(best := int(np.argmin(cost + _SIMILARITY_COST * similarity**2)))
        similarity = np.maximum(similarity, vectors @ vectors[best])
        cost = cost + _SAME_LABEL_COST * (about == about[best])
        cost[best] = np.inf
    return chosen
