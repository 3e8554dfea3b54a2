"""Small made-up wordnets."""

import numpy as np
import pytest

from tempocut.common.labels import LABELS
from tempocut.wordnet.model import RELATION_TYPES, Relations, Senses, Synsets, assemble

GLOSSES = {
    "past": "a thing remembered from an earlier bygone age",
    "present": "a thing ongoing at the current moment",
    "future": "a thing expected or foretold to come later",
    "atemporal": "a green wooden object with legs",
}


def build_wordnet(entries, links=(), *, bare=False):
    """Make nouns of (lemma, definition) pairs, joined by (row, relation, row) links.

    A bare wordnet has no sense keys and no lexicographer files.
    """
    size = len(entries)
    words = [word for word, _ in entries]
    synsets = Synsets(
        id=[f"{row + 1:08}-n" for row in range(size)],
        name=[f"{word.replace(' ', '_')}.n.01" for word in words],
        pos=["n"] * size,
        satellite=[False] * size,
        lexfile=[None if bare else "noun.time"] * size,
        lemmas=[[word] for word in words],
        definition=[definition for _, definition in entries],
        examples=[[] for _ in words],
        ili=[f"i{900000 + row}" for row in range(size)],
    )
    senses = Senses(
        synset=np.arange(size, dtype=np.int32),
        lemma=words,
        form=words,
        key=[None if bare else f"{word.replace(' ', '_')}%1:28:00::" for word in words],
        rank=np.ones(size, np.int32),
        count=np.zeros(size, np.int32),
        position=[None] * size,
        forms=[()] * size,
    )
    rows = [(a, RELATION_TYPES.index(name), b, 0, -1, -1) for a, name, b in links]
    relations = Relations(*np.array(rows, np.int32).reshape(-1, 6).T)
    return assemble("Made-up", "1", "0", synsets, senses, relations)


def made_up_word(number):
    return "".join("bcdfghjklm"[int(digit)] + "o" for digit in f"{number:03}")


@pytest.fixture
def make_wordnet():
    return build_wordnet


@pytest.fixture
def entries():
    """Twelve synsets of each class in turn, which their glosses give away."""
    return [(made_up_word(row), GLOSSES[LABELS[row // 12]]) for row in range(48)]


@pytest.fixture
def truth():
    return np.repeat(np.arange(4, dtype=np.int8), 12)


@pytest.fixture
def seeds(truth):
    """The first half of each class."""
    return np.where(np.arange(48) % 12 < 6, truth, np.int8(-1))


@pytest.fixture
def wordnet(entries):
    """Each class is a chain of hyponyms."""
    down = [(row, "HYPONYM", row + 1) for row in range(48) if row % 12 < 11]
    return build_wordnet(entries, down + [(b, "HYPERNYM", a) for a, _, b in down])
