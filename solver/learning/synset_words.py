"""The words of every synset's lemmas and definition, with their stems and places."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from nltk.stem.snowball import EnglishStemmer
from numpy.typing import NDArray

from tempocut.solver.cue_words import WORD
from tempocut.solver.hierarchy import Flags
from tempocut.wordnet.model import NO_ROW, Rows, Wordnet, numbered

# In UTF-8, every byte of a non-ASCII character is above 127, so those count as letters.
_PUNCTUATION_TO_SPACE = bytes(byte if WORD.match(chr(byte)) else ord(" ") for byte in range(256))

Codes = NDArray[np.integer[Any]]

# Words that open a definition without saying what it is about.
_STOP_WORDS = (
    "a an the of to or and in by as with for that which is are be being any some one something "
    "someone who having at on from s its it especially usually relating characteristic act state "
    "quality person manner"
)
_DIGIT = re.compile("[1-9]")
# Stems are cut to this length, so that predict, predictor and predictably share one.
_LONGEST_STEM = 6
# The stemmer is slow, and seldom changes the first letters of a longer word.
_LONGEST_STEMMED = 8


@dataclass(frozen=True, eq=False)
class TokenisedTexts:
    """The words of all the texts in order: each one's place in `vocabulary`, and its text."""

    vocabulary: list[str]
    word: Rows
    text: Rows


def split_words(texts: Sequence[str]) -> TokenisedTexts:
    """Split texts into lower-case words, in one pass. Unlike a vectoriser, it keeps their order."""
    _, offsets, letters = pc.utf8_lower(pa.array(texts, pa.string())).buffers()
    spaced = pa.py_buffer(letters.to_pybytes().translate(_PUNCTUATION_TO_SPACE))
    split = pc.ascii_split_whitespace(pa.StringArray.from_buffers(len(texts), offsets, spaced))
    is_word = pc.not_equal(split.values, "")
    words = split.values.filter(is_word).dictionary_encode()
    text = split.value_parent_indices().filter(is_word).to_numpy().astype(np.int32)
    return TokenisedTexts(words.dictionary.to_pylist(), words.indices.to_numpy(), text)


@dataclass(frozen=True, eq=False)
class SynsetWords:
    """One entry for each word of each synset in turn: its lemmas' words, then its definition's.

    `word` indexes `vocabulary` and `stem_of`. `sense` is set if the word is a whole lemma, and is
    otherwise `NO_ROW`. `place` counts the content words before it in its definition. `continues`
    says whether it follows another word of the same lemma or definition.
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


def synset_words(wordnet: Wordnet) -> SynsetWords:
    """Split a wordnet's lemmas and definitions into words."""
    size, senses = len(wordnet.synsets), wordnet.senses
    texts = [*senses.lemma, *wordnet.synsets.definition]
    synset_of_text = np.concatenate([senses.synset, np.arange(size, dtype=np.int32)])
    order = np.argsort(synset_of_text, kind="stable").astype(np.int32)
    tokens = split_words([texts[place] for place in order.tolist()])
    text = order[tokens.text]
    defining = text >= len(senses)
    stop_words = set(_STOP_WORDS.split())
    is_content = np.array([word not in stop_words for word in tokens.vocabulary], np.bool_)
    content = is_content[tokens.word] | ~defining
    continues = np.diff(text, prepend=-1) == 0
    alone = ~defining & ~continues & ~np.roll(continues, -1)
    before = np.cumsum(content, dtype=np.int32) - content
    # A word that only lemmas have is in its base form already.
    in_definitions = np.bincount(tokens.word[defining], minlength=len(is_content)) > 0
    return SynsetWords(
        size=size,
        vocabulary=tokens.vocabulary,
        stem_of=numbered(stems(tokens.vocabulary, in_definitions.tolist())),
        word=tokens.word,
        synset=synset_of_text[text],
        sense=np.where(alone, text, NO_ROW),
        place=before - np.maximum.accumulate(before * ~continues),
        defining=defining,
        content=content,
        continues=continues,
    )


def stems(words: Iterable[str], inflected: Iterable[bool]) -> list[str]:
    """Return the first letters of each word, or of its Snowball stem. Digits become 0."""
    stem = EnglishStemmer().stem
    stemmed = (
        stem(word) if may_be and len(word) <= _LONGEST_STEMMED else word
        for word, may_be in zip(words, inflected, strict=True)
    )
    return [(s if s.isalpha() else _DIGIT.sub("0", s))[:_LONGEST_STEM] for s in stemmed]
