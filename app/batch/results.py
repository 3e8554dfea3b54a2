"""Each text with its result, in the input's order, with few in memory at a time."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from tempocut.batch.inputs import Corpus
from tempocut.batch.journal import Journal
from tempocut.batch.pools import Pool
from tempocut.batch.sources import Text
from tempocut.batch.work import Batch
from tempocut.common.batching import sized_batches
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import Record, from_record

# About a second of parsing. It is the same for any number of jobs, and so are the results.
_BATCH_CHARACTERS = 30_000
_BATCH_TEXTS = 500


@dataclass(frozen=True, slots=True)
class Result:
    """A text and what was found in it, or the reason why nothing was."""

    text: Text
    record: Record

    @property
    def error(self) -> str | None:
        """Why the text has no result."""
        return self.record.get("error")

    @property
    def document(self) -> Document:
        """The text with its annotations."""
        plain = self.text.document
        return from_record({"id": plain.id, "date": plain.date} | self.record, plain.text)


def results_of(corpus: Corpus, pool: Pool, journal: Journal | None) -> Iterator[Result]:
    """Yield every text's result, and report each that has none."""
    failed = 0
    batches = sized_batches(
        corpus, lambda text: len(text.document.text), _BATCH_CHARACTERS, _BATCH_TEXTS
    )
    for texts, finished in _finished(batches, pool, journal):
        records = iter(json.loads(finished))
        for text in texts:
            result = Result(text, {"error": text.problem} if text.problem else next(records))
            if result.error:
                failed += 1
                said = (
                    result.error if text.where in result.error else f"{text.where}: {result.error}"
                )
                if corpus.count == 1:
                    raise InputError(said)
                log.warning("%s", said)
            yield result
    if failed and failed == corpus.count:
        raise InputError(f"none of the {failed:,} texts has a result; mend the faults above")
    if failed:
        log.warning("No result for %s of %s texts", f"{failed:,}", f"{corpus.count:,}")


def _finished(
    batches: Iterable[list[Text]], pool: Pool, journal: Journal | None
) -> Iterator[tuple[list[Text], str]]:
    waiting: deque[tuple[list[Text], Callable[[], str]]] = deque()

    def oldest() -> tuple[list[Text], str]:
        texts, wait = waiting.popleft()
        finished = wait()
        if journal:
            journal.keep(_sound(texts), finished)
        return texts, finished

    recalled = 0
    for texts in batches:
        batch = _sound(texts)
        if journal and (finished := journal.recall(batch)):
            recalled += len(texts)
            yield texts, finished
            continue
        if recalled:
            log.info("Resuming after %s texts", f"{recalled:,}")
            recalled = 0
        waiting.append((texts, pool.start(batch) if batch else lambda: "[]"))
        if len(waiting) > pool.ahead():
            yield oldest()
    while waiting:
        yield oldest()


def _sound(texts: list[Text]) -> Batch:
    sound = (text.document for text in texts if not text.problem)
    return [(document.id, document.text, document.date) for document in sound]
