"""Many short texts as one array of word numbers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np

from tempocut.wordnet.model import Rows

# No UTF-8 text holds this byte, so it can part the texts.
_END = b"\xff"
_PUNCTUATION_TO_SPACE = bytes(
    byte if byte > 127 or chr(byte).isalnum() else ord(" ") for byte in range(256)
)


@dataclass(frozen=True, eq=False)
class Words:
    """The words of all the texts in order: each one's place in `vocabulary`, and its text."""

    vocabulary: list[str]
    word: Rows
    text: Rows
    text_count: int


def split_words(texts: Iterable[str]) -> Words:
    """Split texts into lower-case words, all in one pass."""
    encoded = [text.lower().encode(errors="replace") for text in texts]
    tokens = (b" %s " % _END).join(encoded).translate(_PUNCTUATION_TO_SPACE).split()
    number = defaultdict(count().__next__, {_END: -1})
    word = np.fromiter(map(number.__getitem__, tokens), np.int32, len(tokens))
    is_end = word < 0
    text = np.cumsum(is_end, dtype=np.int32)
    vocabulary = [token.decode() for token in number if token != _END]
    return Words(vocabulary, word[~is_end], text[~is_end], len(encoded))
