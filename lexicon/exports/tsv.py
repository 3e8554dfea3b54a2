"""Labels as TSV."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TextIO

from tempocut.common.labels import LABELS
from tempocut.common.tables import safe_cell
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.lexicon.rounding import spelt_scores
from tempocut.lexicon.sense import Sense
from tempocut.wordnet.model import Wordnet

_NEEDS_QUOTES = '"\t\r\n'


def write_tsv(out: TextIO, wordnet: Wordnet, labelling: Labelling) -> None:
    """Write a header and one row a synset."""
    synsets, keys = wordnet.synsets, wordnet.senses.key
    key_lists: Sequence[Sequence[str]]
    if all(keys):
        known = list(filter(None, keys))
        key_lists = [known[start:end] for start, end in pairwise(wordnet.sense_bounds)]
    else:
        key_lists = [wordnet.sense_keys(row) for row in range(len(synsets))]
    columns = (
        _cells(synsets.id),
        _cells(synsets.name),
        synsets.pos,
        label_names(labelling.labels),
        spelt_scores(labelling, "{}\t{}\t{}\t{}"),
        seed_flags(labelling),
        _cells(_joined(synsets.lemmas)),
        _cells(synsets.definition),
        _cells(_joined(key_lists)),
        label_names(labelling.manual),
    )
    out.write("\t".join(Sense._fields) + "\n")
    out.write("\n".join([*map("\t".join, zip(*columns, strict=True)), ""]))


def label_names(labels: Labels) -> list[str]:
    """Spell a column of labels, with nothing where there is none."""
    names = {NO_LABEL: "", **{index: label.value for index, label in enumerate(LABELS)}}
    return list(map(names.__getitem__, labels.tolist()))


def seed_flags(labelling: Labelling) -> list[str]:
    """Spell whether each synset was a seed."""
    return ["false" if seed == NO_LABEL else "true" for seed in labelling.seeds.tolist()]


def _joined(lists: Sequence[Sequence[str]]) -> list[str]:
    cells = list(map("|".join, lists))
    text = "".join(cells)
    separators = sum(map(len, lists)) - sum(map(bool, lists))
    if "\\" not in text and text.count("|") == separators:
        return cells
    return ["|".join(re.sub(r"[|\\]", r"\\\g<0>", item) for item in items) for items in lists]


def _cells(texts: Iterable[str]) -> list[str]:
    cells = [text if text[:1].isalnum() or not _is_formula(text) else "'" + text for text in texts]
    everything = "".join(cells)
    present = [mark for mark in _NEEDS_QUOTES if mark in everything]
    for row in {row for mark in present for row, cell in enumerate(cells) if mark in cell}:
        cells[row] = '"' + cells[row].replace('"', '""') + '"'
    return cells


def _is_formula(text: str) -> bool:
    # Looking past any apostrophes lets a reader tell the one that guards from the text's own.
    unguarded = text.lstrip("'")
    return safe_cell(unguarded) != unguarded
