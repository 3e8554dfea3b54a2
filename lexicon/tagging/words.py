"""A sentence's words, and the spans of words that a wordnet may list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tempocut.lexicon.index import Lexicon
from tempocut.wordnet.morphology import base_forms, without_accents
from tempocut.wordnet.spellings import PARTS_OF_SPEECH

Sentence = Sequence[re.Match[str]]

# Links, addresses and "won't" stay whole, so that their parts are not taken for words.
TOKEN = re.compile(
    r"""(?: https?:// | www\. ) \S+ | (?: \w [\w.+-]{0,63}+ )? @ \w+ (?: [.-] \w+ )*
    | \d++ (?: [.,:] \d++ )+ | [^\W_]++ (?: (?<= n ) ['’] t \b )?
    | ['’] (?: s | re | ve | ll | d | m ) \b | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_WORD_CACHE_SIZE = 50_000
# A pronoun stands between a phrasal verb's two words: "put it off". If a noun phrase follows, the
# particle is a preposition: "pushed it off the shelf".
_PRONOUN = "me|you|him|her|it|us|them|this|that|these|those|\\w+sel(?:f|ves)"
_SPLIT_PARTICLE = re.compile(
    rf"""(?: {_PRONOUN} ) [ ]
    (?: (?: up | down | out | off | over | back | away | apart | aside | together | forward )
        (?! [ ] (?: - | of | the | an? | my | your | his | her | its | our | their ) (?! \S ) )
      | (?: on | in | around | along | across | through ) (?! [ ] [\w"$-] ) ) (?! \S )""",
    re.VERBOSE,
)
_PLAIN = str.maketrans("’‘“”‐‑", "''\"\"--")


def plain_word(token: str) -> str:
    """Return a token in lower case, with no accents and with plain punctuation."""
    if token.isascii():
        return token.lower()
    return without_accents(token.lower().translate(_PLAIN))


def form_of(lemma: str) -> str:
    """Normalise a lower-case spelling: its plain words, joined by spaces, without hyphens."""
    if lemma.isascii() and lemma.replace(" ", "").isalpha():
        return lemma
    return _form(list(map(plain_word, TOKEN.findall(lemma))))


def count_words(text: str) -> int:
    """Count the words and numbers. "Long-term" is two, and "we'll" is one."""
    return sum(token[0].isalnum() for token in TOKEN.findall(text))


class Vocabulary:
    """A lexicon's lemmas by their forms."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._irregulars = lexicon.irregulars
        self._lemmas: dict[str, list[tuple[str, str]]] = {}
        self._beginnings: set[str] = set()
        for entry in lexicon.lemmas():
            form = form_of(entry[0])
            self._lemmas.setdefault(form, []).append(entry)
            while form := form.rpartition(" ")[0]:
                self._beginnings.add(form)
        self._stems = lru_cache(_WORD_CACHE_SIZE)(self._find_stems)

    def lemmas(self, form: str) -> list[tuple[str, str]]:
        """Return each lemma, with its part of speech, that a form may inflect."""
        return [
            entry
            for pos in PARTS_OF_SPEECH
            for base in dict.fromkeys(base_forms(form, pos, self._irregulars))
            for entry in self._lemmas.get(base, ())
            if entry[1] == pos
        ]

    def spans(self, words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Yield the first word, the end and the form of each word, and of each likely phrase."""
        for first, word in enumerate(words):
            if not word[:1].isalnum():
                continue
            if not word.isdigit():
                yield first, first + 1, word
            begun, end = self._beginnings.intersection(self._stems(word)), first + 1
            while begun and end < len(words):
                following, end = words[end], end + 1
                if following != "-":
                    longer = {f"{it} {stem}" for it in begun for stem in self._stems(following)}
                    if not self._lemmas.keys().isdisjoint(longer):
                        yield first, end, _form(words[first:end])
                    begun = longer & self._beginnings
            if _SPLIT_PARTICLE.match(" ".join(words[first + 1 : first + 4])):
                form = f"{word} {words[first + 2]}"
                if any(pos == "v" for _, pos in self.lemmas(form)):
                    yield first, first + 3, form

    def _find_stems(self, word: str) -> set[str]:
        return {stem for pos in "nva" for stem in base_forms(word, pos, self._irregulars)}


def window_spans(
    window: Iterable[Sentence], vocabulary: Vocabulary
) -> Iterator[tuple[int, int, str]]:
    """Yield the spans of several sentences, numbering their tokens consecutively."""
    before = 0
    for sentence in window:
        for first, end, form in vocabulary.spans([plain_word(token[0]) for token in sentence]):
            yield before + first, before + end, form
        before += len(sentence)


def _form(words: Sequence[str]) -> str:
    return " ".join(word for word in words if word != "-")
