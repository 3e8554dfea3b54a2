"""Temporal links, chosen so that they contradict neither each other nor the calendar."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import islice, pairwise, repeat
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Link
from tempocut.timeml.closure import Closure
from tempocut.timeml.learning.linear import Classifier
from tempocut.timeml.links import agreement, signals
from tempocut.timeml.links.calendar import Bounds, calendar_relation, date_bounds, time_bounds
from tempocut.timeml.links.features import pair_features
from tempocut.timeml.links.pairs import Kind, Mention, Mentions, Pair, sections
from tempocut.timeml.parsing import Parse, batches

SHIPPED = Path(__file__).parent

# A link raises the expected F1 if its probability of being in the gold data is over half that F1.
_THRESHOLD = 0.19
# At or above this probability, an event counts as dated by the time that it governs.
_DATED_THRESHOLD = 0.5
_CHUNK = 2_000


class _Priority(IntEnum):
    """When two links conflict, the higher priority wins. Only guesses must pass the threshold."""

    GUESSED = 0
    FUTURE = 1
    STATED = 2


class _Rating(NamedTuple):
    """A pair's likeliest relation, its probability, and the probability of any link at all."""

    pair: Pair
    relation: str
    confidence: float
    linked: float
    priority: _Priority = _Priority.GUESSED

    def link(self) -> Link:
        return Link(*self.pair.ids, self.relation, round(self.confidence, 3))


class Linker:
    """For each kind of pair, a model of whether an annotator would link it, and how."""

    def __init__(self, models: Path | None = None) -> None:
        self._models = {kind: Classifier.load(models or SHIPPED, kind) for kind in Kind}
        self.reads_encoder = any(model.reads_encoder for model in self._models.values())

    def link(
        self,
        batch: Sequence[tuple[Parse, Document]],
        chances: Sequence[Mapping[str, float]] | None = None,
    ) -> list[list[Link]]:
        """Link each document's events to each other, to its times and to its date.

        `chances` gives, for each document, the probability that each event really is one.
        """
        links: list[list[Link]] = [[] for _ in batch]
        parts = (
            (index, section, list(Mentions(parse, section).candidates()))
            for index, (parse, document) in enumerate(batch)
            for section in sections(parse, document)
        )
        for group in batches(parts, lambda part: len(part[2]), _CHUNK):
            rated = iter(self._rate([pair for _, _, pairs in group for pair in pairs]))
            for index, section, pairs in group:
                known = chances[index] if chances else {}
                links[index] += self._section_links(section, list(islice(rated, len(pairs))), known)
        return links

    def _section_links(
        self, section: Document, ratings: Sequence[_Rating], chances: Mapping[str, float]
    ) -> list[Link]:
        closure = _calendar_closure(section)
        if not self.reads_encoder:
            return _choose(ratings, chances, closure)
        links = _choose(_apply_rules(ratings), chances, closure)
        return links + _implied_future(section, links, closure)

    def relabel(self, parse: Parse, document: Document) -> list[Link]:
        """Predict a relation for each pair that the document links, ignoring the given relation."""
        mentions = Mentions(parse, document)
        bounds = _bounds(document)
        pairs, links = [], []
        for source, target in ((link.source, link.target) for link in document.links):
            if pair := mentions.pair(source, target):
                pairs.append(pair)
            elif relation := calendar_relation(bounds[source], bounds[target]):
                links.append(Link(source, target, relation))
        links += (rating.link() for rating in self._rate(pairs))
        return sorted(links, key=attrgetter("confidence"), reverse=True)

    def _rate(self, pairs: Sequence[Pair]) -> list[_Rating]:
        ratings: dict[int, _Rating] = {}
        by_kind: dict[Kind, list[int]] = {}
        for index, pair in enumerate(pairs):
            if relation := signals.signalled(pair):
                ratings[index] = _Rating(pair, relation, signals.CONFIDENCE, 1.0)
            else:
                by_kind.setdefault(pair.kind, []).append(index)
        for kind, indices in by_kind.items():
            group = [pairs[index] for index in indices]
            choices = self._models[kind].predict([pair_features(pair) for pair in group])
            relations, linked = choices["relation"], choices["linked"].of("yes").tolist()
            confidences = relations.probabilities.max(axis=1).tolist()
            rated = map(_Rating, group, relations.best(), confidences, linked)
            ratings.update(zip(indices, rated, strict=True))
        return [ratings[index] for index in range(len(pairs))]


def _apply_rules(ratings: Sequence[_Rating]) -> list[_Rating]:
    """Override the models' ratings by the rules in `agreement`."""
    stated: dict[tuple[str, str], str] = {}
    due: dict[str, list[Mention]] = {}
    pairs = (rating.pair for rating in ratings)
    dated = [(event, time) for kind, event, time in pairs if kind is Kind.TIME]
    for event, time in dated:
        if relation := agreement.relation_to_time(event, time):
            stated[event.id, time.id] = relation
            if agreement.is_deadline(time):
                due.setdefault(time.id, []).append(event)
            if relation == "BEFORE" and agreement.is_still_due(event, time):
                stated[event.id, CREATION_TIME_ID] = "AFTER"
    for event, time in dated:
        if time.id in due and agreement.starts_deadline(event, time):
            for owed in due[time.id]:
                stated[owed.id, event.id], stated[event.id, owed.id] = "AFTER", "BEFORE"

    agreed = []
    for rating in ratings:
        kind, event, other = pair = rating.pair
        if pair.ids in stated:
            rating = _Rating(pair, stated[pair.ids], signals.CONFIDENCE, 1.0, _Priority.STATED)
        elif kind is Kind.TIME and agreement.cannot_date(event, other):
            continue
        elif kind is Kind.TIME and other.governor is event:
            if rating.linked * rating.confidence >= _DATED_THRESHOLD:
                rating = rating._replace(priority=_Priority.STATED)
        elif kind is Kind.CREATION and (chance := agreement.future_probability(event)):
            rating = _Rating(pair, "AFTER", chance, rating.linked, _Priority.FUTURE)
        agreed.append(rating)
    return agreed


def _choose(
    ratings: Iterable[_Rating], chances: Mapping[str, float], closure: Closure
) -> list[Link]:
    """Take links from the likeliest down, and drop each that contradicts those before it."""
    likely = []
    for rating in ratings:
        chance = rating.linked * rating.confidence
        for entity in rating.pair.ids:
            chance *= chances.get(entity, 1.0)
        if chance >= _THRESHOLD or rating.priority:
            likely.append((rating.priority, chance, rating.link()))
    likely.sort(key=itemgetter(0, 1), reverse=True)
    kept = [(chance, k) for _, chance, k in likely if closure.add(k.source, k.target, k.type)]
    return [link for _, link in sorted(kept, key=itemgetter(0), reverse=True)]


def _implied_future(document: Document, links: Sequence[Link], closure: Closure) -> list[Link]:
    """Link an event AFTER the date if its other links entail that and it has no link to it."""
    placed = {link.source for link in links if link.target == CREATION_TIME_ID}
    return [
        Link(event.id, CREATION_TIME_ID, "AFTER", _DATED_THRESHOLD)
        for event in document.events
        if event.id not in placed and closure.entails(event.id, CREATION_TIME_ID, "AFTER")
    ]


def _calendar_closure(document: Document) -> Closure:
    """Start a closure with the order of each time and the date, and of neighbouring times."""
    closure, bounds = Closure(), _bounds(document)
    dated = [time.id for time in document.times if bounds[time.id]]
    for first, second in [*zip(dated, repeat(CREATION_TIME_ID)), *pairwise(dated)]:
        if (relation := calendar_relation(bounds[first], bounds[second])) in ("BEFORE", "AFTER"):
            closure.add(first, second, relation)
    return closure


def _bounds(document: Document) -> dict[str, Bounds]:
    times = {time.id: time_bounds(time) for time in document.times}
    return {CREATION_TIME_ID: date_bounds(document.date), **times}
