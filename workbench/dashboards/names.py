"""Words in place of WordNet's codes."""

from collections import Counter
from collections.abc import Iterable
from pathlib import PureWindowsPath

from tempocut.cypher.database import Row

_PARTS_OF_SPEECH = {"n": "nouns", "v": "verbs", "a": "adjectives", "r": "adverbs"}
# The fields whose file's name does not speak for itself.
_FIELDS = {
    "adj.all": "adjectives",
    "adj.pert": "relational adjectives",
    "adj.ppl": "participial adjectives",
    "adv.all": "adverbs",
    "noun.Tops": "the most general nouns",
}
# In the order in which they are listed: each one's heading, and what it means.
_RELATIONS = {
    "HYPERNYM": ("Hypernyms", "it is a kind of these"),
    "INSTANCE_HYPERNYM": ("Instance of", ""),
    "ANTONYM": ("Antonyms", "opposites"),
    "SIMILAR_TO": ("Similar to", ""),
    "HYPONYM": ("Hyponyms", "kinds of it"),
    "TROPONYM": ("Troponyms", "ways of doing it"),
    "INSTANCE_HYPONYM": ("Instances", ""),
    "PART_MERONYM": ("Part meronyms", "its parts"),
    "MEMBER_MERONYM": ("Member meronyms", "its members"),
    "SUBSTANCE_MERONYM": ("Substance meronyms", "it is made of these"),
    "PART_HOLONYM": ("Part holonyms", "it is a part of these"),
    "MEMBER_HOLONYM": ("Member holonyms", "it is a member of these"),
    "SUBSTANCE_HOLONYM": ("Substance holonyms", "these are made of it"),
    "DERIVATION": ("Derivationally related forms", ""),
    "DERIVED_FROM": ("Pertainyms", "it pertains to these, or is derived from them"),
    "DOMAIN_MEMBER": ("Terms in this domain", ""),
}
_REVERSES = {
    "DERIVED_FROM": "Derived from it",
    "PARTICIPLE_OF": "Its participles",
    "ENTAILS": "Entailed by",
    "CAUSES": "Caused by",
    "ALSO_SEE": "Referred to by",
    "DERIVATION": "Derivationally related to it",
    "ANTONYM": "Listed as the antonym of",
}


def part_of_speech(code: str | None) -> str:
    """Return a part of speech in the plural."""
    return _PARTS_OF_SPEECH.get(code or "", code or "other")


def semantic_field(lexfile: str | None) -> str:
    """Return what a lexicographer file holds, such as "time nouns"."""
    if not lexfile:
        return "no field"
    kind, _, subject = lexfile.partition(".")
    return _FIELDS.get(lexfile, f"{subject} {kind}s" if subject else lexfile)


def relation(row: Row) -> tuple[int, str, str]:
    """Return the place, heading and hint of the list in which a row of `relations` is shown."""
    name, words = row["relation"], row["relation"].lower().replace("_", " ")
    if not row["outgoing"]:
        return len(_RELATIONS) + 1, _REVERSES.get(name, f"It is the {words} of"), ""
    heading, hint = _RELATIONS.get(name, (words.capitalize(), ""))
    heading += f" ({row['kind']})" if row["kind"] else ""
    return [*_RELATIONS, name].index(name), heading, hint


def file_name(source: str | None) -> str:
    """Return the last part of a source's path, written on any system."""
    return PureWindowsPath(source or "").name


def file_names(sources: Iterable[str]) -> dict[str, str]:
    """Return each path's last part, with as many folders as it takes to tell it from the others."""
    parts = {source: PureWindowsPath(source).parts for source in sources}
    ends = Counter(path[start:] for path in parts.values() for start in range(len(path)))
    return {
        source: next(
            ("/".join(path[-n:]) for n in range(1, len(path)) if ends[path[-n:]] == 1), source
        )
        for source, path in parts.items()
    }
