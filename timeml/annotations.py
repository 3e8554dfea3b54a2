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
    """The kind of a part of a text."""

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
    """A time expression: TimeML's TIMEX3.

    Attributes:
        id, start, end, text: Its id, and its words, which are the document's `text[start:end]`.
        type: DATE, TIME, DURATION or SET.
        value: What it means, in TimeML's extension of ISO 8601, such as `2021-W11`.
        mod: A modifier, such as START or APPROX.
        earliest, latest: The first and last day or moment that it covers.
        orientation: Whether it is past, present or future, from the document's date.
        zone: The time zone of a clock time.
        freq, quant, rrule: How a SET repeats, in TimeML's terms and as an RFC 5545 rule.
    """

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
    """The period between two times.

    Attributes:
        id, start, end, text: Its id, and its words, which are the document's `text[start:end]`.
        from_time, to_time: The ids of the times at its ends. An open end is None.
        earliest, latest: The first and last day or moment that it covers.
    """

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
    """An event: TimeML's EVENT with its instance.

    Attributes:
        id, start, end, text: Its id, and its words, which are the document's `text[start:end]`.
        event_class: TimeML's class, such as OCCURRENCE, STATE or REPORTING.
        tense, aspect: TimeML's values, such as PAST and PERFECTIVE.
        polarity: NEG if it is negated, and else POS.
        modality: Its modal verb, if it has one.
    """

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
    """A temporal link between events or times: TimeML's TLINK.

    Attributes:
        source, target: The ids of its two ends. `t0` is the document's date.
        type: How the source relates to the target, such as BEFORE or IS_INCLUDED.
        confidence: How sure the model is, from 0 to 1.
    """

    source: str
    target: str
    type: str
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence with its orientation.

    Attributes:
        start, end: Its place in the document's text.
        orientation, scores: Its label, and a score for each label. The scores sum to 1.
        kind, page: The kind of block in which it starts, such as a heading, and that block's page.
    """

    start: int
    end: int
    orientation: Label
    scores: dict[Label, float]
    kind: BlockKind = BlockKind.PROSE
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """A text with its annotations.

    Attributes:
        id, text: The text's id, and the text itself.
        date: When it was written, in ISO 8601, if that is known.
        times, ranges, events, links, sentences: What was found in it.
        orientation: Which way the whole text points in time.
        blocks: The headings, tables and pages of its file. With none, its markup is used.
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
