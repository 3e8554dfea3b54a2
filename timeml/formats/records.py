"""A document as the plain data of one JSON line, and back."""

from collections.abc import Mapping
from typing import Any

from tempocut.common.labels import Label
from tempocut.timeml.annotations import Document, Event, Link, Sentence, Time

Record = dict[str, Any]

TIME_FIELDS = (
    *("id", "start", "end", "text", "type", "value"),
    *("mod", "earliest", "latest", "orientation"),
)
EVENT_FIELDS = ("id", "start", "end", "text", "class", "tense", "aspect", "polarity", "modality")

_DECIMALS = 4


def to_record(document: Document, *, only_times: bool = False) -> Record:
    """Return a document's annotations, without its text."""
    named = {"id": document.id, "date": document.date}
    times = [{name: getattr(time, name) for name in TIME_FIELDS} for time in document.times]
    if only_times:
        return named | {"times": times}
    return named | {
        "orientation": document.orientation,
        "times": times,
        "events": [
            {name: getattr(event, _attribute(name)) for name in EVENT_FIELDS}
            for event in document.events
        ],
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
    """Return a sentence's place, orientation and scores."""
    return {
        "start": sentence.start,
        "end": sentence.end,
        "orientation": sentence.orientation,
        "scores": rounded(sentence.scores),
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
        events=[
            Event(**{_attribute(name): value for name, value in event.items()})
            for event in record.get("events", ())
        ],
        links=[Link(**link) for link in record.get("links", ())],
        sentences=[
            Sentence(
                sentence["start"],
                sentence["end"],
                Label(sentence["orientation"]),
                {Label(name): score for name, score in sentence["scores"].items()},
            )
            for sentence in record.get("sentences", ())
        ],
        orientation=_label(record.get("orientation")),
    )


def _attribute(field: str) -> str:
    return "event_class" if field == "class" else field


def _label(name: str | None) -> Label | None:
    return None if name is None else Label(name)
