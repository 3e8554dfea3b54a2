"""Matching texts to stored documents, and making keys for new ones.

A text matches the document with the same source, given id, words and date. Identical rows are
numbered to keep them apart. If there is no such document, a text whose id the user gave replaces a
document with that source and id. This step waits until all texts have been seen, because a later
row may match that document exactly.

Release 0.2.0 extracted different words from mail, Word and PDF files, and took no date from a
file's name. Such a text replaces the most similar document that 0.2.0 stored from its source with
the same date, or with none.
"""

import json
import pickle
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import IO, NamedTuple

from tempocut.cypher.database import Row
from tempocut.cypher.job import Job
from tempocut.loader.texts.layout import TextGraph, id_hash, short_hash, text_hash
from tempocut.loader.texts.sources import KnownSource, SourceRegister

# Marks a document that this release's readers extracted, so that it is not mistaken for 0.2.0's.
READER_VERSION = "tempocutReading"

_WORD = re.compile(r"\w+")
_MOST_COMPARED, _MOST_COPIES, _SHARED_WORDS = 20, 20, 0.5


class SourcedText(NamedTuple):
    """A text with its source, its place there (`line 3`), and whether its id is the user's.

    `reader_changed` says that release 0.2.0 may have extracted different words for it.
    """

    graph: TextGraph
    source: str
    place: str
    id_given: bool
    reader_changed: bool = False


class Identified(NamedTuple):
    """A text, with the element id and properties of its document if it has one yet."""

    graph: TextGraph
    element: str | None
    stored: Row


class DocumentFinder:
    """Pairs one job's texts with stored documents. Deferred texts wait in a temporary file."""

    def __init__(self, job: Job, deferred_texts: IO[bytes]) -> None:
        self._database, self._deferred_texts = job.database, deferred_texts
        self._sources = SourceRegister(job)
        self._seen: set[str] = set()
        self._copies: Counter[str] = Counter()
        # For each id, the text checksums of its documents that no text has claimed, by element id.
        self._unclaimed: dict[str, dict[str, str]] = {}
        self._deferred: list[list[tuple[str | None, str]]] = []
        # For each source, by date, the documents of earlier releases that no text has claimed.
        self._earlier: dict[str, dict[str | None, dict[str, None]]] = {}

    def identify(self, texts: Sequence[SourcedText]) -> list[Identified]:
        """Return the texts that can be matched now. `identify_rest` returns the others."""
        self._sources.register(text.source for text in texts)
        graphs = [graph for text in texts if (graph := self._with_hashes(text))]
        self._load_ids({graph.document["tempocutId"] for graph in graphs} - {None})
        self._load_earlier({text.source for text in texts if text.reader_changed})
        hashes = [graph.document["tempocutText"] for graph in graphs]
        rows = self._database.read("find_documents_by_text", hashes=hashes)
        stored = {row["hash"]: row for row in rows}
        settled, deferred = [], []
        for graph in graphs:
            unclaimed = self._unclaimed.get(graph.document["tempocutId"], {})
            earlier = self._earlier_documents(graph.document)
            if row := stored.get(graph.document["tempocutText"]):
                unclaimed.pop(row["element"], None)
                earlier.pop(row["element"], None)
                settled.append(Identified(graph, row["element"], row["properties"]))
            elif unclaimed or earlier:
                deferred.append(graph)
            else:
                settled.append(Identified(graph, None, {}))
        if deferred:
            pickle.dump(deferred, self._deferred_texts)
            wanted = (graph.document for graph in deferred)
            self._deferred.append([(d["tempocutId"], d["textChecksum"]) for d in wanted])
        return settled

    def identify_rest(self) -> Iterator[list[Identified]]:
        """Yield, in batches, the texts that had to wait until all the others were matched."""
        with_same_words = [[self._claim(*text) for text in batch] for batch in self._deferred]
        self._deferred_texts.seek(0)
        for batch, found in zip(self._deferred, with_same_words, strict=True):
            graphs = pickle.load(self._deferred_texts)
            elements = [
                element or self._claim(id_) or self._claim_earlier(graph.document)
                for (id_, _), element, graph in zip(batch, found, graphs, strict=True)
            ]
            rows = self._database.read("read_nodes", element=list(filter(None, elements)))
            stored = {row["element"]: row["properties"] for row in rows}
            yield [
                Identified(graph, element, stored.get(element, {}))
                for graph, element in zip(graphs, elements, strict=True)
            ]

    def new_keys(self, documents: Sequence[Row]) -> list[str]:
        """Return a key that no document has for each of these, which are about to be made."""
        keys = [document["tempocutId"] or document["tempocutText"] for document in documents]
        taken: set[str] = set()
        unchecked = list(range(len(keys)))
        while unchecked:
            asked = [keys[at] for at in unchecked]
            rows = self._database.read("find_documents_by_key", keys=asked)
            taken.update(row["key"] for row in rows)
            clashing = []
            for at in unchecked:
                if keys[at] in taken:
                    keys[at] = short_hash(keys[at], documents[at]["tempocutText"])
                    clashing.append(at)
                else:
                    taken.add(keys[at])
            unchecked = clashing
        return keys

    def _with_hashes(self, text: SourcedText) -> TextGraph | None:
        """Return the text with its identifying hashes, or None if this job has seen its row."""
        source, document = self._sources[text.source], text.graph.document
        given_id = document["id"] if text.id_given else None
        first_copy = text_hash(source.origin, given_id, document["textChecksum"], 0)
        if (row := first_copy + text.place) in self._seen:
            return None
        self._seen.add(row)
        copy = self._copies[first_copy]
        self._copies[first_copy] += 1
        identity = {
            "source": source.name,
            "tempocutText": text_hash(source.origin, given_id, document["textChecksum"], copy),
            "tempocutId": id_hash(source.origin, given_id) if text.id_given else None,
            READER_VERSION: 3 if text.reader_changed else None,
        }
        return replace(text.graph, document=document | identity)

    def _load_ids(self, hashes: set[str]) -> None:
        if new := [id_ for id_ in hashes if id_ not in self._unclaimed]:
            self._unclaimed.update((id_, {}) for id_ in new)
            for row in self._database.read("find_documents_by_id", hashes=new):
                self._unclaimed[row["hash"]][row["element"]] = row["textChecksum"]

    def _claim(self, id_: str | None, text_checksum: str | None = None) -> str | None:
        unclaimed = self._unclaimed.get(id_ or "", {})
        fitting = (e for e, checksum in unclaimed.items() if text_checksum in (None, checksum))
        if element := next(fitting, None):
            del unclaimed[element]
        return element

    def _load_earlier(self, sources: set[str]) -> None:
        """Find what earlier releases stored from these sources, under any of their names."""
        owners: dict[str, KnownSource] = {}
        for given in sources:
            if (source := self._sources[given]).name not in self._earlier:
                self._earlier[source.name] = defaultdict(dict)
                names = (source.origin, self._sources.former_names.get(given), source.name)
                owners |= dict.fromkeys(filter(None, names), source)
        rows = self._database.read("find_earlier_documents", sources=[*owners]) if owners else []
        for row in rows:
            source = owners[row["source"]]
            # Another file may have had the same name.
            hashes = (
                text_hash(source.origin, None, row["textChecksum"], n) for n in range(_MOST_COPIES)
            )
            if row["hash"] in hashes:
                date = json.loads(row["original"] or "{}").get("date")
                self._earlier[source.name][date][row["element"]] = None

    def _earlier_documents(self, document: Row) -> dict[str, None]:
        by_date = self._earlier.get(document["source"], {})
        return by_date.get(document["date"]) or by_date.get(None, {})

    def _claim_earlier(self, document: Row) -> str | None:
        earlier = self._earlier_documents(document)
        nearest = list(islice(earlier, _MOST_COMPARED))
        words, shares = set(_WORD.findall(document["text"])), {}
        for row in self._database.read("read_nodes", element=nearest) if nearest else ():
            old = set(_WORD.findall(str(row["properties"].get("text"))))
            shares[row["element"]] = len(old & words) / max(min(len(old), len(words)), 1)
            # The same time of sending identifies an email, even if different words were extracted.
            if "T" in str(document["date"]) and row["properties"].get("date") == document["date"]:
                shares[row["element"]] += _SHARED_WORDS
        best = max(shares, key=shares.__getitem__, default=None)
        if best is None or shares[best] < _SHARED_WORDS:
            return None
        del earlier[best]
        return str(best)
