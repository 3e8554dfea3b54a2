"""A labelled wordnet as columns of text, in the order of the fields of a `Sense`."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from tempocut.common.schemes import TEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.lexicon.rounding import spelt_scores
from tempocut.wordnet.model import Wordnet


def sense_columns(
    wordnet: Wordnet,
    labelling: Labelling,
    separator: str,
    escape: Callable[[list[str]], list[str]],
    join: Callable[[list[list[str]]], list[str]],
) -> Sequence[list[str]]:
    """Spell every field. The scores make one column, with `separator` between them.

    `join` makes a column of lists into text, and `escape` makes a column of text safe.
    """
    synsets, keys = wordnet.synsets, wordnet.senses.key
    key_lists: list[Any] = [keys[start:end] for start, end in pairwise(wordnet.sense_bounds)]
    if not all(keys):
        key_lists = [[*filter(None, listed)] for listed in key_lists]
    counts = np.bincount(wordnet.senses.synset, wordnet.senses.count, len(synsets))
    names = escape(list(map(str, labelling.scheme.labels)))
    return (
        escape(synsets.id),
        escape(synsets.name),
        synsets.pos,
        label_names(labelling.labels, names),
        spelt_scores(labelling, separator.join(["{}"] * len(labelling.scheme.labels))),
        seed_flags(labelling),
        escape(join(synsets.lemmas)),
        escape(synsets.definition),
        escape(join(key_lists)),
        label_names(labelling.manual, names),
        escape([lexfile or "" for lexfile in synsets.lexfile]),
        list(map(str, counts.astype(np.int64).tolist())),
        escape([ili or "" for ili in synsets.ili]),
    )


def label_names(labels: Labels, names: Sequence[str] = TEMPORAL.labels) -> list[str]:
    """Spell a column of labels, with nothing where there is none."""
    # NO_LABEL, as an index, picks the last.
    return list(map([*map(str, names), ""].__getitem__, labels.tolist()))


def seed_flags(labelling: Labelling) -> list[str]:
    """Spell whether each synset was a seed."""
    return ["false" if seed == NO_LABEL else "true" for seed in labelling.seeds.tolist()]
