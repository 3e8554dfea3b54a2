"""The parser's sentences, which the paper's experiments, training and old models classify."""

from collections.abc import Iterator
from typing import NamedTuple

from tempocut.timeml.annotations import Document, Time, starting_between
from tempocut.timeml.markup import Visible
from tempocut.timeml.parsing import Parse

_CLOSERS = frozenset(".!?…\"'”’)]")


class ParsedSpan(NamedTuple):
    """One or more consecutive tokens of a parsed document whose times have been found."""

    parse: Parse
    document: Document
    tokens: range

    @property
    def start(self) -> int:
        return self.parse.starts[self.tokens[0]]

    @property
    def end(self) -> int:
        return self.parse.ends[self.tokens[-1]]

    @property
    def text(self) -> str:
        return self.document.text[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return self.parse.words[self.tokens.start : self.tokens.stop]

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, self.text)) or bool(self.times)

    @property
    def times(self) -> list[Time]:
        """The times that start within the span."""
        return starting_between(self.document.times, self.start, self.end)


def sentence_spans(parse: Parse, document: Document) -> Iterator[ParsedSpan]:
    """Yield the parser's sentences, joining any with no punctuation or line break between them."""
    first, text = 0, document.text
    for tokens in parse.sentences:
        end = parse.ends[tokens[-1]]
        if (
            tokens.stop == len(parse.words)
            or parse.words[tokens[-1]][-1] in _CLOSERS
            or len(f".{Visible(text[end : parse.starts[tokens.stop]]).text}.".splitlines()) > 1
        ):
            yield ParsedSpan(parse, document, range(first, tokens.stop))
            first = tokens.stop
