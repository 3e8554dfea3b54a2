"""Results in each format."""

import gzip
import io
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TextIO

from tempocut.common.atomic import atomic_path
from tempocut.common.paths import is_gzipped, output_path
from tempocut.files.tables import cell_text, write_delimited
from tempocut.files.tables.json_lines import json_line
from tempocut.inputs.collection import TextCollection
from tempocut.options import Format
from tempocut.outputs.destination import Destination
from tempocut.outputs.layouts import (
    TABLES,
    Report,
    TextResult,
    as_objects,
    result_table,
    table_columns,
    unique_names,
)
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.tml import to_timeml

_NOT_IN_FILE_NAMES = re.compile(r'^\.|[\x00-\x1f/\\:*?"<>|]')
_LONGEST_NAME_IN_BYTES = 200


def write_results(
    results: Iterable[TextResult],
    texts: TextCollection,
    report: Report,
    target: Destination,
    drafts: Path | None,
) -> None:
    """Write the results. With a `drafts` folder, write there and then move them into place."""
    path = target.path
    if path is None or drafts is None:
        _write(path, target.format, results, texts, report)
    elif target.is_folder:
        names = _write_timeml_files(drafts, results)
        path.mkdir(exist_ok=True)
        for place in [output_path(path / name) for name in names]:
            shutil.move(drafts / place.name, place)
    else:
        _write(drafts / path.name, target.format, results, texts, report)
        with atomic_path(path) as place:
            (drafts / path.name).replace(place)


def _write(
    path: Path | None,
    format: Format,
    results: Iterable[TextResult],
    texts: TextCollection,
    report: Report,
) -> None:
    if format in TABLES and not (format is Format.JSONL and report.blank_record):
        kept, added = table_columns(texts, report)
        own = _input_types(texts) if format is Format.PARQUET else ()
        types = [*(kind for at, kind in enumerate(own) if at in kept), *added.values()]
        write_table(path, format, *result_table(results, texts, report), types)
        return
    with _text_stream(path) as out:
        if format is Format.JSONL:
            out.writelines(map(json_line, as_objects(results, texts, report)))
        elif format is Format.TIMEML:
            out.writelines(map(to_timeml, _documents(results)))
        elif format is Format.HTML:
            out.writelines(_page(results, texts))
        else:
            from rich.console import Console

            console = Console(file=out, soft_wrap=True)
            for result in results:
                for line in () if result.error else report.lines(result):
                    console.print(line)


def write_table(
    path: Path | None,
    format: Format,
    columns: list[str],
    rows: Iterable[Sequence[object]],
    types: Sequence[object],
) -> None:
    """Write a table, to standard output if there is no path. Only Parquet needs the `types`."""
    if path and format is Format.PARQUET:
        from tempocut.files.tables.parquet import write_parquet

        write_parquet(path, unique_names(columns), types, rows)
    elif path and format is Format.XLSX:
        from tempocut.files.tables.workbook_writer import write_workbook

        write_workbook(path, columns, rows)
    else:
        with _text_stream(path) as out:
            if format is Format.JSONL:
                names = unique_names(columns)
                out.writelines(json_line(dict(zip(names, row, strict=True))) for row in rows)
            else:
                write_delimited(out, chain([columns], rows), "\t" if format is Format.TSV else ",")


def _input_types(texts: TextCollection) -> Sequence[object]:
    """Return Parquet's types for the input's columns: as stored, or else inferred."""
    from tempocut.files.tables.parquet import inferred_types, stored_types

    stored = stored_types([source.path for source in texts.sources])
    return stored or inferred_types((text.cells for text in texts), len(texts.columns))


def _page(results: Iterable[TextResult], texts: TextCollection) -> Iterable[str]:
    from tempocut.timeml.formats.page import PageText, to_page

    shown = {at for role in ("id", "date", "text") for at in texts.column_indexes(role)}
    others = {name: at for at, name in enumerate(unique_names(texts.columns)) if at not in shown}
    return to_page(
        PageText(
            result.document,
            {name: cell_text(result.text.cells[at]) for name, at in others.items()},
            result.error,
        )
        for result in results
    )


@contextmanager
def _text_stream(path: Path | None) -> Iterator[TextIO]:
    if path:
        opener = gzip.open if is_gzipped(path) else open
        with opener(path, "wt", encoding="utf-8", errors="replace", newline="") as file:
            yield file
    else:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
        yield sys.stdout
        sys.stdout.flush()


def _write_timeml_files(folder: Path, results: Iterable[TextResult]) -> list[str]:
    """Write a file for each text, named by its id. A name that is taken gets a number."""
    repeats: dict[str, int] = {}
    for document in _documents(results):
        stem = _NOT_IN_FILE_NAMES.sub("_", document.id).encode(errors="replace")
        name = plain = stem[:_LONGEST_NAME_IN_BYTES].decode(errors="ignore")
        while (folder / f"{name}.tml").exists():
            repeats[plain] = repeats.get(plain, 1) + 1
            name = f"{plain}-{repeats[plain]}"
        (folder / f"{name}.tml").write_bytes(to_timeml(document).encode())
    return [path.name for path in folder.iterdir()]


def _documents(results: Iterable[TextResult]) -> Iterator[Document]:
    return (result.document for result in results if not result.error)
