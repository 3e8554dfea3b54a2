"""The features of a word's context: the encoder's states, and capitalisation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise

import numpy as np

from tempocut.common.batching import sized_batches
from tempocut.lexicon.tagging.words import TOKEN, Sentence, plain_word
from tempocut.lexicon.vectors.encoder import WIDTH, Encoder, Vectors

# The last two layers are tuned for whole sentences, and tell the senses of words apart less well.
_LAYERS = (4, 2)
# The encoder reads neighbouring sentences together, until they have this many tokens.
_ENOUGH_TOKENS = 40
_MOST_TOKENS = 120
_PIECES_PER_TOKEN = 3
_TOKEN_CACHE_SIZE = 50_000
# A sentence with more capitalised words than this is a title, whose capitals do not mark names.
_TITLE_SHARE = 0.75

context_encoder = cache(lambda: Encoder(_LAYERS))


def windows(text: str, bounds: Iterable[tuple[int, int]]) -> Iterator[list[Sentence]]:
    """Split sentences into tokens, and group them as the encoder reads them."""

    def parts(start: int, end: int) -> Iterator[Sentence]:
        tokens = list(TOKEN.finditer(text, start, end))
        count = -(-len(tokens) // _MOST_TOKENS)
        cuts = (len(tokens) * part // max(count, 1) for part in range(count + 1))
        return (tokens[first:last] for first, last in pairwise(cuts))

    sentences = (part for start, end in bounds for part in parts(start, end))
    return sized_batches(sentences, len, _ENOUGH_TOKENS, _ENOUGH_TOKENS)


def contexts(window: Sequence[Sentence], spans: Sequence[tuple[int, int]]) -> Vectors:
    """Return a row of features for each span of a window, given as its first token and its end.

    The row holds the span's mean state in both layers, the lower layer's states for the word pieces
    before and after it, and its `_capitals`.
    """
    pieces = [_pieces(token[0]) for token in chain(*window)]
    states = context_encoder().piece_vectors(list(chain(*pieces)))
    tokens = np.array(spans)
    starts, ends = np.cumsum([1, *map(len, pieces)])[tokens].T[..., None]
    places = np.arange(len(states))
    shares = ((starts <= places) & (places < ends)) / (ends - starts).astype(np.float32)
    before, after = states[starts[:, 0] - 1, WIDTH:], states[ends[:, 0], WIDTH:]
    capitals = np.array([row for sentence in window for row in _capitals(sentence)], np.float32)
    return np.hstack([shares @ states, before, after, capitals[tokens[:, 0]]])


def is_in_name(context: Vectors) -> bool:
    """Tell from a span's features whether it and a neighbour are capitalised mid-sentence."""
    capitalised, all_capitals, _, before, after = context[-5:].tolist()
    return bool(capitalised and not all_capitals and (before or after))


@lru_cache(_TOKEN_CACHE_SIZE)
def _pieces(token: str) -> list[int]:
    encoder = context_encoder()
    return encoder.pieces(plain_word(token[:40]))[:_PIECES_PER_TOKEN] or encoder.pieces("-")


def _capitals(sentence: Sentence) -> Iterator[tuple[bool, ...]]:
    """Yield whether each token is capitalised inside a sentence, all capitals, or beside either."""
    words = [token[0] for token in sentence]
    capital = [word[0].isupper() and word != "I" for word in words]
    long = [is_capital for word, is_capital in zip(words, capital, strict=True) if len(word) > 3]
    is_title = sum(long) > _TITLE_SHARE * len(long)
    first = next((at for at, word in enumerate(words) if word[0].isalnum()), 0)
    inner = [is_capital and at != first and not is_title for at, is_capital in enumerate(capital)]
    is_cased = any(capital) and not is_title
    beside = [False, *inner, False]
    for at, word in enumerate(words):
        lower = is_cased and not capital[at]
        yield inner[at], inner[at] and word.isupper(), lower, beside[at], beside[at + 2]
