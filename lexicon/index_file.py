"""A look-up index's SQLite file: its layout, and how to read it."""

import sqlite3
import threading
import weakref
from pathlib import Path
from typing import Any

from tempocut.common.errors import TempocutError
from tempocut.wordnet.morphology import folded
from tempocut.wordnet.spellings import as_lemma

# Raise this with any change to what an index holds: it is part of the index's file name.
INDEX_FORMAT = 5

# A synset is one text cell, because SQLite's Python binding spends its time cell by cell.
# `details` are the frames, pronunciations and roles that follow it, or nothing if there are none.
FIELD_SEPARATOR = "\x1e"
ITEM_SEPARATOR = "\x1f"

TABLES = """
CREATE TABLE about (name TEXT, value TEXT);
CREATE TABLE foreign_words (
    folded TEXT, lemma TEXT, synset TEXT, PRIMARY KEY (folded, lemma, synset)
) WITHOUT ROWID;
CREATE TABLE synsets (row INTEGER PRIMARY KEY, fields TEXT, examples TEXT, details TEXT);
CREATE TABLE senses (
    lemma TEXT, pos TEXT, rank INTEGER, row INTEGER, satellite INTEGER, count INTEGER, details TEXT,
    PRIMARY KEY (lemma, pos, rank, row)
) WITHOUT ROWID;
CREATE TABLE names (name TEXT, row INTEGER, PRIMARY KEY (name, row)) WITHOUT ROWID;
CREATE TABLE irregulars (form TEXT, pos TEXT, lemma TEXT);
CREATE TABLE oriented (lemma TEXT, pos TEXT);
"""

_FOREIGN = "SELECT lemma, synset FROM foreign_words WHERE folded = ?"


class IndexFile:
    """One connection that serves any number of threads. `about` says what the file indexes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connection = sqlite3.connect(
            f"{path.as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
        )
        weakref.finalize(self, self._connection.close)
        self._connection.execute("PRAGMA mmap_size = 1000000000")
        # Reading the schema is what finds a file that was cut short.
        self.about: dict[str, str] = dict(self._connection.execute("SELECT * FROM about"))

    def rows(self, statement: str, *values: str) -> list[Any]:
        """Return the rows of a query."""
        try:
            with self._lock:
                return self._connection.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise TempocutError(
                f"the look-up index is damaged ({error}); delete {self._path} to have it rebuilt"
            ) from error

    def foreign_synsets(self, word: str) -> list[str]:
        """Return the ids of a foreign word's synsets. With no exact match, ignore accents."""
        lemma = as_lemma(word.encode(errors="replace").decode())
        rows = self.rows(_FOREIGN, folded(lemma))
        exact = [synset for spelling, synset in rows if spelling == lemma]
        return exact or list(dict.fromkeys(synset for _, synset in rows))
