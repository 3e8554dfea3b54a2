"""One row for each word and part of speech, as TSV or CSV."""

from typing import TextIO

import numpy as np

from tempocut.lexicon.exports.columns import text_cells, write_columns
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.rounding import spelt_scores
from tempocut.lexicon.sense_columns import label_names
from tempocut.lexicon.word_shares import WordSenses, label_shares, weighted_means


def write_word_table(out: TextIO, senses: WordSenses, labelling: Labelling, separator: str) -> None:
    """Write the words in the order of language, spelling and part of speech."""
    word, weight, scheme = senses.word, senses.weight, labelling.scheme
    numbers = [f"{kind}_{label}" for kind in ("share", "p") for label in scheme.labels]
    header = ["word", "pos", "lang", scheme.name, *numbers, "senses", "count"]
    shares, labels = label_shares(
        word, weight, senses.rank, labelling.labels[senses.synset], len(scheme.labels)
    )
    means = weighted_means(word, weight, labelling.scores[senses.synset])
    order = sorted(range(len(senses.words)), key=senses.words.__getitem__)
    languages, lemmas, parts = zip(*map(senses.words.__getitem__, order), strict=True)
    # With no label to keep on top, equal shares stay equal.
    none, template = np.full_like(labels, NO_LABEL), separator.join(["{}"] * len(scheme.labels))
    columns = [
        text_cells(lemmas, separator),
        parts,
        text_cells(languages, separator),
        label_names(labels[order], text_cells(scheme.labels, separator)),
        *(spelt_scores(Labelling(none, it[order], none, none), template) for it in (shares, means)),
        *(
            list(map(str, np.bincount(word, each).astype(np.int64)[order].tolist()))
            for each in (None, senses.count)
        ),
    ]
    write_columns(out, header, columns, separator)
