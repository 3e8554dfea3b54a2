"""Which way a word points on the whole, with its senses weighted by how often they are used."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import InputError
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.labelling import Labels
from tempocut.wordnet.model import Rows, Wordnet

# A language, a lemma and a part of speech.
Word = tuple[str, str, str]


@dataclass(frozen=True, eq=False)
class WordSenses:
    """One row a sense of a word of any language. `word` indexes `words`."""

    words: list[Word]
    word: Rows
    synset: Rows
    rank: Rows
    count: Rows

    @property
    def weight(self) -> Rows:
        """Most senses were never counted, so each gets one more."""
        return self.count + 1


def word_senses(
    wordnet: Wordnet, foreign: Sequence[ForeignSense], language: str | None = None
) -> WordSenses:
    """Return the senses of one language's words, or of all. Foreign words have no counts."""
    senses, pos, own = wordnet.senses, wordnet.synsets.pos, wordnet.language
    words = [
        *(
            (own, lemma, pos[row])
            for lemma, row in zip(senses.lemma, senses.synset.tolist(), strict=True)
        ),
        *((sense.language, sense.lemma, pos[sense.synset]) for sense in foreign),
    ]
    added = np.array([(sense.synset, 1, 0) for sense in foreign], np.int32).reshape(-1, 3)
    columns = np.hstack([np.stack([senses.synset, senses.rank, senses.count]), added.T])
    if language is not None:
        kept = [at for at, word in enumerate(words) if word[0] == language.strip().lower()]
        if not kept:
            known = ", ".join(dict.fromkeys(word[0] for word in words))
            raise InputError(
                f"there are no words in the language {language!r}; choose from {known}"
            )
        words, columns = [words[at] for at in kept], columns[:, kept]
    numbers: dict[Word, int] = {}
    word = np.array([numbers.setdefault(word, len(numbers)) for word in words], np.int32)
    return WordSenses(list(numbers), word, *columns)


def weighted_means(group: Rows, weight: Rows, values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the weighted mean of each column of `values` in each group of rows."""
    sums = np.column_stack([np.bincount(group, weight * column) for column in values.T])
    return sums / np.bincount(group, weight)[:, None]


def label_shares(
    group: Rows, weight: Rows, rank: Rows, labels: Labels, label_count: int
) -> tuple[NDArray[np.float64], Labels]:
    """Return each label's share of each group of senses, and the label with the largest.

    Of labels that tie, that of the sense with the first rank wins; of equal ranks, the background.
    """
    shares = weighted_means(group, weight, np.eye(label_count)[labels])
    order = np.lexsort(np.stack([-labels, rank, -shares[group, labels], group]))
    _, first = np.unique(group[order], return_index=True)
    return shares, labels[order[first]]
