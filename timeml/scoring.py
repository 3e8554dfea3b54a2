"""TempEval-3's scores for times, events and links (UzZaman et al. 2013)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Link, Time
from tempocut.timeml.closure import Closure, inverse

Entity = TypeVar("Entity", Time, Event)

_ATTRIBUTES = {
    "times": ("type", "value"),
    "events": ("event_class", "tense", "aspect", "polarity", "modality"),
}


@dataclass(frozen=True, slots=True)
class Score:
    """Precision and recall, from 0 to 1."""

    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return share(2 * self.precision * self.recall, self.precision + self.recall)


@dataclass(frozen=True, slots=True)
class EntityScores:
    """Strict means equal extents, and relaxed means overlapping ones.

    An attribute's score counts the relaxed matches that have it right; its accuracy is their
    share of all relaxed matches.
    """

    strict: Score
    relaxed: Score
    attributes: dict[str, Score]
    accuracy: dict[str, float]


def share(part: float, whole: float) -> float:
    """Divide, taking 0 / 0 as 0."""
    return part / whole if whole else 0.0


def match(gold: Sequence[Entity], system: Sequence[Entity]) -> Iterator[tuple[Entity, Entity]]:
    """Pair times that overlap, or events that start together, each at most once.

    Both lists are in the order of the text.
    """
    left = right = 0
    while left < len(gold) and right < len(system):
        if gold[left].end <= system[right].start:
            left += 1
        elif system[right].end <= gold[left].start:
            right += 1
        else:
            if isinstance(gold[left], Time) or gold[left].start == system[right].start:
                yield gold[left], system[right]
            left, right = left + 1, right + 1


def score_entities(
    gold: Iterable[Document],
    system: Iterable[Document],
    layer: Literal["times", "events"],
    unreachable: int = 0,
) -> EntityScores:
    """Score the times or events of documents that come in the same order.

    The official scorer counts the `unreachable` gold events, which lie outside TEXT, as missed.
    """
    attributes, counts = _ATTRIBUTES[layer], Counter(gold=unreachable)
    for documents in zip(gold, system, strict=True):
        expected, answers = (getattr(document, layer) for document in documents)
        counts.update(gold=len(expected), system=len(answers))
        for wanted, found in match(expected, answers):
            counts["relaxed"] += 1
            counts["strict"] += (wanted.start, wanted.end) == (found.start, found.end)
            for name in attributes:
                counts[name] += getattr(wanted, name) == getattr(found, name)

    def score(name: str) -> Score:
        return Score(share(counts[name], counts["system"]), share(counts[name], counts["gold"]))

    return EntityScores(
        strict=score("strict"),
        relaxed=score("relaxed"),
        attributes={name: score(name) for name in attributes},
        accuracy={name: share(counts[name], counts["relaxed"]) for name in attributes},
    )


def score_links(gold: Iterable[Document], system: Iterable[Document]) -> Score:
    """Score the links of documents that come in the same order, by temporal awareness.

    Precision is the share of the system's links that the gold links entail, and recall the
    reverse. Neither counts a link that follows from those listed before it.
    """
    right = found = recalled = wanted = 0
    for reference, answer in zip(gold, system, strict=True):
        truth, claims = _LinkGraph(reference.links), _LinkGraph(_with_gold_ids(reference, answer))
        right += sum(map(truth.supports, claims.needed))
        recalled += sum(map(claims.supports, truth.needed))
        found += len(claims.needed)
        wanted += len(truth.needed)
    return Score(share(right, found), share(recalled, wanted))


class _LinkGraph:
    def __init__(self, links: Sequence[Link]) -> None:
        self.needed: list[Link] = []
        self._timeline = Closure()
        # A link that contradicts earlier ones stays out of the closure, yet counts as stated.
        self._stated: set[tuple[str, str, str]] = set()
        for link in links:
            if not self.supports(link):
                self.needed.append(link)
                self._timeline.add(link.source, link.target, link.type)
                self._stated.add((link.source, link.target, link.type))
                self._stated.add((link.target, link.source, inverse(link.type)))

    def supports(self, link: Link) -> bool:
        claim = link.source, link.target, link.type
        return claim in self._stated or self._timeline.entails(*claim)


def _with_gold_ids(gold: Document, system: Document) -> list[Link]:
    names = {CREATION_TIME_ID: CREATION_TIME_ID}
    names |= {found.id: wanted.id for wanted, found in match(gold.times, system.times)}
    names |= {found.id: wanted.id for wanted, found in match(gold.events, system.events)}

    def name(entity: str) -> str:
        return names.get(entity, f"unmatched {entity}")

    return [
        replace(link, source=name(link.source), target=name(link.target)) for link in system.links
    ]
