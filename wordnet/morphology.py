"""The lemmas that an English word or phrase may be a form of. A wordnet says which exist."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache

# The lemmas of each irregular form, by form and part of speech.
Irregulars = Mapping[tuple[str, str], Sequence[str]]

_VOWELS = "aeiouyà-æè-ïò-öø-ü"
_SYLLABLE = f"[^{_VOWELS}]*[{_VOWELS}]+"
_CONSONANT_Y = ".*([^aeiou]|qu)y"
_SIBILANT = ".*([sxz]|[cs]h)"
# A word such as "hop" doubles its consonant, so "hoped" and "hoping" are not its forms.
_NOT_DOUBLING = f"(?![^{_VOWELS}]*[aeiou][bdfgklmnprtv]$)"
_VERB = f"{_NOT_DOUBLING}(?=.*[{_VOWELS}\\d]).+"
# Only short adjectives take -er and -est: no letter or numeral does, nor a longer word.
_GRADABLE = f"{_NOT_DOUBLING}(?![ivxlc]+$)(?=...)(un)?({_SYLLABLE}){{1,2}}[^{_VOWELS}]*e?"
# WordNet's rules of detachment: an ending, what takes its place in the lemma, and the lemmas
# whose spelling allows that ending.
_RULES = {
    "n": [
        ("s", "", ".+(?<![sxz])(?<!sh)"),
        ("es", "", f"{_SIBILANT}(?<=..)|.+[^aeiou]o"),
        ("ves", "f", ".*(l|ea|oa|oo|ar|hie)f"),
        ("men", "man", "(..+)?man"),
        ("ies", "y", _CONSONANT_Y),
    ],
    "v": [
        ("s", "", ".+(?<![sxz])(?<!sh)"),
        ("ies", "y", _CONSONANT_Y),
        ("es", "", f"{_SIBILANT}|.+[io]"),
        ("ed", "e", "..+e"),
        ("ed", "", f"{_VERB}(?<!e)|...+[^e]e"),
        ("ing", "e", f".*[{_VOWELS}].*e"),
        ("ing", "", _VERB),
        ("ied", "y", _CONSONANT_Y),
        *((f"{c}{c}{end}", c, f".*[^aeiou][aeiou]{c}") for c in "bdgmnpt" for end in ("ed", "ing")),
    ],
    "a": [
        *((ending, "", f"{_GRADABLE}(?<!e)") for ending in ("er", "est")),
        *((ending, "e", f"{_GRADABLE}(?<=e)") for ending in ("er", "est")),
        *((ending, "y", f"(?={_CONSONANT_Y}){_GRADABLE}") for ending in ("ier", "iest")),
    ],
    "r": [],
}
_DETACHMENTS = {
    pos: [(ending, base, re.compile(lemmas).fullmatch) for ending, base, lemmas in rules]
    for pos, rules in _RULES.items()
}
# The same rules, indexed by the last letter of the lemmas that they can apply to.
_ATTACHMENTS = {
    pos: {
        last: [rule for rule in rules if rule[1][-1:] in ("", last)]
        for last in ["", *(base[-1:] for _, base, _ in rules)]
    }
    for pos, rules in _DETACHMENTS.items()
}
_ENDINGS = {pos: tuple(ending for ending, *_ in rules) for pos, rules in _RULES.items()}
_PARTS_OF_ENDING = {"s": "nv", "men": "n", "ed": "v", "ing": "v", "er": "a", "est": "a"}
_ANY_ENDING = re.compile(rf"({'|'.join(_PARTS_OF_ENDING)})\b")
# Function words that only look inflected: "was" is not the plural of "WA", nor "its" of "IT".
_FUNCTION_WORDS = """was has his its hers ours yours theirs this thus yes towards backwards
afterwards besides during after other over under ever never whether"""
_NEVER_REGULAR = frozenset(_FUNCTION_WORDS.split())
_BREAK = re.compile(r"([ -])")
_POSSESSIVE = re.compile(r"'s?$")
_MOST_WORDS = 12


def base_forms(text: str, pos: str, irregulars: Irregulars) -> list[str]:
    """Return `text` itself and then the lemmas that it may inflect, in any one of its words.

    >>> base_forms("went on", "v", {("went", "v"): ["go"]})
    ['went on', 'go on']
    """
    forms = [text, *_uninflected(text, pos, irregulars)]
    if " " in text or "-" in text:
        parts = _parts(text)
        for at in range(0, len(parts), 2):
            for base in _uninflected(parts[at], pos, irregulars):
                forms.append("".join([*parts[:at], base, *parts[at + 1 :]]))
    return forms


def inflectable_parts(text: str, irregular_forms: Set[str]) -> str:
    """Tell quickly in which parts of speech `base_forms` could give more than `text` itself."""
    if text in irregular_forms or not irregular_forms.isdisjoint(text.replace("-", " ").split()):
        return "nvar"
    return "".join(map(_PARTS_OF_ENDING.__getitem__, _ANY_ENDING.findall(text)))


class Inflector:
    """The inverse of `base_forms`: it lists every form that a look-up maps to a lemma."""

    def __init__(self, irregulars: Irregulars) -> None:
        self._irregulars = irregulars
        self._listed: dict[tuple[str, str], list[str]] = {}
        for (form, pos), lemmas in irregulars.items():
            for lemma in lemmas:
                self._listed.setdefault((lemma, pos), []).append(form)
        self._of_word = cache(self._inflected)

    def listed(self, lemma: str, pos: str) -> list[str]:
        """Return the lemma's irregular forms."""
        return self._listed.get((lemma, pos), [])

    def forms(self, lemma: str, pos: str) -> list[str]:
        """Return the texts, other than itself, that have `lemma` among their base forms."""
        forms = self._inflected(lemma, pos)
        if " " in lemma or "-" in lemma:
            parts = _parts(lemma)
            for at in range(0, len(parts), 2):
                before, after = "".join(parts[:at]), "".join(parts[at + 1 :])
                forms += [before + form + after for form in self._of_word(parts[at], pos)]
        return [form for form in dict.fromkeys(forms) if form != lemma]

    def _inflected(self, word: str, pos: str) -> list[str]:
        forms = list(self._listed.get((word, pos), ()))
        for ending, replacement, allows in _ATTACHMENTS[pos].get(word[-1:], _ATTACHMENTS[pos][""]):
            if word.endswith(replacement) and allows(word):
                form = word.removesuffix(replacement) + ending
                if (form, pos) not in self._irregulars and _may_be_regular(form):
                    forms.append(form)
        return forms


def respellings(text: str) -> Iterator[str]:
    """Yield other ways to write `text`: its hyphens, full stops, accents and possessive."""
    plain = without_accents(text)
    trimmed = _POSSESSIVE.sub("", plain.strip('.,;:!?"“”() '))
    seen = {text, ""}
    for stem in (text, plain, plain.replace(".", ""), trimmed):
        for spelling in (stem, *(_BREAK.sub(joint, stem) for joint in (" ", "-", ""))):
            if spelling not in seen:
                seen.add(spelling)
                yield spelling


def folded(lemma: str) -> str:
    """Return a lemma of any language without its accents, spaces, hyphens and full stops."""
    return _BREAK.sub("", without_accents(lemma.casefold())).replace(".", "")


# A look-up asks for the same phrase's parts once for each part of speech.
@lru_cache(1)
def _parts(phrase: str) -> tuple[str, ...]:
    return tuple(_BREAK.split(phrase, _MOST_WORDS))


def without_accents(text: str) -> str:
    """Return the text with its accents and other combining marks removed."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _uninflected(word: str, pos: str, irregulars: Irregulars) -> Sequence[str]:
    if (word, pos) in irregulars:
        return irregulars[word, pos]
    if not (word.endswith(_ENDINGS[pos]) and _may_be_regular(word)):
        return ()
    return [
        lemma
        for ending, replacement, allows in _DETACHMENTS[pos]
        if word.endswith(ending) and allows(lemma := word.removesuffix(ending) + replacement)
    ]


def _may_be_regular(form: str) -> bool:
    # "Us" is not the plural of "u".
    return len(form) > 2 and form not in _NEVER_REGULAR
