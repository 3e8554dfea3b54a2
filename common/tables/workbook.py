"""Excel and OpenDocument workbooks."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.tables.table import (
    Record,
    Table,
    Wanted,
    filled,
    grid_table,
    headless,
    likeliest_header,
)


def read_workbook(
    path: Path, wanted: Wanted, without_header: Sequence[str], sheet_name: str | None
) -> Table:
    """Read the named sheet, or else the first that has the wanted columns."""
    sheets = _sheets(path, sheet_name)
    found = [(sheet, hit) for sheet in sheets if (hit := wanted.find_header(_records(sheet)))]
    if len(found) > 1:
        read, *others = (repr(sheet.name) for sheet, _ in found)
        log.warning("%s: reading sheet %s, and not %s", path, read, ", ".join(others))
    if not found:
        tops = [(sheet, likeliest_header(_records(sheet))) for sheet in sheets]
        sheet, top = max(tops, key=lambda pair: filled(pair[1]), default=(None, []))
        if sheet is None or not without_header or filled(top) < len(wanted.required):
            raise wanted.missing_from(path, top)
        found = [(sheet, headless(without_header))]
    sheet, (header, positions) = found[0]
    return grid_table(path, header, positions, partial(_records, sheet), "row")


def _sheets(path: Path, only: str | None) -> list[CalamineSheet]:
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            names = [s.name for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
            chosen = [name for name in names if only is None or name.casefold() == only.casefold()]
            if not chosen:
                raise InputError(f"{path} has no sheet {only!r}; choose from {', '.join(names)}")
            sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in chosen]
            return [sheet for sheet in sheets if sheet.height]
    except CalamineError as error:
        raise InputError(
            f"{path} is not a workbook that can be read ({error}); save it again, with no password"
        ) from error


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    rows = sheet.iter_rows(preserve_errors=True, empty_as_none=True)
    return (Record(number, [_cell(cell) for cell in row]) for number, row in enumerate(rows, 1))


def _cell(cell: object) -> object:
    if isinstance(cell, CellError):
        return cell.value
    # A workbook has one type for all numbers.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**63:
        return int(cell)
    return cell
