"""Running the encoder.

Each sentence is run alone. The 8-bit quantisation is scaled to its whole input, so in a batch a
sentence's result would depend on the other sentences.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempocut.common.labels import LABELS
from tempocut.common.onnx import open_network
from tempocut.timeml.annotations import Document, starting_between
from tempocut.timeml.encoder.inputs import PieceSplitter, dated_spans
from tempocut.timeml.learning.linear import Floats
from tempocut.timeml.markup import Visible
from tempocut.timeml.parsing import Parse, batches
from tempocut.timeml.sentences import sentence_bounds

SHIPPED = Path(__file__).parent
# The first class is for words that are not events.
EVENT_CLASSES = (
    "",
    "OCCURRENCE",
    "REPORTING",
    "I_ACTION",
    "I_STATE",
    "STATE",
    "ASPECTUAL",
    "PERCEPTION",
)

# A longer sentence is split into equal chunks.
_MOST_PIECES = 100


class FullOutput(NamedTuple):
    """The output of all four layers for a sentence. `words` has a row of scores for each piece."""

    scores: Floats
    vector: Floats
    words: Floats


class EncodedSentence:
    """A sentence without its markup. Each half of the encoder runs when it is first needed."""

    def __init__(self, document: Document, visible: Visible, first: int, end: int) -> None:
        """`first` and `end` index the visible text; `self.start` and `self.end`, the source."""
        self._visible, self._first = visible, first
        self.text = visible.text[first:end]
        self.start, self.end = visible.start(first), visible.end(end)
        self.times = starting_between(document.times, self.start, self.end)
        self.dated = list(dated_spans(self.text, document.date, self.times, self._place))
        self._pieces = _network().splitter.split(self.text, self.dated)
        self._states: list[Floats] = []

    @cached_property
    def early_scores(self) -> Floats:
        """The logarithm of each label's probability, by the lower two layers."""
        outputs = [
            _network().lower.run(None, {"ids": part.ids[None], "markers": part.markers[None]})
            for part in _network().splitter.chunks(self._pieces, _MOST_PIECES)
        ]
        self._states = [states for _, states in outputs]
        return _log_softmax(_mean([scores for scores, _ in outputs]))

    @cached_property
    def full_output(self) -> FullOutput:
        _ = self.early_scores
        outputs = [_network().upper.run(None, {"states": states}) for states in self._states]
        self._states = []
        scores, vectors, words = zip(*outputs, strict=True)
        return FullOutput(
            _log_softmax(_mean(scores)),
            _mean(vectors),
            np.concatenate([part[0, 1:-1] for part in words]),
        )

    def piece_starts(self) -> list[int]:
        """Return where each word piece starts in the source."""
        starts: list[int] = (self._first + self._pieces.starts).tolist()
        return list(map(self._visible.start, starts)) if self._visible.differs else starts

    def _place(self, offset: int) -> int:
        """Turn an offset in the source into one in the sentence."""
        places = range(self._first, self._first + len(self.text))
        return bisect_left(places, offset, key=self._visible.start)


def encode(document: Document) -> Iterator[EncodedSentence]:
    """Yield the sentences of a document whose times have been found."""
    visible = Visible(document.text)
    for first, end in sentence_bounds(visible.text):
        yield EncodedSentence(document, visible, first, end)


def run_all_layers(sentences: Iterable[EncodedSentence]) -> None:
    """Run each half on many sentences in turn, which keeps its weights in the CPU's cache."""
    for batch in batches(sentences, lambda sentence: len(sentence.text)):
        _ = [sentence.early_scores for sentence in batch]
        _ = [sentence.full_output for sentence in batch]


def score_words(parse: Parse, sentences: Sequence[EncodedSentence]) -> None:
    """Give each token of a parse the scores of the word piece in which it starts."""
    unknown = np.zeros((1, len(EVENT_CLASSES) + len(LABELS)), np.float32)
    scores = np.concatenate([unknown, *(sentence.full_output.words for sentence in sentences)])
    starts: NDArray[np.int64] = np.array([at for one in sentences for at in one.piece_starts()])
    own = scores[starts.searchsorted(parse.starts, side="right")]
    parse.classes, sides = map(_log_softmax, np.hsplit(own, [len(EVENT_CLASSES)]))
    parse.sides = np.exp(sides)


def _mean(parts: Sequence[Floats]) -> Floats:
    mean: Floats = sum(parts[1:], parts[0])[0] / len(parts)
    return mean


def _log_softmax(scores: Floats) -> Floats:
    shares: Floats = scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)
    return shares


class _Network:
    def __init__(self) -> None:
        self.lower = open_network(SHIPPED / "lower.onnx")
        self.upper = open_network(SHIPPED / "upper.onnx")
        self.splitter = PieceSplitter(SHIPPED / "tokenizer.json")


_network = cache(_Network)
