"""Simplified Lesk, which the paper's experiments and release 0.1.0's models use to pick senses."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.sense import Sense
from tempocut.timeml.parsing import Parse

_PARTS_OF_SPEECH = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
_WORD = re.compile(r"[a-z]+")
_WINDOW = 12
_STEM_LENGTH = 5
_LEMMAS_CACHED = 20_000
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """about all also and any are been being but can could did does for from had has have her
        him his how into its may more not one other our out said say she some something such than
        that the their them then there these they this used very was were what when which who will
        with would you your""",
    )
)


class _Candidate(NamedTuple):
    sense: Sense
    log_count: float
    signature: frozenset[str]


class SenseChooser:
    """Simplified Lesk, with how common each sense is as the prior.

    A sense scores the logarithm of its count, plus `overlap_weight` for each neighbouring word
    that is in its gloss. With a weight of 0 the commonest sense always wins.
    """

    def __init__(self, lexicon: Lexicon, *, overlap_weight: float = 1.0) -> None:
        self._lexicon = lexicon
        self._overlap_weight = overlap_weight
        self._candidates = lru_cache(_LEMMAS_CACHED)(self._describe)

    def choose(self, parse: Parse, token: int) -> Sense | None:
        """Return a word's sense, or None if the wordnet has none in its part of speech."""
        candidates = self._candidates(*entry(parse, token))
        for child in parse.children[token]:
            if parse.deps[child] == "prt":
                phrase = f"{parse.lemmas[token]} {parse.words[child]}"
                candidates = self._candidates(phrase, "v") or candidates
        if len(candidates) < 2:
            return candidates[0].sense if candidates else None
        before = parse.lemmas[max(token - _WINDOW, 0) : token]
        context = set(_stems(before + parse.lemmas[token + 1 : token + 1 + _WINDOW]))
        return max(
            candidates,
            key=lambda one: one.log_count + self._overlap_weight * len(one.signature & context),
        ).sense

    def _describe(self, lemma: str, pos: str) -> list[_Candidate]:
        candidates = []
        for sense, count, examples in self._lexicon.senses(lemma, pos) if pos else ():
            gloss = " ".join((*sense.lemmas, sense.definition, *examples)).lower()
            signature = frozenset(_stems(_WORD.findall(gloss))) - {lemma[:_STEM_LENGTH]}
            candidates.append(_Candidate(sense, math.log(count + 1), signature))
        return candidates


def entry(parse: Parse, token: int) -> tuple[str, str]:
    """Return a word's lemma and its wordnet part of speech, which is empty for a function word."""
    return parse.lemmas[token], _PARTS_OF_SPEECH.get(parse.tags[token][:2], "")


def _stems(words: Iterable[str]) -> Iterator[str]:
    return (word[:_STEM_LENGTH] for word in words if len(word) > 2 and word not in _STOP_WORDS)
