"""A dictionary in LIWC's format, which gives spellings their categories."""

import re
from collections import defaultdict
from typing import TextIO

import numpy as np

from tempocut.lexicon.inflections import irregular_lemmas
from tempocut.lexicon.labelling import Labelling, Labels
from tempocut.lexicon.word_shares import WordSenses, label_shares
from tempocut.wordnet.english_forms import english_forms
from tempocut.wordnet.model import ENGLISH, Wordnet
from tempocut.wordnet.morphology import Inflector, base_forms
from tempocut.wordnet.spellings import PARTS_OF_SPEECH

# Readers take these for wildcards or syntax, and quanteda takes "march 17" for category 17.
_UNWRITABLE = re.compile(r"[*?$%()<>\x00-\x1f]| \d|^[\W\d]*$")


def write_liwc(out: TextIO, wordnet: Wordnet, labelling: Labelling, senses: WordSenses) -> None:
    """Write each spelling, inflected or not, that is mostly used in senses of one label."""
    labels, scheme = labelling.labels[senses.synset], labelling.scheme
    background = scheme.background_number
    spellings = _Spellings(wordnet, senses)
    candidates = spellings.of_words(np.unique(senses.word[labels != background]).tolist())
    entries = [spelling for spelling in candidates if not _UNWRITABLE.search(spelling)]
    # Some readers split a category's line at any space.
    names = (label.replace(" ", "_") for label in scheme.labels[:-1])
    categories = (f"{number}\t{name}\n" for number, name in enumerate(names, 1))
    out.writelines(["%\n", *categories, "%\n"])
    for entry, label in spellings.labels(entries, labels, len(scheme.labels)).items():
        if label != background:
            out.write(f"{entry}\t{label + 1}\n")


class _Spellings:
    """The format knows no parts of speech, so a spelling stands for every word that has it."""

    def __init__(self, wordnet: Wordnet, senses: WordSenses) -> None:
        self._senses, self._language = senses, wordnet.language
        self._irregulars = irregular_lemmas(wordnet)
        self._inflector = Inflector(self._irregulars)
        self._own: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._foreign: dict[str, list[int]] = defaultdict(list)
        for sense, word in enumerate(senses.word.tolist()):
            language, lemma, pos = senses.words[word]
            is_own = language == self._language
            (self._own[lemma, pos] if is_own else self._foreign[lemma]).append(sense)

    def of_words(self, words: list[int]) -> list[str]:
        spellings = set()
        for language, lemma, pos in map(self._senses.words.__getitem__, words):
            spellings.add(lemma)
            if language == ENGLISH:
                spellings.update(english_forms(lemma, pos, self._inflector))
        # Readers match the very characters, and texts have both apostrophes.
        return sorted(spellings | {spelling.replace("'", "’") for spelling in spellings})

    def labels(self, spellings: list[str], label_of_sense: Labels, count: int) -> dict[str, int]:
        found = {
            it: senses for it in spellings if (senses := self._senses_of(it.replace("’", "'")))
        }
        if not found:
            return {}
        group = np.repeat(np.arange(len(found), dtype=np.int32), list(map(len, found.values())))
        rows = np.concatenate(list(found.values()))
        weight, rank = self._senses.weight[rows], self._senses.rank[rows]
        _, labels = label_shares(group, weight, rank, label_of_sense[rows], count)
        return dict(zip(found, labels.tolist(), strict=True))

    def _senses_of(self, spelling: str) -> list[int]:
        """A foreign word counts only where the wordnet's own language has no such spelling."""
        own = [
            sense
            for pos in PARTS_OF_SPEECH
            for lemma in dict.fromkeys(base_forms(spelling, pos, self._irregulars))
            for sense in self._own.get((lemma, pos), ())
        ]
        return own or self._foreign.get(spelling, [])
