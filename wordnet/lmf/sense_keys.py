"""Sense keys in WN-LMF: in a sense's `dc:identifier`, or escaped into its id."""

import re
from collections.abc import Callable, Sequence
from html.entities import html5

from tempocut.wordnet.spellings import as_sense_key

_ESCAPED_KEY = re.compile(r"(.+)__([1-5])\.(\d\d)\.(\d\d)\.(.*)\.(\d*)")

# Open English WordNet up to 2024 leaves a hyphen as it is, and has its own few escapes.
_OLD_ESCAPES = {
    f"-{name}-": mark
    for name, mark in zip(
        ["ap", "cm", "cn", "ex", "lb", "pl", "rb", "sl", "sp"], "',:!(+)/_", strict=True
    )
}
_OLD_ESCAPE = re.compile("|".join(_OLD_ESCAPES))
# Since 2025 it doubles a hyphen, and spells other marks by their names in HTML.
_NEW_ESCAPES = {f"-{name[:-1]}-": mark for name, mark in html5.items() if name.endswith(";")}
_NEW_ESCAPES |= {"--": "-", "-sp-": "_"}
_NEW_ESCAPE = re.compile(r"-[a-zA-Z0-9]*-")


def sense_keys(
    lexicon: str, senses: Sequence[dict[str, str]], forms: Sequence[str]
) -> list[str | None]:
    """Return the key of each sense of a lexicon, given its attributes and its written form."""
    prefix = f"{lexicon}-"
    parts = [_ESCAPED_KEY.fullmatch(_unprefixed(sense["id"], prefix)) for sense in senses]
    # No file says which escapes it uses, so choose the set that decodes more ids to their words.
    hyphenated = [
        (found[1], form.lower().replace(" ", "_"))
        for found, form in zip(parts, forms, strict=True)
        if found and "-" in found[1]
    ]
    unescape = max(
        (_unescape_new, _unescape_old),
        key=lambda way: sum(way(escaped).lower() == word for escaped, word in hyphenated),
    )
    words = dict(hyphenated)
    return [
        ("dc:identifier" in sense and as_sense_key(sense["dc:identifier"]))
        or (found and _key(found, unescape, words))
        or None
        for sense, found in zip(senses, parts, strict=True)
    ]


def _unprefixed(sense: str, prefix: str) -> str:
    return sense[len(prefix) :] if sense.startswith(prefix) else sense.partition("-")[2]


def _key(found: re.Match[str], unescape: Callable[[str], str], words: dict[str, str]) -> str | None:
    word, pos, lexfile, number, head, head_number = found.groups()
    # In "deus-ex-machina" the "-ex-" is not an escape.
    if "-" in word and words[word] != word:
        word = unescape(word)
    key = f"{word}%{pos}:{lexfile}:{number}:{head and unescape(head)}:{head_number}".lower()
    return as_sense_key(key) if "(" in key else key


def _unescape_old(text: str) -> str:
    return _OLD_ESCAPE.sub(lambda found: _OLD_ESCAPES[found[0]], text)


def _unescape_new(text: str) -> str:
    return _NEW_ESCAPE.sub(lambda found: _NEW_ESCAPES.get(found[0], found[0]), text)
