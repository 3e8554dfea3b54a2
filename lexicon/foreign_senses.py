"""Another language's words, placed in the synsets of any wordnet."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.wordnet.matching import match_synsets
from tempocut.wordnet.model import NO_ROW, Wordnet
from tempocut.wordnet.omw import TabWord, read_tab
from tempocut.wordnet.reading import princeton
from tempocut.wordnet.spellings import as_lemma


class ForeignSense(NamedTuple):
    """A word in one synset, given by its row. `lemma` is `form` as `as_lemma` spells it."""

    lemma: str
    language: str
    synset: int
    form: str


@dataclass(frozen=True)
class ForeignWords:
    """Each lemma's senses once, in the file's order, and the words that found no synset."""

    senses: list[ForeignSense]
    left_over: list[TabWord]


def read_foreign_words(path: Path, wordnet: Wordnet, encoding: str | None = None) -> ForeignWords:
    """Read an Open Multilingual Wordnet file, translating its offsets through WordNet 3.0."""
    with collector_paused():
        words = read_tab(path, encoding)
        wordnet30 = princeton(wordnet)
        matches = match_synsets(wordnet30, wordnet).tolist()
        row_of = dict(zip(wordnet30.synsets.id, matches, strict=True))
        senses: dict[tuple[str, str, int], ForeignSense] = {}
        left_over = []
        for word in words:
            row = row_of.get(word.synset, NO_ROW)
            if row == NO_ROW:
                left_over.append(word)
            else:
                sense = ForeignSense(as_lemma(word.form), word.language, row, word.form)
                senses.setdefault(sense[:3], sense)
    if not senses:
        raise InputError(
            f"none of the words in {path} finds a synset in {wordnet.name} {wordnet.version}; "
            "the file's offsets must be those of Princeton's WordNet 3.0"
        )
    return ForeignWords(list(senses.values()), left_over)
