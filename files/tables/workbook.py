"""Reading Excel and OpenDocument workbooks."""

import datetime
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.files.decoding import refuse_zip_bomb
from tempocut.files.tables.sheet_outline import Merge, ods_merges, xlsx_extent
from tempocut.files.tables.table import (
    Record,
    Table,
    Wanted,
    fake_header,
    filled,
    grid_table,
    likeliest_header,
)


@dataclass(frozen=True)
class _Sheet:
    """A sheet's non-empty rows. Their cells start at column A."""

    name: str
    rows: Callable[[], Iterator[tuple[int, list[object]]]]
    width: int
    merges: Sequence[Merge]

    def records(self) -> Iterator[Record]:
        """Yield the rows, each with the values of the merged cells that reach down to it."""
        waiting = sorted(self.merges, reverse=True)
        reaching: dict[int, tuple[int, object]] = {}
        for number, cells in self.rows():
            while waiting and waiting[-1].first_row <= number:
                first, last, column = waiting.pop()
                if first == number and column < len(cells):
                    reaching[column] = last, cells[column]
            for column, (last, value) in reaching.items():
                if number <= last:
                    cells += [None] * (column + 1 - len(cells))
                    cells[column] = value
            yield Record(number, cells)


def read_workbook(
    path: Path, wanted: Wanted, without_header: Sequence[str], sheet_name: str | None
) -> Table:
    """Read the named sheet, or else the first that has the wanted columns."""
    try:
        with path.open("rb") as file:
            if zipfile.is_zipfile(file):
                refuse_zip_bomb(file, path)
            file.seek(0)
            with CalamineWorkbook.from_filelike(file) as book:
                return _read_sheet(path, book, wanted, without_header, sheet_name)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(
            f"{path} is not a workbook that can be read ({error}); save it again, with no password"
        ) from error


def _read_sheet(
    path: Path,
    book: CalamineWorkbook,
    wanted: Wanted,
    without_header: Sequence[str],
    asked: str | None,
) -> Table:
    names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    chosen = [name for name in names if asked is None or name.casefold() == asked.casefold()]
    if not chosen:
        raise InputError(f"{path} has no sheet {asked!r}; choose from {', '.join(names)}")
    sheets, errors = _open_sheets(path, book, chosen)
    found = [(sheet, hit) for sheet in sheets if (hit := wanted.find_header(sheet.records()))]
    if others := [sheet.name for sheet, _ in found[1:]] + list(errors) * bool(found):
        read = found[0][0].name
        log.warning("%s: reading sheet %r, and not %s", path, read, ", ".join(map(repr, others)))
    if not found:
        if errors:
            raise next(iter(errors.values()))
        tops = [(sheet, likeliest_header(sheet.records())) for sheet in sheets]
        sheet, top = max(tops, key=lambda pair: filled(pair[1]))
        if not without_header or filled(top) < len(wanted.required):
            raise wanted.missing_from(path, top)
        margin = next(index for index, cell in enumerate(top) if filled([cell]))
        found = [(sheet, fake_header(without_header, margin))]
    sheet, (header, positions) = found[0]
    header = header._replace(cells=[*header.cells, *[None] * (sheet.width - len(header.cells))])
    table = grid_table(path, header, positions, sheet.records, "row")
    earlier, _ = _open_sheets(path, book, names[: names.index(sheet.name)] if asked else [])
    is_default = not any(wanted.find_header(other.records()) for other in earlier)
    return table if is_default else replace(table, chosen_sheet=sheet.name)


def _open_sheets(
    path: Path, book: CalamineWorkbook, names: Sequence[str]
) -> tuple[list[_Sheet], dict[str, CalamineError]]:
    """Return the sheets that can be read, and the errors of the others, which may be unused."""
    sheets, errors = [], {}
    for name in names:
        try:
            sheets.append(_open_sheet(path, book, name))
        except CalamineError as error:
            errors[name] = error
    return sheets, errors


def _open_sheet(path: Path, book: CalamineWorkbook, name: str) -> _Sheet:
    # Calamine is ten times as fast as openpyxl, but holds every empty cell up to the farthest.
    if (extent := xlsx_extent(path, name)) and extent.is_mostly_empty:
        return _Sheet(name, partial(_streamed_rows, path, name), extent.width, extent.merges)
    merges = ods_merges(path, name)
    sheet = book.get_sheet_by_name(name, load_merged_cells=merges is None)
    if merges is None:
        ranges = sheet.merged_cell_ranges
        merges = [Merge(top + 1, bottom + 1, left) for (top, left), (bottom, _) in ranges]
    return _Sheet(name, partial(_loaded_rows, sheet), sheet.end[1] + 1 if sheet.end else 0, merges)


def _loaded_rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[object]]]:
    if sheet.end:
        for number, row in enumerate(sheet.iter_rows(preserve_errors=True, empty_as_none=True), 1):
            if filled(row):
                yield number, [*[None] * (sheet.end[1] + 1 - len(row)), *map(_cell, row)]


def _streamed_rows(path: Path, name: str) -> Iterator[tuple[int, list[object]]]:
    import openpyxl

    with path.open("rb") as file:
        sheet = openpyxl.load_workbook(file, read_only=True, data_only=True)[name]
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
            if row and filled(row):
                yield number, list(map(_cell, row))


def _cell(cell: object) -> object:
    if isinstance(cell, CellError):
        return cell.value
    # A workbook has one type for all numbers, and one for dates with or without a time.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**63:
        return int(cell)
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date()
    return cell
