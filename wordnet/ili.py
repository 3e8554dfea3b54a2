"""The interlingual ids (ILIs) of WordNet 3.0, whose own files have none."""

import hashlib
from dataclasses import replace

from tempocut.wordnet.model import Synsets

# The Interlingual Index began by numbering WordNet 3.0's synsets in this order, then by offset.
_POS_ORDER = "arvn"
_SYNSETS = 117_659
# Of each synset's first word, in that order. Copies with other offsets, as Debian's, share it.
_FINGERPRINT = "a3c874b96e50ca6806ff239042a50ea4aa85b7ae10118db3e8adf1bc94f663d4"


def with_ilis(synsets: Synsets) -> Synsets:
    """Number the synsets if they are those of WordNet 3.0, and else return them as they are."""
    if len(synsets) != _SYNSETS:
        return synsets
    rows = rows_by_pos(synsets, _POS_ORDER)
    words = "\n".join([synsets.lemmas[row][0] for row in rows]).lower()
    if hashlib.sha256(words.encode()).hexdigest() != _FINGERPRINT:
        return synsets
    ilis: list[str | None] = [None] * len(rows)
    for number, row in enumerate(rows, 1):
        ilis[row] = f"i{number}"
    return replace(synsets, ili=ilis)


def is_princeton_ili(ili: str | None) -> bool:
    """Tell whether an ILI is that of a synset of WordNet 3.0."""
    return bool(ili and ili[1:].isdecimal() and int(ili[1:]) <= _SYNSETS)


def rows_by_pos(synsets: Synsets, order: str) -> list[int]:
    """Return the rows by part of speech, in the given order, and then by id."""
    places = list(map(order.index, synsets.pos))
    return sorted(range(len(places)), key=places.__getitem__)
