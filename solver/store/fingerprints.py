"""Checksums of a model's training inputs. If they are unchanged, a solve reuses the model."""

import hashlib
import zlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np

from tempocut.lexicon.labelling import Labels
from tempocut.solver.recipes import Recipe
from tempocut.wordnet.model import RELATION_TYPES, Relations, Senses, Synsets, Wordnet

_SOLVER = Path(__file__).parents[1]


def inputs_fingerprint(graph: str, recipe: Recipe, manual: Labels) -> str:
    """Combine a graph's fingerprint, the recipe, the release and any corrections that train it."""
    seeds, scheme = recipe.seeds, recipe.scheme
    parts = [graph, recipe.method, seeds.shipped, seeds.own and seeds.own.checksum, _release()]
    if scheme.learns_from_decisions:
        parts += [*scheme.labels, hashlib.sha256(manual.tobytes()).hexdigest()]
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def wordnet_fingerprint(wordnet: Wordnet) -> str:
    """Return the fingerprint that a graph of this wordnet has."""
    return graph_fingerprint(wordnet.synsets, wordnet.senses, wordnet.relations)


def graph_fingerprint(synsets: Synsets, senses: Senses, relations: Relations) -> str:
    """Return a checksum that does not depend on the order of the senses and relations.

    It covers only a relation's type and its two synsets, since no method reads more.
    """
    digest = hashlib.sha256()

    def add(cells: Iterable[str]) -> None:
        digest.update("\x1e".join(cells).encode() + b"\x1d")

    for texts in (synsets.id, synsets.name, synsets.pos, synsets.definition):
        add(texts)
    for optional in (synsets.lexfile, synsets.ili):
        add([cell or "" for cell in optional])
    for lists in (synsets.lemmas, synsets.examples):
        add(map("\x1f".join, lists))
    digest.update(bytes(synsets.satellite))

    words = zip(senses.form, senses.key, senses.position, map("|".join, senses.forms), strict=True)
    lines = [f"{form}\t{key}\t{position}\t{forms}".encode() for form, key, position, forms in words]
    codes = np.fromiter(map(zlib.crc32, lines), np.int64, len(lines))
    codes += senses.synset.astype(np.int64) << 32
    order = np.argsort(codes, kind="stable")
    for column in (codes, senses.rank, senses.count):
        digest.update(column[order].astype(np.int64).data)

    pairs = relations.source.astype(np.int64) * len(synsets) + relations.target
    links = np.sort(pairs * len(RELATION_TYPES) + relations.type)
    digest.update(links[np.diff(links, prepend=-1) != 0].data)
    return digest.hexdigest()


@cache
def _release() -> str:
    """Hash the solver's code and data too, since they can change within one version."""
    digest = hashlib.sha256(version("tempocut").encode())
    for path in sorted(_SOLVER.rglob("*")):
        if path.suffix in (".py", ".tsv", ".toml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()
