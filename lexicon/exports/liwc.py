"""A dictionary in LIWC's format, which gives spellings their categories."""

import re
from collections import Counter, defaultdict
from typing import TextIO

import numpy as np

from tempocut.lexicon.exports.word_table import WordSenses
from tempocut.lexicon.inflections import irregular_lemmas
from tempocut.lexicon.labelling import Labelling, Labels
from tempocut.lexicon.tagging.usage import CLASSES, overcounted_senses, shipped_usage
from tempocut.lexicon.tagging.words import form_of
from tempocut.wordnet.english_forms import english_forms
from tempocut.wordnet.model import ENGLISH, Wordnet
from tempocut.wordnet.morphology import Inflector, base_forms
from tempocut.wordnet.spellings import PARTS_OF_SPEECH

# Readers take these for wildcards or syntax, and quanteda takes "march 17" for category 17.
_UNWRITABLE = re.compile(r"[*?$%()<>\x00-\x1f]| \d|^[\W\d]*$")
_CLEAR_MAJORITY = 2 / 3


def write_liwc(out: TextIO, wordnet: Wordnet, labelling: Labelling, senses: WordSenses) -> None:
    """Write each spelling, inflected or not, that has one label in two thirds of its uses."""
    labels, scheme = labelling.labels[senses.synset], labelling.scheme
    background = scheme.background_number
    spellings = _Spellings(wordnet, senses)
    candidates = spellings.of_words(np.unique(senses.word[labels != background]).tolist())
    entries = [spelling for spelling in candidates if not _UNWRITABLE.search(spelling)]
    # Some readers split a category's line at any space.
    names = (label.replace(" ", "_") for label in scheme.labels[:-1])
    categories = (f"{number}\t{name}\n" for number, name in enumerate(names, 1))
    out.writelines(["%\n", *categories, "%\n"])
    for entry in entries:
        shares = spellings.label_shares(entry.replace("’", "'"), labels)
        for label, share in shares.items():
            if label != background and share >= _CLEAR_MAJORITY:
                out.write(f"{entry}\t{label + 1}\n")


class _Spellings:
    """Finds a spelling's senses in every part of speech, as LIWC's format has none."""

    def __init__(self, wordnet: Wordnet, senses: WordSenses) -> None:
        self._senses, self._language, self._keys = senses, wordnet.language, wordnet.senses.key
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
        # Readers match characters exactly, and texts have both straight and curly apostrophes.
        return sorted(spellings | {spelling.replace("'", "’") for spelling in spellings})

    def label_shares(self, spelling: str, labels: Labels) -> dict[int, float]:
        """Return the share of a spelling's uses that has each label.

        SemCor says how often the spelling is each part of speech, or is a function word or a name.
        Within a part of speech, senses weigh by their counts.
        """
        senses = self._senses_of(spelling)
        own = [self._senses.words[self._senses.word[sense]] for sense in senses]
        is_english = bool(own) and own[0][0] == self._language == ENGLISH
        uses = shipped_usage().classes.get(form_of(spelling)) if is_english else None
        seen = dict(zip(CLASSES, uses or [0] * len(CLASSES), strict=True))
        weights, totals = [int(self._senses.count[sense]) + 1 for sense in senses], Counter[str]()
        for (*_, pos), weight in zip(own, weights, strict=True):
            totals[pos] += weight
        shares: dict[int, float] = defaultdict(float)
        for sense, (*_, pos), weight in zip(senses, own, weights, strict=True):
            # Smooth SemCor's counts with one extra use, shared out by the senses' weights. That
            # decides for spellings that SemCor lacks.
            share = (weight / totals[pos] * seen[pos] + weight / totals.total()) / (
                sum(seen.values()) + 1
            )
            key = self._keys[sense] if is_english else None
            shares[int(labels[sense])] += share * overcounted_senses().get(key or "", 1)
        return shares

    def _senses_of(self, spelling: str) -> list[int]:
        """A foreign word counts only where the wordnet's own language has no such spelling."""
        own = [
            sense
            for pos in PARTS_OF_SPEECH
            for lemma in dict.fromkeys(base_forms(spelling, pos, self._irregulars))
            for sense in self._own.get((lemma, pos), ())
        ]
        return own or self._foreign.get(spelling, [])
