"""Users' tables: CSV, TSV, JSON Lines, Parquet and Excel, as people save them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.paths import kind_suffix
from tempocut.files.tables.cells import cell_text, safe_cell, write_delimited
from tempocut.files.tables.delimited import read_delimited
from tempocut.files.tables.json_lines import read_json_lines
from tempocut.files.tables.table import Table, TableRow, Wanted

__all__ = ["Table", "TableRow", "cell_text", "read_table", "safe_cell", "write_delimited"]

_DELIMITED = (".csv", ".tsv", ".tab")
_JSON = (".jsonl", ".ndjson", ".json")
_PARQUET = (".parquet", ".pq")
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def is_table(path: Path) -> bool:
    """Say whether a file's name marks it as a table."""
    return kind_suffix(path) in (*_DELIMITED, *_JSON, *_PARQUET, *_WORKBOOKS)


def is_binary_table(path: Path) -> bool:
    """Say whether a file's name marks it as Parquet or a workbook."""
    return kind_suffix(path) in (*_PARQUET, *_WORKBOOKS)


def is_parquet(path: Path) -> bool:
    """Say whether a file's name marks it as Parquet."""
    return kind_suffix(path) in _PARQUET


def read_table(
    path: Path,
    required: Mapping[str, Sequence[str]],
    optional: Mapping[str, Sequence[str]] | None = None,
    *,
    without_header: Sequence[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
) -> Table:
    """Open a table, finding its header by the wanted columns' names in any letter case.

    `required` and `optional` map each column to the names that it may go by, best first.
    `without_header` gives the columns of a file in which no header is found; without it such a
    file is refused. A file with an unknown suffix is read as CSV or TSV. `encoding` is for
    a text file that is not in UTF-8, UTF-16 or Windows-1252.

        table = read_table(path, {"synset": ["synset", "id"]}, {"weight": ["weight"]})
        for row in table:
            print(table.where(row), row.problem or row.text("synset"))
    """
    if not path.is_file():
        state = "is not a plain file" if path.exists() else "does not exist"
        raise InputError(f"{path} {state}; give the path of a table")
    wanted = Wanted(required, optional or {})
    if is_parquet(path):
        from tempocut.files.tables.parquet import read_parquet

        return read_parquet(path, wanted)
    if kind_suffix(path) in _WORKBOOKS:
        from tempocut.files.tables.workbook import read_workbook

        return read_workbook(path, wanted, without_header, sheet)
    if kind_suffix(path) in _JSON:
        return read_json_lines(path, wanted, encoding)
    return read_delimited(path, wanted, without_header, encoding)
