"""The sense tagger.

A small network turns a word's context into weights for the features of its candidates. One
softmax then chooses among the senses of all its lemmas, the senses of the phrases that it opens,
and no sense at all. So the part of speech and the phrases are chosen with the sense.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tempocut.common.batching import sized_batches
from tempocut.common.collector import collector_paused
from tempocut.common.onnx import open_network
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.sense import Sense
from tempocut.lexicon.tagging.candidates import (
    GLOSS_WIDTH,
    Candidates,
    describe,
)
from tempocut.lexicon.tagging.contexts import context_encoder, contexts, windows
from tempocut.lexicon.tagging.usage import overcounted_senses, shipped_usage
from tempocut.lexicon.tagging.words import Sentence, Vocabulary, window_stretches
from tempocut.lexicon.vectors.encoder import Vectors

SHIPPED_NETWORK = Path(__file__).with_name("network.onnx")

_FORMS_REMEMBERED = 15_000
# A word is left untagged only when it is this likely to have no sense.
_NO_SENSE = 0.7
# A gloss gains by its closeness to the words of this many sentences, the less so if they are few.
_TOPIC_SENTENCES, _TOPIC_WEIGHT, _SHORT_TOPIC = 30, 5, 0.3
# The network is surer than it should be on texts that are unlike SemCor.
_TEMPERATURE = 1.2


class Mention(NamedTuple):
    """A word or phrase of a text, with its sense and the probability that the sense is right."""

    start: int
    end: int
    sense: Sense
    sense_key: str | None
    confidence: float


class _Stretch(NamedTuple):
    first: int
    end: int
    form: str
    candidates: Candidates


class SenseTagger:
    """Tags texts with the senses of one lexicon. It serves any number of threads."""

    @collector_paused()
    def __init__(self, lexicon: Lexicon) -> None:
        context_encoder()
        self._network, self._usage = open_network(SHIPPED_NETWORK), shipped_usage()
        self._vocabulary = Vocabulary(lexicon)
        self._senses = lru_cache(_FORMS_REMEMBERED)(lexicon.senses)
        self._candidates = lru_cache(_FORMS_REMEMBERED)(self._describe)

    def tag(self, text: str, sentences: Iterable[tuple[int, int]]) -> Iterator[Mention]:
        """Yield the content words and phrases of the sentences, given by their offsets."""
        for part in sized_batches(
            windows(text, sentences), len, _TOPIC_SENTENCES, _TOPIC_SENTENCES
        ):
            stretches = list(map(self._stretches, part))
            uses = Counter(it.form for it in chain(*stretches))
            topic = sum(it.candidates.topic for it in chain(*stretches))
            for window, own in zip(part, stretches, strict=True):
                if own:
                    others = topic - np.array([uses[it.form] * it.candidates.topic for it in own])
                    yield from self._choose(window, own, others)

    def _describe(self, form: str) -> Candidates | None:
        return describe(form, self._vocabulary.lemmas(form), self._senses, self._usage)

    def _stretches(self, window: Sequence[Sentence]) -> list[_Stretch]:
        return [
            _Stretch(first, end, form, candidates)
            for first, end, form in window_stretches(window, self._vocabulary)
            if (candidates := self._candidates(form))
        ]

    def _choose(
        self, window: Sequence[Sentence], stretches: Sequence[_Stretch], topics: Vectors
    ) -> Iterator[Mention]:
        """`topics` has, for each stretch, the sum of the topics of the other words around it."""
        rows = contexts(window, [stretch[:2] for stretch in stretches])
        weights = self._network.run(None, {"contexts": rows})[0]
        lengths = np.linalg.norm(topics, axis=1, keepdims=True)
        weights[:, :GLOSS_WIDTH] += _TOPIC_WEIGHT * topics / (lengths + _SHORT_TOPIC)
        scores = [it.features @ own for (*_, it), own in zip(stretches, weights, strict=True)]
        odds = iter(np.exp(np.concatenate(scores) / _TEMPERATURE, dtype=float).tolist())
        tokens, free = list(chain(*window)), 0
        doubted = overcounted_senses()
        for first, rivals in groupby(stretches, key=lambda stretch: stretch[0]):
            choices = [(next(odds), end, sense) for _, end, _, it in rivals for sense in it.senses]
            senses = [(n * doubted.get(it[1] or "", 1), end, it) for n, end, it in choices if it]
            # Only the shortest stretch speaks for the word's having no sense.
            none, some = next(it[0] for it in choices if not it[2]), sum(it[0] for it in senses)
            best, end, sense = max(senses, key=itemgetter(0))
            if first >= free and none < _NO_SENSE * (none + some):
                free, confidence = end, round(best / (none + some), 3)
                yield Mention(tokens[first].start(), tokens[end - 1].end(), *sense, confidence)
