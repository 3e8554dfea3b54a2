"""Results as rows: the input's columns, then the results'."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tempocut.common.progress import log
from tempocut.inputs.collection import TextCollection
from tempocut.options import Format
from tempocut.outputs.text_result import TextResult
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import Record

TABLES = (Format.CSV, Format.TSV, Format.JSONL, Format.PARQUET, Format.XLSX)

Rows = Callable[[TextResult], Iterable[Sequence[object]]]


@dataclass(frozen=True)
class Tally:
    """What a summary counts. `count` gives a record's number of `unit`s, and of each label."""

    title: str
    unit: str
    colours: Mapping[str, str]  # of the labels, in their order
    count: Callable[[Record], tuple[int, Mapping[str, int]]]


@dataclass(frozen=True)
class Report:
    """What a command writes for each text that has a result.

    A table has `rows` under `columns`, and `per` says what each stands for. `lines` are what the
    format `text` prints. With a `blank_record`, JSON Lines holds whole records instead of rows.
    """

    per: str
    columns: dict[str, type]
    rows: Rows
    tally: Tally
    default_format: Format = Format.CSV
    formats: Sequence[Format] = TABLES
    lines: Callable[[TextResult], Iterable[object]] = lambda _: ()
    blank_record: Callable[[Document], Record] | None = None


@dataclass(frozen=True)
class Layout:
    """The columns of a table of results: those `kept` of the input's, and those `added`."""

    columns: list[str]
    kept: list[int]
    added: dict[str, type]
    report: Report

    def rows(self, results: Iterable[TextResult]) -> Iterator[list[object]]:
        """Yield at least one row for each text."""
        nothing = [[None] * len(self.report.columns)]
        for result in results:
            own = [result.text.cells[index] for index in self.kept]
            if self.report.per != "text":
                own.append(result.text.id)
            for found in ([] if result.error else list(self.report.rows(result))) or nothing:
                yield [*own, *found]


def layout(texts: TextCollection, report: Report) -> Layout:
    """Lay out the table for a run's results."""
    added, kept = report.columns, list(range(len(texts.columns)))
    if report.per != "text":
        # A long text on each of its rows would make the table grow as the square of its length.
        kept = sorted({*kept} - texts.places_of("text"))
        added = {"text_id": str} | added
    own = beside([texts.columns[index] for index in kept], added)
    for index, name in zip(kept, own, strict=True):
        if name != texts.columns[index]:
            log.info("The input's column %r is kept as %r", texts.columns[index], name)
    return Layout([*own, *added], kept, added, report)


def as_objects(
    results: Iterable[TextResult], texts: TextCollection, report: Report
) -> Iterator[Record]:
    """Yield what JSON Lines holds: a table's rows or, for whole texts, their nested records."""
    if report.blank_record is None:
        table = layout(texts, report)
        columns = distinct(table.columns)
        yield from (dict(zip(columns, row, strict=True)) for row in table.rows(results))
        return
    fields = [*report.blank_record(Document("", "")), "error"]
    names = distinct(beside(texts.columns, fields))
    kept = texts.places_beside_records()
    for result in results:
        record = result.record
        if result.error:
            record = report.blank_record(result.text.document) | record
        yield record | {names[index]: result.text.cells[index] for index in kept}


def beside(columns: Sequence[str], added: Collection[str]) -> list[str]:
    """Put `input_` before those of the input's columns that have the names of results."""
    taken = {*columns, *added}

    def free(name: str) -> str:
        while name in taken:
            name = f"input_{name}"
        return name

    return [free(name) if name in added else name for name in columns]


def distinct(columns: Sequence[str]) -> list[str]:
    """Number the columns that repeat a name, for the formats that cannot hold a name twice."""
    names: list[str] = []
    for column in columns:
        name, number = column, 1
        while name in names or (number > 1 and name in columns):
            number += 1
            name = f"{column}_{number}"
        names.append(name)
    return names
