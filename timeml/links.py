"""Temporal links, chosen so that they contradict neither each other nor the calendar."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import itemgetter
from pathlib import Path

from tempocut.timeml.annotations import Document, Link
from tempocut.timeml.linear import Classifier
from tempocut.timeml.pair_features import pair_features
from tempocut.timeml.pairs import Kind, Mentions, Pair, calendar_relation, creation_time, sections
from tempocut.timeml.parsing import Parse
from tempocut.timeml.timeline import Timeline

# A link raises the expected F1 if its chance of being marked, and right, is over half that F1.
_THRESHOLD = 0.2


class Linker:
    """For each kind of pair, a model of whether an annotator would link it, and how."""

    def __init__(self, models: Path) -> None:
        self._models = {kind: Classifier.load(models, kind) for kind in Kind}

    def link(self, parse: Parse, document: Document) -> list[Link]:
        """Link a document's events to each other, to its times and to its date.

        Links are taken from the likeliest down, and one that contradicts those before is dropped.
        """
        links = []
        for section in sections(parse, document):
            rated = self._rate(parse, Mentions(parse, section).candidates())
            likely = [(chance, link) for chance, link in rated if chance >= _THRESHOLD]
            timeline = _calendar(section)
            for _, link in sorted(likely, key=itemgetter(0), reverse=True):
                if timeline.add(link.source, link.target, link.type):
                    links.append(link)
        return links

    def relabel(self, parse: Parse, document: Document) -> list[Link]:
        """Return a relation for each pair that the document links, whatever its own says."""
        mentions = Mentions(parse, document)
        times = {time.id: time for time in (creation_time(document), *document.times)}
        pairs, links = [], []
        for source, target in ((link.source, link.target) for link in document.links):
            if pair := mentions.pair(source, target):
                pairs.append(pair)
            elif relation := calendar_relation(times[source], times[target]):
                links.append(Link(source, target, relation))
        links += (link for _, link in self._rate(parse, pairs))
        return sorted(links, key=lambda link: link.confidence, reverse=True)

    def _rate(self, parse: Parse, pairs: Iterable[Pair]) -> Iterator[tuple[float, Link]]:
        """Yield each pair's best link, with the chance that an annotator would mark just that."""
        by_kind: dict[Kind, list[Pair]] = {}
        for pair in pairs:
            by_kind.setdefault(pair.kind, []).append(pair)
        for kind, group in by_kind.items():
            choices = self._models[kind].predict([pair_features(parse, pair) for pair in group])
            relations = choices["relation"]
            confidences = relations.probabilities.max(axis=1)
            chances = choices["linked"].of("yes") * confidences
            for pair, relation, confidence, chance in zip(
                group, relations.best(), confidences.tolist(), chances.tolist(), strict=True
            ):
                yield chance, Link(*pair.ids, relation, round(confidence, 3))


def _calendar(document: Document) -> Timeline:
    """Start a timeline with the order of each time and the date, and of neighbouring times."""
    timeline, date = Timeline(), creation_time(document)
    dated = [time for time in document.times if time.earliest]
    for first, second in [*((time, date) for time in dated), *pairwise(dated)]:
        if (relation := calendar_relation(first, second)) in ("BEFORE", "AFTER"):
            timeline.add(first.id, second.id, relation)
    return timeline
