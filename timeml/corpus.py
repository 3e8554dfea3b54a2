"""Reading TimeML files, annotated or raw."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from tempocut.common.errors import InputError
from tempocut.files.decoding import open_bytes
from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Link, Time
from tempocut.timeml.closure import RELATIONS

_SUFFIX = re.compile(r"\.(tml\.te3input|te3input|tml|timeml|xml)(\.gz)?$", re.IGNORECASE)
_LARGEST_FILE = 100_000_000
_SOURCES = ("eventInstanceID", "timeID")
_TARGETS = ("relatedToEventInstance", "relatedToTime")


def is_timeml(path: Path) -> bool:
    """Tell whether a file is named as TimeML files are."""
    return bool(_SUFFIX.search(path.name))


def document_id(file_name: str) -> str:
    """Return a file's name without its TimeML suffix."""
    return _SUFFIX.sub("", file_name)


def is_development(name: str) -> bool:
    """Tell whether a document is in the quarter that is held out for choosing settings."""
    return hashlib.sha256(f"{name}.tml".encode()).digest()[0] < 64


def read_folder(folder: Path) -> list[Document]:
    """Read the TimeML files of a folder, in the order of their names."""
    return [read_timeml(path) for path in timeml_files(folder)]


def timeml_files(folder: Path) -> list[Path]:
    """List a folder's TimeML files. Raise InputError if it has none."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder: name a folder of TimeML files")
    paths = sorted(
        path for path in folder.iterdir() if is_timeml(path) and not path.name.startswith(".")
    )
    if not paths:
        raise InputError(f"{folder} holds no TimeML files (.tml): name the folder that does")
    return paths


def read_timeml(path: Path) -> Document:
    """Read the text, creation time and annotations of a TimeML file.

    Links refer to events, not to their instances. A link is left out if an end is outside TEXT, if
    both ends are the same, or if its type is not a TimeML relation.
    """
    root = _parse(path)
    body = root.find(".//TEXT")
    if body is None:
        body = root
    text = "".join(map(str, body.itertext()))
    creation = _creation_time(root)
    # Of an event's several instances, the official scorer reads the last.
    instances = {instance.get("eventID"): instance for instance in root.iter("MAKEINSTANCE")}

    times, events = [], []
    for element, start, end in _extents(body, 0):
        if start == end or element is creation:
            continue
        if element.tag == "TIMEX3":
            times.append(_time(element, start, end, text))
        elif element.tag == "EVENT":
            events.append(_event(element, instances.get(element.get("eid")), start, end, text))

    ids = Counter([time.id for time in times] + [event.id for event in events])
    if repeated := [name for name, count in ids.items() if count > 1]:
        raise InputError(f"{path} uses the id {repeated[0]} twice: give each tag its own")
    names = {name: name for name in ids}
    for instance in root.iter("MAKEINSTANCE"):
        if (event_id := instance.get("eventID", "")) in names:
            names[instance.get("eiid", event_id)] = event_id
    if creation is not None:
        names[creation.get("tid", CREATION_TIME_ID)] = CREATION_TIME_ID
    return Document(
        id=document_id(path.name),
        text=text,
        date=None if creation is None else _date_if_known(creation.get("value", "")),
        times=times,
        events=events,
        links=list(_links(root, names)),
    )


def read_instances(path: Path) -> dict[str, str]:
    """Return the event that each of a file's instances belongs to."""
    instances = _parse(path).iter("MAKEINSTANCE")
    return {found.get("eiid", ""): found.get("eventID", "") for found in instances}


def count_events(path: Path) -> int:
    """Count a file's events, those outside TEXT too."""
    return sum(1 for _ in _parse(path).iter("EVENT"))


def _parse(path: Path) -> etree._Element:
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    with open_bytes(path) as file:
        if len(xml := file.read(_LARGEST_FILE + 1)) > _LARGEST_FILE:
            raise InputError(f"{path} has over {_LARGEST_FILE:,} bytes: split it")
    try:
        root = etree.fromstring(xml.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path} is not well-formed XML ({error.msg}): fix the file") from error
    for element in root.iter(etree.Element):
        element.tag = etree.QName(element).localname
    if root.tag != "TimeML":
        raise InputError(f"{path} is not TimeML: its root element must be <TimeML>")
    if next(root.iter(etree.Entity), None) is not None:
        raise InputError(f"{path} uses XML entities of its own: write their text in place")
    return root


def _creation_time(root: etree._Element) -> etree._Element | None:
    found = root.find(".//DCT//TIMEX3")
    if found is None:
        return root.find(".//TIMEX3[@functionInDocument='CREATION_TIME']")
    return found


def _date_if_known(value: str) -> str | None:
    return value if value[:4].isdigit() else None


def _extents(parent: etree._Element, start: int) -> Iterator[tuple[etree._Element, int, int]]:
    """Yield each element under `parent` with the offsets of its text, trimmed of white space."""
    start += len(parent.text or "")
    for child in parent:
        content = "".join(map(str, child.itertext()))
        first = start + len(content) - len(content.lstrip())
        yield child, first, first + len(content.strip())
        yield from _extents(child, start)
        start += len(content) + len(child.tail or "")


def _time(element: etree._Element, start: int, end: int, text: str) -> Time:
    return Time(
        id=element.get("tid", f"t@{start}"),
        start=start,
        end=end,
        text=text[start:end],
        type=element.get("type", "DATE").upper(),
        value=element.get("value", ""),
        mod=element.get("mod"),
    )


def _event(
    element: etree._Element, instance: etree._Element | None, start: int, end: int, text: str
) -> Event:
    # Some corpora put the instance's attributes on the event itself, and a few events have none.
    attributes = element if instance is None else instance
    modality = attributes.get("modality", "").strip().lower()
    return Event(
        id=element.get("eid", f"e@{start}"),
        start=start,
        end=end,
        text=text[start:end],
        event_class=element.get("class", "OCCURRENCE").upper(),
        tense=attributes.get("tense", "").upper(),
        aspect=attributes.get("aspect", "").upper(),
        polarity=attributes.get("polarity", "POS").upper(),
        modality=None if modality in ("", "none") else modality,
    )


def _links(root: etree._Element, names: dict[str, str]) -> Iterator[Link]:
    for element in root.iter("TLINK"):
        source, target = (
            next((names.get(element.attrib[key]) for key in keys if key in element.attrib), None)
            for keys in (_SOURCES, _TARGETS)
        )
        relation = element.get("relType", "").upper()
        if source and target and source != target and relation in RELATIONS:
            yield Link(source, target, relation)
