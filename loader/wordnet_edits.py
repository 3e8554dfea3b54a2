"""Users' edits to a wordnet's own properties, such as a definition, kept through a replace.

A load stores the source's values. Before a replace, each element that differs from them gets
`tempocutEdits`, the original values of its edited properties. A marked element is not deleted. The
next wordnet's values are merged with its edits.
"""

import json
import zlib
from collections.abc import Collection
from typing import Any

from tempocut.common.progress import step
from tempocut.cypher.database import Database, Row
from tempocut.cypher.job import Job
from tempocut.cypher.pages import read_synset_pages
from tempocut.loader.graph_tables import sense_properties, synset_properties, word_properties
from tempocut.loader.left_over import LeftOverFile
from tempocut.loader.manifest import find_nodes
from tempocut.wordnet.model import Wordnet

_MARK = "tempocutEdits"


def pack_originals(wordnet: Wordnet) -> bytes:
    """Return the source's values: for each kind of element, its names and property columns."""
    synsets, words = synset_properties(wordnet), word_properties(wordnet)
    ids = map(wordnet.synsets.id.__getitem__, wordnet.senses.synset.tolist())
    originals = {
        "Synset": (synsets.pop("id"), synsets),
        "Word": (words.pop("lemma"), words),
        "SENSE": (
            list(map(" ".join, zip(ids, wordnet.senses.lemma, strict=True))),
            sense_properties(wordnet),
        ),
    }
    return zlib.compress(json.dumps(originals, separators=(",", ":")).encode(), 1)


def mark_edits(job: Job, checksum: str, left_over: LeftOverFile) -> None:
    """Mark the edited elements. If the original values were not stored, save every synset."""
    stored = job.database.read("read_originals", checksum=checksum)
    if not stored:
        left_over.save(
            list(find_nodes(job.database, "Synset").values()),
            "synsets of the old wordnet, which may hold users' edits",
            relationships=False,
        )
        return
    originals = json.loads(zlib.decompress(stored[0]["data"]))
    with step("Looking for users' edits"):
        properties = {kind: list(columns) for kind, (_, columns) in originals.items()}
        pages = read_synset_pages(job.database, "list_loaded_values", **properties)
        for kind, (names, columns) in originals.items():
            original_of = dict(zip(names, zip(*columns.values(), strict=True), strict=True))
            marks = {}
            for element, name, values in (found for page in pages for found in page[kind]):
                if isinstance(name, str) and original_of.get(name) not in (None, tuple(values)):
                    compared = zip(columns, original_of[name], values, strict=True)
                    edited = {key: old for key, old, now in compared if old != now}
                    marks[element] = {_MARK: json.dumps(edited)}
            job.update("update_links" if kind == "SENSE" else "update_nodes", marks)


def read_edits(database: Database, nodes: Collection[str] = (), links: Collection[str] = ()) -> Row:
    """Return the properties of those elements that are marked, by element id."""
    if not (nodes or links):
        return {}
    rows = database.read("read_edits", nodes=list(nodes), links=list(links))
    return {row["element"]: row["properties"] for row in rows}


def with_edits(new: Row, stored: Row | None) -> Row:
    """Return an element's properties in the new wordnet, with the user's edits applied."""
    if not stored:
        return new
    edited = json.loads(stored[_MARK]).items()
    return new | {key: _merged(old, stored.get(key), new.get(key)) for key, old in edited}


def _merged(original: Any, edited: Any, new: Any) -> Any:
    """A list gains what the user added and loses what the user removed. Else the edit wins."""
    if not (isinstance(edited, list) and all(isinstance(item, str) for item in edited)):
        return edited
    kept = [item for item in new or () if item in edited or item not in (original or ())]
    added = [item for item in edited if item not in (original or ()) and item not in kept]
    # If the new wordnet changes nothing in the list, keep the user's order too.
    return edited if set(kept + added) == set(edited) else kept + added
