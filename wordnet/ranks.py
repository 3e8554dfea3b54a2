"""The ranks and corpus counts of a word's senses, and the names that NLTK gives synsets by rank.

A wordnet that has no ranks or counts takes those of WordNet 3.0, by sense key.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, repeat

import numpy as np
from numpy.typing import NDArray

from tempocut.wordnet.model import Rows, Senses
from tempocut.wordnet.princeton import wordnet30_texts

# A sense that WordNet 3.0 lacks comes after all those that it ranks.
UNRANKED = 1000


def places_within(group: Rows, *keys: Rows) -> Rows:
    """Return each row's place, from 1, when the rows of its group are sorted by the keys."""
    order = np.lexsort([*reversed(keys), group])
    places = np.empty(len(group), np.int32)
    places[order] = np.arange(len(group)) - np.searchsorted(group[order], group[order]) + 1
    return places


def nltk_names(ids: Sequence[str], kinds: Sequence[str], senses: Senses) -> list[str]:
    """Name each synset for its first word; one with no word goes by its id.

    `kinds` are the parts of speech, with s for a satellite.
    """
    # NLTK counts a satellite among its word's satellites, not among all of its adjectives.
    satellites = np.flatnonzero((np.array(kinds) == "s")[senses.synset])
    _, word = np.unique([senses.lemma[at] for at in satellites.tolist()], return_inverse=True)
    numbers = senses.rank.copy()
    numbers[satellites] = places_within(word.astype(np.int32), senses.rank[satellites])
    names = list(ids)
    rows, firsts = np.unique(senses.synset, return_index=True)
    for row, at, number in zip(
        rows.tolist(), firsts.tolist(), numbers[firsts].tolist(), strict=True
    ):
        names[row] = f"{senses.lemma[at].replace(' ', '_')}.{kinds[row]}.{number:02}"
    return names


def princeton_usage(keys: Sequence[str | None]) -> tuple[Rows, Rows]:
    """Return WordNet 3.0's rank and count of each key: `UNRANKED` and 0 if it lacks the key."""
    # Each line is a key, an offset, a rank and a count.
    fields = wordnet30_texts("index.sense")[0].split() if any(keys) else []
    line_of: dict[str | None, int] = dict(zip(fields[::4], range(len(fields) // 4), strict=True))
    lines = np.fromiter(map(line_of.get, keys, repeat(-1)), np.int32)
    ranks, counts = [*map(int, fields[2::4]), UNRANKED], [*map(int, fields[3::4]), 0]
    return np.array(ranks, np.int32)[lines], np.array(counts, np.int32)[lines]


def with_usage(senses: Senses, word: Rows, *, ranks: bool, counts: bool) -> Senses:
    """Merge the rankings of a word's different spellings, and fill in the counts that are 0.

    A file lists `CAT` apart from `cat`, and `May` from `may`, capitals first, which says nothing
    of which is commoner. They are interleaved as in WordNet 3.0, and where it lacks them, lower
    case comes first. Each spelling's senses keep their order. `word` numbers the senses' words.
    """
    has_capitals = np.fromiter(map(str.__ne__, senses.form, senses.lemma), bool)
    words = _words_of_several_spellings(senses, word, has_capitals) if ranks else []
    if not (words or counts):
        return senses
    (rank30, count30), rank = princeton_usage(senses.key), senses.rank.copy()
    for spellings in words:
        places = {}
        for last_first in (spelling[::-1] for spelling in spellings):
            best_from_here = accumulate(rank30[last_first], min)
            for sense, best in zip(last_first, best_from_here, strict=True):
                places[sense] = best, has_capitals[sense], senses.rank[sense]
        merged = sorted(places, key=places.__getitem__)
        rank[merged] = np.sort(senses.rank[merged])
    count = np.where(senses.count, senses.count, count30) if counts else senses.count
    return replace(senses, rank=rank, count=count)


def _words_of_several_spellings(
    senses: Senses, word: Rows, has_capitals: NDArray[np.bool_]
) -> list[list[list[int]]]:
    """Return, for each such word, the senses of each spelling in the order of their ranks."""
    mixed = np.flatnonzero(np.isin(word, word[has_capitals]) & (np.bincount(word)[word] > 1))
    spellings: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for sense in mixed[np.argsort(senses.rank[mixed], kind="stable")].tolist():
        spellings[word[sense]][senses.form[sense]].append(sense)
    return [list(by_form.values()) for by_form in spellings.values() if len(by_form) > 1]
