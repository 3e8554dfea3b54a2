"""Coloured text for a terminal."""

import re
from collections.abc import Iterable

from rich.text import Text

from tempocut.common.labels import COLOURS, Label
from tempocut.timeml.annotations import Document, Time
from tempocut.timeml.formats.pieces import marks, pieces

# Control characters, which a terminal would interpret rather than print.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def to_terminal(document: Document) -> Text:
    """Return a heading, the text and its ranges. Events are underlined, and times followed by
    their values.
    """
    shown = Text(_printable(document.id), end="\n\n")
    shown.stylize("bold")
    if document.date:
        shown.append(f"  {_printable(document.date)}", "dim")
    if document.orientation:
        shown.append(f"  {document.orientation}", _style(document.orientation))
    shown.append("\n")
    for text, mark in pieces(document.text.rstrip(), marks(document)):
        if isinstance(mark, Time):
            shown.append(_printable(text), _style(mark.orientation))
            about = (mark.mod, mark.value, mark.zone, mark.freq, mark.rrule)
            shown.append(f" [{' '.join(filter(None, about))}]", "dim")
        else:
            shown.append(_printable(text), "underline" if mark else None)
    for stretch in document.ranges:
        earliest = stretch.earliest or ("?" if stretch.from_time else "")
        latest = stretch.latest or ("?" if stretch.to_time else "")
        words = _printable(" ".join(stretch.text.split()))
        shown.append(f"\n  range: {words} [{earliest}..{latest}]", "dim")
    return shown


def orientation_line(text: str, orientation: Label, score: float) -> Text:
    """Return a text on one line, after its orientation and score."""
    return Text.assemble(
        (f"{orientation:<10}", _style(orientation)),
        (f"{score:.2f}  ", "dim"),
        _printable(" ".join(text.split())),
    )


def marked_text(text: str, marks: Iterable[tuple[int, int, str, str | None]]) -> Text:
    """Return a text in which each mark (a start, an end, a note and a colour) has its note."""
    shown, done = Text(), 0
    for start, end, note, colour in marks:
        shown.append(_printable(text[done:start]))
        shown.append(_printable(text[start:end]), f"bold {colour or ''}")
        shown.append(_printable(f" [{note}]"), "dim")
        done = end
    return shown.append(_printable(text[done:].rstrip()))


def _style(orientation: Label | None) -> str:
    return f"bold {COLOURS[orientation or Label.ATEMPORAL]}"


def _printable(text: str) -> str:
    return _CONTROLS.sub("", text)
