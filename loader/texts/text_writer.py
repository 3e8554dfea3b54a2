"""Writing annotated texts to Neo4j. Writing a text again updates it, and makes no duplicate.

Every step can be killed and repeated. A document gets its `checksum` last, once it is whole.
"""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import Any

from tempocut.cypher.database import BATCH_ROWS, Row
from tempocut.cypher.job import Columns, Job
from tempocut.cypher.schema import ensure_schema
from tempocut.loader.left_over import LeftOverFile
from tempocut.loader.texts.edits import changes, merged, stamped
from tempocut.loader.texts.identity import READER_VERSION, DocumentFinder, Identified, SourcedText
from tempocut.loader.texts.layout import PART_LABELS, PartLink, TextGraph, with_day
from tempocut.loader.texts.revision import Revision
from tempocut.loader.texts.stored import StoredText, read_texts

_IDENTITY = ("textChecksum", "tempocutText", "tempocutId", READER_VERSION)


class TextWriter:
    """Writes texts in batches. A text whose annotations are the same as before is left as it is.

    The thread of `background` writes one batch while the caller annotates the next.
    """

    def __init__(
        self, job: Job, finder: DocumentFinder, left_over: LeftOverFile, background: Executor
    ) -> None:
        self.written = self.unchanged = 0
        self._job, self._finder, self._left_over = job, finder, left_over
        self._background = background
        self._last_batch: Future[None] = background.submit(lambda: None)
        self._waiting: list[SourcedText] = []
        self._waiting_nodes = 0
        self._synsets: dict[tuple[str, ...], str] = {}

    def add(self, text: SourcedText) -> None:
        """Write a text, now or later."""
        self._waiting.append(text)
        self._waiting_nodes += 1 + len(text.graph.parts)
        if self._waiting_nodes >= BATCH_ROWS:
            self._flush()

    def finish(self) -> None:
        """Write the texts that are still buffered or deferred."""
        self._flush()
        self._last_batch.result()
        for texts in self._finder.identify_rest():
            self._write(texts)

    def _flush(self) -> None:
        texts, self._waiting, self._waiting_nodes = self._waiting, [], 0
        if texts:
            self._last_batch.result()
            identify = self._finder.identify
            self._last_batch = self._background.submit(lambda: self._write(identify(texts)))

    def _write(self, texts: Sequence[Identified]) -> None:
        old = {text.element: text for text in texts if text.element}
        self._left_over.save(
            [element for element, text in old.items() if _loses_words(text)],
            "texts whose id now has other words or another date",
        )
        self._job.update("update_nodes", {e: _document_changes(text) for e, text in old.items()})
        changed = {
            e: t.graph for e, t in old.items() if t.stored.get("checksum") != t.graph.checksum
        }
        stored = read_texts(self._job.database, list(changed))
        new = [text.graph for text in texts if not text.element]
        revisions = [
            *(Revision(graph, stored[element]) for element, graph in changed.items()),
            *map(Revision, new, map(StoredText, self._create_documents(new))),
        ]
        self._write_parts(revisions)
        self._write_links(revisions)
        self._left_over.save(
            [element for revision in revisions for element in revision.parts_to_save()],
            "sentences, events or times with users' data that no longer exist",
        )
        gone = [element for revision in revisions for element in revision.gone_parts()]
        self._job.write_columns("delete_nodes", {"element": gone})
        checksums = {r.stored.element: {"checksum": r.new.checksum} for r in revisions}
        self._job.update("update_nodes", checksums)
        self.written += len(revisions)
        self.unchanged += len(texts) - len(revisions)

    def _create_documents(self, graphs: Sequence[TextGraph]) -> list[str]:
        documents = [graph.document for graph in graphs]
        properties = [
            stamped(_editable(document)) | _identity(document) | {"key": key}
            for document, key in zip(documents, self._finder.new_keys(documents), strict=True)
        ]
        return self._create("create_documents", {"properties": properties})

    def _write_parts(self, revisions: Sequence[Revision]) -> None:
        moved = {e: changed for r in revisions for e, changed in r.move_mentions().items()}
        self._job.update("update_links", moved)
        updates = {e: changed for r in revisions for e, changed in r.part_updates().items()}
        self._job.update("update_nodes", updates)
        for label in PART_LABELS:
            parts = [(r, part) for r in revisions for part in r.added if part.label == label]
            columns: Columns = {
                "parent": [revision.elements[part.parent] for revision, part in parts],
                "properties": [stamped(part.properties) for _, part in parts],
            }
            created = self._create("create_text_parts", columns, label=label)
            for (revision, part), element in zip(parts, created, strict=True):
                revision.elements[part.name] = element

    def _write_links(self, revisions: Sequence[Revision]) -> None:
        synsets = self._find_synsets(revisions)
        new: list[PartLink] = []
        updates: dict[str, Row] = {}
        stale: list[str] = []
        for its_new, its_updates, its_stale in (r.link_changes(synsets) for r in revisions):
            new += its_new
            updates |= its_updates
            stale += its_stale
        columns = {name: [link[at] for link in new] for at, name in enumerate(PartLink._fields[:4])}
        self._job.write_columns("create_links", columns, split_by="type")
        self._job.update("update_links", updates)
        self._job.write_columns("delete_links", {"element": stale})

    def _find_synsets(self, revisions: Sequence[Revision]) -> Mapping[tuple[str, ...], str]:
        wanted = {sense.keys for r in revisions for sense in r.new.senses}
        if unknown := [keys for keys in wanted if keys not in self._synsets]:
            rows = self._job.database.read("find_synsets_by_keys", keys=unknown)
            self._synsets.update((unknown[row["i"]], row["element"]) for row in rows)
        return self._synsets

    def _create(self, name: str, columns: Columns, **parameters: Any) -> list[str]:
        batches = self._job.write_columns(name, columns, **parameters)
        return [element for batch in batches for element in batch["elements"]]


@contextmanager
def writing_texts(job: Job) -> Iterator[TextWriter]:
    """Yield a writer. All that it was given is in the graph when the block ends."""
    ensure_schema(job.database, "texts")
    with (
        TemporaryFile() as deferred,
        LeftOverFile(job.database) as left_over,
        ThreadPoolExecutor(1) as background,
    ):
        writer = TextWriter(job, DocumentFinder(job, deferred), left_over, background)
        yield writer
        writer.finish()


def _is_other_text(text: Identified) -> bool:
    return bool(text.stored.get("textChecksum") != text.graph.document["textChecksum"])


def _loses_words(text: Identified) -> bool:
    """Tell whether stored words are lost. Extracting a file again loses only a user's edits."""
    new = {"text": text.graph.document["text"]}
    is_edited = merged(text.stored, new)["text"] != new["text"]
    return _is_other_text(text) and (is_edited or not text.graph.document[READER_VERSION])


def _document_changes(text: Identified) -> Row:
    document = text.graph.document
    wanted = with_day(merged(text.stored, _editable(document))) | _identity(document)
    if _is_other_text(text):
        # The parts' offsets refer to the new text, so it wins. An edited old text is in the
        # left-over file.
        wanted["text"] = document["text"]
    if text.stored.get("checksum") != text.graph.checksum:
        wanted["checksum"] = None
    return changes(text.stored, wanted)


def _editable(document: Row) -> Row:
    return {name: value for name, value in document.items() if name not in _IDENTITY}


def _identity(document: Row) -> Row:
    return {name: document[name] for name in _IDENTITY}
