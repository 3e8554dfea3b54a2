"""A sentence's features for the linear stage: the encoder's scores, its times and its words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tempocut.common.labels import LABELS, Label
from tempocut.lexicon.index import Lexicon
from tempocut.timeml.encoder.model import EncodedSentence
from tempocut.timeml.learning.linear import Features, Floats, Values
from tempocut.timeml.orientation.topics import Topics

SHAPES = ("query", "sentence")
SCORE_NAMES = [f"encoder {shape} {label}" for shape in SHAPES for label in LABELS]
VECTOR_NAME = "vector {}"

# The upper layers are skipped where the lower ones give a label this probability.
_EARLY_EXIT = np.log(0.9)
_LONGEST_QUERY = 9
_WORD = re.compile(r"[^\W\d_]+")
# Words of a statement, which a query seldom has unless it is a question.
_STATING = frozenset(
    re.findall(r"\w+", "i im we me my our he she they you u it is are was were has have had will")
)
_WH_WORDS = frozenset(("what", "when", "who", "why", "how", "where", "which"))
_WORDS_CACHED = 50_000


class Described(NamedTuple):
    """A sentence's offsets and features. `numbers` are the encoder's scores, then any vector."""

    start: int
    end: int
    has_words: bool
    features: Features
    numbers: Floats


def as_table(sentences: Sequence[Described]) -> tuple[list[Features], Values]:
    """Return some sentences, at least one, as a classifier takes them."""
    numbers = np.array([sentence.numbers for sentence in sentences])
    vector = map(VECTOR_NAME.format, range(numbers.shape[1] - len(SCORE_NAMES)))
    return [sentence.features for sentence in sentences], Values([*SCORE_NAMES, *vector], numbers)


class Describer:
    """Describes sentences. A feature's first word is its group."""

    def __init__(self, lexicon: Lexicon, *, all_features: bool = False) -> None:
        """`all_features` adds the words and the encoder's vector, for adapting to users' labels."""
        self._lexicon, self._all_features = lexicon, all_features
        self._direction = lru_cache(_WORDS_CACHED)(self._sense_label)
        self._topics = Topics(lexicon)

    def describe(self, sentences: Sequence[EncodedSentence]) -> list[Described]:
        """Describe some sentences, running as much of the encoder as that takes."""
        # Each half of the encoder runs on them all in turn, which keeps its weights in cache.
        early = [sentence.early_scores for sentence in sentences]
        scores = [
            sentence.full_output.scores if self._all_features or own.max() < _EARLY_EXIT else own
            for sentence, own in zip(sentences, early, strict=True)
        ]
        return list(map(self._describe, sentences, scores))

    def _describe(self, sentence: EncodedSentence, own: Floats) -> Described:
        words = _WORD.findall(sentence.text.lower())
        shape = _shape(words)
        scores = np.zeros((len(SHAPES), len(LABELS)), np.float32)
        scores[SHAPES.index(shape)] = own - own.mean()
        features = list(dict.fromkeys(self._features(sentence, words, shape)))
        vector = [sentence.full_output.vector] if self._all_features else []
        numbers = np.concatenate([*scores, *vector])
        has_words = bool(words or sentence.times)
        return Described(sentence.start, sentence.end, has_words, features, numbers)

    def _features(self, sentence: EncodedSentence, words: list[str], shape: str) -> Iterator[str]:
        yield f"shape {shape}"
        for *_, side in sentence.dated:
            yield f"time dated {side} {shape}"
        for time in sentence.times:
            yield f"time {time.orientation} {shape}"
        # In a whole sentence, the encoder already knows what its words and senses would add.
        if shape == "query" or self._all_features:
            yield from (f"sense {way} {shape}" for way in map(self._direction, words) if way)
            yield from (f"word {shape} {word}" for word in words)
        if shape == "query":
            yield from self._topics.features(words)

    def _sense_label(self, word: str) -> Label | None:
        """Return the direction of a word's commonest sense, if it has one."""
        senses = self._lexicon.find(word) if len(word) > 2 else ()
        return senses[0].temporal if senses and senses[0].temporal != Label.ATEMPORAL else None


def _shape(words: Sequence[str]) -> str:
    is_stated = not words or (words[0] not in _WH_WORDS and not _STATING.isdisjoint(words))
    return "sentence" if is_stated or len(words) > _LONGEST_QUERY else "query"
