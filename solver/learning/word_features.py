"""Tf-idf features of each synset's own words."""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer

from tempocut.solver.cue_words import strongest
from tempocut.solver.hierarchy import Flags, Floats
from tempocut.solver.learning.synset_words import Codes, SynsetWords
from tempocut.wordnet.model import Rows, Wordnet, numbered

# Two codes are hashed into one modulo this prime.
_BUCKETS = 2_097_143
_HEAD_WORDS = 2
_AFFIX_LETTERS = 4


class _Family(NamedTuple):
    """One kind of feature: the synset (ascending) and code of each occurrence, and a weight."""

    synsets: Rows
    codes: Codes
    emphasis: float


class WordFeatures:
    """Stems, affixes, pairs of stems, head words and lexicographer files.

    `matrix` has a row for each synset, and a column for each feature that occurs twice or more.
    """

    def __init__(self, wordnet: Wordnet, words: SynsetWords) -> None:
        self.words = words
        self._prefix_of = numbered([spelt[:_AFFIX_LETTERS] for spelt in words.vocabulary])
        families = self._families(wordnet)
        self._codes: dict[str, Codes] = {}
        blocks = []
        for name, family in families.items():
            self._codes[name], counts = _count(family, words.size)
            blocks.append(counts)
        counts = sparse.hstack(blocks, format="csr")
        widths = [block.shape[1] for block in blocks]
        self._first_column = dict(zip(families, np.cumsum([0, *widths[:-1]]), strict=True))

        tf_idf = TfidfTransformer(norm=None).fit(counts)
        emphasis = np.repeat([family.emphasis for family in families.values()], widths)
        tf_idf.idf_ *= 2 * emphasis / np.log1p(words.size)
        self._column_scale = tf_idf.idf_
        # Scaling rows to length 1 would give too little weight to the one key word of a long
        # definition.
        self._row_scale = (np.bincount(words.synset, minlength=words.size) + 1) ** -0.25
        counts.data *= self._row_scale.astype(np.float32).repeat(np.diff(counts.indptr))
        self.matrix = sparse.csr_array(tf_idf.transform(counts, copy=False))

    def cues(self, weights: Floats, besides: Floats | float, training: Flags) -> dict[str, float]:
        """Return what each word and word pair adds to the score of a synset of the usual length.

        `besides` is what each word of the vocabulary adds in other ways. Pairs are taken from the
        `training` synsets.
        """
        words = self.words
        spelt, stem = words.vocabulary, words.stem_of
        weights = weights * self._column_scale * np.median(self._row_scale)

        def score(family: str, codes: Codes) -> Floats:
            known, first = self._codes[family], self._first_column[family]
            table = np.zeros(max(known.max(initial=0), codes.max(initial=0)) + 1)
            table[known] = weights[first : first + len(known)]
            return table[codes]

        of_words = besides + score("stem", stem) + score("prefix", self._prefix_of)
        ends = np.flatnonzero(words.continues & training[words.synset])
        first, second = words.word[ends - 1], words.word[ends]
        of_pairs = score("pair", _hash_pair(stem[first], stem[second]))
        return strongest(spelt.__getitem__, of_words) | strongest(
            lambda pair: f"{spelt[first[pair]]} {spelt[second[pair]]}", of_pairs
        )

    def _families(self, wordnet: Wordnet) -> dict[str, _Family]:
        words = self.words
        word, synset, stem = words.word, words.synset, words.stem_of[words.word]
        content, second = np.flatnonzero(words.content), np.flatnonzero(words.continues)
        naming = np.flatnonzero(~words.defining)
        head = np.flatnonzero(words.content & words.defining & (words.place < _HEAD_WORDS))
        suffix = numbered([spelt[-_AFFIX_LETTERS:] for spelt in words.vocabulary])
        field = numbered(zip(wordnet.synsets.lexfile, wordnet.synsets.pos, strict=True))
        owner, content_stem = synset[content], stem[content]
        return {
            "stem": _Family(owner, content_stem, 1.0),
            "prefix": _Family(owner, self._prefix_of[word[content]], 0.5),
            "pair": _Family(synset[second], _hash_pair(stem[second - 1], stem[second]), 0.7),
            "head": _Family(synset[head], stem[head], 0.7),
            "lemma suffix": _Family(synset[naming], suffix[word[naming]], 0.7),
            "stem and field": _Family(owner, _hash_pair(content_stem, field[owner]), 0.6),
            "field": _Family(np.arange(words.size, dtype=np.int32), field, 1.5),
        }


def _count(family: _Family, size: int) -> tuple[Codes, sparse.csr_array]:
    """Return the codes that occur twice or more, and a column for each."""
    synsets, codes, _ = family
    uses = np.bincount(codes)
    known = np.flatnonzero(uses > 1)
    column_of = np.full(len(uses), -1, np.int32)
    column_of[known] = np.arange(len(known))
    columns = column_of[codes]
    kept = np.flatnonzero(columns >= 0)
    starts = np.zeros(size + 1, np.int32)
    np.cumsum(np.bincount(synsets[kept], minlength=size), out=starts[1:])
    entries = (np.ones(len(kept), np.float32), columns[kept], starts)
    return known, sparse.csr_array(entries, (size, len(known)))


def _hash_pair(first: Rows, second: Rows) -> Rows:
    mixed = first.astype(np.uint32) * np.uint32(2_654_435_761) + second.astype(np.uint32)
    return np.asarray(mixed % np.uint32(_BUCKETS), np.int32)
