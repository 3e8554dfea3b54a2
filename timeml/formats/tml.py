"""TimeML, in the form that TempEval-3's scorer reads."""

import re
from collections.abc import Iterator
from decimal import Decimal
from html import escape

from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Range, Time
from tempocut.timeml.formats.pieces import marks, pieces
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.values import read_value

# XML has no way to write these characters.
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

# TempEval-3's edition of TimeML 1.2.1's schema. The original cannot see the tags inside TEXT.
SCHEMA = (
    "https://raw.githubusercontent.com/hllorens/timeml-validator/"
    "2d10baabc1589879393661fee052d13b611b4c20/"
    "TimeML-validator-1.0-src/program-data/default-NLPFiles-descriptions/tml.xsd"
)
_OPENING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<TimeML xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
    f' xsi:noNamespaceSchemaLocation="{SCHEMA}">'
)
_LONG_UNITS = {"PXDE": "PXE", "PXCE": "PXC", "PXML": "PXL"}
_WEEKS = re.compile(r"([\d.]+)W(?:([\d.]+)D)?")
# The schema rejects these: a BC date's week, season, quarter or time, and a weekday's unknown hour.
_TOO_FINE = re.compile(r"(?<=^BC\d{4})-[WSFQH].*|(?<=^BC.{10})T.*|(?<=-WXX-\d)TXX:XX")


def to_timeml(document: Document) -> str:
    """Return a document as the text of a TimeML file."""
    marked = marks(document)
    date = (read_value((document.date or "").strip()) or Period(Grain.DAY)).value
    creation = _attributes(
        tid=CREATION_TIME_ID,
        type="TIME" if "T" in date else "DATE",
        value=_schema_value(date),
        temporalFunction="false",
        functionInDocument="CREATION_TIME",
    )
    body = "".join(_tagged(text, mark) for text, mark in pieces(document.text, marked))
    lines = [
        _OPENING,
        f"<DOCID>{_escaped(document.id)}</DOCID>",
        f"<DCT><TIMEX3 {creation}>{_escaped(document.date or 'unknown')}</TIMEX3></DCT>",
        f"<TEXT>{body}</TEXT>",
        *map(_range, document.ranges),
        *(_instance(mark) for mark in marked if isinstance(mark, Event)),
        *_links(document, marked),
        "</TimeML>\n",
    ]
    return "\n".join(lines)


def _tagged(text: str, mark: Time | Event | None) -> str:
    if isinstance(mark, Time):
        attributes = _attributes(
            tid=mark.id,
            type=mark.type,
            value=_schema_value(mark.value),
            mod=mark.mod,
            quant=mark.quant,
            freq=mark.freq,
        )
        return f"<TIMEX3 {attributes}>{_escaped(text)}</TIMEX3>"
    if isinstance(mark, Event):
        attributes = _attributes(eid=mark.id, **{"class": mark.event_class})
        return f"<EVENT {attributes}>{_escaped(text)}</EVENT>"
    return _escaped(text)


def _schema_value(value: str) -> str:
    """Respell or cut the few values that the schema has no form for."""
    if not value.startswith("P") or value.endswith("_REF"):
        return _TOO_FINE.sub("", value)
    if "WE" in value:
        return "PXX"
    if "W" in value[:-1] or (value.endswith("W") and not _WEEKS.fullmatch(value[1:])):
        return _WEEKS.sub(_weeks_as_days, value)
    return _LONG_UNITS.get(value, value)


def _weeks_as_days(found: re.Match[str]) -> str:
    return f"{7 * Decimal(found[1]) + Decimal(found[2] or 0):f}D"


def _range(stretch: Range) -> str:
    # As an empty TIMEX3, it would be scored as a time that the text does not have.
    attributes = _attributes(
        rid=stretch.id,
        beginPoint=stretch.from_time,
        endPoint=stretch.to_time,
        earliest=stretch.earliest,
        latest=stretch.latest,
    )
    return f"<RANGE {attributes}/>"


def _instance(event: Event) -> str:
    attributes = _attributes(
        eventID=event.id,
        eiid=_instance_id(event),
        tense=event.tense,
        aspect=event.aspect,
        polarity=event.polarity,
        pos="UNKNOWN",
        modality=event.modality,
    )
    return f"<MAKEINSTANCE {attributes}/>"


def _links(document: Document, marked: list[Time | Event]) -> Iterator[str]:
    sources = {CREATION_TIME_ID: {"timeID": CREATION_TIME_ID}}
    targets = {CREATION_TIME_ID: {"relatedToTime": CREATION_TIME_ID}}
    for mark in marked:
        if isinstance(mark, Time):
            sources[mark.id], targets[mark.id] = {"timeID": mark.id}, {"relatedToTime": mark.id}
        else:
            sources[mark.id] = {"eventInstanceID": _instance_id(mark)}
            targets[mark.id] = {"relatedToEventInstance": _instance_id(mark)}
    for number, link in enumerate(document.links, 1):
        if link.source in sources and link.target in targets:
            ends = sources[link.source] | targets[link.target]
            yield f"<TLINK {_attributes(lid=f'l{number}', relType=link.type, **ends)}/>"


def _instance_id(event: Event) -> str:
    return "ei" + event.id.removeprefix("e")


def _attributes(**values: str | None) -> str:
    # The scorer turns `&quot;` back into a quotation mark before it parses the file.
    quoted = {
        name: _escaped(v).replace('"', "&#34;") for name, v in values.items() if v is not None
    }
    return " ".join(f'{name}="{value}"' for name, value in quoted.items())


def _escaped(text: str) -> str:
    # A parser drops a bare carriage return, which would move every later offset.
    return escape(NOT_XML.sub(" ", text), quote=False).replace("\r", "&#13;")
