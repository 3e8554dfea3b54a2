"""Results in each format."""

import gzip
import io
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TextIO

from tempocut.common.atomic import atomic_path
from tempocut.common.paths import is_gzipped, output_path
from tempocut.files.tables import cell_text, write_delimited
from tempocut.files.tables.json_lines import json_line
from tempocut.files.tables.table_formats import is_parquet
from tempocut.inputs.collection import TextCollection
from tempocut.options import Format
from tempocut.outputs.destination import Destination
from tempocut.outputs.layouts import Report, as_objects, distinct, layout
from tempocut.outputs.text_result import TextResult
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.tml import to_timeml

_NOT_IN_FILE_NAMES = re.compile(r'^\.|[\x00-\x1f/\\:*?"<>|]')
_LONGEST_NAME_IN_BYTES = 200
_SEPARATORS = {Format.CSV: ",", Format.TSV: "\t"}


@dataclass(frozen=True)
class ResultWriter:
    """Writes the results of one run."""

    texts: TextCollection
    report: Report
    target: Destination

    def write(self, results: Iterable[TextResult], drafts: Path | None) -> None:
        """Write to the destination: if a folder for `drafts` is given, only once it is whole."""
        path = self.target.path
        if path is None:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
            self._to_stream(sys.stdout, results)
            sys.stdout.flush()
        elif drafts is None:
            self._to_file(path, results)
        elif self.target.is_folder:
            names = _write_timeml_files(drafts, results)
            path.mkdir(exist_ok=True)
            for place in [output_path(path / name) for name in names]:
                shutil.move(drafts / place.name, place)
        else:
            self._to_file(drafts / path.name, results)
            with atomic_path(path) as place:
                (drafts / path.name).replace(place)

    def _to_file(self, path: Path, results: Iterable[TextResult]) -> None:
        if self.target.format is Format.PARQUET:
            self._parquet(path, results)
        elif self.target.format is Format.XLSX:
            from tempocut.files.tables.workbook_writer import write_workbook

            table = layout(self.texts, self.report)
            write_workbook(path, table.columns, table.rows(results))
        else:
            with _text_file(path) as out:
                self._to_stream(out, results)

    def _to_stream(self, out: TextIO, results: Iterable[TextResult]) -> None:
        match self.target.format:
            case Format.TEXT:
                self._terminal(out, results)
            case Format.TIMEML:
                out.writelines(map(to_timeml, _documents(results)))
            case Format.HTML:
                self._page(out, results)
            case Format.JSONL:
                objects = as_objects(results, self.texts, self.report)
                out.writelines(map(json_line, objects))
            case _:
                table = layout(self.texts, self.report)
                separator = _SEPARATORS[self.target.format]
                write_delimited(out, chain([table.columns], table.rows(results)), separator)

    def _parquet(self, path: Path, results: Iterable[TextResult]) -> None:
        from tempocut.files.tables.parquet import fitting_types, stored_types, write_parquet

        table = layout(self.texts, self.report)
        paths = [source.path for source in self.texts.sources]
        own = (stored_types(paths) if all(map(is_parquet, paths)) else None) or fitting_types(
            (text.cells for text in self.texts), len(self.texts.columns)
        )
        added = fitting_types([[kind() for kind in table.added.values()]], len(table.added))
        types = [*(own[index] for index in table.kept), *added]
        write_parquet(path, distinct(table.columns), types, table.rows(results))

    def _page(self, out: TextIO, results: Iterable[TextResult]) -> None:
        from tempocut.timeml.formats.page import PageText, to_page

        shown = {at for role in ("id", "date", "text") for at in self.texts.places_of(role)}
        columns = enumerate(distinct(self.texts.columns))
        others = {name: at for at, name in columns if at not in shown}
        texts = (
            PageText(
                result.document,
                {name: cell_text(result.text.cells[at]) for name, at in others.items()},
                result.error,
            )
            for result in results
        )
        out.writelines(to_page(texts))

    def _terminal(self, out: TextIO, results: Iterable[TextResult]) -> None:
        from rich.console import Console

        console = Console(file=out, soft_wrap=True)
        for result in results:
            for line in () if result.error else self.report.lines(result):
                console.print(line)


def write_table(
    path: Path, format: Format, columns: dict[str, type], rows: Iterable[Sequence[object]]
) -> None:
    """Write a table whose columns have the given names and types."""
    if format is Format.PARQUET:
        from tempocut.files.tables.parquet import fitting_types, write_parquet

        types = fitting_types([[kind() for kind in columns.values()]], len(columns))
        write_parquet(path, list(columns), types, rows)
    elif format is Format.XLSX:
        from tempocut.files.tables.workbook_writer import write_workbook

        write_workbook(path, list(columns), rows)
    else:
        with _text_file(path) as out:
            if format is Format.JSONL:
                out.writelines(json_line(dict(zip(columns, row, strict=True))) for row in rows)
            else:
                write_delimited(out, chain([list(columns)], rows), _SEPARATORS[format])


def _text_file(path: Path) -> TextIO:
    opener = gzip.open if is_gzipped(path) else open
    return opener(path, "wt", encoding="utf-8", errors="replace", newline="")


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
