"""Sense vectors: the encoder's vector of each synset's first words and definition.

A vector is centred, rotated to WordNet 3.0's principal axes, and stored in four bits per axis. It
is looked up by its text in the shipped file and then in the cache. Only if both lack it is the
encoder run.
"""

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import InputError, TempocutError
from tempocut.common.folders import cache_folder
from tempocut.common.progress import step
from tempocut.lexicon.vectors.encoder import WIDTH, Vectors, open_encoder, unit_length
from tempocut.wordnet.model import Wordnet

Packed = NDArray[np.uint8]

SHIPPED_VECTORS = Path(__file__).with_name("wordnet30.npy")
SHIPPED_AXES = Path(__file__).with_name("axes.npz")
SHIPPED_ROW = np.dtype([("key", "<i8"), ("packed", "u1", WIDTH // 2)])

_SEARCH_DIMENSIONS = 256
_TEXTS_PER_COMMIT = 256
# Wordnets differ in their spaces and quotation marks, which do not change a meaning.
_IGNORED = b" `'\".,;()"
_LEVELS = np.stack(np.divmod(np.arange(256), 16), axis=1).astype(np.float32) - 7.5


class Axes(NamedTuple):
    """The mean of WordNet's vectors, their principal axes as columns, and each axis's step."""

    mean: Vectors
    directions: Vectors
    steps: Vectors

    def project(self, encoded: Vectors) -> Vectors:
        """Centre the encoder's vectors, and project them onto these axes."""
        return (encoded - self.mean) @ self.directions

    def pack(self, encoded: Vectors) -> Packed:
        """Round the encoder's vectors to 16 levels an axis, two axes to a byte."""
        levels = np.clip(self.project(encoded) // self.steps + 8, 0, 15)
        return np.array(levels[..., ::2] * 16 + levels[..., 1::2], np.uint8)


def sense_vectors(wordnet: Wordnet, dimensions: int = 192) -> Vectors:
    """Return a row of length 1 for each synset, on the first `dimensions` axes (even, to 384).

    Raises `DownloadError` if a gloss is new and the encoder cannot be downloaded.
    """
    synsets = wordnet.synsets
    return gloss_vectors(list(map(gloss_text, synsets.lemmas, synsets.definition)), dimensions)


def gloss_text(lemmas: Sequence[str], definition: str) -> str:
    """Return the text that stands for a synset."""
    return f"{', '.join(lemmas[:4])}: {definition}"


def gloss_vectors(texts: Sequence[str], dimensions: int = 192) -> Vectors:
    """Return a row of length 1 for each `gloss_text`."""
    keys, (shipped_keys, shipped) = text_keys(texts), _shipped()
    rows = shipped_keys.searchsorted(keys).clip(max=len(shipped) - 1)
    packed = shipped[rows, : dimensions // 2]
    if new := np.flatnonzero(shipped_keys[rows] != keys).tolist():
        found = _cached_or_encoded({int(keys[row]): texts[row] for row in new})
        packed[new] = [np.frombuffer(found[key], np.uint8, dimensions // 2) for key in keys[new]]
    vectors = _LEVELS.take(packed, axis=0).reshape(len(texts), dimensions)
    vectors *= axes().steps[:dimensions]
    return unit_length(vectors)


class MeaningSearch:
    """Searches synsets, given as their words and definitions, by meaning."""

    def __init__(self, synsets: Iterable[tuple[Sequence[str], str]]) -> None:
        self._vectors = gloss_vectors(list(starmap(gloss_text, synsets)), _SEARCH_DIMENSIONS)

    def nearest(self, text: str) -> Iterator[tuple[int, float]]:
        """Return the synsets' positions with their cosines, nearest to the text first."""
        if not any(map(str.isalnum, text)):
            raise InputError("describe the meaning in a few words, such as 'a long time ago'")
        wanted = axes().project(open_encoder().text_vector(text))[:_SEARCH_DIMENSIONS]
        cosines = self._vectors @ unit_length(wanted)
        return ((int(row), round(float(cosines[row]), 4)) for row in np.argsort(-cosines))


def text_keys(texts: Iterable[str]) -> NDArray[np.int64]:
    """Return the number under which each text's vector is stored."""
    plain = (
        text.replace("‘", "").replace("’", "").lower().encode(errors="replace") for text in texts
    )
    digests = (hashlib.blake2s(it.translate(None, _IGNORED)).digest()[:8] for it in plain)
    return np.frombuffer(b"".join(digests), "<i8")


@cache
def axes() -> Axes:
    """Return the axes of the shipped vectors."""
    with np.load(SHIPPED_AXES) as stored:
        return Axes(*(stored[name].astype(np.float32) for name in Axes._fields))


@cache
def _shipped() -> tuple[NDArray[np.int64], Packed]:
    rows: NDArray[Any] = np.asarray(np.load(SHIPPED_VECTORS, mmap_mode="r"))
    return rows["key"].copy(), rows["packed"]


def _cached_or_encoded(texts: dict[int, str]) -> dict[int, bytes]:
    path = cache_folder() / "sense-vectors-1.sqlite"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as stored:
            stored.execute("CREATE TABLE IF NOT EXISTS vectors (key INTEGER PRIMARY KEY, packed)")
            asked = (stored.execute("SELECT * FROM vectors WHERE key = ?", [key]) for key in texts)
            found = dict(row for rows in asked for row in rows)
            if missing := [(key, text) for key, text in texts.items() if key not in found]:
                found |= _encode(missing, stored)
            return found
    except sqlite3.Error as error:
        raise TempocutError(
            f"cannot use the cache of sense vectors ({error}); free some space, or delete {path}"
        ) from error


def _encode(texts: Sequence[tuple[int, str]], stored: sqlite3.Connection) -> dict[int, bytes]:
    """Commit as it goes, so that an interrupted job keeps its work."""
    encoder, found = open_encoder(), dict[int, bytes]()

    def packed(entry: tuple[int, str]) -> tuple[int, bytes]:
        return entry[0], axes().pack(encoder.text_vector(entry[1])).tobytes()

    with (
        step("Encoding new definitions (once)", len(texts)) as advance,
        ThreadPoolExecutor(os.cpu_count()) as threads,
    ):
        for first in range(0, len(texts), _TEXTS_PER_COMMIT):
            done = dict(threads.map(packed, texts[first : first + _TEXTS_PER_COMMIT]))
            with stored:
                stored.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", done.items())
            found |= done
            advance(len(done))
    return found
