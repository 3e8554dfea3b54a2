"""JSON Lines, or one JSON array of objects."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.files.decoding import LONGEST_LINE, lines_of, open_text
from tempocut.files.pipes import shown
from tempocut.files.tables.cells import cell_text
from tempocut.files.tables.table import Record, Table, Wanted

_CHUNK = 1 << 20
_GAP = re.compile(r"\s*[\[,]\s*")
_END = re.compile(r"\s*(\[\s*)?\]\s*\Z")
_LENIENT = json.JSONDecoder(strict=False)
_STRICT = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=cell_text)


def read_json_lines(path: Path, wanted: Wanted, encoding: str | None) -> Table:
    """Read a file whose columns are all the keys that its objects have."""
    with open_text(path, encoding) as file:
        is_array = file.read(1000).lstrip().startswith("[")
    values = partial(_items if is_array else _lines, path, encoding)
    columns = list(
        dict.fromkeys(key for _, value in values() if isinstance(value, dict) for key in value)
    )
    if not columns and any(values()):
        raise InputError(f"{shown(path)} is not JSON Lines; write one JSON object on each line")
    positions = wanted.locate(columns)
    if positions is None:
        raise wanted.missing_from(path, columns)

    def records() -> Iterator[Record]:
        for number, value in values():
            if isinstance(value, dict):
                yield Record(number, [value.get(column) for column in columns])
            else:
                yield Record(number, [None] * len(columns), "it is not a whole JSON object")

    return Table(path, columns, positions, records, "item" if is_array else "line")


def json_line(row: Mapping[str, object]) -> str:
    """Return a row as one line of strict JSON, in which a number that is not finite is null."""
    try:
        line = _STRICT.encode(row)
    except ValueError:
        loose = json.dumps(row, default=cell_text)
        line = _STRICT.encode(json.loads(loose, parse_constant=lambda _: None))
    # Some readers end a line at these too.
    for ending in "\x85\u2028\u2029":
        line = line.replace(ending, f"\\u{ord(ending):04x}")
    return line + "\n"


def _without_lone_surrogates(value: object, source: str) -> object:
    """Replace lone surrogates, as in a post cut off mid-emoji, since UTF-8 cannot encode them."""
    if "\\ud" not in source and "\\uD" not in source:
        return value
    units = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass")
    return json.loads(units.decode("utf-16", "replace"))


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[int, object]]:
    with open_text(path, encoding) as file:
        for number, line in enumerate(lines_of(file, path), 1):
            if line.strip() and not line.startswith(("#", "//", "```")):
                try:
                    value = _without_lone_surrogates(_LENIENT.decode(line), line)
                except (ValueError, RecursionError):
                    value = None
                yield number, value


def _items(path: Path, encoding: str | None) -> Iterator[tuple[int, object]]:
    """Yield the items of an array, with about one of them in memory at a time."""
    with open_text(path, encoding) as file:
        text, at, number = file.read(_CHUNK).lstrip(), 0, 1
        while not (_END.match(text, at) and not file.read(_CHUNK).strip()):
            try:
                if not (gap := _GAP.match(text, at)):
                    raise ValueError("expected a comma")
                value, end = _LENIENT.raw_decode(text, gap.end())
            except (ValueError, RecursionError) as error:
                held = len(text) - at
                if held > LONGEST_LINE or not (more := file.read(max(held, _CHUNK))):
                    raise InputError(
                        f"{shown(path)}, item {number} is not valid JSON of at most "
                        f"{LONGEST_LINE:,} characters; write one JSON object on each line"
                    ) from error
                text, at = text[at:] + more, 0
                continue
            yield number, _without_lone_surrogates(value, text[at:end])
            at, number = end, number + 1
