"""`Text` and `Source`, which the readers of all input formats share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tempocut.files.document_dates import without_offset
from tempocut.files.pipes import PIPE, is_piped
from tempocut.options import ReadOptions
from tempocut.timeml.annotations import Block, BlockKind, Document

LONGEST_TEXT = 10_000_000
# Superscript that matches this is dropped, so that it cannot run into a number. "th" is kept.
FOOTNOTE_MARK = re.compile(r"[\d\s*†‡§,()\[\]–-]{1,12}|[a-z]|[ivx]+")


@dataclass(frozen=True, slots=True)
class Text:
    """A text with its row's cells and its place. One with a `problem` gets no result.

    `date` keeps any offset from UTC. `id_given` says that the id is the user's own, and so names
    the same text when its `source` is read again. `reader_changed` says that release 0.2.0 may
    have extracted different words, or no date, from the same file.
    """

    id: str
    text: str
    date: str | None
    cells: Sequence[object]
    source: str
    where: str
    problem: str | None = None
    id_given: bool = False
    blocks: Sequence[Block] = ()
    words_left_out: int = 0
    reader_changed: bool = False

    @property
    def document(self) -> Document:
        """The text with no annotations."""
        return Document(self.id, self.text, without_offset(self.date), blocks=self.blocks)


@dataclass
class Source(ABC):
    """The texts of one file.

    A single text has the id `name`; several get `prefix` and a number. `date` is the default
    for texts that have none. `positions` says which columns hold the `text`, `date` and `id`.
    """

    path: Path
    name: str
    prefix: str
    date: str | None
    options: ReadOptions

    def __post_init__(self) -> None:
        # This is the same by whatever path the file was reached.
        self.source = PIPE if is_piped(self.path) else str(self.path.resolve())
        self.columns = ["id", "date", "text"]
        self.positions = {"id": 0, "date": 1, "text": 2}
        self.count = self.scan()

    @abstractmethod
    def scan(self) -> int:
        """Make the quick checks on the file, set its `columns`, and return its number of texts."""

    @abstractmethod
    def __iter__(self) -> Iterator[Text]: ...


class Piece(NamedTuple):
    """A run of extracted text. `gap` is the white space that goes before it."""

    text: str
    kind: BlockKind = BlockKind.PROSE
    page: int | None = None
    gap: str = "\n\n"


def joined(pieces: Iterable[Piece]) -> tuple[str, list[Block]]:
    """Return the text that pieces make, and its blocks."""
    parts: list[str] = []
    blocks: list[Block] = []
    end = 0
    for text, kind, page, gap in pieces:
        start = end + len(gap) if parts else 0
        parts += (gap if parts else "", text)
        end = start + len(text)
        if blocks and blocks[-1][2:] == (kind, page):
            start = blocks.pop().start
        blocks.append(Block(start, end, kind, page))
    return "".join(parts), blocks


def length_problem(text: str) -> str | None:
    """Say why a text is too long, if it is."""
    if len(text) > LONGEST_TEXT:
        return f"it has over {LONGEST_TEXT:,} characters; split it into shorter texts"
    return None
