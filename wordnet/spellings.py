"""Normalising the many ways to write a word, an id, a sense key and a synset's name."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tempocut.common.errors import OptionError

PARTS_OF_SPEECH = "nvar"
# How the id of a sense that a user added starts.
OWN_PREFIX = "user-"
# A part of speech as a user may name it. Satellites are a kind of adjective.
POS_NAMED = {
    **dict.fromkeys(["n", "noun"], "n"),
    **dict.fromkeys(["v", "verb"], "v"),
    **dict.fromkeys(["a", "adj", "adjective"], "a"),
    **dict.fromkeys(["s", "satellite"], "s"),
    **dict.fromkeys(["r", "adv", "adverb"], "r"),
}

_PUNCTUATION = str.maketrans("_‘’ʼ‐‑–", " '''---")
# Only these prefixes mean WordNet 3.0: another edition's offsets name other synsets.
_PREFIX = r"(?:(?:omw-en|omw-en30|eng-30|pwn|pwn-?30|pwn-3\.0|wn-?30|wn|tempocut)[-:])?"
# With no separator an offset needs all eight digits, or "1930s" would be an id.
_OFFSET_FIRST = re.compile(_PREFIX + r"(\d{8}|\d{1,8}(?=[-_.#: ]))[-_.#: ]?([nvars])", re.ASCII)
_OFFSET_LAST = re.compile(_PREFIX + r"([nvars])[-_.#: ]?(\d{8})", re.ASCII)
_NUMBERED = re.compile(r"([1-4]?)(\d{8})", re.ASCII)
_SATELLITE_ID = re.compile(r"(?<=\d{8})-s$")
_KEY = re.compile(r"(.+%[1-5]:\d\d:\d\d)(?::([^:]*)(?::(\d*))?)?")
_MARKER = re.compile(r"\((?:a|p|ip)\)")
_NAME = re.compile(r"(.+?)[.#]([nvars])[.#](\d{1,4})(?:\..+)?", re.ASCII)
_PRINTED = re.compile(r"""(?:synset|lemma|sense)\(["'](.+)["']\)""", re.IGNORECASE)


class NltkNames(StrEnum):
    """How a name such as `early.s.03` numbers its satellite adjective."""

    # Before NLTK 3.9.2: among all of the word's adjectives.
    OLD = "old"
    # Since then, and here: among the word's satellites.
    NEW = "new"


def parse_nltk_names(typed: str | None) -> NltkNames | None:
    """Return the numbering that a caller chose, if any, or refuse it."""
    try:
        return None if typed is None else NltkNames(str(typed).strip().lower())
    except ValueError:
        raise OptionError(f"{typed!r} is not a numbering", "make {nltk_names} old or new") from None


class SenseNumber(NamedTuple):
    """A name such as `tomorrow.n.01`, taken apart. A satellite's `pos` is a."""

    lemma: str
    pos: str
    number: int
    satellite: bool

    @property
    def name(self) -> str:
        """The name as NLTK spells it."""
        pos = "s" if self.satellite else self.pos
        return f"{self.lemma.replace(' ', '_')}.{pos}.{self.number:02}"

    def readings(self, satellites: Sequence[bool]) -> dict[NltkNames, int]:
        """Return the index of this sense among the lemma's, in each numbering that has it.

        `satellites` says which of those senses, taken in rank order, are satellites.
        """
        places = [at for at, satellite in enumerate(satellites) if satellite or not self.satellite]
        readings = {}
        if 1 <= self.number <= len(places):
            readings[NltkNames.NEW] = places[self.number - 1]
        if self.number - 1 in places:
            readings[NltkNames.OLD] = self.number - 1
        return readings

    def pick(self, satellites: Sequence[bool], numbering: NltkNames | None = None) -> int | None:
        """Return the index in `numbering` (by default the new one), or else in the other one."""
        readings = self.readings(satellites)
        return readings.get(numbering or NltkNames.NEW, next(iter(readings.values()), None))

    def old_reading(self, satellites: Sequence[bool]) -> int | None:
        """Return the index in the old numbering, if the new one gives a different index."""
        old = self.readings(satellites).get(NltkNames.OLD)
        return None if old == self.pick(satellites) else old


def as_lemma(word: str) -> str:
    """Spell a word as a lemma: in lower case, with single spaces and plain punctuation."""
    if word.isascii():
        return " ".join(word.lower().replace("_", " ").split())
    return as_form(word).lower()


def as_form(word: str) -> str:
    """Spell a word as `as_lemma` does, but in its own case."""
    return " ".join(unicodedata.normalize("NFC", word).translate(_PUNCTUATION).split())


def bare(name: str) -> str:
    """Strip the spaces around a name, and the `Synset('...')` that NLTK and wn print."""
    name = name.strip()
    printed = name.endswith(")") and _PRINTED.fullmatch(name)
    return printed[1] if printed else name


def as_ids(name: str) -> list[str]:
    """Return the standard form of an id or ILI. An offset with no part of speech gives four ids."""
    name = name.lower()
    if found := _OFFSET_FIRST.fullmatch(name):
        offset, pos = found.groups()
    elif found := _OFFSET_LAST.fullmatch(name):
        pos, offset = found.groups()
    elif found := _NUMBERED.fullmatch(name):
        # WordNet's Prolog and SQL editions put the part of speech in front, as a digit.
        parts = PARTS_OF_SPEECH[int(found[1]) - 1] if found[1] else PARTS_OF_SPEECH
        return [f"{found[2]}-{pos}" for pos in parts]
    else:
        return [_SATELLITE_ID.sub("-a", name).removeprefix("ili:")]
    return [f"{offset:0>8}-{pos.replace('s', 'a')}"]


def as_sense_key(name: str) -> str | None:
    """Return the standard form of a sense key, or None if `name` is not one."""
    found = _KEY.fullmatch(name.lower().replace(" ", "_"))
    if not found:
        return None
    start, head, head_number = found.groups("")
    return f"{start}:{_MARKER.sub('', head) if '(' in head else head}:{head_number}"


def as_sense_number(name: str) -> SenseNumber | None:
    """Take apart `dog.n.01`, `dog.n.01.dog` or `dog#n#1`; return None for anything else."""
    found = _NAME.fullmatch(name.lower())
    if not found:
        return None
    word, pos, number = found.groups()
    return SenseNumber(as_lemma(word), pos.replace("s", "a"), int(number), pos == "s")
