"""Where results go and in what format, checked before any work is done."""

import os
import stat
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import StrPath, is_gzipped, kind_suffix, output_path
from tempocut.files.pipes import PIPE
from tempocut.inputs.collection import TextCollection
from tempocut.options import Format
from tempocut.outputs.layouts import TABLES, Report

MOST_TEXTS_ON_A_PAGE = 10_000

_SUFFIXES = {f".{format}": format for format in Format} | {
    ".json": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".tml": Format.TIMEML,
    ".xml": Format.TIMEML,
    ".htm": Format.HTML,
    ".txt": Format.TEXT,
}
_OTHER_ARCHIVES = (".zip", ".bz2", ".xz", ".zst", ".7z")
_BINARY = (Format.PARQUET, Format.XLSX)


@dataclass(frozen=True)
class Destination:
    """A file, a folder of TimeML files or, with no path, standard output."""

    path: Path | None
    format: Format

    @property
    def is_folder(self) -> bool:
        """Whether each text gets a TimeML file of its own."""
        if self.path is None or self.format is not Format.TIMEML or self.is_device:
            return False
        names_a_file = is_gzipped(self.path) or _SUFFIXES.get(kind_suffix(self.path)) is self.format
        return self.path.is_dir() or not names_a_file

    @property
    def is_device(self) -> bool:
        """Whether the path is a pipe or the like, which cannot be replaced."""
        path = self.path
        return path is not None and path.exists() and not (path.is_file() or path.is_dir())

    @property
    def is_terminal(self) -> bool:
        """Whether the results are shown as they come."""
        return self.path is None and sys.stdout.isatty()

    def check(self, texts: TextCollection) -> None:
        """Refuse more texts than the format holds, and an output that would overwrite an input."""
        if self.format is Format.TIMEML and not self.is_folder and texts.count != 1:
            raise OptionError(
                f"a TimeML file holds one text, not {texts.count:,}", "give a folder as {out}"
            )
        if self.format is Format.HTML and texts.count > MOST_TEXTS_ON_A_PAGE:
            raise OptionError(
                f"a page holds up to {MOST_TEXTS_ON_A_PAGE:,} texts, not {texts.count:,}",
                "give fewer, or choose another {format}",
            )
        if self.format is Format.XLSX:
            from tempocut.files.tables.workbook_writer import MOST_ROWS

            if texts.count > MOST_ROWS:
                raise InputError(f"Excel holds up to {MOST_ROWS:,} rows; write CSV or Parquet")
        if self.path and self.is_folder:
            protect_inputs(texts, list(self.path.glob("*.tml")))
        else:
            protect_inputs(texts, [self.path or 1])


def destination(out: StrPath, format: Format | None, report: Report) -> Destination:
    """Take the format as it is given, else from the name of `out`, else from the report."""
    path = None if os.fspath(out) == "-" else Path(out).expanduser()
    if path and path.suffix.lower() in _OTHER_ARCHIVES:
        raise InputError(f"cannot write {path}: only gzip is written; end its name in .gz")
    if format is None and path and path.suffix and not path.is_dir():
        format = _SUFFIXES.get(kind_suffix(path))
        if format is None:
            raise OptionError(
                f"no format is known for {path}",
                "end its name in .csv, .tsv, .jsonl, .parquet or .xlsx, or give {format}",
            )
    if format is None and path is None and sys.stdout.isatty() and Format.TEXT in report.formats:
        format = Format.TEXT
    format = format or report.default_format
    if format not in report.formats:
        raise OptionError(
            f"the format {format} is not a table, but these results have a row per {report.per}",
            "write a table, or use annotate with no {per}",
        )
    if format in _BINARY and path is None:
        raise OptionError(f"{format} is not text", "name a file with {out}")
    if format in _BINARY and path and is_gzipped(path):
        raise InputError(f"{format} is compressed already; leave .gz out of {path}")
    chosen = Destination(path, format)
    if path and not chosen.is_device:
        output_path(path, is_folder=chosen.is_folder)
    return chosen


def table_format(path: Path) -> Format:
    """Return the format of a table by its file's name, or refuse a name that implies none."""
    format = _SUFFIXES.get(kind_suffix(path))
    if format is None or format not in TABLES or (format in _BINARY and is_gzipped(path)):
        raise InputError(
            f"cannot write {path}; end its name in .csv, .tsv, .jsonl, .parquet or .xlsx"
        )
    return format


def protect_inputs(texts: TextCollection, outputs: list[Path | int]) -> None:
    """Refuse any output, a path or a file descriptor, that is an input under any name."""
    written = set(map(_identity, outputs)) - {None}
    inputs: list[Path | int] = [0, *(source.path for source in texts.sources)]
    for source in inputs:
        if _identity(source) in written:
            raise InputError(
                f"the output would overwrite the input {source or PIPE}; write it elsewhere"
            )


def _identity(file: Path | int) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(file)  # noqa: PTH116
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
