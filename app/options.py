"""The options of the text commands, each declared once for Python and the command line.

This module is quick to import, for `--help`.
"""

import datetime as dt
import functools
import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, dataclass, field, fields
from enum import EnumType, StrEnum
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar, get_args

from tempocut.common.errors import InputError
from tempocut.common.paths import StrPath
from tempocut.cypher.address import Server

ENCODING_HELP = "The input's encoding, if not UTF-8, UTF-16 or Windows-1252."
_SERVER_HELP = "Where Neo4j is. By default `NEO4J_URI`, or else the local server."

_Arguments = ParamSpec("_Arguments")
_Options = TypeVar("_Options")
_Result = TypeVar("_Result")
_Choice = TypeVar("_Choice", bound=StrEnum)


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
    """What each row of a table of annotations stands for."""

    TEXT = "text"
    SENTENCE = "sentence"
    TIME = "time"
    RANGE = "range"
    EVENT = "event"
    LINK = "link"


class TagPer(StrEnum):
    """What each row of a table of tagged texts stands for."""

    TEXT = "text"
    WORD = "word"


def option(
    help: str, metavar: str | None = None, default: object = None, typed: object = str, **more: Any
) -> Any:
    """Declare a field that is also a command's option. The command parses it as type `typed`.

    `more` may give the `flag`, or any other setting of a Typer option.
    """
    return field(
        default=default, metadata={"help": help, "metavar": metavar, "typed": typed} | more
    )


@dataclass(frozen=True, kw_only=True)
class _DateOrder:
    day_first: bool | None = option(
        "Whether 03/04/2021 has the day first, in dates and in texts.",
        typed=bool,
        flag="--day-first/--month-first",
    )


@dataclass(frozen=True, kw_only=True)
class ReadOptions(_DateOrder):
    """How to find texts, dates and ids in the inputs."""

    date: str | dt.date | None = option(
        "When the texts were written, unless the input says.", "DATE"
    )
    text_column: str | None = option("A table's column of texts, if not `text`.", "NAME")
    date_column: str | None = option("A table's column of dates, if not `date`.", "NAME")
    id_column: str | None = option("A table's column of ids, if not `id`.", "NAME")
    sheet: str | None = option(
        "The sheet to read. By default, the first with the needed columns.", "NAME"
    )
    lines: bool = option("Take each line of a text file as a text.", None, False, bool)
    encoding: str | None = option(ENCODING_HELP, "NAME")

    @property
    def names_a_column(self) -> bool:
        """Whether a column was named, which shows that an input of unknown kind is a table."""
        return bool(self.text_column or self.date_column or self.id_column)


@dataclass(frozen=True, kw_only=True)
class ModelOptions(_DateOrder):
    """Which models read a text, and how."""

    timezone: str | dt.tzinfo | None = option(
        "The time zone of clock times that give none, such as Europe/Paris. By default, the "
        "zone of the text's date.",
        "ZONE",
    )
    fiscal_year_start: int | str = option("The month in which a fiscal year starts.", "MONTH", 1)
    models: StrPath | None = option("Use the models that `tempocut train` wrote.", "FOLDER")

    @property
    def model_folder(self) -> Path | None:
        """The whole path of `models`."""
        return None if self.models is None else Path(self.models).expanduser().resolve()

    def for_workers(self) -> "ModelOptions":
        """Return only the models' options, with an absolute path."""
        own = {name: getattr(self, name) for name in ModelOptions.__dataclass_fields__}
        own["models"] = self.model_folder
        if isinstance(self.timezone, dt.tzinfo):  # dateutil's zones cannot be hashed
            from tempocut.timeml.times.zones import read_zone

            own["timezone"] = read_zone(self.timezone)
        return ModelOptions(**own)


@dataclass(frozen=True)
class _Paths:
    inputs: StrPath | Iterable[StrPath] = option(
        "A document (text, TimeML, Word, PDF), mail (.eml, .mbox), a table (CSV, TSV, JSON Lines, "
        "Parquet, Excel), a folder of them, or - for standard input.",
        *("INPUT", MISSING, list[str]),
    )
    out: StrPath | None = option(
        "Write here, in the format that the name implies. An interrupted run resumes.", "PATH"
    )


@dataclass(frozen=True, kw_only=True)
class TextOptions(ReadOptions, _Paths):
    """The options of every text command: its inputs, its outputs and its processes."""

    format: str | None = option(
        "The output's format. By default, text in a terminal and csv elsewhere.",
        typed=Literal["csv", "tsv", "jsonl", "parquet", "xlsx", "text"],
        case_sensitive=False,
    )
    summary: StrPath | None = option(
        "Write a table of each label's share, with its 95% interval.", "FILE"
    )
    plot: StrPath | None = option("Draw the labels' shares, as PNG, SVG or PDF.", "FILE")
    by: str | None = option(
        "Group the summary and the plot by this column, or by day, week, month, quarter or year.",
        "COLUMN",
    )
    plot_by: str | None = option("Another spelling of --by.", "COLUMN")
    jobs: int = option("Work in this many processes; 0 is one for each core.", "N", 1, int, min=0)
    scheduler: str | None = option("Work on the Dask cluster at this address.", "ADDRESS")


@dataclass(frozen=True, kw_only=True)
class OrientOptions(ModelOptions, TextOptions):
    """The options of `orient`."""

    per: str = option("What each row stands for.", None, "text", Literal["text", "sentence"])


@dataclass(frozen=True, kw_only=True)
class AnnotateOptions(ModelOptions, TextOptions):
    """The options of `annotate`."""

    format: str | None = option(
        "The output's format. By default, text in a terminal and jsonl elsewhere.",
        typed=Format,
        case_sensitive=False,
    )
    per: str = option("What each row of a table stands for.", None, "text", Per)
    only: Literal["times"] | None = option(
        "Find only times, which is much faster.", typed=Literal["times"]
    )
    to_neo4j: bool = option("Write the texts into the graph, joined to WordNet.", None, False, bool)
    server: Server | None = None


@dataclass(frozen=True, kw_only=True)
class TagOptions(TextOptions):
    """The options of `tag`."""

    per: str = option("What each row stands for.", None, "text", TagPer)
    scheme: str = option("The scheme whose labels are counted.", "NAME", "temporal")
    labels: StrPath | None = option("An export to take the senses and labels from.", "FILE")
    server: Server | None = None


def with_arguments_of(
    options: Callable[_Arguments, _Options],
) -> Callable[[Callable[[_Options], _Result]], Callable[_Arguments, _Result]]:
    """Return a decorator that lets callers give a function its `options` field by field.

    It adds each field's help to the function's docstring, before the section `Returns`.
    """

    def decorate(function: Callable[[_Options], _Result]) -> Callable[_Arguments, _Result]:
        @functools.wraps(function)
        def wrapper(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
            return function(options(*arguments, **keywords))

        result = inspect.signature(function).return_annotation
        signature = inspect.signature(options).replace(return_annotation=result)
        vars(wrapper)["__signature__"] = signature
        section = f"Arguments:\n{_described(options)}\n\nReturns:"
        wrapper.__doc__ = (inspect.getdoc(function) or "").replace("Returns:", section)
        return wrapper

    return decorate


def _described(options: Any) -> str:
    """Return a paragraph for each field, in which a flag such as --by is spelt as a keyword."""
    paragraphs = []
    for declared in fields(options):
        text = declared.metadata.get("help", _SERVER_HELP)
        typed = declared.metadata.get("typed")
        choices: Sequence[Any] = list(typed) if isinstance(typed, EnumType) else get_args(typed)
        if choices and isinstance(choices[0], str):
            text += f" Choices: {', '.join(choices)}."
        text = re.sub(r"--([\w-]+)", lambda flag: f"`{flag[1].replace('-', '_')}`", text)
        paragraphs.append(
            textwrap.fill(
                f"{declared.name}: {text}", 96, initial_indent=" " * 4, subsequent_indent=" " * 8
            )
        )
    return "\n".join(paragraphs)


def choice(choices: type[_Choice], typed: str) -> _Choice:
    """Return the choice that a user named in any letter case, or raise an `InputError`."""
    try:
        return choices(str(typed).lower())
    except ValueError:
        raise InputError(f"{typed!r} is unknown; choose from {', '.join(choices)}") from None
