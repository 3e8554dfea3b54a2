"""The words of every synset's lemmas and definition, with their stems and places."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np

from tempocut.solver.hierarchy import Flags
from tempocut.solver.learning.words import split_words
from tempocut.wordnet.model import NO_ROW, Rows, Wordnet

# Words that open a definition without saying what it is about.
_EMPTY_WORDS = (
    "a an the of to or and in by as with for that which is are be being any some one something "
    "someone who having at on from s its it especially usually relating characteristic act state "
    "quality person manner"
)
_SUFFIXES = (
    "ment|ness|ist|ion|ent|ant|abl|ibl|ous|ful|ing|ity|ism|enc|anc|"
    "at|iz|ic|iv|or|er|al|ed|ly|e|y|i|s"
)
_INFLECTIONS = "ing|ed|ly|s"
# Words are matched backwards, which anchors the search. Short stems lose inflections only, or
# pastor and pasty would meet past.
_BACKWARD_ENDINGS = re.compile(
    rf"\n(?:(?:{_INFLECTIONS[::-1]})(?=.{{3,4}}\n)|(?:{_SUFFIXES[::-1]})+(?=.{{5}}))"
)
_DIGIT = re.compile("[1-9]")
_LONGEST_STEM = 6


@dataclass(frozen=True, eq=False)
class Wording:
    """One entry for each word of each synset: all the lemmas' words, then all the definitions'.

    `word` indexes `vocabulary` and `stem_of`. `sense` is the sense that a word spells by itself,
    or `NO_ROW`. `place` counts the content words before it in its definition. `continues` says
    whether it follows another word of the same lemma or definition.
    """

    size: int
    vocabulary: list[str]
    stem_of: Rows
    word: Rows
    synset: Rows
    sense: Rows
    place: Rows
    defining: Flags
    content: Flags
    continues: Flags


def read_wording(wordnet: Wordnet) -> Wording:
    """Split a wordnet's lemmas and definitions into words."""
    size, senses = len(wordnet.synsets), wordnet.senses
    words = split_words([*senses.lemma, *wordnet.synsets.definition])
    synset = np.concatenate([senses.synset, np.arange(size, dtype=np.int32)])[words.text]
    defining = words.text >= len(senses)
    empty = set(_EMPTY_WORDS.split())
    is_content = np.array([word not in empty for word in words.vocabulary], np.bool_)
    content = is_content[words.word] | ~defining
    continues = np.diff(words.text, prepend=-1) == 0
    alone = ~defining & ~continues & ~np.roll(continues, -1)
    before = np.cumsum(content, dtype=np.int32) - content
    return Wording(
        size=size,
        vocabulary=words.vocabulary,
        stem_of=numbered(stems(words.vocabulary)),
        word=words.word,
        synset=synset,
        sense=np.where(alone, words.text, NO_ROW),
        place=before - np.maximum.accumulate(before * ~continues),
        defining=defining,
        content=content,
        continues=continues,
    )


def stems(words: list[str]) -> list[str]:
    """Strip endings boldly, so that predict, predictor and predictably meet. Digits become 0."""
    backwards = _DIGIT.sub("0", "\n".join(["", *words, ""]))[::-1]
    stripped = _BACKWARD_ENDINGS.sub("\n", backwards)[::-1].split("\n")[1:-1]
    return [stem[:_LONGEST_STEM] for stem in stripped]


def numbered(items: Iterable[object]) -> Rows:
    """Number the items from 0, equal ones alike."""
    number: dict[object, int] = defaultdict(count().__next__)
    return np.fromiter(map(number.__getitem__, items), np.int32)
