"""Parquet."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pyarrow
import pyarrow.parquet

from tempocut.common.batching import sized_batches
from tempocut.common.errors import InputError
from tempocut.files.decoding import refuse_bomb
from tempocut.files.tables import cell_text, is_parquet
from tempocut.files.tables.table import Record, Table, Wanted

_ROWS_READ_AT_ONCE = 2048
_CHARACTERS_IN_ROW_GROUP = 8_000_000
_ROWS_IN_ROW_GROUP = 20_000
_TYPES: dict[frozenset[type], pyarrow.DataType] = {
    frozenset({bool}): pyarrow.bool_(),
    frozenset({int}): pyarrow.int64(),
    frozenset({float}): pyarrow.float64(),
    frozenset({int, float}): pyarrow.float64(),
    frozenset({datetime.date}): pyarrow.date32(),
    frozenset({datetime.time}): pyarrow.time64("us"),
    frozenset({datetime.timedelta}): pyarrow.duration("us"),
    frozenset({datetime.datetime}): pyarrow.timestamp("us"),
    frozenset({datetime.date, datetime.datetime}): pyarrow.timestamp("us"),
}


def read_parquet(path: Path, wanted: Wanted) -> Table:
    """Read a file a batch of rows at a time."""
    try:
        columns = pyarrow.parquet.read_schema(path).names
        metadata = pyarrow.parquet.read_metadata(path)
    except pyarrow.ArrowException as error:
        raise _broken(path) from error
    sizes = [metadata.row_group(at).total_byte_size for at in range(metadata.num_row_groups)]
    refuse_bomb(path, path.stat().st_size, max(sizes, default=0))
    fitting = _CHARACTERS_IN_ROW_GROUP * metadata.num_rows // (sum(sizes) + 1)
    at_once = min(fitting + 1, _ROWS_READ_AT_ONCE)
    positions = wanted.locate(columns)
    if positions is None:
        raise wanted.missing_from(path, columns)

    def records() -> Iterator[Record]:
        batches = _batches(path, at_once)
        rows = (row for batch in batches for row in zip(*map(_cells, batch), strict=True))
        return (Record(number, cells) for number, cells in enumerate(rows, 1))

    return Table(path, columns, positions, records)


def stored_types(paths: Sequence[Path]) -> list[pyarrow.DataType] | None:
    """Return the types of the columns of some files, if all are Parquet and have the same."""
    if not all(map(is_parquet, paths)):
        return None
    first, *others = map(pyarrow.parquet.read_schema, paths)
    return list(first.types) if all(first.equals(other) for other in others) else None


def inferred_types(rows: Iterable[Sequence[object]], width: int) -> list[pyarrow.DataType]:
    """Return for each column the type that holds all its cells exactly, or else text."""
    kinds: list[set[type]] = [set() for _ in range(width)]
    largest = [0] * width
    for row in rows:
        for index, cell in enumerate(row):
            if cell is not None:
                kinds[index].add(str if getattr(cell, "tzinfo", None) else type(cell))
            if isinstance(cell, int):
                largest[index] = max(largest[index], abs(cell))
    return [
        _TYPES.get(frozenset(kind), pyarrow.string())
        if size < 2 ** (53 if float in kind else 63)
        else pyarrow.string()
        for kind, size in zip(kinds, largest, strict=True)
    ]


def write_parquet(
    path: Path,
    columns: Sequence[str],
    types: Sequence[pyarrow.DataType | type],
    rows: Iterable[Sequence[object]],
) -> None:
    """Write rows a group at a time. A column's type may be Python's."""
    types = [
        _TYPES.get(frozenset({it}), pyarrow.string()) if isinstance(it, type) else it
        for it in types
    ]
    schema = pyarrow.schema(zip(columns, types, strict=True))
    with pyarrow.parquet.ParquetWriter(path, schema) as writer:
        for group in sized_batches(rows, _characters, _CHARACTERS_IN_ROW_GROUP, _ROWS_IN_ROW_GROUP):
            arrays = list(map(_array, zip(*group, strict=True), types))
            writer.write_batch(pyarrow.record_batch(arrays, schema=schema))


def _characters(row: Sequence[object]) -> int:
    return sum(len(cell) for cell in row if isinstance(cell, str))


def _array(cells: Sequence[object], kind: pyarrow.DataType) -> pyarrow.Array:
    # Plain dates and nanoseconds become timestamps only by way of text.
    via_text = pyarrow.types.is_timestamp(kind) and not all(
        isinstance(cell, datetime.datetime | None) for cell in cells
    )
    if via_text or pyarrow.types.is_string(kind):
        texts = [None if cell is None else cell_text(cell) for cell in cells]
        return pyarrow.array(texts, pyarrow.string()).cast(kind)
    return pyarrow.array(cells, kind)


def _batches(path: Path, rows: int) -> Iterator[pyarrow.RecordBatch]:
    with pyarrow.parquet.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
        try:
            yield from file.iter_batches(rows, use_threads=False)
        except (pyarrow.ArrowException, OSError) as error:
            raise _broken(path) from error


def _broken(path: Path) -> InputError:
    return InputError(f"{path} is not a whole Parquet file; export it again")


def _cells(column: pyarrow.Array) -> list[object]:
    if pyarrow.types.is_timestamp(column.type) and column.type.unit == "ns":
        try:
            column = column.cast(pyarrow.timestamp("us", column.type.tz))
        except pyarrow.ArrowInvalid:
            # Python's times stop at microseconds, and text loses nothing.
            column = column.cast(pyarrow.string())
    return list(column.to_pylist())
