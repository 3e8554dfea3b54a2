"""The paper's classifier of temporal relations: its pairs, features and ablations."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.svm import LinearSVC

from tempocut.experiments.texts.scoring import Figures, Floats, per_cent, resampled_f1, with_gain
from tempocut.experiments.texts.sentences import Oriented
from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Link
from tempocut.timeml.closure import inverse
from tempocut.timeml.orientation.lesk import SenseChooser
from tempocut.timeml.orientation.samples import DIRECTED
from tempocut.timeml.parsing import Parse, parse_texts

RELATIONS = ("BEFORE", "AFTER", "INCLUDES")
GROUPS = ("words", "tags", "attributes", "dependency", "order", "lexicon")
FOLDS = 5

_COSTS = (0.01, 0.03, 0.1, 0.3)
_NO_RELATION = "NONE"
_WINDOW = 5


@dataclass(frozen=True, slots=True)
class AnnotatedPair:
    """Two events of one sentence, or an event and the creation time.

    A feature's first word is its group. `spans` holds the synsets, or None, of the words between
    the two, around each, and in the sentence's times.
    """

    document: str
    relation: str
    features: list[str]
    spans: dict[str, list[str | None]]

    def describe(self, oriented: Oriented) -> dict[str, float]:
        """Return the features, with each span's shares of past, present and future words."""
        values = dict.fromkeys(self.features, 1.0)
        for name, synsets in self.spans.items():
            labels = [oriented.get(synset or "") for synset in synsets]
            for label in DIRECTED:
                if label in labels:
                    values[f"lexicon {name} {label}"] = labels.count(label) / len(labels)
        return values


def read_pairs(documents: Sequence[Document], chooser: SenseChooser) -> Iterator[AnnotatedPair]:
    """Yield the annotated pairs. A relation outside `RELATIONS` counts as none."""
    parses = parse_texts(document.text for document in documents)
    for document, parse in zip(documents, parses, strict=True):
        reader = _Reader(document, parse, chooser)
        yield from filter(None, map(reader.pair, document.links))


class _Reader:
    def __init__(self, document: Document, parse: Parse, chooser: SenseChooser) -> None:
        self._name, self._parse = document.id, parse
        self._events = {event.id: event for event in document.events}
        self._stops = [sentence.stop for sentence in parse.sentences]
        self._in_times = {
            token for time in document.times for token in parse.covering(time.start, time.end)
        }
        senses = (chooser.choose(parse, token) for token in range(len(parse.words)))
        self._synsets = [sense.synset if sense else None for sense in senses]

    def pair(self, link: Link) -> AnnotatedPair | None:
        if link.source == CREATION_TIME_ID:
            link = Link(link.target, link.source, inverse(link.type))
        ids = [link.source] if link.target == CREATION_TIME_ID else [link.source, link.target]
        if not all(name in self._events for name in ids):
            return None
        events = [self._events[name] for name in ids]
        tokens = [self._parse.head_of(event.start, event.end) for event in events]
        sentence = self._parse.sentences[bisect_right(self._stops, tokens[0])]
        if tokens[-1] not in sentence:
            return None

        kind = "events" if len(events) == 2 else "date"
        features = [f"kind {kind}"]
        spans: dict[str, Sequence[int]] = {
            f"{kind} times": [token for token in sentence if token in self._in_times]
        }
        for place, (event, token) in enumerate(zip(events, tokens, strict=True)):
            features += self._event_features(event, token, f"{kind} {place}")
            near = range(token - _WINDOW, token + _WINDOW + 1)
            spans[f"{kind} {place}"] = [word for word in near if word in sentence]
        if len(events) == 2:
            features += self._pair_features(*tokens)
            spans["between"] = range(min(tokens) + 1, max(tokens))
        synsets = {name: [self._synsets[word] for word in span] for name, span in spans.items()}
        relation = link.type if link.type in RELATIONS else _NO_RELATION
        return AnnotatedPair(self._name, relation, features, synsets)

    def _event_features(self, event: Event, token: int, place: str) -> Iterator[str]:
        yield f"words token {place} {self._parse.words[token]}"
        yield f"words lemma {place} {self._parse.lemmas[token]}"
        yield f"tags {place} {self._parse.tags[token]}"
        yield f"dependency role {place} {self._parse.deps[token]}"
        for name in ("event_class", "tense", "aspect", "polarity", "modality"):
            yield f"attributes {name} {place} {getattr(event, name)}"

    def _pair_features(self, source: int, target: int) -> Iterator[str]:
        parse = self._parse
        yield f"tags agree {parse.tags[source] == parse.tags[target]}"
        yield f"order {source < target}"
        if parse.heads[target] == source:
            yield f"dependency down {parse.deps[target]}"
        elif parse.heads[source] == target:
            yield f"dependency up {parse.deps[source]}"


def compare_lexicons(
    training: Sequence[AnnotatedPair],
    test: Sequence[AnnotatedPair],
    lexicons: Mapping[str, Oriented],
) -> Iterator[Figures]:
    """Yield each lexicon's F1 over the three relations, and the F1 without each group."""
    baseline = _Experiment(training, test, {})
    for name, oriented in lexicons.items():
        experiment = _Experiment(training, test, oriented) if oriented else baseline
        row: Figures = {"lexicon": name, "pairs": len(test)}
        row |= with_gain(experiment.score(), baseline.score())
        yield row | {f"no_{group}": per_cent(experiment.score(group)[0]) for group in GROUPS}


class _Experiment:
    """An SVM whose C is chosen once, with every feature, by cross-validation over documents."""

    def __init__(
        self, training: Sequence[AnnotatedPair], test: Sequence[AnnotatedPair], oriented: Oriented
    ) -> None:
        vectoriser = DictVectorizer()
        matrix = vectoriser.fit_transform(pair.describe(oriented) for pair in [*training, *test])
        # liblinear takes only 32-bit indices.
        matrix.indices = matrix.indices.astype(np.int32)
        matrix.indptr = matrix.indptr.astype(np.int32)
        self._training, self._test = matrix[: len(training)], matrix[len(training) :]
        self._groups = np.array([name.split()[0] for name in vectoriser.feature_names_])
        self._answers = [pair.relation for pair in training]
        self._gold = [pair.relation for pair in test]
        search = GridSearchCV(LinearSVC(random_state=0), {"C": _COSTS}, cv=GroupKFold(FOLDS))
        search.fit(self._training, self._answers, groups=[pair.document for pair in training])
        self._learner = search.best_estimator_

    def score(self, without: str = "") -> Floats:
        kept = np.flatnonzero(self._groups != without)
        self._learner.fit(self._training[:, kept], self._answers)
        guesses = self._learner.predict(self._test[:, kept])
        return resampled_f1(self._gold, guesses, RELATIONS, macro=False)
