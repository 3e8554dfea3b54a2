"""The documents that training and scoring read."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tempocut.common.decoding import open_text
from tempocut.common.errors import InputError
from tempocut.timeml.annotations import Document, Link
from tempocut.timeml.corpus import count_events, read_instances, read_timeml, timeml_files
from tempocut.timeml.timeline import RELATIONS

# Links between event instances, by document.
Pairs = Mapping[str, list[Link]]

# The verb-clause pairs use this for whatever is neither before nor after; TimeML has no such link.
_VAGUE = "OVERLAP"


@dataclass(frozen=True, slots=True)
class Corpus:
    """A folder's documents. `silver` ones were labelled by machines."""

    name: str
    documents: list[Document]
    silver: bool = False
    events_outside_text: int = 0


def read_corpus(
    folder: Path,
    *,
    silver: bool = False,
    pairs: Pairs | None = None,
    keep: Callable[[str], bool] = lambda _: True,
) -> Corpus:
    """Read the documents of a folder whose ids pass `keep`, adding `pairs` to their links."""
    documents, outside = [], 0
    for path in timeml_files(folder):
        document = read_timeml(path)
        if keep(document.id):
            if pairs and document.id in pairs:
                document = _with_pairs(document, pairs[document.id], read_instances(path))
            documents.append(document)
            outside += count_events(path) - len(document.events)
    return Corpus(folder.name, documents, silver, outside)


def read_pairs(path: Path) -> Pairs:
    """Read lines of `document instance instance relation`, as in Bethard et al. 2007."""
    pairs = defaultdict(list)
    with open_text(path) as file:
        lines = file.readlines()
    for number, line in enumerate(lines, 1):
        match line.partition("#")[0].replace(",", " ").replace(";", " ").split():
            case []:
                continue
            case [document, source, target, relation] if relation.upper() in RELATIONS:
                pairs[document].append(Link(source, target, relation.upper()))
            case [_, _, _, relation] if relation.upper() == _VAGUE:
                continue
            case _:
                raise InputError(
                    f"line {number} of {path} is not a pair: write a document, two event "
                    "instances and a TimeML relation, as in `wsj_0006 ei73 ei74 AFTER`"
                )
    return pairs


def _with_pairs(document: Document, pairs: list[Link], events: Mapping[str, str]) -> Document:
    known = {event.id for event in document.events}
    links = [
        Link(events[pair.source], events[pair.target], pair.type)
        for pair in pairs
        if len({events.get(pair.source), events.get(pair.target)} & known) == 2
    ]
    return replace(document, links=document.links + links)
