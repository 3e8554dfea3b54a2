"""Rows on standard output: as a table to read, or as CSV or JSON for programs."""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import chain
from typing import Any

from tempocut.common.labels import COLOURS

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Rich lays out the whole table before it prints a line, which takes seconds for more rows.
_MOST_FITTED_ROWS = 1_000
_NARROWEST_LAST_COLUMN = 30
_STYLES = {label.value: colour for label, colour in COLOURS.items()}


class RowFormat(StrEnum):
    """How to print rows."""

    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns: wrapped and coloured in a terminal, and plain elsewhere."""
    lines = [[printable(cell) for cell in row] for row in (header, *rows)]
    if sys.stdout.isatty() and len(lines) <= _MOST_FITTED_ROWS:
        _print_fitted(lines)
        return
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)][:-1]
    for *cells, last in lines:
        print(("".join(map(str.ljust, cells, widths)) + last).rstrip())


def print_json(rows: Iterable[Mapping[str, Any]]) -> None:
    """Print one array, with an object on each line."""
    opening, encode = "[", json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
    for row in rows:
        sys.stdout.write(f"{opening}\n{encode(row)}")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def print_rows(header: Sequence[str], rows: Iterable[list[Any]], format: RowFormat) -> None:
    """Print rows whose values may be nodes, paths or dates."""
    from tempocut.cypher.plain_values import caption, plain
    from tempocut.files.tables import write_delimited

    if format is RowFormat.JSON:
        print_json(dict(zip(header, plain(row), strict=True)) for row in rows)
    elif header and format is RowFormat.CSV:
        write_delimited(sys.stdout, chain([header], map(plain, rows)))
    elif header:
        print_table(header, (list(map(caption, row)) for row in rows))


def print_figures(title: str, rows: Sequence[Mapping[str, object]]) -> None:
    """Print rows that have the same keys as a table under its title."""
    print(title)
    print_table([key.replace("_", " ") for key in rows[0]], (list(row.values()) for row in rows))


def printable(cell: object) -> str:
    """Return a value as one line of text, with control characters escaped."""
    text = "" if cell is None else str(cell)
    return text if text.isprintable() else _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def _print_fitted(lines: list[list[str]]) -> None:
    """Wrap only the last column, so that ids stay whole: beside its row, or else below it."""
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Column, Table
    from rich.text import Text

    console = Console()
    rows = [[Text(cell, _STYLES.get(cell, "")) for cell in line] for line in lines]
    *widths, widest = (max(cell.cell_len for cell in column) for column in zip(*rows, strict=True))
    if sum(widths) + 2 * len(widths) + min(widest, _NARROWEST_LAST_COLUMN) <= console.width:
        *names, last = rows[0]
        columns = [*(Column(name, no_wrap=True) for name in names), Column(last, overflow="fold")]
        table = Table(*columns, box=None, pad_edge=False)
        for row in rows[1:]:
            table.add_row(*row)
        console.print(table)
        return
    for number, (*cells, last) in enumerate(rows):
        for cell, width in zip(cells, widths, strict=True):
            cell.align("left", width)
        style = "none" if number else "bold"
        console.print(Text("  ").join(cells), style=style, soft_wrap=True)
        if last:
            console.print(Padding.indent(last, 2), style=style)
