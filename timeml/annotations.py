"""What the annotator finds in a text. Offsets count code points, and `end` is exclusive."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple, TypeVar

from tempocut.common.labels import Label

CREATION_TIME_ID = "t0"


class BlockKind(StrEnum):
    """What a part of a text is."""

    PROSE = "prose"
    HEADING = "heading"
    TABLE = "table"
    CODE = "code"
    FOOTNOTE = "footnote"

    @property
    def is_running_text(self) -> bool:
        """Whether it is written in sentences, unlike a heading, a table or code."""
        return self in (BlockKind.PROSE, BlockKind.FOOTNOTE)


class Block(NamedTuple):
    """A part of a text, of one kind and on one page. Pages count from 1."""

    start: int
    end: int
    kind: BlockKind = BlockKind.PROSE
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Time:
    """A time expression: TimeML's TIMEX3, with the first and last day or moment that it covers."""

    id: str
    start: int
    end: int
    text: str
    type: str
    value: str
    mod: str | None = None
    earliest: str | None = None
    latest: str | None = None
    orientation: Label | None = None
    zone: str | None = None
    freq: str | None = None
    quant: str | None = None
    rrule: str | None = None


@dataclass(frozen=True, slots=True)
class Range:
    """The stretch between two times, named by their ids. An open end and its bound are None."""

    id: str
    start: int
    end: int
    text: str
    from_time: str | None
    to_time: str | None
    earliest: str | None = None
    latest: str | None = None


@dataclass(frozen=True, slots=True)
class Event:
    """An event: TimeML's EVENT with its instance."""

    id: str
    start: int
    end: int
    text: str
    event_class: str
    tense: str
    aspect: str
    polarity: str
    modality: str | None = None


@dataclass(frozen=True, slots=True)
class Link:
    """A temporal link between events or times: TimeML's TLINK."""

    source: str
    target: str
    type: str
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence's orientation, with scores that sum to 1, and the block in which it starts."""

    start: int
    end: int
    orientation: Label
    scores: dict[Label, float]
    kind: BlockKind = BlockKind.PROSE
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """A text with its date (ISO 8601, if known) and its annotations.

    `blocks` come from the layout of a file. Without them, the text's own markup gives the kinds.
    """

    id: str
    text: str
    date: str | None = None
    times: list[Time] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    orientation: Label | None = None
    ranges: list[Range] = field(default_factory=list)
    blocks: Sequence[Block] = field(default=(), repr=False)


_Found = TypeVar("_Found", Time, Range, Event)


def starting_between(found: list[_Found], start: int, end: int) -> list[_Found]:
    """Return the part of a sorted list that starts at or after `start`, and before `end`."""
    first, last = (bisect_left(found, offset, key=attrgetter("start")) for offset in (start, end))
    return found[first:last]
