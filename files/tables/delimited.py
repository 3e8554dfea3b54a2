"""CSV and TSV, with any separator."""

import csv
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile, islice
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.paths import kind_suffix
from tempocut.common.progress import log
from tempocut.files.decoding import LONGEST_LINE, lines_of, open_text
from tempocut.files.pipes import shown
from tempocut.files.tables.table import (
    ROWS_SEARCHED_FOR_HEADER,
    Record,
    Table,
    Wanted,
    fake_header,
    filled,
    grid_table,
    is_comment,
    likeliest_header,
)

_MOST_SEPARATORS = 2_000_000
_MOST_LINES_IN_A_ROW = 1_000_000


def read_delimited(
    path: Path, wanted: Wanted, without_header: Sequence[str], encoding: str | None
) -> Table:
    """Read a file with the separator that splits its header into the most columns."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
    separators = "\t,;|" if kind_suffix(path) in (".tsv", ".tab") else ",\t;|"
    readers = [_Dialect(path, encoding, separator) for separator in separators]
    found = [(reader, *hit) for reader in readers if (hit := wanted.find_header(reader.records()))]
    if found:
        reader, header, positions = max(found, key=lambda hit: len(hit[1].cells))
        spaced = len(header.cells) > 1 and all(str(c)[:1] == " " for c in header.cells[1:])
        if spaced:
            header = Record(header.number, [str(cell).strip(' "') for cell in header.cells])
        reader = replace(reader, width=len(header.cells), spaced=spaced)
        return grid_table(path, header, positions, reader.fitted_records, "line")
    reader = max(readers, key=_Dialect.count_split_rows)
    first = likeliest_header(reader.records())
    if not without_header or len(first) < len(wanted.required) or not first:
        raise wanted.missing_from(path, first)
    reader = replace(reader, width=len(first))
    return grid_table(
        path, *fake_header(without_header), lambda: dropwhile(is_comment, reader.records()), "line"
    )


@dataclass(frozen=True)
class _Dialect:
    """One way to read a file. Its `width` is 0 until the header is found."""

    path: Path
    encoding: str | None
    separator: str
    width: int = 0
    spaced: bool = False
    # A table is read several times, and the warning is given once.
    warned_lines: set[int] = field(default_factory=set)

    def count_split_rows(self) -> int:
        return sum(len(row.cells) > 1 for row in islice(self.records(), ROWS_SEARCHED_FOR_HEADER))

    def fitted_records(self) -> Iterator[Record]:
        """Yield records of at most `width` cells. Any extra cells are joined into the last one."""
        width = self.width
        for record in self.records():
            if len(record.cells) <= width or not filled(record.cells[width:]):
                yield record
                continue
            rest = self.separator.join(map(str, record.cells[width - 1 :]))
            problem = (
                f"it has {len(record.cells)} cells under {width} columns; "
                f"put quotes around any cell that holds {self.separator!r}"
            )
            cells = [*record.cells[: width - 1], rest]
            yield Record(record.number, cells, problem if width > 1 else None)

    def records(self) -> Iterator[Record]:
        """Yield the records, so that a stray quotation mark spoils no line but its own."""
        with open_text(self.path, self.encoding) as file:
            lines = lines_of(file, self.path)
            taken: list[str] = []
            pushed_back: deque[str] = deque()
            number = 1

            def take() -> str:
                line = pushed_back.popleft() if pushed_back else next(lines, "")
                if len(line) > _MOST_SEPARATORS and line.count(self.separator) > _MOST_SEPARATORS:
                    raise InputError(
                        f"{shown(self.path)} has a line with over {_MOST_SEPARATORS:,} of "
                        f"{self.separator!r}; split it into shorter ones"
                    )
                if len(taken) > _MOST_LINES_IN_A_ROW:
                    raise self._endless_quote(number)
                if line:
                    taken.append(line)
                return line

            while line := pushed_back.popleft() if pushed_back else next(lines, ""):
                if '"' not in line and not self.spaced and len(line) <= _MOST_SEPARATORS:
                    plain = line.rstrip("\r\n")
                    yield Record(number, plain.split(self.separator) if plain else [])
                    number += 1
                    continue
                pushed_back.appendleft(line)
                taken.clear()
                reader = csv.reader(
                    iter(take, ""),
                    delimiter=self.separator,
                    skipinitialspace=self.spaced,
                    strict=True,
                )
                try:
                    cells = next(reader, None)
                except csv.Error as error:
                    if "field limit" in str(error):
                        raise self._endless_quote(number) from None
                    cells = None
                if len(taken) > 1 and self.width and self._are_rows(taken, number, cells):
                    cells = None
                if cells is None:
                    cells = taken[0].rstrip("\r\n").split(self.separator)
                    pushed_back.extendleft(reversed(taken[1:]))
                    del taken[1:]
                yield Record(number, cells)
                number += len(taken)

    def _are_rows(self, lines: list[str], number: int, cells: list[str] | None) -> bool:
        """Say whether lines read as one quoted cell are really rows, joined by a stray quote."""
        if cells is not None:
            widths = {line.count(self.separator) + 1 for line in lines if line.strip()}
            # Many programs write TSV with no quoting at all.
            is_valid = len(cells) == self.width and self.separator != "\t"
            if is_valid or self.width == 1 or widths != {self.width}:
                return False
        if not self.warned_lines:
            log.warning(
                "%s, line %d: a quotation mark is not closed, so it is read as part of the text",
                *(shown(self.path), number),
            )
        self.warned_lines.add(number)
        return True

    def _endless_quote(self, number: int) -> InputError:
        return InputError(
            f"{shown(self.path)}, line {number}: a quoted cell runs past {LONGEST_LINE:,} "
            f"characters or {_MOST_LINES_IN_A_ROW:,} lines; close its quotation mark, or split it"
        )
