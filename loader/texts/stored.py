"""Reading texts back from the graph."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tempocut.common.labels import LABELS
from tempocut.cypher.database import Database, Row
from tempocut.loader.texts.layout import DOCUMENT, FIELD_OF_LABEL, PART_LABELS, RANGE_ENDS, PartLink
from tempocut.timeml.annotations import BlockKind, Document
from tempocut.timeml.formats.records import EVENT_FIELDS, RANGE_FIELDS, TIME_FIELDS, from_record

_FIELDS = {"Event": EVENT_FIELDS, "Time": TIME_FIELDS, "Range": RANGE_FIELDS}


class StoredPart(NamedTuple):
    """A node in a document. `label` is the one of its labels that says what it is."""

    element: str
    label: str
    has_more_labels: bool
    properties: Row


@dataclass
class StoredText:
    """A document's node, with its parts in the text's order and all their relationships."""

    element: str
    properties: Row = field(default_factory=dict)
    parts: list[StoredPart] = field(default_factory=list)
    links: dict[str, PartLink] = field(default_factory=dict)


def read_texts(
    database: Database, elements: Sequence[str], *, ours_only: bool = True
) -> dict[str, StoredText]:
    """Return the documents with these element ids."""
    texts = {element: StoredText(element) for element in elements}
    rows = database.read("read_text_parts", element=elements, oursOnly=ours_only) if texts else []
    for row in rows:
        text = texts[row["document"]]
        for element, type_, source, target, properties in row["links"]:
            text.links[element] = PartLink(type_, source, target, properties, element)
        if row["element"] == text.element:
            text.properties = row["properties"]
        else:
            label = next(label for label in PART_LABELS if label in row["labels"])
            more = len(row["labels"]) > 1
            text.parts.append(StoredPart(row["element"], label, more, row["properties"]))
    for text in texts.values():
        text.parts.sort(key=lambda part: _start(part.properties))
    return texts


def read_document(database: Database, key: str) -> Document | None:
    """Return the document that has this key, as users have edited it, or None."""
    if not (found := database.read("find_documents_by_key", keys=[key])):
        return None
    (text,) = read_texts(database, [found[0]["element"]]).values()
    names = {part.element: part.properties.get("id") for part in text.parts}
    names[text.element] = DOCUMENT
    inside = [
        link for link in text.links.values() if names.get(link.source) and names.get(link.target)
    ]
    ends = {(link.source, link.type): names[link.target] for link in inside}
    record: Row = {name: text.properties.get(name) for name in ("id", "date")}
    record["orientation"] = _label(text.properties)
    for label, name in FIELD_OF_LABEL.items():
        record[name] = [
            {name: _field(part, name, ends) for name in _FIELDS[label]}
            for part in text.parts
            if part.label == label
        ]
    record["links"] = [
        {
            "source": names[link.source],
            "target": names[link.target],
            "type": str(link.properties["type"]),
            "confidence": link.properties.get("confidence", 1.0),
        }
        for link in inside
        if link.type == "TLINK" and "type" in link.properties
    ]
    record["sentences"] = [
        sentence_record(part.properties) | _block(part.properties)
        for part in text.parts
        if part.label == "Sentence"
    ]
    return from_record(record, str(text.properties.get("text", "")))


def sentence_record(sentence: Row) -> Row:
    """Return a `:Sentence`'s properties as the JSON output of release 0.1.0 has them."""
    return {
        "start": sentence.get("start"),
        "end": sentence.get("end"),
        "orientation": _label(sentence) or LABELS[-1],
        "scores": {label.value: sentence.get(f"p{label.title()}", 0.0) for label in LABELS},
    }


def _block(sentence: Row) -> Row:
    kind = sentence["kind"] if sentence.get("kind") in list(BlockKind) else BlockKind.PROSE
    return {"kind": kind, "page": sentence.get("page")}


def _field(part: StoredPart, name: str, ends: dict[tuple[str, str], object]) -> object:
    if name in RANGE_ENDS:
        return ends.get((part.element, RANGE_ENDS[name]))
    return _label(part.properties) if name == "orientation" else part.properties.get(name)


def _label(properties: Row) -> str | None:
    typed = str(properties.get("orientation")).strip().lower()
    return typed if typed in LABELS else None


def _start(properties: Row) -> int:
    start = properties.get("start")
    return start if isinstance(start, int) else -1
