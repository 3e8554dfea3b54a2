"""The paper's rule-based baseline: it uses a gloss's times, else the seeds, else a word list."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from tempocut.common.labels import ATEMPORAL, FUTURE, LABELS, ORIENTED, PAST, PRESENT
from tempocut.common.progress import step
from tempocut.common.schemes import TEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Model, make_cut, no_edges
from tempocut.solver.learning.svm import glosses
from tempocut.solver.learning.synset_words import split_words
from tempocut.solver.seeds import with_hyponyms
from tempocut.timeml.times import TimeTagger
from tempocut.wordnet.model import Wordnet

# Glosses are read as of WordNet 3.0's release, so that labels do not depend on the day of the run.
_DATE = "2006-12-01"
_TIME_WORDS = {
    PAST: "ago already ancient before bygone earlier former formerly past previous previously "
    "prior recent recently yesterday",
    PRESENT: "contemporary current currently during modern now nowadays ongoing present presently "
    "today",
    FUTURE: "after afterwards eventual eventually forthcoming future imminent later next soon "
    "subsequent tomorrow until upcoming",
}
_LABEL_OF_WORD = {word: label for label, words in _TIME_WORDS.items() for word in words.split()}


class RuleMethod:
    """Reads a wordnet's glosses once, and labels from any seeds."""

    def __init__(self, wordnet: Wordnet) -> None:
        self._wordnet = wordnet
        tagger, texts = TimeTagger(), glosses(wordnet)
        self._by_words = np.array(list(map(_majority, _listed_words(texts))), np.int8)
        self._by_times = np.empty_like(self._by_words)
        with step("Finding the times in glosses", len(texts)) as advance:
            for row, gloss in enumerate(texts):
                directions = (time.orientation for time in tagger.find(gloss, _DATE))
                self._by_times[row] = _majority(LABELS.index(each) for each in directions if each)
                advance(1)

    def fit(self, seeds: Labels) -> Model:
        """Label each synset by its gloss's times, else by its hypernym, else by its words."""
        by_seeds = with_hyponyms(self._wordnet, seeds)
        labels = np.select(
            [self._by_times != ATEMPORAL, by_seeds != NO_LABEL],
            [self._by_times, by_seeds],
            self._by_words,
        )
        cuts = []
        for split in TEMPORAL.splits:
            side = dict.fromkeys(split.sink, -1.0) | dict.fromkeys(split.source, 1.0)
            evidence = np.array([side.get(label, 0.0) for label in range(len(LABELS))])[labels]
            cues = {word: side[label] for word, label in _LABEL_OF_WORD.items() if label in side}
            cuts.append(make_cut(split, evidence, cues=cues))
        return Model(no_edges(), tuple(cuts), {"date": _DATE})


def _listed_words(texts: list[str]) -> list[list[int]]:
    """Return the label of each listed word of each text."""
    words = split_words(texts)
    label = np.array([_LABEL_OF_WORD.get(word, NO_LABEL) for word in words.vocabulary])[words.word]
    listed: list[list[int]] = [[] for _ in texts]
    for place in np.flatnonzero(label != NO_LABEL):
        listed[words.text[place]].append(int(label[place]))
    return listed


def _majority(votes: Iterable[int]) -> int:
    """Return the direction with most votes; with none or a tie, atemporal."""
    leaders = Counter(vote for vote in votes if vote in ORIENTED).most_common(2)
    tied = len(leaders) == 2 and leaders[0][1] == leaders[1][1]
    return ATEMPORAL if tied or not leaders else leaders[0][0]
