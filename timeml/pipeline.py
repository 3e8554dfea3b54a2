"""The whole annotator: times, orientation, events, then links."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.timeml.annotations import Document, Range, Time
from tempocut.timeml.markup import Visible
from tempocut.timeml.times import TimeTagger

# The other models are imported when they are first used, so that finding times needs no NumPy.
if TYPE_CHECKING:
    from tempocut.timeml.encoder.model import EncodedSentence
    from tempocut.timeml.events.finder import EventFinder
    from tempocut.timeml.links.linker import Linker
    from tempocut.timeml.orientation.legacy.orienter import LegacyOrienter
    from tempocut.timeml.orientation.orienter import Orienter
    from tempocut.timeml.parsing import Parse

_Found = TypeVar("_Found", Time, Range)


class Annotator:
    """Annotates documents with the shipped models, or those in a folder. Threads may share one."""

    def __init__(
        self,
        models: Path | None = None,
        *,
        only_times: bool = False,
        day_first: bool | None = None,
        timezone: str | tzinfo | None = None,
        fiscal_year_start: int = 1,
    ) -> None:
        if models is not None and not models.is_dir():
            raise InputError(f"{models} is not a folder: name one that `tempocut train` wrote")
        if day_first not in (None, True, False):
            raise InputError(f"day_first={day_first!r} is unknown: give True, False or None")
        self._models = models
        self._only_times = only_times
        self._day_first = day_first
        self._times = TimeTagger(models, timezone=timezone, fiscal_year_start=fiscal_year_start)

    @cached_property
    def events(self) -> EventFinder:
        from tempocut.timeml.events.finder import EventFinder

        return EventFinder(self._models)

    @cached_property
    def linker(self) -> Linker:
        from tempocut.timeml.links.linker import Linker

        return Linker(self._models)

    @cached_property
    def orienter(self) -> Orienter | LegacyOrienter:
        from tempocut.timeml.learning.linear import Classifier
        from tempocut.timeml.orientation.legacy.orienter import LegacyOrienter
        from tempocut.timeml.orientation.orienter import MODEL, SHIPPED, Orienter

        classifier = Classifier.load(self._models or SHIPPED, MODEL)
        return Orienter(classifier) if classifier.reads_encoder else LegacyOrienter(classifier)

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield each document, in order, with new annotations in place of any that it had."""
        if self._only_times:
            return map(self._with_times, documents)
        return (document for _, document in self.analyse(documents))

    def orient(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield each document with its times, sentences and orientation, which need no parse."""
        from tempocut.timeml.encoder.model import encode
        from tempocut.timeml.parsing import batches, parse_texts

        for batch in batches(documents, lambda document: len(document.text)):
            timed = list(map(self._with_times, batch))
            yield from self._oriented(timed, list(map(encode, timed)), parse_texts(_texts(timed)))

    def analyse(self, documents: Iterable[Document]) -> Iterator[tuple[Parse, Document]]:
        """Yield each document's parse, and the document with all its annotations."""
        from tempocut.timeml.parsing import batches

        for batch in batches(documents, lambda document: len(document.text)):
            with collector_paused():
                analysed = self._analyse(batch)
            yield from analysed

    def _analyse(self, batch: Sequence[Document]) -> list[tuple[Parse, Document]]:
        from tempocut.timeml.encoder.model import encode, run_all_layers, score_words
        from tempocut.timeml.parsing import parse_texts

        parses, timed = list(parse_texts(_texts(batch))), list(map(self._with_times, batch))
        encoded: Sequence[Iterable[EncodedSentence]] = list(map(encode, timed))
        if self.events.reads_encoder or self.linker.reads_encoder:
            encoded = kept = [list(sentences) for sentences in encoded]
            run_all_layers(chain.from_iterable(kept))
            for parse, sentences in zip(parses, kept, strict=True):
                score_words(parse, sentences)
        parsed = list(zip(parses, self._oriented(timed, encoded, parses), strict=True))
        found = self.events.find(parsed)
        parsed = [
            (parse, replace(document, events=list(events)))
            for (parse, document), events in zip(parsed, found, strict=True)
        ]
        chances = [{event.id: chance for event, chance in events.items()} for events in found]
        linked = zip(parsed, self.linker.link(parsed, chances), strict=True)
        return [(parse, replace(document, links=links)) for (parse, document), links in linked]

    def _oriented(
        self,
        documents: Sequence[Document],
        encoded: Sequence[Iterable[EncodedSentence]],
        parses: Iterable[Parse],
    ) -> Iterator[Document]:
        """Add orientation. Old models read only `parses`, and others only `encoded`."""
        from tempocut.timeml.orientation.orienter import Orienter, with_orientation

        if isinstance(self.orienter, Orienter):
            return map(with_orientation, documents, self.orienter.classify(encoded))
        return map(with_orientation, documents, map(self.orienter.classify, parses, documents))

    def _with_times(self, document: Document) -> Document:
        visible = Visible(document.text)
        times, ranges = self._times.find_with_ranges(
            visible.text, document.date, day_first=self._day_first
        )
        if visible.differs:
            times = [_in_source(time, visible, document.text) for time in times]
            ranges = [_in_source(stretch, visible, document.text) for stretch in ranges]
        return replace(
            document,
            times=times,
            ranges=ranges,
            events=[],
            links=[],
            sentences=[],
            orientation=None,
        )


def _texts(documents: Iterable[Document]) -> Iterator[str]:
    return (document.text for document in documents)


def _in_source(found: _Found, visible: Visible, source: str) -> _Found:
    start, end = visible.start(found.start), visible.end(found.end)
    return replace(found, start=start, end=end, text=source[start:end])
