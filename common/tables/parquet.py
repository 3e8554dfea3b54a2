"""Parquet."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow
import pyarrow.parquet

from tempocut.common.errors import InputError
from tempocut.common.tables.table import Record, Table, Wanted

ROWS_IN_BATCH = 8192


def read_parquet(path: Path, wanted: Wanted) -> Table:
    """Read a file a batch of rows at a time."""
    try:
        columns = pyarrow.parquet.read_schema(path).names
    except pyarrow.ArrowException as error:
        raise InputError(f"{path} is not a whole Parquet file; export it again") from error
    positions = wanted.locate(columns)
    if positions is None:
        raise wanted.missing_from(path, columns)

    def records() -> Iterator[Record]:
        rows = (row for batch in batches(path) for row in zip(*map(_cells, batch), strict=True))
        return (Record(number, cells) for number, cells in enumerate(rows, 1))

    return Table(path, columns, positions, records)


def batches(path: Path) -> Iterator[pyarrow.RecordBatch]:
    """Yield a file's rows in their own types."""
    with pyarrow.parquet.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
        yield from file.iter_batches(ROWS_IN_BATCH, use_threads=False)


def _cells(column: pyarrow.Array) -> list[object]:
    if pyarrow.types.is_timestamp(column.type) and column.type.unit == "ns":
        try:
            column = column.cast(pyarrow.timestamp("us", column.type.tz))
        except pyarrow.ArrowInvalid:
            # Python's times stop at microseconds, and text loses nothing.
            column = column.cast(pyarrow.string())
    return list(column.to_pylist())
