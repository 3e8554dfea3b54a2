"""Tables written a column at a time, which is several times as fast as the `csv` module."""

import re
from collections.abc import Iterable, Sequence
from typing import TextIO

from tempocut.files.tables import safe_cell

_ODD_START = re.compile(r"\0'*[\s=+\-@＝＋－＠]")


def write_columns(
    out: TextIO, header: Sequence[str], columns: Sequence[Sequence[str]], separator: str
) -> None:
    """Write a header and the rows, given columns whose cells are already escaped."""
    rows = map(separator.join, zip(*columns, strict=True))
    out.write("\n".join([separator.join(header), *rows, ""]))


def text_cells(texts: Iterable[str], separator: str) -> list[str]:
    """Quote the texts that need it, and put an apostrophe before those that look like formulas."""
    cells = list(texts)
    everything = "\0" + "\0".join(cells)
    if _ODD_START.search(everything):
        cells = [it if it[:1].isalnum() or not _is_formula(it) else "'" + it for it in cells]
    present = [mark for mark in f'"\r\n{separator}' if mark in everything]
    for row in {row for mark in present for row, cell in enumerate(cells) if mark in cell}:
        cells[row] = '"' + cells[row].replace('"', '""') + '"'
    return cells


def unguarded(cell: str) -> str:
    """Take off the apostrophe that `text_cells` added."""
    return cell[1:] if cell.startswith("'") and _is_formula(cell) else cell


def _is_formula(text: str) -> bool:
    # A formula that already starts with apostrophes gets one more, so `unguarded` can always take
    # exactly one off.
    bare = text.lstrip("'")
    return bool(bare) and safe_cell(bare) != bare
