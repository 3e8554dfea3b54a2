"""Upgrading schema 1's texts: each gets a key, numeric times, and a record of its first values.

Schema 1 kept only a checksum of each text's annotations. If it still matches, nothing was edited.
If not, any value or link of that text may be a user's edit, so all are kept as edits.
"""

import os
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from pathlib import Path

from tempocut.common.batching import sized_batches
from tempocut.common.progress import step
from tempocut.cypher.database import BATCH_ROWS, Database, Row
from tempocut.cypher.job import Job
from tempocut.cypher.schema import ensure_schema
from tempocut.lexicon.cache import open_lexicon
from tempocut.loader.left_over import LeftOverFile
from tempocut.loader.texts.edits import ORIGINAL, changes, stamped
from tempocut.loader.texts.layout import (
    DOCUMENT,
    PartLink,
    checksum_of,
    id_hash,
    text_hash,
    with_day,
    with_epochs,
)
from tempocut.loader.texts.sources import STANDARD_INPUT, SourceRegister
from tempocut.loader.texts.stored import (
    StoredPart,
    StoredText,
    read_texts,
    sentence_record,
)

# The fields of schema 1, in the order that its checksum had them.
_SPAN = ("start", "end", "text")
_SCORES = ("pPast", "pPresent", "pFuture", "pAtemporal")
_FIELDS = {
    "Sentence": ("number", *_SPAN, "orientation", *_SCORES),
    "Event": ("id", *_SPAN, "class", "tense", "aspect", "polarity", "modality"),
    "Time": ("id", *_SPAN, "type", "value", "mod", "earliest", "latest", "orientation"),
}
_LINK_FIELDS = ("type", "confidence")
_NEVER_EDITED = ("id", "number", *_SPAN, *_SCORES)
_NEW_ON_DOCUMENTS = {"key", "day", "dateEpoch"}
_MOST_LINKS_REORDERED = 6
_BATCH_CHARACTERS = 200_000
_LAST_NUMBER = re.compile(r"\d{1,18}$")


def upgrade_documents(job: Job) -> None:
    """Upgrade the documents that still need it. A document's parts are upgraded before it is."""
    if not (listed := job.database.read("list_documents")):
        return
    ensure_schema(job.database, "texts")
    identities = _identities(listed)
    # Register the source files, so that they are recognised if they are moved later.
    sources = {str(identity["source"]) for identity in identities.values()}
    SourceRegister(job).register(filter(_is_readable, sources))
    waiting = [row for row in listed if not row["upgraded"]]
    with step("Upgrading texts", len(waiting)) as advance, LeftOverFile(job.database) as left_over:
        for batch in sized_batches(
            waiting, lambda row: row["characters"] or 0, _BATCH_CHARACTERS, BATCH_ROWS
        ):
            texts = read_texts(job.database, [row["element"] for row in batch], ours_only=False)
            sense_keys = _princeton_keys(job.database, texts.values())
            parts: dict[str, Row] = {}
            links: dict[str, Row] = {}
            documents: dict[str, Row] = {}
            for element, text in texts.items():
                old = _OldText(text, sense_keys)
                parts |= old.part_changes()
                links |= old.link_changes()
                documents[element] = old.document_changes(identities[element])
            left_over.save(
                [e for e, text in texts.items() if _NEW_ON_DOCUMENTS & text.properties.keys()],
                "texts on which users had set key, day or dateEpoch, which tempocut now uses",
            )
            job.update("update_nodes", parts)
            job.update("update_links", links)
            job.update("update_nodes", documents)
            advance(len(batch))


def _identities(listed: Sequence[Row]) -> dict[str, Row]:
    """Identify each text both by its words and by its id, as a user may have given the id."""
    copies: Counter[tuple[str, str]] = Counter()
    identities = {}
    for row in sorted(listed, key=lambda row: (_last_number(row["id"]), row["element"])):
        source = row["source"]
        # A pipe was copied to a temporary file of this name.
        if Path(str(source)).stem == STANDARD_INPUT:
            source = STANDARD_INPUT
        same = str(source), row["textChecksum"]
        key = text_hash(same[0], None, same[1], copies[same])
        copies[same] += 1
        identities[row["element"]] = {
            "key": key,
            "source": source,
            "tempocutText": key,
            "tempocutId": id_hash(same[0], row["id"]),
        }
    return identities


def _is_readable(source: str) -> bool:
    return os.access(source, os.R_OK) and Path(source).is_file()


def _last_number(name: object) -> int:
    return int(found[0]) if (found := _LAST_NUMBER.search(str(name))) else 0


def _princeton_keys(database: Database, texts: Iterable[StoredText]) -> dict[str, Sequence[str]]:
    """Return WordNet 3.0's sense keys of the evoked synsets, which the checksums held."""
    links = (link for text in texts for link in text.links.values())
    evoked = list({link.target for link in links if link.type == "EVOKES"})
    return {
        row["element"]: sense.sense_keys
        for row in database.read("list_sense_keys", element=evoked)
        for sense in open_lexicon().with_keys(row["keys"])
    }


class _OldText:
    """A text of schema 1, sorted into what tempocut made and what users did."""

    def __init__(self, text: StoredText, sense_keys: Mapping[str, Sequence[str]]) -> None:
        self._text = text
        self._parts = [part for part in text.parts if self._is_our_part(part)]
        self._names = {part.element: part.properties.get("id") for part in self._parts}
        self._names[text.element] = DOCUMENT
        # Unless ids were reused, this is the order in which they were made.
        self._links = sorted(text.links.values(), key=lambda link: _last_number(link.element))
        self._temporal = [link for link in self._links if self._may_be_our_tlink(link)]
        self._evokes: dict[str, PartLink] = {}
        for link in self._links:
            if link.type == "EVOKES" and link.source in self._names:
                self._evokes.setdefault(link.source, link)
        self._is_unedited = str(text.properties.get("checksum")) in self._checksums(sense_keys)

    def part_changes(self) -> dict[str, Row]:
        date, updates = self._text.properties.get("date"), {}
        for element, label, _, stored in self._parts:
            now = with_epochs({name: stored.get(name) for name in _FIELDS[label]}, date)
            ours = {n: value for n, value in now.items() if self._is_unedited or n in _NEVER_EDITED}
            updates[element] = changes(stored, now | {ORIGINAL: stamped(ours)[ORIGINAL]})
        return updates

    def link_changes(self) -> dict[str, Row]:
        sentences = self._of("Sentence")
        starts = [sentence.properties["start"] for sentence in sentences]
        holders = [self._text.element, *(sentence.element for sentence in sentences)]
        holder_of = {
            element: holders[0 if label == "Sentence" else bisect_right(starts, stored["start"])]
            for element, label, _, stored in self._parts
        }
        contains: dict[str, PartLink] = {}
        for link in self._links:
            if link.type == "CONTAINS" and holder_of.get(link.target) == link.source:
                contains.setdefault(link.target, link)
        updates = {link.element: stamped({}) for link in contains.values()}
        if self._is_unedited:
            updates |= {link.element: stamped({}) for link in self._evokes.values()}
            updates |= {link.element: stamped(_link_fields(link)) for link in self._temporal}
        return updates

    def document_changes(self, identity: Row) -> Row:
        stored = self._text.properties
        now = with_day({name: stored.get(name) for name in ("id", "date", "text", "orientation")})
        now["source"] = identity["source"]
        doubtful = set() if self._is_unedited else {"orientation"}
        if checksum_of(now["text"], now["date"]) != stored["textChecksum"]:
            doubtful |= {"text", "date"}
        ours = {name: value for name, value in now.items() if name not in doubtful}
        return changes(stored, now | identity | {ORIGINAL: stamped(ours)[ORIGINAL]})

    def _of(self, label: str) -> list[StoredPart]:
        return [part for part in self._parts if part.label == label]

    def _is_our_part(self, part: StoredPart) -> bool:
        """Say whether tempocut made a part. One made by a user seldom has all these properties."""
        stored = part.properties
        needed = ("number", *_SCORES) if part.label == "Sentence" else ("id", "text")
        is_placed = all(isinstance(stored.get(name), int) for name in ("start", "end"))
        return part.label in _FIELDS and is_placed and all(name in stored for name in needed)

    def _may_be_our_tlink(self, link: PartLink) -> bool:
        is_inside = self._names.get(link.source) and self._names.get(link.target)
        return bool(link.type == "TLINK" and is_inside and "confidence" in link.properties)

    def _checksums(self, sense_keys: Mapping[str, Sequence[str]]) -> Iterator[str]:
        """Yield the stored text's checksum for each order that its links may have had."""
        stored, names = self._text.properties, self._names

        def spans(label: str) -> list[Row]:
            return [{n: part.properties.get(n) for n in _FIELDS[label]} for part in self._of(label)]

        record: Row = {name: stored.get(name) for name in ("id", "date", "orientation")} | {
            "times": spans("Time"),
            "events": spans("Event"),
            "links": [
                {"source": names[link.source], "target": names[link.target], **_link_fields(link)}
                for link in self._temporal
            ],
            "sentences": [sentence_record(part.properties) for part in self._of("Sentence")],
        }
        evoked = {
            str(names[event.element]): sense_keys.get(self._evokes[event.element].target)
            for event in self._of("Event")
            if event.element in self._evokes
        }
        links = record["links"]
        for order in permutations(links) if len(links) <= _MOST_LINKS_REORDERED else [links]:
            yield checksum_of(stored.get("text"), record | {"links": order}, evoked)


def _link_fields(link: PartLink) -> Row:
    return {name: link.properties.get(name) for name in _LINK_FIELDS}
