"""An annotated text as the graph's nodes and relationships."""

import hashlib
import json
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tempocut.cypher.database import Row
from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Link
from tempocut.timeml.formats.records import to_record


class Part(NamedTuple):
    """A sentence, an event or a time, with its name in the text and the name of what holds it."""

    label: str
    name: str
    parent: str
    properties: Row


@dataclass(frozen=True)
class TextGraph:
    """The `:Document`'s properties, and all that hangs from it."""

    # The document stands for its own date, so that links to the date end on it.
    DOCUMENT: ClassVar = CREATION_TIME_ID

    document: Row
    parts: list[Part]
    links: list[Link]
    sense_keys: Mapping[str, Sequence[str]]
    checksum: str


def text_graph(
    document: Document, source: str, sense_keys: Mapping[str, Sequence[str]]
) -> TextGraph:
    """Lay out a document from the file `source`, given the sense keys of its events by id."""
    record = to_record(document)
    parts = [
        Part(
            "Sentence",
            f"s{number}",
            TextGraph.DOCUMENT,
            {
                "number": number,
                "start": sentence.start,
                "end": sentence.end,
                "text": document.text[sentence.start : sentence.end],
                "orientation": sentence.orientation,
                **{f"p{label.title()}": score for label, score in sentence.scores.items()},
            },
        )
        for number, sentence in enumerate(document.sentences, 1)
    ]
    starts = [sentence.start for sentence in document.sentences]
    for label, field in (("Event", "events"), ("Time", "times")):
        for span in record[field]:
            number = bisect_right(starts, span["start"])
            parts.append(
                Part(label, span["id"], f"s{number}" if number else TextGraph.DOCUMENT, span)
            )
    properties = {
        "id": document.id,
        "source": source,
        "date": document.date,
        "text": document.text,
        "orientation": document.orientation,
        "textChecksum": _checksum(document.text, document.date),
    }
    checksum = _checksum(document.text, record, sense_keys)
    return TextGraph(properties, parts, document.links, sense_keys, checksum)


def _checksum(*contents: object) -> str:
    return hashlib.sha256(json.dumps(contents).encode()).hexdigest()
