"""Where a document's times, and the events linked to them, lie along an axis."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Range, Time
from tempocut.timeml.formats.calendar_words import Day, read_bound
from tempocut.timeml.formats.link_words import RELATIONS, statements
from tempocut.timeml.instants import instant, utc_offset
from tempocut.timeml.times import bounds

# More rows than this on one axis would leave a day too narrow to see.
_MOST_ROWS = 14
# On a true scale, neighbouring dates must lie this share of the axis apart to be told apart.
_NARROWEST = 1 / 100
# A phone has room for labels this share of the axis apart.
_TICK_DISTANCE = 0.3
# The headings of a row's events, by relation. None is for the relations that overlap the row.
_HEADINGS: dict[str | None, str] = {
    **dict.fromkeys(["BEFORE", "IBEFORE"], "Before that"),
    "ENDED_BY": "Until then",
    None: "Then",
    "BEGUN_BY": "From then on",
    **dict.fromkeys(["IAFTER", "AFTER"], "After that"),
}


@dataclass
class Row:
    """A period in seconds, and the times or ranges (`marks`) for it. The date's row has no marks.

    An open end is infinite. `ticks` has the axis labels of its start and end.
    """

    start: float
    end: float
    ticks: dict[float, str]
    marks: list[Time | Range] = field(default_factory=list)
    events: dict[str, list[Event]] = field(default_factory=dict)

    @property
    def anchor(self) -> float:
        return self.start if math.isfinite(self.start) else self.end


@dataclass(frozen=True)
class Axis:
    """Consecutive rows on one scale. `places` maps their ends to fractions of its length.

    Unless `is_to_scale`, long gaps are shortened; the order of all ends is always true.
    """

    rows: list[Row]
    places: dict[float, float]
    ticks: list[tuple[float, str]]
    is_to_scale: bool

    @property
    def date_row(self) -> Row | None:
        return next((row for row in self.rows if not row.marks), None)


def timeline(document: Document) -> list[Axis]:
    """Lay out the date, and the times and ranges that have bounds, from the earliest on."""
    rows = sorted(_rows(document), key=lambda row: (row.anchor, row.start, row.end))
    return [_axis(group) for group in _split(rows)] if rows else []


def _rows(document: Document) -> list[Row]:
    offset = utc_offset(document.date) or 0
    alike: dict[tuple[float, float, bool], Row] = {}
    marks: list[Time | Range] = [*document.times, *document.ranges]
    for mark in marks:
        is_range = isinstance(mark, Range)
        row = _row(mark.earliest, mark.latest, offset)
        if row and (is_range or (mark.earliest and mark.latest)):
            alike.setdefault((row.start, row.end, is_range), row).marks.append(mark)
    rows = list(alike.values())
    date = document.date or ""
    ends = (date, date) if read_bound(date) else bounds(date)
    if ends and (row := _row(*ends, offset)):
        rows.append(row)

    events, links = {event.id: event for event in document.events}, statements(document)
    for row in rows:
        found: dict[str, dict[Event, None]] = {heading: {} for heading in _HEADINGS.values()}
        for mark_id in [mark.id for mark in row.marks] or [CREATION_TIME_ID]:
            for link in links[mark_id]:
                if link.source in events and link.type in RELATIONS:
                    found[_HEADINGS.get(link.type, _HEADINGS[None])][events[link.source]] = None
        row.events = {heading: list(some) for heading, some in found.items() if some}
    return rows


def _row(earliest: str | None, latest: str | None, offset: int) -> Row | None:
    try:
        start = instant(earliest, offset=offset) if earliest else -math.inf
        # A period includes its last second, so that one day ends where the next begins.
        end = instant(latest, last=True, offset=offset) + 1 if latest else math.inf
    except ValueError:
        return None
    ticks = {}
    if closing := read_bound(latest):
        ticks[end] = _tick(*closing)
    if opening := read_bound(earliest):
        ticks[start] = _tick(*opening)
    return Row(start, end, ticks) if ticks and start < end else None


def _tick(day: Day, clock: str | None) -> str:
    number, month, year = day.words()
    return f"{number} {month[:3]} {clock or year}"


def _split(rows: list[Row]) -> Iterator[list[Row]]:
    """Cut the rows into axes, each at the widest gap in its second half."""
    first = 0
    while len(rows) - first > _MOST_ROWS:
        cuts = range(first + _MOST_ROWS // 2, min(first + _MOST_ROWS, len(rows) - 2) + 1)
        cut = max(cuts, key=lambda at: rows[at].anchor - rows[at - 1].anchor)
        yield rows[first:cut]
        first = cut
    yield rows[first:]


def _axis(rows: list[Row]) -> Axis:
    # Where one period ends and another begins, the label of the one that begins is used.
    labels = {at: label for row in rows for at, label in row.ticks.items()}
    ends = sorted(labels)
    gaps = [later - earlier for earlier, later in pairwise(ends)]
    # A moment is one second long, and is drawn as a mark whatever the scale.
    narrowest = min((gap for gap in gaps if gap > 1), default=1)
    is_to_scale = narrowest >= _NARROWEST * sum(gaps)
    widths = gaps if is_to_scale else [math.log1p(gap / narrowest) for gap in gaps]
    margin = (sum(widths) or 1) / 8
    before = margin if any(math.isinf(row.start) for row in rows) else 0
    after = margin if any(math.isinf(row.end) for row in rows) else 0
    length = before + sum(widths) + after
    places = {
        at: done / length for at, done in zip(ends, accumulate(widths, initial=before), strict=True)
    }
    ticks: list[tuple[float, str]] = []
    for at in ends:
        if not ticks or (
            places[at] - ticks[-1][0] >= _TICK_DISTANCE and labels[at] != ticks[-1][1]
        ):
            ticks.append((places[at], labels[at]))
    return Axis(rows, places | {-math.inf: 0, math.inf: 1}, ticks, is_to_scale)
