"""Looking senses up in an index. Nothing here needs NumPy, so a new process answers at once."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from math import nan
from typing import Any

from tempocut.common.collector import collector_paused
from tempocut.common.labels import LABELS
from tempocut.common.schemes import TEMPORAL, make_scheme
from tempocut.lexicon.index_file import FIELD_SEPARATOR, ITEM_SEPARATOR, IndexFile
from tempocut.lexicon.sense import Sense, WordSense, sense_type
from tempocut.wordnet.morphology import Irregulars, base_forms, inflectable_parts, respellings
from tempocut.wordnet.numbering import NameResolver
from tempocut.wordnet.spellings import (
    PARTS_OF_SPEECH,
    NltkNames,
    as_ids,
    as_lemma,
    as_sense_key,
    as_sense_number,
    bare,
)

LONGEST_QUERY = 1000
_QUERY_CACHE_SIZE = 20_000
_DIGIT = re.compile(r"\d")
_LABEL_OR_NONE = {"": None, **{label.value: label for label in LABELS}}

_WORDS = "fields || senses.details FROM senses JOIN synsets USING (row)"
_WORD = f"SELECT {_WORDS} WHERE lemma = ? ORDER BY pos, rank"
_RANKED = f"SELECT satellite, count, examples, {_WORDS} WHERE lemma = ? AND pos = ? ORDER BY rank"
_NAMED = "SELECT fields || details FROM names JOIN synsets USING (row) WHERE name = ?"


class Lexicon(NameResolver[Sense]):
    """Labelled senses by word or by name. One object serves any number of threads.

    `base` opens the lexicon of WordNet 3.0, where this is another one. An id or name that this
    lexicon lacks is then read as WordNet 3.0's and carried over by sense key. `title` names the
    wordnet or file, and `digest` is the checksum of its labels, which are those of `scheme`.
    `own` is the index of the senses that a user added, which come after the others.
    """

    def __init__(
        self,
        index: IndexFile,
        base: Callable[[], "Lexicon"] | None = None,
        own: IndexFile | None = None,
    ) -> None:
        self._index, self._base, self._own = index, base, own
        name, *labels = index.about.get("scheme", TEMPORAL.name).split(ITEM_SEPARATOR)
        self.scheme = TEMPORAL
        self._parse_sense: Callable[[str], Sense] = _temporal_sense
        if name != TEMPORAL.name:
            self.scheme = make_scheme(name, labels, labels[-1])
            self._parse_sense = partial(_scheme_sense, sense_type(self.scheme), len(labels))
        self._in_memory: dict[str, list[Sense]] = {}
        self.title, self.digest = index.about["title"], index.about["digest"]
        self._cached_find = lru_cache(_QUERY_CACHE_SIZE)(self._find)

    def find(self, query: str) -> tuple[Sense, ...]:
        """Return the senses of a word or phrase, or the synset that an id, key or name fits."""
        if len(query) > LONGEST_QUERY:
            return ()
        return self._find(query) if self._in_memory else self._cached_find(query)

    @collector_paused()
    def in_memory(self) -> "Lexicon":
        """Return the same lexicon with all its words read at once, for very many look-ups."""
        lexicon = Lexicon(self._index, self._base, self._own)
        senses_of = lexicon._in_memory
        for index in filter(None, (self._index, self._own)):
            synsets = {
                row: self._parse_sense(it)
                for row, it in index.rows("SELECT row, fields FROM synsets")
            }
            rows = index.rows("SELECT lemma, row, details FROM senses ORDER BY lemma, pos, rank")
            for lemma, row, details in rows:
                if sense := synsets.get(row):
                    if details:
                        sense = type(sense)._make(sense[:-3] + _details(details[1:]))
                    senses_of.setdefault(lemma, []).append(sense)
        for senses in senses_of.values():
            _by_pos(senses)
        # The query cache refers back to the lexicon, and that cycle would keep it all in memory.
        del lexicon._cached_find
        return lexicon

    def with_keys(self, keys: Iterable[str]) -> tuple[Sense, ...]:
        """Return the synset that most of the sense keys name, if any. Earlier keys win a tie."""
        senses = [sense for key in keys for sense in self._by_exact_name(as_sense_key(key) or key)]
        return (max(senses, key=senses.count),) if senses else ()

    def with_princeton_ids(self, ids: Iterable[str]) -> tuple[Sense, ...]:
        """Return the synsets that WordNet 3.0 has these ids for, by sense key and else by ILI."""
        if not self._base:
            return self._with_ids(ids)
        carried = (
            self.with_keys(sense.sense_keys) or self._by_exact_name(sense.ili or "")
            for sense in self._base().with_princeton_ids(ids)
        )
        return tuple({sense.synset: sense for sense in sum(carried, ())}.values())

    def readings(self, name: str) -> dict[NltkNames, Sense]:
        """Return what a satellite's name means in each numbering that has it, the new first."""
        number = as_sense_number(bare(name)) if len(name) <= LONGEST_QUERY else None
        if not (number and number.satellite):
            return {}
        # In the old numbering, `word.s.03` means the same as `word.a.03`.
        as_adjective = number._replace(satellite=False)
        names = {NltkNames.NEW: number.name, NltkNames.OLD: as_adjective.name}
        return {
            numbering: sense
            for numbering, spelt in names.items()
            for sense in self.find(spelt)
            if sense.satellite
        }

    def senses(self, lemma: str, pos: str) -> list[WordSense]:
        """Return the senses of a lemma in one part of speech (n, v, a or r), commonest first."""
        return [
            WordSense(self._parse_sense(fields), count, _items(examples))
            for _, count, examples, fields in self._rows(_RANKED, as_lemma(lemma), pos)
        ]

    @collector_paused()
    def all_senses(self) -> list[Sense]:
        """Return every synset."""
        return [
            self._parse_sense(fields)
            for (fields,) in self._rows("SELECT fields || details FROM synsets")
        ]

    def lemmas(self) -> list[tuple[str, str]]:
        """Return every lemma, once for each of its parts of speech."""
        return self._rows("SELECT DISTINCT lemma, pos FROM senses")

    @cached_property
    def oriented_lemmas(self) -> frozenset[tuple[str, str]]:
        """Each lemma, with its part of speech, that has a sense outside the background."""
        return frozenset(self._rows("SELECT lemma, pos FROM oriented"))

    @cached_property
    def irregulars(self) -> Irregulars:
        """The lemmas of each irregular form."""
        irregulars: dict[tuple[str, str], list[str]] = {}
        for form, pos, lemma in self._rows("SELECT form, pos, lemma FROM irregulars"):
            irregulars.setdefault((form, pos), []).append(lemma)
        return irregulars

    @cached_property
    def _irregular_forms(self) -> frozenset[str]:
        return frozenset(form for form, _ in self.irregulars)

    def _fitting(self, name: str) -> tuple[Sense, ...]:
        return self.find(name)

    def _definition(self, synset: Sense) -> str:
        return synset.definition

    def _with_ids(self, ids: Iterable[str]) -> tuple[Sense, ...]:
        senses = (sense for synset in ids for sense in self._by_exact_name(as_ids(synset)[0]))
        return tuple(sorted(senses, key=lambda it: (PARTS_OF_SPEECH.index(it.pos), -it.count)))

    def _find(self, query: str) -> tuple[Sense, ...]:
        query = bare(query if query.isascii() else query.encode(errors="replace").decode())
        if _DIGIT.search(query):
            return self._by_name(query) or self._by_word(query)
        return self._by_word(query) or self._by_exact_name(query.lower())

    def _by_word(self, query: str) -> tuple[Sense, ...]:
        word = as_lemma(query)
        senses = self._inflected(word)
        if not senses and "foreign" in self._index.about:
            senses = self._with_ids(self._index.foreign_synsets(word))
        return senses or next(filter(None, map(self._inflected, respellings(word))), ())

    def _inflected(self, word: str) -> tuple[Sense, ...]:
        senses = self._of_lemma(word)
        if not (parts := inflectable_parts(word, self._irregular_forms)):
            return tuple(senses)
        inflected = [
            sense
            for pos in dict.fromkeys(parts)
            for lemma in base_forms(word, pos, self.irregulars)[1:]
            for sense in self._of_lemma(lemma)
            if sense.pos == pos
        ]
        found: dict[str, Sense] = {}
        for sense in _by_pos(senses + inflected):
            found.setdefault(sense.synset, sense)
        return tuple(found.values())

    def _of_lemma(self, lemma: str) -> list[Sense]:
        if self._in_memory:
            return self._in_memory.get(lemma, [])
        return _by_pos([self._parse_sense(fields) for (fields,) in self._rows(_WORD, lemma)])

    def _rows(self, statement: str, *values: str) -> list[Any]:
        rows = self._index.rows(statement, *values)
        return rows + self._own.rows(statement, *values) if self._own else rows

    def _by_name(self, name: str) -> tuple[Sense, ...]:
        if key := as_sense_key(name):
            return self._by_exact_name(key)
        number = as_sense_number(name)
        spellings = dict.fromkeys([number.name if number else name.lower(), *as_ids(name)])
        if own := tuple(dict.fromkeys(sum(map(self._by_exact_name, spellings), ()))):
            return own
        if self._base:
            carried = (self.with_keys(sense.sense_keys) for sense in self._base()._by_name(name))
            return sum(carried, ())
        if number:
            ranked = self._rows(_RANKED, number.lemma, number.pos)
            place = number.pick([satellite for satellite, *_ in ranked])
            return () if place is None else (self._parse_sense(ranked[place][-1]),)
        return ()

    def _by_exact_name(self, name: str) -> tuple[Sense, ...]:
        return tuple(self._parse_sense(fields) for (fields,) in self._rows(_NAMED, name))


def _by_pos(senses: list[Sense]) -> list[Sense]:
    if len(senses) > 1:
        senses.sort(key=lambda sense: PARTS_OF_SPEECH.index(sense.pos))
    return senses


def _temporal_sense(cell: str) -> Sense:
    """Parse a synset's text cell. It is written out field by field, as that is quicker."""
    cells = cell.split(FIELD_SEPARATOR, 16)
    details = _details(cells.pop()) if len(cells) > 16 else ((), (), ())
    id, name, pos, label, past, now, soon, never, seed, words, gloss, keys, own, file, uses, ili = (
        cells
    )
    fields = (
        id,
        name,
        pos,
        _LABEL_OR_NONE[label],
        float(past) if past else nan,
        float(now) if past else nan,
        float(soon) if past else nan,
        float(never) if past else nan,
        seed == "true",
        tuple(words.split(ITEM_SEPARATOR)) if words else (),
        gloss,
        tuple(keys.split(ITEM_SEPARATOR)) if keys else (),
        _LABEL_OR_NONE[own],
        file or None,
        int(uses),
        ili or None,
        *details,
    )
    # Quicker than the constructor that NamedTuple generates.
    return tuple.__new__(Sense, fields)


def _scheme_sense(kind: type[Sense], labels: int, cell: str) -> Sense:
    """Parse a sense of a user's scheme, reusing the temporal parser for the other fields."""
    id, name, pos, label, *cells = cell.split(FIELD_SEPARATOR)
    scores, (seed, words, gloss, keys, own, *rest) = cells[:labels], cells[labels:]
    plain = _temporal_sense(
        FIELD_SEPARATOR.join([id, name, pos, *[""] * 5, seed, words, gloss, keys, "", *rest])
    )
    numbers = (float(score) if score else nan for score in scores)
    return kind._make((*plain[:3], label, *numbers, *plain[8:12], own or None, *plain[13:]))


# Most verbs share a few lists of frames.
@lru_cache(_QUERY_CACHE_SIZE)
def _details(cells: str) -> tuple[tuple[str, ...], ...]:
    return tuple(map(_items, cells.split(FIELD_SEPARATOR)))


def _items(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(ITEM_SEPARATOR)) if cell else ()
