"""Broad classes of nouns and verbs, which let the models generalise to unseen words."""

import gzip
from functools import cache
from pathlib import Path

_TABLE = Path(__file__).with_suffix(".tsv.gz")


def word_class(lemma: str, tag: str) -> tuple[str, str]:
    """Return a word's WordNet lexicographer file and, for a noun, how much it is like an event."""
    return _table().get(f"{tag[0]} {lemma}") or (tag[0], "")


@cache
def _table() -> dict[str, tuple[str, str]]:
    table: dict[str, tuple[str, str]] = {}
    for line in gzip.decompress(_TABLE.read_bytes()).decode().splitlines():
        if not line.startswith("#"):
            letter, lexfile, likeness, lemmas = line.split("\t")
            words = (f"{letter} {lemma}" for lemma in lemmas.split())
            table |= dict.fromkeys(words, (lexfile, likeness))
    return table
