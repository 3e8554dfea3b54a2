"""A run from its inputs to its outputs, for any task."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from typing import Any, NamedTuple

from tempocut.batch.journal import Journal, open_journal
from tempocut.batch.pools import Pool, open_pool
from tempocut.batch.tasks import Batch, Task
from tempocut.common.batching import sized_batches
from tempocut.common.errors import InputError, OptionError
from tempocut.common.progress import log, step
from tempocut.common.wording import counted
from tempocut.inputs.collection import TextCollection, open_texts
from tempocut.inputs.text import Text
from tempocut.options import Format, TextOptions, choice
from tempocut.outputs.destination import destination
from tempocut.outputs.layouts import Report, TextResult, as_objects
from tempocut.outputs.writers import write_results
from tempocut.timeml.formats.records import Record

# About a second of parsing. The size is the same for any number of jobs, so the results are too.
# Unfinished runs are stored by batch, and resume only while these stay the same.
_BATCH_CHARACTERS, _BATCH_TEXTS = 30_000, 500

Sink = AbstractContextManager[Callable[[TextResult], object]]


class BadRow(NamedTuple):
    """A text that got no result: its `id`, `where` it is in the input, and the `reason`."""

    id: str
    where: str
    reason: str


@dataclass(frozen=True)
class BatchResult:
    """What a run over files did.

    Attributes:
        texts: How many texts were read.
        bad_rows: Those that got no result.
        rows: The results as dictionaries, as in JSON Lines. None if they were written elsewhere.
    """

    texts: int
    bad_rows: list[BadRow]
    rows: list[dict[str, Any]] | None


def run(task: Task, report: Report, options: TextOptions, sink: Sink | None = None) -> BatchResult:
    """Do a task on every text of the inputs, and write the results as the report says.

    A `sink`, such as the graph, is also given each result. With no sink and no `out`, the results
    are returned.
    """
    out, inputs = options.out, options.inputs
    if options.format and out is None:
        raise OptionError(f"there is nowhere to write {options.format}", "name a file with {out}")
    format = choice(Format, options.format) if options.format else None
    target = None if out is None else destination(out, format, report)
    names = [inputs] if isinstance(inputs, str | os.PathLike) else inputs
    bad_rows: list[BadRow] = []
    rows = None
    with ExitStack() as stack:
        # First, so that workers load their models while the inputs are checked.
        pool = stack.enter_context(open_pool(task, options.jobs, options.scheduler))
        task.check()
        texts = stack.enter_context(open_texts(list(map(os.path.expanduser, names)), options))
        if target:
            target.check(texts)
        summary = None
        if options.summary or options.plot or options.by or options.plot_by:
            from tempocut.outputs.summary import Summary  # which imports SciPy

            summary = Summary(options, report.tally, texts)
        journal, drafts = None, None
        if target and target.path and not target.is_device:
            journal, drafts = stack.enter_context(open_journal(target.path.resolve(), task))
        if not options.date_column and (guessed := texts.date_columns()):
            log.info("Dates are from the column %s", " and ".join(map(repr, guessed)))

        results = _reported(_results(texts, pool, journal), texts, bad_rows)
        if sink:
            results = _passed_through(results, stack.enter_context(sink))
        if summary:
            results = _passed_through(results, summary.count)
        # Results that stream to the terminal are their own progress, and a bar would garble them.
        if not target or (texts.count > 1 and not target.is_terminal):
            title = f"{task.activity} {counted(texts.count, 'text')}"
            advance = stack.enter_context(step(title, texts.count))
            results = _passed_through(results, lambda _: advance(1))

        if target:
            write_results(results, texts, report, target, drafts)
        elif sink:
            deque(results, maxlen=0)
        else:
            rows = list(as_objects(results, texts, report))
        if summary:
            summary.write()
    if not texts.count:
        log.warning("The input holds no texts")
    return BatchResult(texts.count, bad_rows, rows)


def _results(texts: Iterable[Text], pool: Pool, journal: Journal | None) -> Iterator[TextResult]:
    """Yield every text's result: from the journal while it has them, and then from the pool."""
    waiting: deque[tuple[list[Text], Callable[[], list[Record]]]] = deque()

    def finish_oldest() -> Iterator[TextResult]:
        group, wait = waiting.popleft()
        records = wait()
        if journal:
            journal.append(_batch(group), records)
        return _paired(group, records)

    replayed = 0
    for group in sized_batches(texts, lambda text: len(text.text), _BATCH_CHARACTERS, _BATCH_TEXTS):
        batch = _batch(group)
        if journal and (records := journal.replay(batch)) is not None:
            replayed += len(group)
            yield from _paired(group, records)
            continue
        if replayed:
            log.info("Resuming after %s texts", f"{replayed:,}")
            replayed = 0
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


def _reported(
    results: Iterable[TextResult], texts: TextCollection, bad_rows: list[BadRow]
) -> Iterator[TextResult]:
    """Yield the results, logging failures and adding them to `bad_rows`. Raise if all fail."""
    left_out: list[int] = []
    for result in results:
        left_out += filter(None, [result.text.words_left_out])
        if reason := result.error:
            where = result.text.where
            message = reason if where in reason else f"{where}: {reason}"
            if texts.count == 1:
                raise InputError(message)
            log.warning("%s", message)
            bad_rows.append(BadRow(result.text.id, where, reason))
        yield result
    if left_out:
        words, messages = f"{sum(left_out):,}", f"{len(left_out):,}"
        log.info(
            "Left out %s quoted, hidden or signature words, in %s of the messages", words, messages
        )
    if bad_rows and len(bad_rows) == texts.count:
        raise InputError(f"none of the {texts.count:,} texts has a result; fix the errors above")
    if bad_rows:
        log.warning("No result for %s of %s texts", f"{len(bad_rows):,}", f"{texts.count:,}")


def _passed_through(
    results: Iterable[TextResult], observe: Callable[[TextResult], object]
) -> Iterator[TextResult]:
    for result in results:
        observe(result)
        yield result
