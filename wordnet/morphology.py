"""The lemmas that an English word or phrase may be a form of. A wordnet says which exist."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

# The lemmas of each irregular form, by form and part of speech.
Irregulars = Mapping[tuple[str, str], Sequence[str]]

# WordNet's rules of detachment: an ending, and what takes its place in the lemma.
_RULES = {
    "n": "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
    "v": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "a": "er> est> er>e est>e",
    "r": "",
}
_DETACHMENTS = {pos: [rule.split(">") for rule in rules.split()] for pos, rules in _RULES.items()}
_ENDINGS = {pos: tuple(ending for ending, _ in rules) for pos, rules in _DETACHMENTS.items()}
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
        parts = _BREAK.split(text, _MOST_WORDS)
        for at in range(0, len(parts), 2):
            for base in _uninflected(parts[at], pos, irregulars):
                forms.append("".join([*parts[:at], base, *parts[at + 1 :]]))
    return forms


def respellings(text: str) -> Iterator[str]:
    """Yield other ways to write `text`: its hyphens, full stops, accents and possessive."""
    letters = unicodedata.normalize("NFKD", text)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    trimmed = _POSSESSIVE.sub("", plain.strip('.,;:!?"“”() '))
    seen = {text, ""}
    for stem in (text, plain, plain.replace(".", ""), trimmed):
        for spelling in (stem, *(_BREAK.sub(joint, stem) for joint in (" ", "-", ""))):
            if spelling not in seen:
                seen.add(spelling)
                yield spelling


def _uninflected(word: str, pos: str, irregulars: Irregulars) -> Sequence[str]:
    if (word, pos) in irregulars:
        return irregulars[word, pos]
    # "Pass" is no plural of "pas", nor "us" of "u".
    if not word.endswith(_ENDINGS[pos]) or word.endswith("ss") or len(word) <= 2:
        return ()
    return [
        word.removesuffix(ending) + replacement
        for ending, replacement in _DETACHMENTS[pos]
        if word.endswith(ending)
    ]
