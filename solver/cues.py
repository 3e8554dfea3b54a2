"""Cues: the words and word pairs of a synset, under the names that a model weighs them by."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from tempocut.solver.hierarchy import Floats
from tempocut.solver.learning.words import split_words

_MOST_CUES = 3000


def cues_in(lemmas: Sequence[str], definition: str) -> list[str]:
    """Return the cues that a synset has, to look up in `Cut.cues`."""
    words = split_words([" ".join(lemmas), definition])
    spelt = [words.vocabulary[word] for word in words.word]
    defining = [word for word, text in zip(spelt, words.text, strict=True) if text]
    return list(dict.fromkeys([*spelt, *map(" ".join, pairwise(defining))]))


def strongest(name_of: Callable[[int], str], weights: Floats) -> dict[str, float]:
    """Return the cues that matter, heaviest first."""
    heaviest = np.argsort(-np.abs(weights), kind="stable")[:_MOST_CUES].tolist()
    return {name_of(cue): weight for cue in heaviest if (weight := round(float(weights[cue]), 3))}
