"""What must change for a stored text to have new annotations, with users' work kept."""

import re
from array import array
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from tempocut.cypher.database import Row
from tempocut.loader.texts.edits import changes, is_edited, is_ours, merged, stamped
from tempocut.loader.texts.layout import (
    DOCUMENT,
    Part,
    PartLink,
    TextGraph,
    short_hash,
    with_epochs,
)
from tempocut.loader.texts.stored import StoredText

_WORD = re.compile(r"\w+")
# A sentence with this share of its words in another is taken for a rewording of it.
_SHARED_WORDS = 0.6
_MOST_COMPARED = 20
_MOVED_TO = "tempocutSentence"
_LETTER = re.compile(r"[^\W_]")
_CONTEXT = 24


class _Place(NamedTuple):
    """A part with its sentence. `name` is a new part's name, or a stored one's element id."""

    name: str
    label: str
    properties: Row
    sentence: Row


@dataclass
class Revision:
    """The changes to one stored text. `elements` gains each new part once it is created."""

    new: TextGraph
    stored: StoredText
    elements: dict[str, str] = field(init=False)
    added: list[Part] = field(init=False)

    def __post_init__(self) -> None:
        self.elements = {DOCUMENT: self.stored.element} | _same_parts(self.new, self.stored)
        self.added = [part for part in self.new.parts if part.name not in self.elements]
        self._kept = set(self.elements.values())

    def move_mentions(self) -> dict[str, Row]:
        """Return the new offsets of the mentions that users edited, in sentences that changed.

        This is written before the sentence is. `_MOVED_TO` stops a repeated job from moving them
        twice.
        """
        old = {part.element: part.properties for part in self.stored.parts}
        new = {self.elements.get(part.name): part.properties for part in self.new.parts}
        updates = {}
        for type_, source, _, stored, element in self.stored.links.values():
            if type_ == "MENTIONS" and source in new and source in old and is_edited(stored):
                mark = short_hash(new[source]["start"], new[source]["text"])
                moved = changes(stored, _moved(stored, old[source], new[source]))
                if moved and stored.get(_MOVED_TO) != mark:
                    updates[element] = moved | {_MOVED_TO: mark}
                    stored |= updates[element]
        return updates

    def part_updates(self) -> dict[str, Row]:
        """Return what to set on the parts that stay, by element id."""
        stored = {part.element: part.properties for part in self.stored.parts}
        updates = {}
        for part in self.new.parts:
            if (element := self.elements.get(part.name)) in stored:
                wanted = merged(stored[element], part.properties)
                wanted = with_epochs(wanted, self.new.document["date"])
                if changed := changes(stored[element], wanted):
                    updates[element] = changed
        return updates

    def gone_parts(self) -> list[str]:
        """Return the parts to delete, sentences last, so that a killed job leaves no orphans."""
        parts = sorted(self.stored.parts, key=lambda part: part.label == "Sentence")
        return [part.element for part in parts if part.element not in self._kept]

    def parts_to_save(self) -> list[str]:
        """Return the parts to delete that hold users' data."""
        with_users_data = _with_users_data(self.stored) - self._kept
        return [part.element for part in self.stored.parts if part.element in with_users_data]

    def link_changes(
        self, synsets: Mapping[tuple[str, ...], str]
    ) -> tuple[list[PartLink], dict[str, Row], list[str]]:
        """Return the links to make, to update and to delete, once the new parts exist."""
        ours: dict[tuple[str, ...], PartLink] = {}
        users = set()
        for link in self.stored.links.values():
            if is_ours(link.properties):
                ours[_identity(link)] = link
            # Later jobs find parts only through our own CONTAINS, so a user's cannot replace one.
            if is_edited(link.properties) and link.type != "CONTAINS":
                users.add(_subject(link))
        new, updates = [], {}
        for wanted in self._wanted_links(synsets):
            if old := ours.pop(_identity(wanted), None):
                if changed := changes(old.properties, merged(old.properties, wanted.properties)):
                    updates[old.element] = changed
            elif _subject(wanted) not in users:
                new.append(wanted._replace(properties=stamped(wanted.properties)))
        stale = [
            link.element
            for link in ours.values()
            # A deleted part's links go with it. Until then they are needed to find it.
            if link.source in self._kept
            and (link.target in self._kept or link.type in ("EVOKES", "MENTIONS"))
            and not is_edited(link.properties)
        ]
        return new, updates, stale

    def _wanted_links(self, synsets: Mapping[tuple[str, ...], str]) -> list[PartLink]:
        at = self.elements
        return [
            *(
                PartLink("CONTAINS", at[part.parent], at[part.name], {})
                for part in self.new.parts
                if at[part.name] in self._kept
            ),
            *(it._replace(source=at[it.source], target=at[it.target]) for it in self.new.links),
            *(
                PartLink(type_, at[part], synsets[keys], properties)
                for type_, part, keys, properties in self.new.senses
                if keys in synsets
            ),
        ]


def _subject(link: PartLink) -> Hashable:
    """Return what a link is about. If a user's link is about the same thing, we add none."""
    if link.type == "TLINK":
        return frozenset((link.source, link.target))
    return link.type, link.source, _mention_start(link)


def _identity(link: PartLink) -> tuple[str, ...]:
    return link.type, link.source, link.target, _mention_start(link)


def _mention_start(link: PartLink) -> str:
    """Return a mention's offset, which distinguishes the mentions of one sentence."""
    return str(link.properties.get("start")) if link.type == "MENTIONS" else ""


def _moved(mention: Row, old: Row, new: Row) -> Row:
    """Return the offsets of a mention's words in the new sentence, if they are there."""
    # A user's link may have any properties.
    with suppress(LookupError, TypeError, AttributeError):
        start, end = mention["start"] - old["start"], mention["end"] - old["start"]
        words = old["text"][start:end]
        found = list(re.finditer(re.escape(words), new["text"]))[old["text"].count(words, 0, start)]
        return {"start": new["start"] + found.start(), "end": new["start"] + found.end()}
    return {}


def _same_parts(new: TextGraph, stored: StoredText) -> dict[str, str]:
    """Return the element id of each new part that is there already, by its name."""
    if not stored.parts:
        return {}
    waiting, unmatched = _new_places(new), _stored_places(stored)
    same: dict[str, str] = {}
    # Try the ways of matching from the most reliable to the least.
    for way in (
        partial(_pair_by, lambda it: (it.properties.get("start"), it.properties.get("text"))),
        partial(_pair_by, _sentence_and_offset),
        partial(_pair_by_context, new.document["text"], _with_users_data(stored)),
        partial(_pair_by, lambda it: it.properties.get("number") or it.properties.get("text")),
        # A sentence may be both reworded and moved.
        partial(_pair_by, lambda it: it.label == "Sentence" or it.name),
    ):
        same.update(way(waiting, unmatched) if waiting and unmatched else ())
        taken = set(same.values())
        waiting = [place for place in waiting if place.name not in same]
        unmatched = [place for place in unmatched if place.name not in taken]
    return same


def _pair_by(
    key: Callable[[_Place], object], new: list[_Place], stored: list[_Place]
) -> Iterator[tuple[str, str]]:
    """Pair the parts that have the same key, in sentences that are alike."""
    groups: dict[str, deque[_Place]] = defaultdict(deque)
    for place in stored:
        groups[repr((place.label, key(place)))].append(place)
    for place in new:
        group = groups[repr((place.label, key(place)))]
        nearest = islice(group, _MOST_COMPARED)
        if old := next((old for old in nearest if _alike(old.sentence, place.sentence)), None):
            group.remove(old)
            yield place.name, old.name


def _pair_by_context(
    text: str, with_users_data: set[str], new: list[_Place], stored: list[_Place]
) -> Iterator[tuple[str, str]]:
    """Find stored parts by the letters around them, in a text whose lines were joined or moved.

    If several sentences have become one, the one that holds users' data is kept.
    """
    offsets = array("q", (found.start() for found in _LETTER.finditer(text)))
    letters, cursor, found_at = _letters(text), 0, {}
    for old in stored:
        if not (place := _sentence_and_offset(old)):
            continue
        own = _letters(str(place[0]))
        is_sentence = old.label == "Sentence"
        at = len(own) // 2 if is_sentence else len(_letters(str(place[0])[: place[1]]))
        # A header or a footnote's mark may have stood on either side.
        for before, after in (_CONTEXT, _CONTEXT), (0, _CONTEXT), (_CONTEXT, 1):
            start = max(at - before, 0)
            context = own[start : at + after]
            if len(context) < _CONTEXT // 2 or at >= len(own):
                continue
            hit = letters.find(context, max(cursor - _CONTEXT, 0))
            if hit >= 0 or (hit := letters.rfind(context)) >= 0:
                cursor, found_at[old.name] = hit, offsets[hit + at - start]
                break
    by_label = {label: [p for p in new if p.label == label] for label in {p.label for p in stored}}
    taken = set()
    for old in sorted(stored, key=lambda old: old.name not in with_users_data):
        if (offset := found_at.get(old.name)) is not None:
            places = by_label[old.label]
            index = bisect_right(places, offset, key=lambda place: place.properties["start"]) - 1
            if (
                index >= 0
                and offset < places[index].properties["end"]
                and places[index].name not in taken
            ):
                taken.add(places[index].name)
                yield places[index].name, old.name


def _letters(text: str) -> str:
    return "".join(_LETTER.findall(text))


def _with_users_data(text: StoredText) -> set[str]:
    """Return the parts that hold users' data."""
    links = (link for link in text.links.values() if is_edited(link.properties))
    edited = (
        part.element for part in text.parts if part.has_more_labels or is_edited(part.properties)
    )
    return {*edited, *(end for link in links for end in (link.source, link.target))}


def _sentence_and_offset(place: _Place) -> tuple[object, int] | None:
    start, sentence_start = place.properties.get("start"), place.sentence.get("start")
    if isinstance(start, int) and isinstance(sentence_start, int):
        return place.sentence.get("text"), start - sentence_start
    return None


def _alike(first: Row, second: Row) -> bool:
    if first.get("text") == second.get("text"):
        return True
    a, b = (set(_WORD.findall(str(one.get("text", "")).lower())) for one in (first, second))
    return len(a & b) >= _SHARED_WORDS * min(len(a), len(b))


def _new_places(text: TextGraph) -> list[_Place]:
    sentences = {part.name: part.properties for part in text.parts if part.label == "Sentence"}
    return [
        _Place(name, label, properties, sentences.get(parent, properties))
        for label, name, parent, properties in text.parts
    ]


def _stored_places(text: StoredText) -> list[_Place]:
    sentences = {part.element: part.properties for part in text.parts if part.label == "Sentence"}
    around = {
        link.target: sentences[link.source]
        for link in text.links.values()
        if link.type == "CONTAINS" and link.source in sentences and is_ours(link.properties)
    }
    return [
        _Place(element, label, properties, around.get(element, properties))
        for element, label, _, properties in text.parts
    ]
