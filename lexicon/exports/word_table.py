"""A table of words, each labelled by its senses, which are weighted by how often they are used."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TextIO

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import InputError
from tempocut.lexicon.exports.columns import text_cells, write_columns
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.lexicon.sense_columns import format_scores, label_names
from tempocut.wordnet.model import Rows, Wordnet, numbered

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


def word_senses(
    wordnet: Wordnet, foreign: Sequence[ForeignSense], language: str | None = None
) -> WordSenses:
    """Return the senses of one language's words, or of all. Foreign words have no counts."""
    senses, pos, own = wordnet.senses, wordnet.synsets.pos, wordnet.language
    words = [
        *((own, lemma, part) for lemma, part in zip(senses.lemma, wordnet.sense_pos, strict=True)),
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
    return WordSenses(list(dict.fromkeys(words)), numbered(words), *columns)


def weighted_means(group: Rows, weight: Rows, values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the weighted mean of each column of `values` in each group of rows."""
    sums = np.column_stack([np.bincount(group, weight * column) for column in values.T])
    return sums / np.bincount(group, weight)[:, None]


def label_shares(
    group: Rows, weight: Rows, rank: Rows, labels: Labels, label_count: int
) -> tuple[NDArray[np.float64], Labels]:
    """Return each label's share of each group of senses, and the label with the largest.

    If labels tie, the label of the best-ranked sense wins. If the ranks tie too, the background
    wins.
    """
    shares = weighted_means(group, weight, np.eye(label_count)[labels])
    order = np.lexsort(np.stack([-labels, rank, -shares[group, labels], group]))
    _, first = np.unique(group[order], return_index=True)
    return shares, labels[order[first]]


def write_word_table(out: TextIO, senses: WordSenses, labelling: Labelling, separator: str) -> None:
    """Write the words in the order of language, spelling and part of speech."""
    # Most senses have a count of 0, so every count is raised by 1.
    word, weight, scheme = senses.word, senses.count + 1, labelling.scheme
    numbers = [f"{kind}_{label}" for kind in ("share", "p") for label in scheme.labels]
    header = ["word", "pos", "lang", scheme.name, *numbers, "senses", "count"]
    shares, labels = label_shares(
        word, weight, senses.rank, labelling.labels[senses.synset], len(scheme.labels)
    )
    means = weighted_means(word, weight, labelling.scores[senses.synset])
    order = sorted(range(len(senses.words)), key=senses.words.__getitem__)
    languages, lemmas, parts = zip(*map(senses.words.__getitem__, order), strict=True)
    # Rounding is given no label to favour, so that equal shares stay equal.
    none, template = np.full_like(labels, NO_LABEL), separator.join(["{}"] * len(scheme.labels))
    columns = [
        text_cells(lemmas, separator),
        parts,
        text_cells(languages, separator),
        label_names(labels[order], text_cells(scheme.labels, separator)),
        *(
            format_scores(Labelling(none, it[order], none, none), template)
            for it in (shares, means)
        ),
        *(
            list(map(str, np.bincount(word, each).astype(np.int64)[order].tolist()))
            for each in (None, senses.count)
        ),
    ]
    write_columns(out, header, columns, separator)
