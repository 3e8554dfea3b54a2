"""TimeML, in the form that TempEval-3's scorer reads."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import escape

from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Time
from tempocut.timeml.formats.pieces import marks, pieces

# XML has no way to write these characters.
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_OPENING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<TimeML xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
    ' xsi:noNamespaceSchemaLocation="http://timeml.org/timeMLdocs/TimeML_1.2.1.xsd">'
)


def to_timeml(document: Document) -> str:
    """Return a document as the text of a TimeML file."""
    marked = marks(document)
    creation = _attributes(
        tid=CREATION_TIME_ID,
        type="TIME" if "T" in (document.date or "") else "DATE",
        value=document.date or "XXXX-XX-XX",
        temporalFunction="false",
        functionInDocument="CREATION_TIME",
    )
    body = "".join(_tagged(text, mark) for text, mark in pieces(document.text, marked))
    lines = [
        _OPENING,
        f"<DOCID>{_escaped(document.id)}</DOCID>",
        f"<DCT><TIMEX3 {creation}>{_escaped(document.date or 'unknown')}</TIMEX3></DCT>",
        f"<TEXT>{body}</TEXT>",
        *(_instance(mark) for mark in marked if isinstance(mark, Event)),
        *_links(document, marked),
        "</TimeML>\n",
    ]
    return "\n".join(lines)


def _tagged(text: str, mark: Time | Event | None) -> str:
    if isinstance(mark, Time):
        attributes = _attributes(tid=mark.id, type=mark.type, value=mark.value, mod=mark.mod)
        return f"<TIMEX3 {attributes}>{_escaped(text)}</TIMEX3>"
    if isinstance(mark, Event):
        attributes = _attributes(eid=mark.id, **{"class": mark.event_class})
        return f"<EVENT {attributes}>{_escaped(text)}</EVENT>"
    return _escaped(text)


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
    return escape(NOT_XML.sub(" ", text), {"\r": "&#13;"})
