"""The choices that the commands offer. Quick to import, for `--help`."""

from enum import StrEnum


class Format(StrEnum):
    """A format of results."""

    JSONL = "jsonl"
    TIMEML = "timeml"
    CSV = "csv"
    TSV = "tsv"
    PARQUET = "parquet"
    XLSX = "xlsx"
    HTML = "html"
    TEXT = "text"


class Per(StrEnum):
    """What each row of a table of results stands for."""

    TEXT = "text"
    SENTENCE = "sentence"
    TIME = "time"
    EVENT = "event"
    LINK = "link"
