"""The formats that labels are exported in, and the file names that stand for them."""

from enum import StrEnum
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.paths import kind_suffix
from tempocut.common.schemes import TEMPORAL


class ExportFormat(StrEnum):
    """A file format for labelled synsets or words."""

    TSV = "tsv"
    CSV = "csv"
    WORDS = "words"
    LIWC = "liwc"
    TEMPOWORDNET = "tempowordnet"
    LMF = "lmf"


_FORMAT_OF_SUFFIX = {
    ".csv": ExportFormat.CSV,
    ".dic": ExportFormat.LIWC,
    ".lmf": ExportFormat.LMF,
    ".xml": ExportFormat.LMF,
}
# No export has these formats, so a file with such a name would mislead other programs.
_OTHER_KINDS = """.xlsx .xlsm .xlsb .xls .ods .parquet .pq .feather .json .jsonl .ndjson .html .htm
.pdf .docx .sqlite .db .zip .tar .tgz .xz .bz2 .zst .7z"""


def export_format(
    path: Path, chosen: str | None = None, scheme: str = TEMPORAL.name
) -> ExportFormat:
    """Return the chosen format, or else the one that the file's name stands for, or else TSV."""
    suffix = kind_suffix(path)
    if suffix in _OTHER_KINDS.split():
        raise InputError(
            f"cannot export to a {suffix} file; end its name in .tsv, .csv, .xml, .dic or .txt, "
            "with .gz after that to compress it"
        )
    name = str(chosen or _FORMAT_OF_SUFFIX.get(suffix, ExportFormat.TSV)).lower()
    if name not in tuple(ExportFormat):
        raise InputError(f"there is no format {chosen!r}; choose from {', '.join(ExportFormat)}")
    if scheme != TEMPORAL.name and name in (ExportFormat.TEMPOWORDNET, ExportFormat.LMF):
        raise InputError(f"{name} holds only temporal labels; choose tsv, csv, words or liwc")
    return ExportFormat(name)


def separator(path: Path, format: ExportFormat) -> str:
    """Return the character that separates the cells of a table of synsets or of words."""
    named = export_format(path) if format == ExportFormat.WORDS else format
    return "," if named == ExportFormat.CSV else "\t"
