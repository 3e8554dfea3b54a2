"""A table, whatever its format, and the search for its header."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.files.pipes import shown
from tempocut.files.tables.cells import cell_text

ROWS_SEARCHED_FOR_HEADER = 50

_MOST_COLUMNS = 16_384
# A number, a date or a sentence cannot be a column's name.
_VALUE = re.compile(r"[\d\s.,:/+-]+|.*[.!]")


class Record(NamedTuple):
    """The cells of one line or row of a file, with the reason if they cannot be trusted."""

    number: int
    cells: Sequence[object]
    problem: str | None = None


class TableRow(NamedTuple):
    """A row with one cell for each column. `problem` says why it could not be read whole."""

    number: int
    cells: Sequence[object]
    problem: str | None
    positions: Mapping[str, int]

    def get(self, column: str) -> object:
        """Return the cell of a wanted column as it was, or None if the table lacks the column."""
        return self.cells[self.positions[column]] if column in self.positions else None

    def text(self, column: str) -> str:
        """Return the cell of a wanted column as text, without the spaces around it."""
        at = self.positions.get(column)
        return "" if at is None else cell_text(self.cells[at]).strip()


@dataclass(frozen=True)
class Table:
    """A file's rows, read afresh as a stream each time that it is iterated."""

    path: Path
    columns: list[str]
    positions: dict[str, int]
    records: Callable[[], Iterable[Record]]
    unit: str = "row"
    # A workbook's sheet, if it is not the one that would be read by default.
    chosen_sheet: str | None = None

    def __iter__(self) -> Iterator[TableRow]:
        return (TableRow(*record, self.positions) for record in self.records())

    def where(self, row: TableRow) -> str:
        """Name a row for a message, as in `seeds.tsv, line 7`."""
        return f"{shown(self.path)}, {self.unit} {row.number}"


@dataclass(frozen=True)
class Wanted:
    """The columns that a caller asks for, each with the names that it may go by."""

    required: Mapping[str, Sequence[str]]
    optional: Mapping[str, Sequence[str]]

    def locate(self, header: Sequence[object]) -> dict[str, int] | None:
        """Return where the wanted columns are, or None if a required one is missing."""
        written = [cell_text(cell) for cell in header]
        loose = [_normalised(name) for name in written]
        positions = {}
        for column, names in {**self.required, **self.optional}.items():
            for name in names:
                if (key := _normalised(name)) in loose:
                    positions[column] = written.index(name) if name in written else loose.index(key)
                    break
        return positions if positions.keys() >= self.required.keys() else None

    def find_header(self, records: Iterable[Record]) -> tuple[Record, dict[str, int]] | None:
        """Return the header with its wanted columns, passing over titles and notes above it."""
        top = (row for row in islice(records, ROWS_SEARCHED_FOR_HEADER) if filled(row.cells))
        above: list[_SkippedRow] = []
        for record, following in pairwise(chain(top, [Record(sys.maxsize, [])])):
            positions = self.locate(record.cells[:_MOST_COLUMNS])
            if positions and (len(positions) > 1 or _heads_a_table(record, above, following)):
                return record, positions
            if not is_comment(record):
                is_prose = " " in cell_text(record.cells[0]).strip()
                above.append(_SkippedRow(record.number, filled(record.cells), is_prose))
        return None

    def missing_from(self, path: Path, header: Sequence[object]) -> InputError:
        """Return the error for a table that lacks a required column."""
        if not filled(header):
            return InputError(f"{shown(path)} is empty; check how it was saved")
        lacking = [
            repr(names[0])
            for column, names in self.required.items()
            if Wanted({column: names}, {}).locate(header) is None
        ] or [repr(names[0]) for names in self.required.values()]
        names = islice((cell for cell in header if cell is not None), 20)
        found = ", ".join(repr(cell_text(cell)[:30]) for cell in names)
        return InputError(
            f"{shown(path)} has no column {' or '.join(lacking)} (it has {found}); "
            "name the columns in a header row"
        )


class _SkippedRow(NamedTuple):
    """What the search for a header remembers of a row that it has passed."""

    number: int
    width: int
    is_prose: bool


def _heads_a_table(record: Record, above: Sequence[_SkippedRow], following: Record) -> bool:
    """Say whether a row is a header below titles, not a data row that contains a column's name."""
    if not above:
        return True
    is_set_apart = record.number - above[-1].number > following.number - record.number
    width, widest = filled(record.cells), max(row.width for row in above)
    if widest == 1:
        return width > 1 or is_set_apart or (above[0].is_prose and len(above) <= 3)
    if any(_VALUE.fullmatch(cell_text(cell).strip()) for cell in record.cells):
        return False
    return width > widest or (is_set_apart and sum(row.width >= width for row in above) == 1)


def grid_table(
    path: Path,
    header: Record,
    positions: dict[str, int],
    records: Callable[[], Iterable[Record]],
    unit: str,
) -> Table:
    """Make a table of the records below a header, less blank rows and unnamed empty columns."""

    def is_row(record: Record) -> bool:
        # Under a single column, programs write `""` to tell an empty cell from a blank line.
        return any(map(_is_filled, record.cells)) or (
            len(header.cells) == 1 and record.cells == [""]
        )

    def body() -> Iterator[Record]:
        return (row for row in records() if row.number > header.number and is_row(row))

    names = [cell_text(cell) for cell in header.cells]
    unused = {index for index, name in enumerate(names) if not name.strip()}
    for record in body():
        if not unused:
            break
        unused -= {at for at, cell in enumerate(record.cells) if at in unused and filled([cell])}
    kept = [index for index in range(len(names)) if index not in unused]

    def rows() -> Iterator[Record]:
        for record in body():
            number, cells, problem = record
            if unused or len(cells) != len(kept):
                cells = [cells[at] if at < len(cells) else None for at in kept]
                record = Record(number, cells, problem)
            yield record

    moved = {column: kept.index(index) for column, index in positions.items()}
    return Table(path, [names[index] for index in kept], moved, rows, unit)


def fake_header(columns: Sequence[str], margin: int = 0) -> tuple[Record, dict[str, int]]:
    """Make up a header for a file that has none, starting after `margin` empty columns."""
    positions = {column: index for index, column in enumerate(columns, margin)}
    return Record(0, [*[None] * margin, *columns]), positions


def likeliest_header(records: Iterable[Record]) -> Sequence[object]:
    """Return the first of the widest rows at the top, to show in a message."""
    top = islice(records, ROWS_SEARCHED_FOR_HEADER)
    rows = (record.cells for record in top if filled(record.cells) and not is_comment(record))
    return max(islice(rows, 3), key=filled, default=[])


def filled(cells: Iterable[object]) -> int:
    """Count the cells that hold something."""
    return sum(map(_is_filled, cells))


def _is_filled(cell: object) -> bool:
    return bool(cell.strip()) if isinstance(cell, str) else cell is not None


def is_comment(record: Record) -> bool:
    """Say whether a record starts with `#`."""
    return bool(record.cells) and cell_text(record.cells[0]).startswith("#")


def _normalised(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, folded)) or folded
