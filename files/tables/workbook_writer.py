"""Writing an Excel workbook."""

import datetime
import io
import math
import traceback
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from tempocut.common.errors import InputError
from tempocut.files.tables.cells import cell_text

MOST_ROWS = 1_048_575
_LONGEST_CELL = 32_767
_LARGEST_EXACT_INTEGER = 999_999_999_999_999
_DATE_FORMATS = {
    datetime.date: "yyyy-mm-dd",
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


def write_workbook(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a sheet a row at a time. Text is stored as text, so none of it is a formula."""
    # Zip in memory: after a failed disk write, a zip prints a traceback when garbage-collected.
    packed = io.BytesIO()
    try:
        _write_sheet(packed, path.parent, columns, rows)
    except FileCreateError as error:
        # The library wraps the system's own error, whose frames hold the zip open.
        [cause] = error.args
        traceback.clear_frames(cause.__traceback__)
        raise cause from None
    path.write_bytes(packed.getbuffer())


def _write_sheet(
    out: io.BytesIO, scratch: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    settings = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
    with xlsxwriter.Workbook(out, settings) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(columns) - 1, 18)
        formats = {kind: book.add_format({"num_format": f}) for kind, f in _DATE_FORMATS.items()}
        for number, row in enumerate(chain([columns], rows)):
            for index, cell in enumerate(row):
                if cell is None:
                    continue
                if type(cell) in formats and _fits_excel_date(cell):
                    refused = sheet.write_datetime(number, index, cell, formats[type(cell)])
                elif _fits_excel_number(cell):
                    refused = sheet.write(number, index, cell)
                elif (text := cell_text(cell)).startswith("<r>") and text.endswith("</r>"):
                    # xlsxwriter would take this for its own markup, and not escape it.
                    refused = sheet.write_rich_string(number, index, text[0], text[1], text[2:])
                else:
                    refused = sheet.write_string(number, index, text)
                if refused:
                    raise InputError(
                        f"Excel holds {MOST_ROWS:,} rows and {_LONGEST_CELL:,} characters a cell, "
                        f"which {columns[index]!r} in row {number + 1} exceeds; write CSV"
                    )


def _fits_excel_date(cell: object) -> bool:
    too_early = isinstance(cell, datetime.date) and cell.year <= 1900
    return not too_early and getattr(cell, "tzinfo", None) is None


def _fits_excel_number(cell: object) -> bool:
    if isinstance(cell, int):
        return abs(cell) <= _LARGEST_EXACT_INTEGER
    return isinstance(cell, float) and math.isfinite(cell)
