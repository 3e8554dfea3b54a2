"""Rows on standard output: as a table to read, or as CSV or JSON for programs."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

import typer

from tempocut.common.labels import COLOURS

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_NARROWEST_LAST_COLUMN = 30
_RGB = {label.value: tuple(bytes.fromhex(colour[1:])) for label, colour in COLOURS.items()}


class RowFormat(StrEnum):
    """How to print rows."""

    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns. In a terminal, labels are coloured and the last column wraps."""
    lines = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)][:-1]
    if not sys.stdout.isatty():
        for *cells, last in lines:
            print(("".join(map(str.ljust, cells, widths)) + last).rstrip())
        return
    for number, (*cells, last) in enumerate(lines):
        start = "".join(map(_coloured, cells, widths))
        line = start + (_coloured(last, 0) if last in _RGB else _fitted(last, sum(widths)))
        typer.secho(line, bold=number == 0)


def print_json(rows: Iterable[Mapping[str, Any]]) -> None:
    """Print one array, with an object on each line."""
    opening = "["
    for row in rows:
        sys.stdout.write(f"{opening}\n{json.dumps(row, ensure_ascii=False, allow_nan=False)}")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def printable(cell: object) -> str:
    """Spell a value on one line, with no character that a terminal would obey."""
    text = "" if cell is None else str(cell)
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def _coloured(cell: str, width: int) -> str:
    if cell not in _RGB:
        return cell.ljust(width)
    red, green, blue = _RGB[cell]
    return typer.style(cell.ljust(width), fg=(red, green, blue))


def _fitted(text: str, indent: int) -> str:
    """Wrap the last cell: beside its row if there is room, else below it."""
    columns = shutil.get_terminal_size().columns
    if columns - indent >= min(len(text), _NARROWEST_LAST_COLUMN):
        return ("\n" + " " * indent).join(textwrap.wrap(text, max(columns - indent, 1)))
    return "\n" + textwrap.fill(text, columns, initial_indent="  ", subsequent_indent="  ")
