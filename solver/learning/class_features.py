"""Classes of words that share a weight, so that what the seeds show applies to unseen words."""

import tomllib
from bisect import bisect_left

import numpy as np
from scipy import sparse

from tempocut.solver.hierarchy import Floats
from tempocut.solver.learning.folds import ByFold
from tempocut.solver.learning.synset_words import Codes, SynsetWords
from tempocut.solver.seeds import DATA
from tempocut.wordnet.model import NO_ROW, Rows, Wordnet, numbered

_SCALE = 0.5
# Roles 0, 1 and 2 are a definition's first content word, its next two, and the rest.
_LATER_PLACES = (1, 3)
_WHOLE_LEMMA, _IN_LEMMA = 3, 4


class ClassFeatures:
    """The classes of each synset's words, by their role and by what kind of synset it is.

    `matrix` has a row for each synset.
    """

    def __init__(self, wordnet: Wordnet, words: SynsetWords, file: str) -> None:
        table = tomllib.loads((DATA / file).read_text(encoding="utf-8"))
        classes = [listed.split() for group in table.values() for listed in group.values()]
        group_of = numbered(label for label, group in table.items() for _ in group)
        finder = _PatternFinder(words)
        self._members = [finder.matching(patterns) for patterns in classes]
        self._vocabulary_size = len(words.vocabulary)
        uses = list(map(finder.uses, classes, self._members))
        entry = np.concatenate(uses)
        word_class = np.repeat(np.arange(len(uses)), list(map(len, uses)))

        synset, group = words.synset[entry], group_of[word_class]
        role = np.where(
            words.defining[entry],
            np.digitize(words.place[entry], _LATER_PLACES),
            np.where(words.sense[entry] == NO_ROW, _IN_LEMMA, _WHOLE_LEMMA),
        )
        pos, naming = numbered(wordnet.synsets.pos), _name_kinds(wordnet)
        of_uses = _one_hot(
            word_class,
            word_class + len(classes) * role,
            word_class + len(classes) * pos[synset],
            group + len(table) * role,
            group + len(table) * naming[synset],
            least_width=len(classes),
        )
        counts = _one_hot(synset, least_width=words.size).T @ of_uses
        kinds = _one_hot(numbered(wordnet.synsets.lexfile), naming)
        self.matrix = sparse.csr_array(sparse.hstack([counts.sqrt(), kinds]) * _SCALE)

        # Each class's mean feature vector, over all its occurrences.
        totals = (_one_hot(word_class, least_width=len(classes)).T @ of_uses).toarray()
        self._usual = _SCALE * totals / np.array([max(len(each), 1) for each in uses])[:, None]

    def score_any(self, weights: list[Floats]) -> ByFold:
        """Return the log-odds of having any of some labels, given the weights for each."""
        scores = np.array([self.matrix @ each.astype(np.float32) for each in weights])
        best = scores.max(axis=0)
        total: ByFold = best + np.log(np.exp(scores - best).sum(axis=0))
        return total

    def of_words(self, weights: list[Floats]) -> Floats:
        """Return the average score that each word gets from its classes, under their best label."""
        of_uses = np.array(weights)[:, : self._usual.shape[1]]
        per_class = np.einsum("lf,cf->lc", of_uses, self._usual).max(axis=0)
        scores = np.zeros(self._vocabulary_size)
        for members, score in zip(self._members, per_class, strict=True):
            scores[members] += score
        return scores


def _one_hot(*families: Codes, least_width: int = 1) -> sparse.csr_array:
    """One-hot encode each array of codes, and stack the matrices side by side."""
    size = len(families[0])
    # scikit-learn's linear models take only 32-bit indices.
    ones, starts = np.ones(size, np.float32), np.arange(size + 1, dtype=np.int32)
    parts = [
        sparse.csr_array(
            (ones, codes.astype(np.int32), starts), (size, codes.max(initial=least_width - 1) + 1)
        )
        for codes in families
    ]
    return sparse.csr_array(sparse.hstack(parts))


def _name_kinds(wordnet: Wordnet) -> Rows:
    """Return 0 for a common word, 1 for a capitalised one and 2 for an instance, such as a city."""
    naming = np.array(["".join(each)[:1].isupper() for each in wordnet.synsets.lemmas], np.int32)
    relations = wordnet.relations
    naming[relations.source[relations.of_types(["INSTANCE_HYPERNYM"])]] = 2
    return naming


class _PatternFinder:
    """Finds the patterns of a class among the words."""

    def __init__(self, words: SynsetWords) -> None:
        self._words = words
        vocabulary = words.vocabulary
        self._order = sorted(range(len(vocabulary)), key=vocabulary.__getitem__)
        self._sorted = [vocabulary[word] for word in self._order]
        self._entries = sparse.csr_array(_one_hot(words.word).T)

    def matching(self, patterns: list[str]) -> list[int]:
        """Return the words of the vocabulary that match any of the patterns."""
        found = set[int]()
        for pattern in patterns:
            first, beyond = pattern.removesuffix("*"), pattern.replace("*", "\U0010ffff") + " "
            start, stop = bisect_left(self._sorted, first), bisect_left(self._sorted, beyond)
            found.update(self._order[start:stop])
        return sorted(found)

    def uses(self, patterns: list[str], members: list[int]) -> Rows:
        """Return the entries that are one of `members`, or start one of the phrase patterns."""
        phrases = [self._phrase(pattern.split("_")) for pattern in patterns if "_" in pattern]
        return np.unique(np.concatenate([self._entries[members].indices, *phrases]))

    def _phrase(self, parts: list[str]) -> Rows:
        word, continues = self._words.word, self._words.continues
        starts: Rows = self._entries[self.matching(parts[:1])].indices
        starts = starts[starts + len(parts) <= len(word)]
        for step, part in enumerate(parts[1:], 1):
            starts = starts[
                continues[starts + step] & np.isin(word[starts + step], self.matching([part]))
            ]
        return starts
