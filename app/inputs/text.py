"""A text as every kind of input gives it, and the options for reading them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tempocut.files.document_dates import without_offset
from tempocut.timeml.annotations import Document

LONGEST_TEXT = 10_000_000


@dataclass(frozen=True)
class ReadOptions:
    """How to find texts, dates and ids in the inputs."""

    date: str | None = None
    day_first: bool | None = None
    text_column: str | None = None
    date_column: str | None = None
    id_column: str | None = None
    sheet: str | None = None
    lines: bool = False
    encoding: str | None = None

    @property
    def names_a_column(self) -> bool:
        """Whether the user has shown that an input of no known kind is a table."""
        return bool(self.text_column or self.date_column or self.id_column)


@dataclass(frozen=True)
class InputFile:
    """A file to read.

    `name` is the id of its text and, if it holds several, `prefix` goes before their numbers.
    `source` is the same by whatever path the file was reached.
    """

    path: Path
    name: str
    prefix: str
    source: str


@dataclass(frozen=True, slots=True)
class Text:
    """A text with its row's cells and its place. One with a `problem` gets no result.

    `date` keeps any offset from UTC. `id_given` says that the id is the user's own, and so names
    the same text when its `source` is read again.
    """

    id: str
    text: str
    date: str | None
    cells: Sequence[object]
    source: str
    where: str
    problem: str | None = None
    id_given: bool = False

    @property
    def document(self) -> Document:
        """The text with no annotations."""
        return Document(self.id, self.text, without_offset(self.date))


class Source(Protocol):
    """The texts of one file. `positions` says which columns hold the `text`, `date` and `id`."""

    path: Path
    count: int
    columns: list[str]
    positions: Mapping[str, int]

    def __iter__(self) -> Iterator[Text]: ...


def length_problem(text: str) -> str | None:
    """Say why a text is too long, if it is."""
    if len(text) > LONGEST_TEXT:
        return f"it has over {LONGEST_TEXT:,} characters; split it into shorter texts"
    return None
