"""One web page that needs no other file: each text highlighted, with its timeline."""

from collections.abc import Iterable, Iterator
from importlib.resources import files

import jinja2

from tempocut.common.labels import COLOURS
from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Sentence, Time
from tempocut.timeml.formats.pieces import marks, pieces
from tempocut.timeml.formats.timeline import timeline

_Pieces = list[tuple[str, Time | Event | None]]


def to_page(documents: Iterable[Document]) -> Iterator[str]:
    """Yield the page a little at a time."""
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.tests["time"] = lambda mark: isinstance(mark, Time)
    source = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    return environment.from_string(source).generate(
        documents=documents, colours=COLOURS, sentences=_sentences, timeline=timeline, names=_names
    )


def _sentences(document: Document) -> Iterator[tuple[Sentence | None, _Pieces]]:
    """Group the pieces by sentence. A mark that crosses a sentence's end stays whole."""
    marked = list(pieces(document.text, marks(document)))[::-1]
    done = end = 0
    for text, sentence in pieces(document.text, document.sentences):
        end += len(text)
        inside: _Pieces = []
        while done < end:
            piece, mark = marked.pop()
            if mark is None and done + len(piece) > end:
                marked.append((piece[end - done :], None))
                piece = piece[: end - done]
            inside.append((piece, mark))
            done += len(piece)
        yield sentence, inside


def _names(document: Document) -> dict[str, str]:
    named: list[Time | Event] = [*document.times, *document.events]
    return {CREATION_TIME_ID: "the text's date"} | {mark.id: mark.text for mark in named}
