"""Cues: the words and word pairs of a synset, under the names that a model weighs them by."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from tempocut.solver.hierarchy import Floats
from tempocut.solver.learning.words import split_words

_LIGHTEST_CUE = 0.05


def cues_in(lemmas: Sequence[str], definition: str) -> list[str]:
    """Return the cues that a synset has, to look up in `Cut.cues`."""
    words = split_words([*lemmas, definition])
    spelt = [words.vocabulary[word] for word in words.word]
    neighbours = pairwise(zip(spelt, words.text, strict=True))
    pairs = [f"{first} {second}" for (first, a), (second, b) in neighbours if a == b]
    return list(dict.fromkeys([*spelt, *pairs]))


def strongest(name_of: Callable[[int], str], weights: Floats) -> dict[str, float]:
    """Return the cues that matter, given the log-odds that each adds."""
    heavy = np.flatnonzero(np.abs(weights) >= _LIGHTEST_CUE)
    return dict(zip(map(name_of, heavy.tolist()), weights[heavy].round(3).tolist(), strict=True))
