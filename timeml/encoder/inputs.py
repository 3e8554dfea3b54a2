"""The encoder's input: word pieces, with markers on dates that are past, present or future."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempocut.common.labels import Label
from tempocut.timeml.annotations import Time

SIDES = (Label.PAST, Label.PRESENT, Label.FUTURE)
# A text with no date is assumed to be from one of these years.
UNDATED_YEARS = (2000, 2035)
YEAR = re.compile(r"(?<![\d$£€.,])(?:1[0-9]{3}|2[01][0-9]{2})(?![.,]?\d)")

_NOISE = re.compile(
    rf"(?P<year>{YEAR.pattern})|(?P<number>\b\d[\d,.]*\d\b)|(?P<name>(?<!\w)@\w+)"
    r"|(?P<link>\b(?:https?://|www\.)\S+)|(?P<quote>``|'')"
)
_WORD = re.compile(r"[^\W_]+|\S")
# The tokenizer turns any word this long into one unknown piece, so longer ones can be cut short.
_LONGEST_WORD = 101
_WORDS_CACHED = 50_000
_PLACEHOLDERS = {"year": "2000", "number": "10", "name": "@", "link": "url", "quote": '"'}
_PLAIN = str.maketrans("’‘“”", "''\"\"") | dict.fromkeys(range(0xD800, 0xE000), 0xFFFD)

# The start and end of a date in a sentence, and its side: before, at or after the text's own date.
Dated = tuple[int, int, Label]


class Pieces(NamedTuple):
    """A sentence's word pieces. A marker is 0, or 1 more than the index of a side in `SIDES`.

    A word's first piece starts with the word, and the others at its last character.
    """

    ids: NDArray[np.int64]
    markers: NDArray[np.int64]
    starts: NDArray[np.int64]


class PieceSplitter:
    """Splits sentences into word pieces, ignoring case, a final full stop and numbers' values."""

    def __init__(self, vocabulary: Path) -> None:
        from tokenizers import Tokenizer

        loaded: Any = Tokenizer.from_file(str(vocabulary))
        # From version 1, the library encodes only with a compiled tokenizer, and gives no offsets.
        self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded
        self._opening, self._closing = map(self._ids, ("[CLS]", "[SEP]"))
        self._cached_ids = lru_cache(_WORDS_CACHED)(self._ids)

    def _ids(self, word: str) -> list[int]:
        return list(self._tokenizer.encode(word, add_special_tokens=False).ids)

    def split(self, sentence: str, dated: Iterable[Dated]) -> Pieces:
        """Return a sentence's pieces, each with the marker of the date that it is part of."""
        ids: list[int] = []
        places: list[int] = []
        for word in _WORD.finditer(plain_text(sentence)):
            if own := self._cached_ids(word[0][:_LONGEST_WORD]):
                ids += own
                places += [word.start(), *[word.end() - 1] * (len(own) - 1)]
        starts = np.array(places, np.int64)
        return Pieces(np.array(ids, np.int64), markers_at(starts, dated), starts)

    def chunks(self, pieces: Pieces, most: int) -> Iterator[Pieces]:
        """Yield equal chunks of at most `most` pieces, each between [CLS] and [SEP]."""
        ids, markers, starts = pieces
        parts = max(math.ceil(len(ids) / most), 1)
        for first, end in pairwise(len(ids) * part // parts for part in range(parts + 1)):
            yield Pieces(
                np.concatenate([self._opening, ids[first:end], self._closing]),
                np.concatenate([[0], markers[first:end], [0]]),
                np.concatenate([[-1], starts[first:end], [-1]]),
            )


def plain_text(sentence: str) -> str:
    """Mask numbers, user names and URLs, and drop a final full stop. Offsets do not change."""
    return _NOISE.sub(_placeholder, sentence.translate(_PLAIN)).rstrip(". ")


def markers_at(starts: NDArray[np.int64], dated: Iterable[Dated]) -> NDArray[np.int64]:
    """Return the marker of each piece, from where it starts."""
    markers = np.zeros_like(starts)
    for start, end, side in dated:
        markers[starts.searchsorted(start) : starts.searchsorted(end)] = 1 + SIDES.index(side)
    return markers


def _placeholder(found: re.Match[str]) -> str:
    return _PLACEHOLDERS[found.lastgroup or ""].ljust(len(found[0]))


def dated_spans(
    sentence: str, date: str | None, times: Iterable[Time], place: Callable[[int], int] = int
) -> Iterator[Dated]:
    """Yield the years (as in `Euro 2028`), then the times, that are past, present or future.

    `place` turns a time's offset into one in the sentence.
    """
    known = YEAR.match(date[:4]) if date else None
    first, last = (int(known[0]),) * 2 if known else UNDATED_YEARS
    for found in YEAR.finditer(sentence):
        year = int(found[0])
        if known or not first <= year <= last:
            yield *found.span(), SIDES[(year >= first) + (year > last)]
    for time in times if known else ():
        if time.earliest and time.orientation and time.orientation in SIDES:
            yield place(time.start), place(time.end), time.orientation
