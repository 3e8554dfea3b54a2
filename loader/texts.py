"""Annotated texts into Neo4j, where writing one again replaces it and never doubles it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tempocut.cypher.database import BATCH_ROWS, Row
from tempocut.cypher.job import Columns, Job
from tempocut.cypher.schema import ensure_schema
from tempocut.loader.left_over import save_left_over
from tempocut.loader.text_graphs import TextGraph


class TextWriter:
    """Writes texts in batches.

    A stored text is the same as a new one if it has its id, and either its words and date or its
    file. One whose annotations are the same too is left as it is.
    """

    def __init__(self, job: Job) -> None:
        ensure_schema(job.database, "texts")
        self.written = self.unchanged = 0
        self._job = job
        self._waiting: list[TextGraph] = []
        self._waiting_nodes = 0
        # Two rows of a table may share an id, and the second must not replace the first.
        self._taken: set[str] = set()

    def add(self, text: TextGraph) -> None:
        """Write a text, now or with the next batch."""
        self._waiting.append(text)
        self._waiting_nodes += 1 + len(text.parts)
        if self._waiting_nodes >= BATCH_ROWS:
            self.flush()

    def flush(self) -> None:
        """Write the texts that wait."""
        texts, self._waiting, self._waiting_nodes = self._waiting, [], 0
        stored = defaultdict(list)
        ids = list({text.document["id"] for text in texts})
        for row in self._job.database.read("find_documents", ids=ids):
            stored[row["id"]].append(row)
        olds = [self._take(text.document, stored[text.document["id"]]) for text in texts]
        changed = [
            (text, old.get("element"))
            for text, old in zip(texts, olds, strict=True)
            if old.get("checksum") != text.checksum
        ]
        self.written += len(changed)
        self.unchanged += len(texts) - len(changed)
        if changed:
            self._write(*zip(*changed, strict=True))

    def _take(self, document: Row, stored: list[Row]) -> Row:
        free = [row for row in stored if row["element"] not in self._taken]
        same_words = [row for row in free if row["textChecksum"] == document["textChecksum"]]
        same_file = [row for row in free if row["source"] == document["source"]]
        if not (same := same_words or same_file):
            return {}
        self._taken.add(same[0]["element"])
        return same[0]

    def _write(self, texts: Sequence[TextGraph], old: Sequence[str | None]) -> None:
        job = self._job
        documents = self._create(
            "write_documents", {"element": old, "properties": [text.document for text in texts]}
        )
        self._taken.update(documents)
        (contents,) = job.database.read("list_document_contents", element=list(filter(None, old)))
        save_left_over(job.database, contents["marked"], "sentences, events or times")
        job.write_columns("delete_nodes", {"element": contents["all"]})

        # Each text's nodes, by the names that its parts and links use.
        nodes = [{TextGraph.DOCUMENT: element} for element in documents]
        pairs = list(zip(nodes, texts, strict=True))
        for label in ("Sentence", "Event", "Time"):
            parts = [(node, p) for node, text in pairs for p in text.parts if p.label == label]
            columns: Columns = {
                "parent": [node[part.parent] for node, part in parts],
                "properties": [part.properties for _, part in parts],
            }
            created = self._create("create_text_parts", columns, label=label)
            for (node, part), element in zip(parts, created, strict=True):
                node[part.name] = element
        links = [
            (node[link.source], node[link.target], link.type, link.confidence)
            for node, text in pairs
            for link in text.links
        ]
        job.write_columns("create_temporal_links", {"link": links})
        senses = [(node[e], keys) for node, text in pairs for e, keys in text.sense_keys.items()]
        job.write_columns("join_events_to_synsets", {"sense": senses})
        # The checksum comes last, so a text that was killed half written is written again.
        checksums = [text.checksum for text in texts]
        job.write_columns("finish_documents", {"element": documents, "checksum": checksums})

    def _create(self, name: str, columns: Columns, **parameters: Any) -> list[str]:
        batches = self._job.write_columns(name, columns, **parameters)
        return [element for batch in batches for element in batch["elements"]]
