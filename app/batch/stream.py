"""Each text with its result, in the input's order, with few in memory at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from tempocut.batch.journal import Journal
from tempocut.batch.pools import Pool
from tempocut.batch.tasks import Batch
from tempocut.common.batching import sized_batches
from tempocut.common.progress import log
from tempocut.inputs.text import Text
from tempocut.outputs.text_result import TextResult
from tempocut.timeml.formats.records import Record

# About a second of parsing. It is the same for any number of jobs, and so are the results.
# Unfinished runs are stored by batch, and resume only while these stay the same.
_BATCH_CHARACTERS = 30_000
_BATCH_TEXTS = 500


def results_of(texts: Iterable[Text], pool: Pool, journal: Journal | None) -> Iterator[TextResult]:
    """Yield every text's result: from the journal while it has them, and then from the pool."""
    waiting: deque[tuple[list[Text], Callable[[], list[Record]]]] = deque()

    def finish_oldest() -> Iterator[TextResult]:
        group, wait = waiting.popleft()
        records = wait()
        if journal:
            journal.keep(_batch(group), records)
        return _paired(group, records)

    recalled = 0
    for group in sized_batches(texts, lambda text: len(text.text), _BATCH_CHARACTERS, _BATCH_TEXTS):
        batch = _batch(group)
        if journal and (records := journal.recall(batch)) is not None:
            recalled += len(group)
            yield from _paired(group, records)
            continue
        if recalled:
            log.info("Resuming after %s texts", f"{recalled:,}")
            recalled = 0
        waiting.append((group, pool.start(batch) if batch else list))
        if len(waiting) > pool.ahead():
            yield from finish_oldest()
    while waiting:
        yield from finish_oldest()


def _batch(group: list[Text]) -> Batch:
    return [(text.id, text.text, text.date, text.blocks) for text in group if not text.problem]


def _paired(group: list[Text], records: list[Record]) -> Iterator[TextResult]:
    found = iter(records)
    for text in group:
        yield TextResult(text, {"error": text.problem} if text.problem else next(found))
