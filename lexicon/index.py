"""Looking senses up in an index. Nothing here needs NumPy, so a new process answers at once."""

import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from tempocut.common.errors import TempocutError
from tempocut.common.labels import LABELS
from tempocut.lexicon.schema import FIELD_SEPARATOR, ITEM_SEPARATOR
from tempocut.lexicon.sense import Sense, WordSense
from tempocut.wordnet.morphology import Irregulars, base_forms, respellings
from tempocut.wordnet.spellings import (
    PARTS_OF_SPEECH,
    as_ids,
    as_lemma,
    as_sense_key,
    as_sense_number,
    bare,
)

LONGEST_QUERY = 1000
_QUERIES_REMEMBERED = 20_000
_LABEL_NAMED = {label.value: label for label in LABELS}

_WORD = "SELECT pos, fields FROM senses JOIN synsets USING (row) WHERE lemma = ? ORDER BY pos, rank"
_RANKED = """SELECT fields, satellite, count, examples FROM senses JOIN synsets USING (row)
WHERE lemma = ? AND pos = ? ORDER BY rank"""
_NAMED = "SELECT fields FROM names JOIN synsets USING (row) WHERE name = ?"


class Lexicon:
    """Labelled senses by word or by name. One object serves any number of threads.

    `base` opens the lexicon of WordNet 3.0, where this is another one. An id or name that this
    lexicon lacks is then read as WordNet 3.0's and carried over by sense key.
    """

    def __init__(self, index: Path, base: Callable[[], "Lexicon"] | None = None) -> None:
        self._index, self._base = index, base
        self._lock = threading.Lock()
        self._connection = sqlite3.connect(
            f"{index.as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
        )
        weakref.finalize(self, self._connection.close)
        # Reading the schema is what finds a file that was cut short.
        self._connection.executescript("PRAGMA mmap_size = 1000000000; SELECT 1 FROM oriented")
        self._remembered = lru_cache(_QUERIES_REMEMBERED)(self._find)

    def find(self, query: str) -> tuple[Sense, ...]:
        """Return the senses of a word or phrase, or the synset that an id, key or name fits."""
        return self._remembered(query) if len(query) <= LONGEST_QUERY else ()

    def with_keys(self, keys: Iterable[str]) -> tuple[Sense, ...]:
        """Return the synset that most of the sense keys name (on a tie, the first's), if any."""
        senses = [sense for key in keys for sense in self._called(as_sense_key(key) or key)]
        return (max(senses, key=senses.count),) if senses else ()

    def senses(self, lemma: str, pos: str) -> list[WordSense]:
        """Return the senses of a lemma in one part of speech (n, v, a or r), commonest first."""
        return [
            WordSense(_sense(fields), count, _items(examples))
            for fields, _, count, examples in self._ask(_RANKED, as_lemma(lemma), pos)
        ]

    @cached_property
    def oriented_lemmas(self) -> frozenset[tuple[str, str]]:
        """Each lemma, with its part of speech, that has a past, present or future sense."""
        return frozenset(self._ask("SELECT lemma, pos FROM oriented"))

    @cached_property
    def _irregulars(self) -> Irregulars:
        irregulars: dict[tuple[str, str], list[str]] = {}
        for form, pos, lemma in self._ask("SELECT form, pos, lemma FROM irregulars"):
            irregulars.setdefault((form, pos), []).append(lemma)
        return irregulars

    def _find(self, query: str) -> tuple[Sense, ...]:
        query = bare(query.encode(errors="replace").decode())
        if any(map(str.isdigit, query)):
            return self._named(query) or self._worded(query)
        return self._worded(query) or self._called(query.lower())

    def _worded(self, query: str) -> tuple[Sense, ...]:
        word = as_lemma(query)
        return self._inflected(word) or next(
            filter(None, map(self._inflected, respellings(word))), ()
        )

    def _inflected(self, word: str) -> tuple[Sense, ...]:
        rows_of: dict[str, list[Any]] = {}
        found: list[str] = []
        for pos in PARTS_OF_SPEECH:
            for lemma in base_forms(word, pos, self._irregulars):
                if lemma not in rows_of:
                    rows_of[lemma] = self._ask(_WORD, lemma)
                found += [fields for row_pos, fields in rows_of[lemma] if row_pos == pos]
        return tuple(map(_sense, dict.fromkeys(found)))

    def _named(self, name: str) -> tuple[Sense, ...]:
        if key := as_sense_key(name):
            return self._called(key)
        number = as_sense_number(name)
        spellings = dict.fromkeys([number.name if number else name.lower(), *as_ids(name)])
        if own := tuple(dict.fromkeys(sum(map(self._called, spellings), ()))):
            return own
        if self._base:
            carried = (self.with_keys(sense.sense_keys) for sense in self._base()._named(name))
            return sum(carried, ())
        if number:
            ranked = self._ask(_RANKED, number.lemma, number.pos)
            place = number.pick([satellite for _, satellite, *_ in ranked])
            return () if place is None else (_sense(ranked[place][0]),)
        return ()

    def _called(self, name: str) -> tuple[Sense, ...]:
        return tuple(_sense(fields) for (fields,) in self._ask(_NAMED, name))

    def _ask(self, statement: str, *values: str) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise TempocutError(
                f"the look-up index is damaged ({error}); delete {self._index} to have it rebuilt"
            ) from error


def _sense(fields: str) -> Sense:
    synset, name, pos, label, past, now, future, never, seed, lemmas, gloss, keys, manual = (
        fields.split(FIELD_SEPARATOR)
    )
    return Sense(
        synset,
        name,
        pos,
        _LABEL_NAMED[label],
        float(past),
        float(now),
        float(future),
        float(never),
        seed == "true",
        _items(lemmas),
        gloss,
        _items(keys),
        _LABEL_NAMED.get(manual),
    )


def _items(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(ITEM_SEPARATOR)) if cell else ()
