"""spaCy's tags and dependency trees, as plain lists, for texts of any length."""

import re
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tempocut.common.batching import Item, sized_batches
from tempocut.timeml.markup import Visible
from tempocut.timeml.sentences import passages
from tempocut.timeml.spacy_model import spacy_model

if TYPE_CHECKING:
    from spacy.tokens import Doc

_BATCH_CHARACTERS = 20_000
_BATCH_ITEMS = 256
# spaCy's network takes about 15 kB a token, and is fastest on batches that fit the CPU's cache.
_NETWORK_CHARACTERS = 8_000
_MAX_VOCABULARY = 500_000

_COLUMNS: list[int | str] = ["ORTH", "NORM", "TAG", "DEP", "HEAD", "IDX", "LENGTH", "SENT_START"]
_INFLECTED = {"NNS": "NOUN", "JJR": "ADJ", "JJS": "ADJ"} | dict.fromkeys(
    ("VBD", "VBG", "VBN", "VBP", "VBZ"), "VERB"
)

_UNSPACED = re.compile(r"\S+")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(slots=True)
class Parse:
    """A text's tokens, one list for each property. White space and markup make no token.

    Words and lemmas are in lower case, tags are the Penn Treebank's, and a root is its own head.
    Once the encoder has run, `classes` has each token's log-probability of each event class, and
    `sides` has its probability of being past, present, future or atemporal.
    """

    words: list[str] = field(default_factory=list)
    lemmas: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    deps: list[str] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    children: list[list[int]] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    sentences: list[range] = field(default_factory=list)
    classes: NDArray[np.float32] | None = None
    sides: NDArray[np.float32] | None = None

    def covering(self, start: int, end: int) -> range:
        """Return the tokens that overlap a span of characters."""
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    def head_of(self, start: int, end: int) -> int:
        """Return the last token of a span of characters that depends on none of the others.

        A span within markup has no token, and gets its neighbour.
        """
        tokens = self.covering(start, end)
        tops = (t for t in reversed(tokens) if self.heads[t] == t or self.heads[t] not in tokens)
        return next(tops, max(tokens.start - 1, 0))


def parse_texts(texts: Iterable[str]) -> Iterator[Parse]:
    """Parse a stream of texts, several short ones at a time."""
    for batch in batches(map(Visible, texts), lambda visible: len(visible.text)):
        with _LOCK:
            parser = _parser()
            parses = parser.parse([visible.text for visible in batch])
            # spaCy keeps every word that it has seen, so reload it before memory runs out.
            if len(parser.nlp.vocab.strings) > _MAX_VOCABULARY:
                _parser.cache_clear()
        for parse, visible in zip(parses, batch, strict=True):
            if visible.differs:
                parse.starts = list(map(visible.start, parse.starts))
                parse.ends = list(map(visible.end, parse.ends))
            yield parse


def batches(
    items: Iterable[Item], size: Callable[[Item], int], enough: int = _BATCH_CHARACTERS
) -> Iterator[list[Item]]:
    """Group items until their sizes add up to `enough`, by default a parser batch's characters."""
    return sized_batches(items, size, enough, _BATCH_ITEMS)


class _Parser:
    def __init__(self) -> None:
        import spacy
        from thinc.api import NumpyOps
        from threadpoolctl import ThreadpoolController

        self.nlp = spacy.load(spacy_model(), exclude=["ner", "senter", "attribute_ruler"])
        # Lemmas are cached: finding one for every token costs half as much as the parse.
        _, self._lemmatiser = self.nlp.remove_pipe("lemmatizer")
        self._lemma = cache(self._lemmatise)
        self._names = cache(self._describe)
        # NumPy's BLAS runs the network twice as fast as spaCy's own. More threads do not help.
        for _, component in self.nlp.pipeline:
            for layer in component.model.walk():  # type: ignore[attr-defined]
                layer.ops = NumpyOps(use_blis=False)
        self._threads = ThreadpoolController()

    def parse(self, texts: Sequence[str]) -> list[Parse]:
        parses = [Parse() for _ in texts]
        spans = ((index, *span) for index, text in enumerate(texts) for span in passages(text))
        with self._threads.limit(limits=1, user_api="blas"):
            for group in batches(spans, lambda span: span[2] - span[1], _NETWORK_CHARACTERS):
                pieces = [texts[index][start:end] for index, start, end in group]
                docs = self.nlp.pipe(map(_plain, pieces))
                for (index, start, _), piece, doc in zip(group, pieces, docs, strict=True):
                    self._extend(parses[index], doc, piece, start)
        return parses

    def _describe(self, word: int, norm: int, tag: int, dep: int) -> tuple[str, str, str, str]:
        strings = self.nlp.vocab.strings
        lemma = self._lemma(strings[norm].lower(), strings[tag])
        return strings[word].lower().replace("’", "'"), lemma, strings[tag], strings[dep]

    def _lemmatise(self, norm: str, tag: str) -> str:
        from spacy.tokens import Doc

        if tag not in _INFLECTED or (tag == "VBP" and norm not in ("am", "are")):
            return norm
        word = "is" if norm == "'s" else norm
        doc = Doc(self.nlp.vocab, words=[word], pos=[_INFLECTED[tag]])
        return self._lemmatiser(doc)[0].lemma_

    def _extend(self, parse: Parse, doc: "Doc", piece: str, offset: int) -> None:
        first = len(parse.words)
        columns = doc.to_array(_COLUMNS).T
        steps, starts, lengths, opens = columns[4:].astype(np.int64)
        names = zip(*map(self._names, *columns[:4].tolist()), strict=True)
        targets = (parse.words, parse.lemmas, parse.tags, parse.deps)
        for target, values in zip(targets, names, strict=True):
            target.extend(values)

        heads = (steps + np.arange(first, first + len(doc))).tolist()
        parse.heads.extend(heads)
        parse.children.extend([] for _ in heads)
        for token, head in enumerate(heads, first):
            if head != token:
                parse.children[head].append(token)

        starts = offset + _original_offsets(piece, starts, int(starts[-1] + lengths[-1]))
        parse.starts.extend(starts.tolist())
        parse.ends.extend((starts + lengths).tolist())
        bounds = [first, *(np.flatnonzero(opens[1:] == 1) + first + 1).tolist(), len(parse.words)]
        parse.sentences.extend(range(*pair) for pair in pairwise(bounds))


def _plain(piece: str) -> str:
    """Collapse white space, whose tokens mislead the parser, and replace what is not Unicode."""
    return _SURROGATE.sub("\ufffd", " ".join(piece.split()))


def _original_offsets(piece: str, offsets: NDArray[np.int64], length: int) -> NDArray[np.int64]:
    """Map offsets in `_plain(piece)`, whose length is `length`, back to offsets in `piece`."""
    if length == len(piece):
        return offsets
    starts, ends = np.array([run.span() for run in _UNSPACED.finditer(piece)], np.int64).T
    widths = ends - starts + 1
    collapsed = np.cumsum(widths) - widths
    run = np.searchsorted(collapsed, offsets, side="right") - 1
    shifts: NDArray[np.int64] = (starts - collapsed)[run]
    return offsets + shifts


_LOCK = threading.Lock()
_parser = cache(_Parser)
