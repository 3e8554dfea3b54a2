"""The sense tagger.

A small network turns a word's context into weights for the features of its candidates. One
softmax then chooses among the senses of all its lemmas, the senses of the phrases that it opens,
and no sense at all. So the part of speech and the phrases are chosen with the sense.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tempocut.common.batching import sized_batches
from tempocut.common.collector import collector_paused
from tempocut.common.onnx import open_network
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.sense import Sense
from tempocut.lexicon.tagging.candidates import GLOSS_WIDTH, Candidates, describe
from tempocut.lexicon.tagging.contexts import context_encoder, contexts, is_in_name, windows
from tempocut.lexicon.tagging.usage import overcounted_senses, shipped_usage
from tempocut.lexicon.tagging.words import Sentence, Vocabulary, window_spans
from tempocut.lexicon.vectors.encoder import Vectors

SHIPPED_NETWORK = Path(__file__).with_name("network.onnx")

_FORM_CACHE_SIZE = 15_000
_WINDOWS_AT_ONCE = 64
# A word is left untagged only if the probability that it has no sense is at least this.
_NO_SENSE = 0.7
# SemCor does not show that the words in "Future Systems Inc." are only a name, so the odds of "no
# sense" are multiplied by this inside a name.
_NAME_ODDS = 50
# Nor does it mark phrasal verbs that an object splits, as in "put it off".
_SPLIT_ODDS = 30
# A sense scores higher if its gloss is close to the topic of this many surrounding sentences. The
# bonus is smaller if they have few words.
_TOPIC_SENTENCES, _TOPIC_WEIGHT, _SHORT_TOPIC = 30, 5, 0.3
# The network is surer than it should be on texts that are unlike SemCor.
_TEMPERATURE = 1.2

Offsets = Iterable[tuple[int, int]]


class Mention(NamedTuple):
    """A word or phrase of a text, with its sense and the probability that the sense is right."""

    start: int
    end: int
    sense: Sense
    sense_key: str | None
    confidence: float


class _Span(NamedTuple):
    first: int
    end: int
    form: str
    candidates: Candidates


class _Window(NamedTuple):
    """Tokens that are encoded together. `topics` sums the other words' topics, for each span."""

    text: int
    sentences: Sequence[Sentence]
    spans: list[_Span]
    topics: Vectors


class SenseTagger:
    """Tags texts with the senses of one lexicon. It serves any number of threads."""

    @collector_paused()
    def __init__(self, lexicon: Lexicon) -> None:
        context_encoder()
        self._network, self._usage = open_network(SHIPPED_NETWORK), shipped_usage()
        self._vocabulary = Vocabulary(lexicon)
        self._senses = lru_cache(_FORM_CACHE_SIZE)(lexicon.senses)
        self._candidates = lru_cache(_FORM_CACHE_SIZE)(self._describe)

    def tag(self, texts: Sequence[tuple[str, Offsets]]) -> list[list[Mention]]:
        """Return the content words and phrases of each text, given with its sentences' offsets."""
        found: list[list[Mention]] = [[] for _ in texts]
        every = (window for at, text in enumerate(texts) for window in self._windows(at, *text))
        # Windows are encoded one by one, but each model runs on many in a row, so that it stays in
        # the CPU's cache.
        for batch in sized_batches(every, bool, _WINDOWS_AT_ONCE, _WINDOWS_AT_ONCE):
            inputs = [contexts(it.sentences, [one[:2] for one in it.spans]) for it in batch]
            outputs = [self._network.run(None, {"contexts": rows})[0] for rows in inputs]
            for window, rows, weights in zip(batch, inputs, outputs, strict=True):
                found[window.text] += _choose(window, rows, weights)
        return found

    def _describe(self, form: str) -> Candidates | None:
        return describe(form, self._vocabulary.lemmas(form), self._senses, self._usage)

    def _windows(self, number: int, text: str, sentences: Offsets) -> Iterator[_Window]:
        for part in sized_batches(
            windows(text, sentences), len, _TOPIC_SENTENCES, _TOPIC_SENTENCES
        ):
            spans = list(map(self._spans, part))
            uses = Counter(it.form for it in chain(*spans))
            topic = sum(it.candidates.topic for it in chain(*spans))
            for window, own in zip(part, spans, strict=True):
                if own:
                    others = topic - np.array([uses[it.form] * it.candidates.topic for it in own])
                    yield _Window(number, window, own, others)

    def _spans(self, window: Sequence[Sentence]) -> list[_Span]:
        return [
            _Span(first, end, form, candidates)
            for first, end, form in window_spans(window, self._vocabulary)
            if (candidates := self._candidates(form))
        ]


def _choose(window: _Window, rows: Vectors, weights: Vectors) -> Iterator[Mention]:
    """Go from left to right, and pass over the later words of a phrase that is chosen."""
    _, sentences, spans, topics = window
    lengths = np.linalg.norm(topics, axis=1, keepdims=True)
    weights[:, :GLOSS_WIDTH] += _TOPIC_WEIGHT * topics / (lengths + _SHORT_TOPIC)
    scores = [it.features @ own for (*_, it), own in zip(spans, weights, strict=True)]
    all_odds = iter(np.exp(np.concatenate(scores) / _TEMPERATURE, dtype=float).tolist())
    tokens, overcounted, free = list(chain(*sentences)), overcounted_senses(), 0
    in_names = {it.first for it, row in zip(spans, rows, strict=True) if is_in_name(row)}
    for first, rivals in groupby(spans, attrgetter("first")):
        choices = [
            (next(all_odds) * prior, it.end, sense)
            for it in rivals
            for prior in [_prior_odds(it, tokens)]
            for sense in it.candidates.senses
        ]
        senses = [
            (odds * overcounted.get(it[1] or "", 1), end, it) for odds, end, it in choices if it
        ]
        # Take the odds of "no sense" from the shortest span only.
        none = next(odds for odds, _, sense in choices if not sense)
        best, end, sense = max(senses, key=itemgetter(0))
        if first in in_names and tokens[first][0] not in sense[0].lemmas and end == first + 1:
            none *= _NAME_ODDS
        total = none + sum(map(itemgetter(0), senses))
        if first >= free and none < _NO_SENSE * total:
            free, confidence = end, round(best / total, 3)
            yield Mention(tokens[first].start(), tokens[end - 1].end(), *sense, confidence)


def _prior_odds(span: _Span, tokens: Sentence) -> int:
    first, end, form, _ = span
    is_split = end - first == 3 and form.count(" ") == 1 and tokens[first + 1][0].isalpha()
    return _SPLIT_ODDS if is_split else 1
