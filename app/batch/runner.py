"""A run from its inputs to its outputs, for any task."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from typing import Any, NamedTuple

from tempocut.batch.journal import unfinished
from tempocut.batch.pools import open_pool
from tempocut.batch.stream import results_of
from tempocut.batch.tasks import Task
from tempocut.common.errors import InputError, OptionError
from tempocut.common.progress import log, step
from tempocut.inputs.collection import TextCollection, open_texts
from tempocut.options import Format, TextOptions, choice
from tempocut.outputs.destination import destination
from tempocut.outputs.layouts import Report, as_objects
from tempocut.outputs.text_result import TextResult
from tempocut.outputs.writers import ResultWriter

Sink = AbstractContextManager[Callable[[TextResult], object]]


class BadRow(NamedTuple):
    """A text that got no result: its id, its place in the input, and why."""

    id: str
    where: str
    reason: str


@dataclass(frozen=True)
class BatchResult:
    """How many texts were read, and which got no result.

    `rows` holds the results, as JSON Lines would, if they were written nowhere else.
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
            journal, drafts = stack.enter_context(unfinished(target.path.resolve(), task))
        if not options.date_column and (guessed := texts.date_columns()):
            log.info("Dates are from the column %s", " and ".join(map(repr, guessed)))

        results = _reported(results_of(texts, pool, journal), texts, bad_rows)
        if sink:
            results = _passed_through(results, stack.enter_context(sink))
        if summary:
            results = _passed_through(results, summary.count)
        # Results that stream to the terminal are their own progress, and a bar would tear them.
        if not target or (texts.count > 1 and not target.is_terminal):
            title = f"{task.activity} {texts.count:,} texts"
            advance = stack.enter_context(step(title, texts.count))
            results = _passed_through(results, lambda _: advance(1))

        if target:
            ResultWriter(texts, report, target).write(results, drafts)
        elif sink:
            deque(results, maxlen=0)
        else:
            rows = list(as_objects(results, texts, report))
        if summary:
            summary.write()
    if not texts.count:
        log.warning("The input holds no texts")
    return BatchResult(texts.count, bad_rows, rows)


def _reported(
    results: Iterable[TextResult], texts: TextCollection, bad_rows: list[BadRow]
) -> Iterator[TextResult]:
    """Pass results on, and report and list the bad ones. It is an error if all are."""
    for result in results:
        if reason := result.error:
            where = result.text.where
            said = reason if where in reason else f"{where}: {reason}"
            if texts.count == 1:
                raise InputError(said)
            log.warning("%s", said)
            bad_rows.append(BadRow(result.text.id, where, reason))
        yield result
    if bad_rows and len(bad_rows) == texts.count:
        raise InputError(f"none of the {texts.count:,} texts has a result; mend the faults above")
    if bad_rows:
        log.warning("No result for %s of %s texts", f"{len(bad_rows):,}", f"{texts.count:,}")


def _passed_through(
    results: Iterable[TextResult], observe: Callable[[TextResult], object]
) -> Iterator[TextResult]:
    for result in results:
        observe(result)
        yield result
