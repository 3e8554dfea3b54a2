"""The documents that training and scoring read."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tempocut.common.errors import InputError
from tempocut.files.decoding import open_text
from tempocut.timeml.annotations import Document, Link
from tempocut.timeml.closure import RELATIONS
from tempocut.timeml.corpus import (
    count_events,
    document_id,
    read_instances,
    read_timeml,
    timeml_files,
)

# Links between event instances, by document, with names in lower case.
Pairs = Mapping[str, list[Link]]
Layer = Literal["times", "events", "links"]

# The verb-clause pairs use this for whatever is neither before nor after; TimeML has no such link.
_VAGUE = "overlap"
_FIELD = re.compile(r'[^\s,;|"]+')


@dataclass(frozen=True, slots=True, eq=False)
class AnnotatedCorpus:
    """A folder's documents. `silver` ones were labelled by machines."""

    name: str
    documents: list[Document]
    silver: bool = False
    events_outside_text: int = 0
    added_links: int = 0

    def marks(self, layer: Layer) -> bool:
        """Tell whether the corpus annotates a layer. If not, training and scoring skip it."""
        return any(getattr(document, layer) for document in self.documents)


def read_corpus(
    folder: Path,
    *,
    silver: bool = False,
    pairs: Pairs | None = None,
    keep: Callable[[str], bool] = lambda _: True,
) -> AnnotatedCorpus:
    """Read the documents of a folder whose ids pass `keep`, adding `pairs` to their links."""
    documents, outside, added = [], 0, 0
    for path in timeml_files(folder):
        document = read_timeml(path)
        if keep(document.id):
            if pairs and (own := pairs.get(document.id.lower())):
                links = _resolved(own, document, read_instances(path))
                document = replace(document, links=document.links + links)
                added += len(links)
            documents.append(document)
            outside += count_events(path) - len(document.events)
    return AnnotatedCorpus(folder.name, documents, silver, outside, added)


def read_pairs(path: Path) -> Pairs:
    """Read lines of `document instance instance relation`, as in Bethard et al. 2007."""
    pairs = defaultdict(list)
    with open_text(path) as file:
        lines = file.readlines()
    for number, line in enumerate(lines, 1):
        match _FIELD.findall(line.partition("#")[0].lower()):
            case []:
                continue
            case [document, source, target, relation] if relation.upper() in RELATIONS:
                pairs[document_id(document)].append(Link(source, target, relation.upper()))
            case [_, _, _, relation] if relation == _VAGUE:
                continue
            case _:
                raise InputError(
                    f"line {number} of {path} is not a pair: write a document, two event "
                    "instances and a TimeML relation, as in `wsj_0006 ei73 ei74 AFTER`"
                )
    return pairs


def _resolved(pairs: list[Link], document: Document, instances: Mapping[str, str]) -> list[Link]:
    """Return the pairs whose instances belong to two events of the text, as links between those."""
    known = {event.id for event in document.events}
    events = {instance.lower(): event for instance, event in instances.items() if event in known}
    return [
        Link(events[pair.source], events[pair.target], pair.type)
        for pair in pairs
        if pair.source in events and events.get(pair.target) not in (None, events[pair.source])
    ]
