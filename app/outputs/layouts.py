"""Results as rows: the input's columns, then the results'."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tempocut.common.progress import log
from tempocut.inputs.collection import TextCollection
from tempocut.inputs.text import Text
from tempocut.options import Format
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import Record, from_record

TABLES = (Format.CSV, Format.TSV, Format.JSONL, Format.PARQUET, Format.XLSX)


@dataclass(frozen=True, slots=True)
class TextResult:
    """A text and its annotations as plain data, or the reason why it has none."""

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


def result_table(
    results: Iterable[TextResult], texts: TextCollection, report: Report
) -> tuple[list[str], Iterator[list[object]]]:
    """Return a table's column names (the input's, then the results') and its rows."""
    kept, added = table_columns(texts, report)
    own = without_clashes([texts.columns[index] for index in kept], added)
    for index, name in zip(kept, own, strict=True):
        if name != texts.columns[index]:
            log.info("The input's column %r is kept as %r", texts.columns[index], name)

    def rows() -> Iterator[list[object]]:
        nothing = [[None] * len(report.columns)]
        for result in results:
            cells = [result.text.cells[index] for index in kept]
            if report.per != "text":
                cells.append(result.text.id)
            for found in ([] if result.error else list(report.rows(result))) or nothing:
                yield [*cells, *found]

    return [*own, *added], rows()


def table_columns(texts: TextCollection, report: Report) -> tuple[list[int], dict[str, type]]:
    """Return which of the input's columns a table keeps, and the columns that it adds."""
    every = range(len(texts.columns))
    if report.per == "text":
        return list(every), report.columns
    # Repeating a long text on each of its rows would make the table's size quadratic.
    return sorted({*every} - texts.column_indexes("text")), {"text_id": str} | report.columns


def as_objects(
    results: Iterable[TextResult], texts: TextCollection, report: Report
) -> Iterator[Record]:
    """Yield what JSON Lines holds: a table's rows or, for whole texts, their nested records."""
    if report.blank_record is None:
        columns, rows = result_table(results, texts, report)
        names = unique_names(columns)
        yield from (dict(zip(names, row, strict=True)) for row in rows)
        return
    fields = [*report.blank_record(Document("", "")), "error"]
    names = unique_names(without_clashes(texts.columns, fields))
    kept = texts.extra_record_columns()
    for result in results:
        record = result.record
        if result.error:
            record = report.blank_record(result.text.document) | record
        yield record | {names[index]: result.text.cells[index] for index in kept}


def without_clashes(columns: Sequence[str], added: Collection[str]) -> list[str]:
    """Prefix `input_` to each input column whose name clashes with an added column's."""
    taken = {*columns, *added}

    def free(name: str) -> str:
        while name in taken:
            name = f"input_{name}"
        return name

    return [free(name) if name in added else name for name in columns]


def unique_names(columns: Sequence[str]) -> list[str]:
    """Number the columns that repeat a name, for the formats that cannot hold a name twice."""
    names: list[str] = []
    for column in columns:
        name, number = column, 1
        while name in names or (number > 1 and name in columns):
            number += 1
            name = f"{column}_{number}"
        names.append(name)
    return names
