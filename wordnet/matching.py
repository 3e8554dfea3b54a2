"""Finding the same synset in another wordnet. An id is not enough, as offsets change."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np

from tempocut.wordnet.model import NO_ROW, Rows, Wordnet
from tempocut.wordnet.princeton import is_princeton_ili, wordnet30_texts


class SynsetMatcher:
    """Finds a wordnet's synsets by sense key and, failing that, by ILI."""

    def __init__(self, wordnet: Wordnet) -> None:
        self._wordnet, self._row_of_key = wordnet, wordnet.row_of_key
        uses = Counter(wordnet.synsets.ili)
        self._row_of_ili = {
            ili: row for row, ili in enumerate(wordnet.synsets.ili) if ili and uses[ili] == 1
        }

    def find(self, keys: Iterable[str], ili: str | None = None) -> int:
        """Return the row that most of the keys name, or `NO_ROW`. Earlier keys win a tie."""
        rows = [self._row_of_key[key] for key in keys if key in self._row_of_key]
        if rows:
            return max(rows, key=rows.count)
        return self._row_of_ili.get(ili, NO_ROW) if ili else NO_ROW

    def find_by_id(self, synset: str, lemmas: list[str]) -> int:
        """Return the row with this id if it also has these words. This is the last resort."""
        row = self._wordnet.row_of_id.get(synset, NO_ROW)
        return row if row != NO_ROW and self._wordnet.synsets.lemmas[row] == lemmas else NO_ROW


def synsets_since_princeton(wordnet: Wordnet) -> list[str]:
    """Return the ids of the synsets that WordNet 3.0 lacks, if the wordnet is an edition of it."""
    keys = _princeton_keys() if wordnet.row_of_key else frozenset()
    ids = wordnet.synsets.id
    new = [
        ids[row]
        for row, ili in enumerate(wordnet.synsets.ili)
        if not is_princeton_ili(ili) and keys.isdisjoint(wordnet.sense_keys(row))
    ]
    return new if 2 * len(new) <= len(wordnet.synsets) else []


@cache
def _princeton_keys() -> frozenset[str]:
    return frozenset(wordnet30_texts("index.sense")[0].split()[::4])


def match_synsets(old: Wordnet, new: Wordnet) -> Rows:
    """Return the row in `new` of each synset of `old`, or `NO_ROW` where it is gone."""
    if old.checksum == new.checksum:
        return np.arange(len(old.synsets), dtype=np.int32)
    matcher = SynsetMatcher(new)
    found = (matcher.find(old.sense_keys(row), ili) for row, ili in enumerate(old.synsets.ili))
    return np.fromiter(found, np.int32)
