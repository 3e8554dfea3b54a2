"""An annotated text as the graph's nodes and relationships."""

import hashlib
import json
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from tempocut.cypher.database import Row
from tempocut.timeml.annotations import CREATION_TIME_ID, Document
from tempocut.timeml.formats.records import to_record
from tempocut.timeml.instants import instant, utc_offset

# The document stands for its own date, so that links to the date end on it.
DOCUMENT = CREATION_TIME_ID
FIELD_OF_LABEL = {"Event": "events", "Time": "times", "Range": "ranges"}
PART_LABELS = ("Sentence", *FIELD_OF_LABEL)
RANGE_ENDS = {"from": "FROM", "to": "TO"}
UNDATED = "undated"

# A word's start and end in the document, the confidence in its sense, and its synset's keys.
Mention = tuple[int, int, float, Sequence[str]]

_MENTION = ("start", "end", "confidence")
_KEY_DIGITS = 16


class Part(NamedTuple):
    """A sentence, event, time or range, with its name in the text and its parent's name."""

    label: str
    name: str
    parent: str
    properties: Row


class PartLink(NamedTuple):
    """A relationship between parts' names or element ids. A stored one has its own `element`."""

    type: str
    source: str
    target: str
    properties: Row
    element: str = ""


class SenseLink(NamedTuple):
    """A relationship from a part, by its name, to the synset that has one of the sense keys."""

    type: str
    source: str
    keys: tuple[str, ...]
    properties: Row


@dataclass(frozen=True)
class TextGraph:
    """The `:Document`'s properties, with its parts and their links."""

    document: Row
    parts: list[Part]
    links: list[PartLink]
    senses: list[SenseLink]
    checksum: str


def text_graph(document: Document, mentions: Sequence[Mention]) -> TextGraph:
    """Lay out a document, given the senses of its words in their order."""
    record = to_record(document)
    del record["id"]
    checksum = checksum_of(document.text, record, mentions)
    parts = [
        Part(
            "Sentence",
            f"s{number}",
            DOCUMENT,
            {
                "number": number,
                "start": sentence.start,
                "end": sentence.end,
                "text": document.text[sentence.start : sentence.end],
                "kind": sentence.kind.value,
                "page": sentence.page,
                "orientation": sentence.orientation and sentence.orientation.value,
                **{f"p{label.title()}": score for label, score in sentence.scores.items()},
            },
        )
        for number, sentence in enumerate(document.sentences, 1)
    ]
    links = [
        PartLink("TLINK", link.pop("source"), link.pop("target"), link) for link in record["links"]
    ]
    for time_range in record["ranges"]:
        ends = ((type_, time_range.pop(end)) for end, type_ in RANGE_ENDS.items())
        links += [PartLink(type_, time_range["id"], time, {}) for type_, time in ends if time]
    starts = [sentence.start for sentence in document.sentences]
    for label, field in FIELD_OF_LABEL.items():
        for span in record[field]:
            number = bisect_right(starts, span["start"])
            parent = f"s{number}" if number else DOCUMENT
            parts.append(Part(label, span["id"], parent, with_epochs(span, document.date)))
    senses = [
        SenseLink("MENTIONS", f"s{number}", tuple(keys), dict(zip(_MENTION, place, strict=True)))
        for *place, keys in mentions
        if (number := bisect_right(starts, place[0]))
    ]
    for event in document.events:
        at = bisect_right(mentions, event.start, key=itemgetter(1))
        if at < len(mentions) and mentions[at][0] < event.end:
            senses.append(SenseLink("EVOKES", event.id, tuple(mentions[at][3]), {}))
    properties = {
        "id": document.id,
        "date": document.date,
        "text": document.text,
        "orientation": document.orientation,
        "textChecksum": checksum_of(document.text, document.date),
    }
    return TextGraph(with_day(properties), parts, links, senses, checksum)


def with_epochs(part: Row, date: object) -> Row:
    """Add a time's or a range's bounds in seconds since 1970, UTC, so that they can be sorted."""
    if not ("earliest" in part or "latest" in part):
        return part
    offset = utc_offset(str(date)) or 0
    return part | {
        "earliestEpoch": _epoch(part.get("earliest"), offset, last=False),
        "latestEpoch": _epoch(part.get("latest"), offset, last=True),
    }


def with_day(document: Row) -> Row:
    """Add a document's day. An undated one gets `UNDATED`, so that the index includes it."""
    epoch = _epoch(document.get("date"), 0, last=False)
    day = UNDATED if epoch is None else str(document["date"]).partition("T")[0]
    return document | {"day": day, "dateEpoch": epoch}


def text_hash(origin: str, given_id: str | None, text_checksum: str, copy: int) -> str:
    """Return a hash that identifies one row of a source. `copy` numbers identical rows."""
    return short_hash(origin, given_id, text_checksum, copy)


def id_hash(origin: str, given_id: object) -> str:
    """Return a hash that is the same for all the rows of a source that have this id."""
    return short_hash(origin, given_id)


def short_hash(*contents: object) -> str:
    """Return a hash that is short enough to type."""
    return checksum_of(*contents)[:_KEY_DIGITS]


def checksum_of(*contents: object) -> str:
    """Return the SHA-256 of the contents as JSON."""
    return hashlib.sha256(json.dumps(contents, default=str).encode()).hexdigest()


def _epoch(bound: object, offset: int, *, last: bool) -> int | None:
    # A user's edit may have left anything there.
    with suppress(ValueError):
        return int(instant(str(bound), last=last, offset=offset)) if bound else None
    return None
