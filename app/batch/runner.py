"""A run from its inputs to its outputs, and the two public functions that start one."""

import datetime as dt
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from tempocut.api.annotate import ModelOptions, finds_only_times
from tempocut.batch.journal import unfinished
from tempocut.batch.pools import open_pool
from tempocut.batch.stream import results_of
from tempocut.batch.tasks import Task
from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import StrPath
from tempocut.common.progress import log, step
from tempocut.cypher.address import Server
from tempocut.files.document_dates import read_zoned_date
from tempocut.inputs.collection import TextCollection, open_texts
from tempocut.inputs.text import ReadOptions
from tempocut.outputs.choices import Findings, Format, Per
from tempocut.outputs.destination import destination
from tempocut.outputs.layouts import as_objects
from tempocut.outputs.plot import Plot
from tempocut.outputs.text_result import TextResult
from tempocut.outputs.writers import ResultWriter

_Choice = TypeVar("_Choice", bound=StrEnum)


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


@dataclass(frozen=True)
class _Output:
    out: StrPath | None
    format: Format | None
    per: Per
    plot: Path | None
    plot_by: str | None
    server: Server | None = None


def annotate_files(
    inputs: StrPath | Iterable[StrPath],
    out: StrPath | None = None,
    *,
    only: Literal["times"] | None = None,
    to_neo4j: bool = False,
    server: Server | None = None,
    format: str | None = None,
    per: str = "text",
    date: str | dt.date | None = None,
    text_column: str | None = None,
    date_column: str | None = None,
    id_column: str | None = None,
    sheet: str | None = None,
    lines: bool = False,
    encoding: str | None = None,
    day_first: bool | None = None,
    timezone: str | None = None,
    fiscal_year_start: int | str = 1,
    plot: StrPath | None = None,
    plot_by: str | None = None,
    models: StrPath | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> BatchResult:
    """Find the times, events, links and orientation of the texts in files, folders and tables.

    This is `tempocut annotate`, and each keyword is one of its options. `-` stands for standard
    input or output. With neither `out` nor `to_neo4j`, the results are returned as `rows`.

        annotate_files("posts.csv", "dates.xlsx", only="times", per="time")
    """
    return _run(
        Task(
            Findings.TIMES if finds_only_times(only) else Findings.ALL,
            ModelOptions.of(models, day_first, timezone, fiscal_year_start),
            with_senses=to_neo4j,
        ),
        inputs,
        ReadOptions(
            _given_date(date, day_first),
            *(day_first, text_column, date_column, id_column, sheet, lines, encoding),
        ),
        _output(out, format, per, plot, plot_by, server),
        jobs,
        scheduler,
    )


def orient_files(
    inputs: StrPath | Iterable[StrPath],
    out: StrPath | None = None,
    *,
    format: str | None = None,
    per: str = "text",
    date: str | dt.date | None = None,
    text_column: str | None = None,
    date_column: str | None = None,
    id_column: str | None = None,
    sheet: str | None = None,
    lines: bool = False,
    encoding: str | None = None,
    day_first: bool | None = None,
    timezone: str | None = None,
    fiscal_year_start: int | str = 1,
    plot: StrPath | None = None,
    plot_by: str | None = None,
    models: StrPath | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> BatchResult:
    """Say which way in time each text in files, folders and tables points.

    This is `tempocut orient`, and each keyword is one of its options. `-` stands for standard
    input or output. With no `out`, the results are returned as `rows`.

        orient_files("posts.csv", "oriented.csv", plot="oriented.png", jobs=2)
    """
    return _run(
        Task(Findings.ORIENTATION, ModelOptions.of(models, day_first, timezone, fiscal_year_start)),
        inputs,
        ReadOptions(
            _given_date(date, day_first),
            *(day_first, text_column, date_column, id_column, sheet, lines, encoding),
        ),
        _output(out, format, per, plot, plot_by),
        jobs,
        scheduler,
    )


def _run(
    task: Task,
    inputs: StrPath | Iterable[StrPath],
    reading: ReadOptions,
    output: _Output,
    jobs: int,
    scheduler: str | None,
) -> BatchResult:
    _check_findings(task, output)
    findings, per = task.findings, output.per
    target = None if output.out is None else destination(output.out, output.format, findings, per)
    names = [inputs] if isinstance(inputs, str | os.PathLike) else inputs
    bad_rows: list[BadRow] = []
    rows = None
    with ExitStack() as stack:
        # First, so that workers load their models while the inputs are checked.
        pool = stack.enter_context(open_pool(task, jobs, scheduler))
        # Making the annotator checks its options, before anything is written.
        task.annotator()
        texts = stack.enter_context(open_texts(list(map(os.path.expanduser, names)), reading))
        if target:
            target.check(texts)
        plot = Plot(output.plot, output.plot_by, texts) if output.plot else None
        journal, drafts = None, None
        if target and target.path and not target.is_device:
            journal, drafts = stack.enter_context(unfinished(target.path.resolve(), task))
        if not reading.date_column and (guessed := texts.date_columns()):
            log.info("Dates are from the column %s", " and ".join(map(repr, guessed)))

        results = _reported(results_of(texts, pool, journal), texts, bad_rows)
        if task.with_senses:
            from tempocut.batch.graph import graph_sink

            results = _watched(results, stack.enter_context(graph_sink(output.server)))
        if plot:
            results = _watched(results, plot.count)
        # Results that stream to the terminal are their own progress, and a bar would tear them.
        if not target or (texts.count > 1 and not target.is_terminal):
            doing = "Orienting" if findings is Findings.ORIENTATION else "Annotating"
            advance = stack.enter_context(step(f"{doing} {texts.count:,} texts", texts.count))
            results = _watched(results, lambda _: advance(1))

        if target:
            ResultWriter(texts, findings, per, target).write(results, drafts)
        elif task.with_senses:
            deque(results, maxlen=0)
        else:
            rows = list(as_objects(results, texts, findings, per))
        if plot:
            plot.draw()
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


def _watched(
    results: Iterable[TextResult], see: Callable[[TextResult], object]
) -> Iterator[TextResult]:
    for result in results:
        see(result)
        yield result


def _given_date(date: str | dt.date | None, day_first: bool | None) -> str | None:
    read = read_zoned_date(date, day_first)
    if read is None and date is not None:
        raise OptionError(f"{date!r} is not a date", "write {date} as 2021-03-10")
    return read


def _output(
    out: StrPath | None,
    format: str | None,
    per: str,
    plot: StrPath | None,
    plot_by: str | None,
    server: Server | None = None,
) -> _Output:
    picture = Path(plot).expanduser() if plot else None
    if plot_by and not picture:
        raise OptionError("there is no picture to draw by a column", "name one with {plot}")
    if picture and out and picture.resolve() == Path(out).expanduser().resolve():
        raise OptionError(f"{picture} is named twice", "give {plot} and {out} a file each")
    if format and out is None:
        raise OptionError(f"there is nowhere to write {format}", "name a file with {out}")
    chosen = _choice(Format, format) if format else None
    return _Output(out, chosen, _choice(Per, per), picture, plot_by, server)


def _choice(choices: type[_Choice], typed: str) -> _Choice:
    try:
        return choices(str(typed).lower())
    except ValueError:
        raise InputError(f"{typed!r} is unknown; choose from {', '.join(choices)}") from None


def _check_findings(task: Task, output: _Output) -> None:
    per = output.per
    if task.findings is Findings.ORIENTATION and per not in (Per.TEXT, Per.SENTENCE):
        raise InputError(f"orient gives a row for each text or sentence; for {per}s, use annotate")
    needs_more = {
        "a plot": output.plot,
        "the graph": task.with_senses,
        f"a row for each {per}": per not in (Per.TEXT, Per.TIME, Per.RANGE),
    }
    for wish, is_asked in needs_more.items():
        if is_asked and task.findings is Findings.TIMES:
            raise OptionError(f"{wish} needs more than times", "leave out {only}")
