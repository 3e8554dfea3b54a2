"""Sparse features of each synset's own words."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tempocut.solver.cues import strongest
from tempocut.solver.hierarchy import Floats
from tempocut.solver.learning.wording import Wording, numbered
from tempocut.wordnet.model import Rows, Wordnet

Codes = NDArray[np.integer[Any]]
# Two codes are combined modulo this prime, so that a feature is found by one look-up.
_BUCKETS = 2_097_143
_HEAD_WORDS = 2


class TextFeatures:
    """Words, stems, affixes, word pairs, head words and lexicographer files, weighted by rarity.

    `matrix` has a row for each synset, and a column only for what a `training` row has.
    `training_matrix` holds those rows alone.
    """

    def __init__(self, wordnet: Wordnet, wording: Wording, training: Rows) -> None:
        self._wording = wording
        self._trains = np.zeros(wording.size, np.bool_)
        self._trains[training] = True
        self._parts: list[tuple[Rows, Rows, NDArray[np.float32]]] = []
        self._width = 0
        self._scale = (np.bincount(wording.synset, minlength=wording.size) + 1) ** -0.25
        self._scale = self._scale.astype(np.float32)

        word, synset, stem = wording.word, wording.synset, wording.stem_of[wording.word]
        content, second = np.flatnonzero(wording.content), np.flatnonzero(wording.continues)
        content_word, content_synset, content_stem = word[content], synset[content], stem[content]
        openings = numbered([spelt[:4] for spelt in wording.vocabulary])
        self._of_words = [
            (codes, self._add(content_synset, codes[content_word], weight))
            for codes, weight in [
                (np.arange(len(openings), dtype=np.int32), 0.7),
                (wording.stem_of, 1.0),
                (openings, 0.5),
            ]
        ]
        self._of_pairs = self._add(synset[second], _both(stem[second - 1], stem[second]), 0.7)
        shown = second[self._trains[synset[second]]]
        self._pairs = np.divmod(
            np.unique(word[shown - 1].astype(np.int64) * len(openings) + word[shown]), len(openings)
        )

        defining = np.flatnonzero(wording.content & wording.defining)
        head = defining[wording.place[defining] < _HEAD_WORDS]
        self._add(synset[head], stem[head], 0.7)
        first = head[wording.place[head] == 0]
        genus = np.zeros(wording.size, np.int32)
        genus[synset[first]] = stem[first]
        self._add(synset[defining], _both(genus[synset[defining]], stem[defining]), 0.4)
        naming = np.flatnonzero(~wording.defining)
        endings = numbered([spelt[-4:] for spelt in wording.vocabulary])
        self._add(synset[naming], endings[word[naming]], 0.7)
        topic = numbered(zip(wordnet.synsets.lexfile, wordnet.synsets.pos, strict=True))
        self._add(content_synset, _both(content_stem, topic[content_synset]), 0.6)
        self._add(np.arange(wording.size, dtype=np.int32), topic, 1.5)

        rows, columns, values = map(np.concatenate, zip(*self._parts, strict=True))
        self._parts.clear()
        self.matrix = sparse.coo_array((values, (rows, columns)), (wording.size, self._width))
        kept = np.flatnonzero(self._trains[rows])
        entries = (values[kept], (rows[kept], columns[kept]))
        self.training_matrix = sparse.csr_array(entries, self.matrix.shape)[training]

    def cues(self, weights: Floats, besides: Floats) -> dict[str, float]:
        """Return what each word and word pair adds to the score of a synset of the usual length.

        `besides` is what each word of the vocabulary adds in other ways.
        """
        weights = weights * np.median(self._scale)
        spelt, stem, (first, second) = self._wording.vocabulary, self._wording.stem_of, self._pairs
        of_words = np.sum([family.score(codes, weights) for codes, family in self._of_words], 0)
        of_pairs = self._of_pairs.score(_both(stem[first], stem[second]), weights)
        return strongest(spelt.__getitem__, of_words + besides) | strongest(
            lambda pair: f"{spelt[first[pair]]} {spelt[second[pair]]}", of_pairs
        )

    def _add(self, synsets: Rows, codes: Codes, weight: float) -> "_Family":
        """Give each synset the feature with the code beside it."""
        uses = np.bincount(codes)
        trained = np.zeros(len(uses), np.bool_)
        trained[codes[self._trains[synsets]]] = True
        kept = np.flatnonzero(trained)
        kept = kept[uses[kept] > 1]
        rarity = np.log1p(self._wording.size / uses[kept]) / np.log1p(self._wording.size)
        family = _Family(kept, (2 * weight * rarity).astype(np.float32), self._width)
        found, place = family.find(codes)
        rows = synsets[found]
        self._parts.append((rows, place + self._width, family.values[place] * self._scale[rows]))
        self._width += len(kept)
        return family


class _Family:
    """One kind of feature: the codes that have a column, and their values."""

    def __init__(self, codes: Codes, values: NDArray[np.float32], first_column: int) -> None:
        self.values, self._first_column = values, first_column
        # The spare last place stands for every higher code.
        self._place = np.full(codes.max(initial=0) + 2, -1, np.int32)
        self._place[codes] = np.arange(len(codes))

    def find(self, codes: Codes) -> tuple[NDArray[np.intp], Rows]:
        """Return which of the codes have a column, and their places in the family."""
        place = self._place.take(codes, mode="clip")
        found = np.flatnonzero(place >= 0)
        return found, place[found]

    def score(self, codes: Codes, weights: Floats) -> Floats:
        """Return the value times the weight of each code."""
        found, place = self.find(codes)
        scores = np.zeros(len(codes))
        scores[found] = self.values[place] * weights[place + self._first_column]
        return scores


def _both(first: Rows, second: Rows) -> Rows:
    mixed = first.astype(np.uint32) * np.uint32(2_654_435_761) + second.astype(np.uint32)
    return np.asarray(mixed % np.uint32(_BUCKETS), np.int32)
