"""JSON Lines, or one JSON array of objects."""

import json
from collections.abc import Iterator
from pathlib import Path

from tempocut.common.decoding import open_text
from tempocut.common.errors import InputError
from tempocut.common.tables.table import Record, Table, Wanted


def read_json_lines(path: Path, wanted: Wanted) -> Table:
    """Read a file whose columns are all the keys that its objects have."""
    with open_text(path) as file:
        is_array = file.read(1000).lstrip().startswith("[")
    values = _items if is_array else _lines
    columns = list(
        dict.fromkeys(key for _, value in values(path) if isinstance(value, dict) for key in value)
    )
    if not columns and any(values(path)):
        raise InputError(f"{path} is not JSON Lines; write one JSON object on each line")
    positions = wanted.locate(columns)
    if positions is None:
        raise wanted.missing_from(path, columns)

    def records() -> Iterator[Record]:
        for number, value in values(path):
            if isinstance(value, dict):
                yield Record(number, [value.get(column) for column in columns])
            else:
                yield Record(number, [None] * len(columns), "it is not a whole JSON object")

    return Table(path, columns, positions, records, "item" if is_array else "line")


def _lines(path: Path) -> Iterator[tuple[int, object]]:
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.strip() and not line.startswith(("#", "//", "```")):
                try:
                    yield number, json.loads(line, strict=False)
                except (ValueError, RecursionError):
                    yield number, None


def _items(path: Path) -> Iterator[tuple[int, object]]:
    with open_text(path) as file:
        try:
            return enumerate(json.load(file, strict=False), 1)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{path} is not valid JSON ({error}); write one JSON object on each line"
            ) from error
