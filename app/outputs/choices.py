"""What to find and how to write it. Quick to import, for `--help`."""

from enum import StrEnum


class Findings(StrEnum):
    """What a run looks for."""

    ALL = "all"
    TIMES = "times"
    ORIENTATION = "orientation"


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
    RANGE = "range"
    EVENT = "event"
    LINK = "link"
