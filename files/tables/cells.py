"""Cells as text, and escaping them so that a spreadsheet does not run them as formulas."""

import csv
import datetime
import json
import re
from collections.abc import Iterable, Sequence
from typing import IO

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_HARMLESS = re.compile(r"\s*[+-](\d[\d.,]*|[.,]\d+)([eE][+-]?\d+)?%?\s*|[+-]")


def cell_text(cell: object) -> str:
    """Return a cell as text: empty for None, ISO 8601 for dates, JSON for nested values."""
    if isinstance(cell, str):
        return cell
    if cell is None:
        return ""
    if isinstance(cell, datetime.date | datetime.time):
        return cell.isoformat()
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    if isinstance(cell, bool | list | tuple | dict):
        return json.dumps(cell, ensure_ascii=False, default=cell_text)
    return str(cell)


def safe_cell(cell: object) -> str:
    """Return a cell's text, after an apostrophe if a spreadsheet would take it for a formula."""
    text = cell_text(cell)
    return "'" + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def write_delimited(out: IO[str], rows: Iterable[Sequence[object]], separator: str = ",") -> None:
    """Write rows, the header among them, as CSV or TSV to a stream opened with `newline=""`."""
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    # Before Python 3.13 the writer leaves a carriage return unquoted, which splits the row.
    quoting = csv.writer(out, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [safe_cell(cell) for cell in row]
        (quoting if "\r" in "".join(cells) else writer).writerow(cells)
