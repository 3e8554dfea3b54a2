"""The inflected forms by which a look-up reaches a wordnet's words."""

from functools import cache
from itertools import compress

from tempocut.common.collector import collector_paused
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.morphology import Inflector, Irregulars
from tempocut.wordnet.princeton import wordnet30_texts
from tempocut.wordnet.spellings import as_lemma
from tempocut.wordnet.wndb.archive import FILE_SUFFIXES


def irregular_lemmas(wordnet: Wordnet) -> Irregulars:
    """Return the lemmas of each irregular form: WordNet 3.0's exceptions, and the wordnet's own.

    The exception lists hold facts that senses' `forms` lack, for example that "number" is not the
    comparative of "numb".
    """
    senses, pos = wordnet.senses, wordnet.sense_pos
    own = [
        (as_lemma(form), pos[sense], as_lemma(senses.lemma[sense]))
        for sense in compress(range(len(senses)), senses.forms)
        for form in senses.forms[sense]
    ]
    lemmas: dict[tuple[str, str], list[str]] = {}
    for form, part, lemma in dict.fromkeys([*_princeton_exceptions(), *own]):
        lemmas.setdefault((form, part), []).append(lemma)
    return lemmas


@collector_paused()
def inflected_forms(wordnet: Wordnet) -> dict[str, list[str]]:
    """Return each lemma's other forms with their parts of speech, as `went/v`, where it has any."""
    senses, inflector = wordnet.senses, Inflector(irregular_lemmas(wordnet))
    forms: dict[str, list[str]] = {}
    for lemma, pos in dict.fromkeys(zip(senses.lemma, wordnet.sense_pos, strict=True)):
        if found := inflector.forms(lemma if lemma.isascii() else as_lemma(lemma), pos):
            forms.setdefault(lemma, []).extend([f"{form}/{pos}" for form in found])
    return forms


@cache
def _princeton_exceptions() -> list[tuple[str, str, str]]:
    texts = wordnet30_texts(*(f"{suffix}.exc" for suffix in FILE_SUFFIXES.values()))
    return [
        (as_lemma(form), pos, as_lemma(lemma))
        for pos, text in zip(FILE_SUFFIXES, texts, strict=True)
        for form, *lemmas in map(str.split, text.splitlines())
        for lemma in lemmas
    ]
