"""A document as the plain data of one JSON line, and back."""

from collections.abc import Mapping, Sequence
from typing import Any

from tempocut.common.labels import Label
from tempocut.timeml.annotations import BlockKind, Document, Event, Link, Range, Sentence, Time

Record = dict[str, Any]

TIME_FIELDS = (
    *("id", "start", "end", "text", "type", "value"),
    *("mod", "earliest", "latest", "orientation"),
    *("zone", "freq", "quant", "rrule"),
)
RANGE_FIELDS = ("id", "start", "end", "text", "from", "to", "earliest", "latest")
EVENT_FIELDS = ("id", "start", "end", "text", "class", "tense", "aspect", "polarity", "modality")

_DECIMALS = 4
# `class` and `from` are Python keywords, and `to` is renamed to match `from`.
_ATTRIBUTES = {"class": "event_class", "from": "from_time", "to": "to_time"}


def to_record(document: Document, *, only_times: bool = False) -> Record:
    """Return a document's annotations, without its text."""
    named = {"id": document.id, "date": document.date}
    timed = {
        "times": [_fields(time, TIME_FIELDS) for time in document.times],
        "ranges": [_fields(stretch, RANGE_FIELDS) for stretch in document.ranges],
    }
    if only_times:
        return named | timed
    return named | {
        "orientation": document.orientation,
        **timed,
        "events": [_fields(event, EVENT_FIELDS) for event in document.events],
        "links": [
            {
                "source": link.source,
                "target": link.target,
                "type": link.type,
                "confidence": round(link.confidence, _DECIMALS),
            }
            for link in document.links
        ],
        "sentences": list(map(sentence_record, document.sentences)),
    }


def sentence_record(sentence: Sentence) -> Record:
    """Return a sentence's place, orientation, scores, kind and page."""
    return {
        "start": sentence.start,
        "end": sentence.end,
        "orientation": sentence.orientation,
        "scores": rounded(sentence.scores),
        "kind": sentence.kind,
        "page": sentence.page,
    }


def rounded(scores: Mapping[Label, float]) -> dict[Label, float]:
    """Round scores, giving what is left over to the greatest so that they still sum to 1."""
    short = {label: round(score, _DECIMALS) for label, score in scores.items()}
    best = max(scores, key=scores.__getitem__)
    short[best] = round(short[best] + 1 - sum(short.values()), _DECIMALS)
    return short


def from_record(record: Record, text: str) -> Document:
    """Rebuild a document from its record and its text."""
    return Document(
        id=record["id"],
        text=text,
        date=record["date"],
        times=[
            Time(**time | {"orientation": _label(time["orientation"])})
            for time in record.get("times", ())
        ],
        ranges=[Range(**_attributes(stretch)) for stretch in record.get("ranges", ())],
        events=[Event(**_attributes(event)) for event in record.get("events", ())],
        links=[Link(**link) for link in record.get("links", ())],
        sentences=[
            Sentence(
                sentence["start"],
                sentence["end"],
                Label(sentence["orientation"]),
                {Label(name): score for name, score in sentence["scores"].items()},
                BlockKind(sentence.get("kind", BlockKind.PROSE)),
                sentence.get("page"),
            )
            for sentence in record.get("sentences", ())
        ],
        orientation=_label(record.get("orientation")),
    )


def _fields(mark: Time | Range | Event, names: Sequence[str]) -> Record:
    return {name: getattr(mark, _ATTRIBUTES.get(name, name)) for name in names}


def _attributes(fields: Record) -> Record:
    return {_ATTRIBUTES.get(name, name): value for name, value in fields.items()}


def _label(name: str | None) -> Label | None:
    return None if name is None else Label(name)
