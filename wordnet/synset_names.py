"""Finding a synset by any of the names that people give it."""

from functools import cached_property

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.numbering import NameResolver
from tempocut.wordnet.spellings import NltkNames, as_ids, as_sense_key, as_sense_number, bare


class SynsetNames(NameResolver[int]):
    """Finds a wordnet's synsets by id, sense key, NLTK name or ILI, in any letter case.

    An id is always one of this wordnet's own: offsets change between editions.
    """

    def __init__(self, wordnet: Wordnet) -> None:
        self._wordnet = wordnet

    def rows(self, name: str, numbering: NltkNames | None = None) -> list[int]:
        """Return the rows that `name` fits: none if it is unknown, several if it is ambiguous."""
        wordnet, name = self._wordnet, bare(name)
        if key := as_sense_key(name):
            return [wordnet.row_of_key[key]] if key in wordnet.row_of_key else []
        if name in wordnet.row_of_id:
            return [wordnet.row_of_id[name]]
        if readings := self.readings(name):
            return [readings.get(numbering or NltkNames.NEW, next(iter(readings.values())))]
        return [row for spelling in as_ids(name) for row in self._rows_of_id.get(spelling, ())]

    def readings(self, name: str) -> dict[NltkNames, int]:
        """Return the row that an NLTK name means in each numbering that has it, the new first."""
        if not (sense := as_sense_number(bare(name))):
            return {}
        synsets = self._wordnet.synsets
        rows = self.rows_of_lemma.get(sense.lemma, ())
        ranked = [row for row in rows if synsets.pos[row] == sense.pos]
        places = sense.readings([synsets.satellite[row] for row in ranked])
        return {numbering: ranked[place] for numbering, place in places.items()}

    def _fitting(self, name: str) -> list[int]:
        return self.rows(name)

    def _definition(self, synset: int) -> str:
        return self._wordnet.synsets.definition[synset]

    @cached_property
    def rows_of_lemma(self) -> dict[str, list[int]]:
        """The rows of each lemma's synsets, by rank."""
        senses = self._wordnet.senses
        by_rank = np.argsort(senses.rank, kind="stable")
        rows: dict[str, list[int]] = {}
        with collector_paused():
            for sense, row in zip(by_rank.tolist(), senses.synset[by_rank].tolist(), strict=True):
                rows.setdefault(senses.lemma[sense], []).append(row)
        return rows

    @cached_property
    def _rows_of_id(self) -> dict[str, list[int]]:
        synsets = self._wordnet.synsets
        rows: dict[str, list[int]] = {}
        with collector_paused():
            for column in (synsets.id, synsets.ili):
                for row, name in enumerate(column):
                    if name:
                        rows.setdefault(as_ids(name)[0], []).append(row)
        return rows
