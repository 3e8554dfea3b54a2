"""Cues: the words and word pairs of a synset, to which a model gives weights."""

import re
from collections.abc import Callable, Sequence
from itertools import chain, pairwise

import numpy as np

from tempocut.solver.hierarchy import Floats

WORD = re.compile(r"[0-9a-z\x80-\U0010ffff]+")
_MIN_CUE_WEIGHT = 0.05


def cues_in(lemmas: Sequence[str], definition: str) -> list[str]:
    """Return the cues that a synset has, to look up in `Cut.cues`."""
    texts = [WORD.findall(text.lower()) for text in (*lemmas, definition)]
    pairs = [" ".join(pair) for words in texts for pair in pairwise(words)]
    return list(dict.fromkeys(chain(*texts, pairs)))


def strongest(name_of: Callable[[int], str], weights: Floats) -> dict[str, float]:
    """Return the cues whose weights, in log-odds, are large enough to report."""
    heavy = np.flatnonzero(np.abs(weights) >= _MIN_CUE_WEIGHT)
    return dict(zip(map(name_of, heavy.tolist()), weights[heavy].round(3).tolist(), strict=True))
