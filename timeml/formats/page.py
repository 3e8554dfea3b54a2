"""Annotated texts as HTML: one text for the dashboards, or many as a self-contained page."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryFile

import jinja2

from tempocut.common.labels import COLOURS, Label
from tempocut.timeml.annotations import CREATION_TIME_ID, Document, Event, Range, Sentence, Time
from tempocut.timeml.formats import calendar_words, link_words
from tempocut.timeml.formats.pieces import marks, pieces
from tempocut.timeml.formats.timeline import timeline

ASSETS = Path(__file__).with_name("html")
_MOST_LEFT_OUT_LISTED = 200
_CHUNK = 1 << 16

_Pieces = list[tuple[str, Time | Event | None]]


@dataclass(frozen=True)
class PageText:
    """A text with its table's other columns. One with an `error` is only listed as left out."""

    document: Document
    columns: Mapping[str, str] = field(default_factory=dict)
    error: str | None = None


def to_page(texts: Iterable[PageText]) -> Iterator[str]:
    """Yield the page a little at a time."""
    counts: Counter[Label | None] = Counter()
    left_out: list[tuple[str, str]] = []
    # The page starts with the counts, so the texts are buffered on disk until all are counted.
    with TemporaryFile("w+", encoding="utf-8", errors="replace", newline="") as articles:
        for number, text in enumerate(texts, 1):
            if text.error:
                left_out.append((text.document.id, text.error))
            else:
                counts[text.document.orientation] += 1
                articles.write(to_article(text.document, text.columns, f"d{number}"))
        articles.seek(0)
        script = _assets("document.js", "page.js")
        yield from _template("page.html").generate(
            articles=iter(partial(articles.read, _CHUNK), ""),
            counts=counts,
            left_out=left_out,
            most_listed=_MOST_LEFT_OUT_LISTED,
            style=style() + _assets("page.css"),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )


def to_article(document: Document, columns: Mapping[str, str], anchor: str = "d") -> str:
    """Return a text, highlighted, with its timeline and links. Its ids start with `anchor`."""
    named: list[Time | Event] = [*document.times, *document.events]
    shown = marks(document)
    return _template("document.html").render(
        document=document,
        columns=columns,
        anchor=anchor,
        sentences=_sentences(document, shown),
        shown=shown,
        shown_ids={mark.id for mark in shown},
        named={CREATION_TIME_ID: None} | {mark.id: mark for mark in named},
        statements=link_words.statements(document),
        axes=timeline(document),
    )


def style() -> str:
    """Return the CSS of the colours and of an article."""
    colours = "".join(f".{label} {{ --colour: {colour}; }}\n" for label, colour in COLOURS.items())
    return colours + _assets("theme.css", "document.css")


def _assets(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text("utf-8") for name in names)


@cache
def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["time"] = lambda mark: isinstance(mark, Time)
    environment.tests["range"] = lambda mark: isinstance(mark, Range)
    environment.filters |= {
        "date_in_words": calendar_words.date_in_words,
        "time_in_words": calendar_words.time_in_words,
        "range_in_words": calendar_words.range_in_words,
        "event_in_words": link_words.event_in_words,
        "relation_in_words": link_words.relation_in_words,
        "percent": "{:.2%}".format,
        "thousands": "{:,}".format,
    }
    return environment.get_template(name, globals={"labels": list(Label)})


def _sentences(
    document: Document, shown: list[Time | Event]
) -> Iterator[tuple[Sentence | None, _Pieces]]:
    """Group the pieces by sentence. A mark that crosses a sentence's end stays whole."""
    marked = list(pieces(document.text, shown))[::-1]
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
