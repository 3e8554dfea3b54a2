"""The formats that labels are exported in."""

from enum import StrEnum


class ExportFormat(StrEnum):
    """A file format for labelled synsets."""

    TSV = "tsv"
    TEMPOWORDNET = "tempowordnet"
    LMF = "lmf"
