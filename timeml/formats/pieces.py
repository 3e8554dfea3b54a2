"""A text cut at the edges of its annotations, for the formats that mark it up."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from tempocut.timeml.annotations import Document, Event, Time


class _Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


_AnySpan = TypeVar("_AnySpan", bound=_Span)


def marks(document: Document) -> list[Time | Event]:
    """Return the times and events in the order of the text, less any event inside a time."""
    timed = {offset for time in document.times for offset in range(time.start, time.end)}
    events = [event for event in document.events if timed.isdisjoint(range(event.start, event.end))]
    return sorted([*document.times, *events], key=lambda mark: mark.start)


def pieces(text: str, spans: Iterable[_AnySpan]) -> Iterator[tuple[str, _AnySpan | None]]:
    """Yield the whole of a text in order, each piece with the span that covers it, if one does."""
    done = 0
    for span in spans:
        if span.start > done:
            yield text[done : span.start], None
        yield text[max(span.start, done) : span.end], span
        done = max(span.end, done)
    if done < len(text):
        yield text[done:], None
