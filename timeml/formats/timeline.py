"""Where a document's times, and the events linked to them, lie along one axis."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Time

# How an event lies to a time, if the event is the link's source and if it is the target.
_LIES = {
    "BEFORE": ("before", "after"),
    "IBEFORE": ("before", "after"),
    "AFTER": ("after", "before"),
    "IAFTER": ("after", "before"),
}
_DURING = ("during", "during")
_TICKS = 5


@dataclass(frozen=True)
class Bar:
    """A stretch of time, as fractions of the axis. With no `times` it is the document's date."""

    left: float
    right: float
    times: list[Time]
    events: dict[str, list[Event]]


@dataclass(frozen=True)
class Timeline:
    """Bars from the earliest to the latest, and the labels of the axis at their fractions."""

    bars: list[Bar]
    ticks: list[tuple[float, str]]


def timeline(document: Document) -> Timeline:
    """Lay out the times that have bounds; those with the same bounds share a bar."""
    groups: dict[tuple[datetime, datetime], list[Time]] = defaultdict(list)
    for time in document.times:
        if stretch := _stretch(time.earliest, time.latest):
            groups[stretch].append(time)
    rows = list(groups.items())
    if stretch := _stretch(document.date, document.date):
        rows.append((stretch, []))
    if not rows:
        return Timeline([], [])
    rows.sort(key=lambda row: row[0])
    first = rows[0][0][0]
    length = max(max(end for (_, end), _ in rows) - first, timedelta(hours=1))
    linked = _linked_events(document)
    bars = []
    for (start, end), times in rows:
        events: dict[str, list[Event]] = {"before": [], "during": [], "after": []}
        for time_id in [time.id for time in times] or [CREATION_TIME_ID]:
            for lies, event in linked[time_id]:
                events[lies].append(event)
        found = {lies: list(dict.fromkeys(some)) for lies, some in events.items() if some}
        bars.append(Bar((start - first) / length, (end - first) / length, times, found))
    return Timeline(bars, list(_ticks(first, length)))


def _stretch(earliest: str | None, latest: str | None) -> tuple[datetime, datetime] | None:
    if not earliest or not latest:
        return None
    try:
        start, end = (datetime.fromisoformat(b).replace(tzinfo=None) for b in (earliest, latest))
    except ValueError:
        return None
    return start, end if "T" in latest else end.replace(hour=23, minute=59, second=59)


def _linked_events(document: Document) -> dict[str, list[tuple[str, Event]]]:
    events = {event.id: event for event in document.events}
    linked = defaultdict(list)
    for link in document.links:
        as_source, as_target = _LIES.get(link.type, _DURING)
        if link.source in events:
            linked[link.target].append((as_source, events[link.source]))
        elif link.target in events:
            linked[link.source].append((as_target, events[link.target]))
    return linked


def _ticks(first: datetime, length: timedelta) -> Iterator[tuple[float, str]]:
    days = length / timedelta(days=1)
    # So many characters of an ISO 8601 moment tell the ticks apart.
    shown = 4 if days > 366 * _TICKS else 7 if days > 31 * _TICKS else 10 if days > _TICKS else 16
    for tick in range(_TICKS):
        fraction = tick / (_TICKS - 1)
        yield fraction, (first + length * fraction).isoformat(" ")[:shown]
