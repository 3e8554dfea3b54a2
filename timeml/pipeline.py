"""The whole annotator: times, then events, then links."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.timeml.annotations import Document
from tempocut.timeml.events import EventFinder
from tempocut.timeml.linear import SHIPPED_MODELS
from tempocut.timeml.links import Linker
from tempocut.timeml.parsing import Parse, batches, parse_texts
from tempocut.timeml.times import TimeTagger


class Annotator:
    """Annotates documents with the shipped models, or those in a folder. Threads may share one."""

    def __init__(
        self, models: Path | None = None, *, only_times: bool = False, day_first: bool | None = None
    ) -> None:
        if models is not None and not models.is_dir():
            raise InputError(f"{models} is not a folder: name one that `tempocut train` wrote")
        self._models = models or SHIPPED_MODELS
        self._only_times = only_times
        self._day_first = day_first
        self._times = TimeTagger(models)

    @cached_property
    def events(self) -> EventFinder:
        return EventFinder(self._models)

    @cached_property
    def linker(self) -> Linker:
        return Linker(self._models)

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield each document, in order, with new annotations in place of any that it had."""
        if self._only_times:
            return map(self._with_times, documents)
        return (document for _, document in self.analyse(documents))

    def analyse(self, documents: Iterable[Document]) -> Iterator[tuple[Parse, Document]]:
        """Yield each document's parse, and the document with its times, events and links."""
        for batch in batches((document, len(document.text)) for document in documents):
            parses = parse_texts(document.text for document in batch)
            for parse, document in zip(parses, batch, strict=True):
                yield parse, self.complete(parse, document)

    def complete(self, parse: Parse, document: Document) -> Document:
        """Return a parsed document with its times, events and links."""
        found = self._with_times(document)
        found = replace(found, events=self.events.find(parse, found.text, found.times))
        return replace(found, links=self.linker.link(parse, found))

    def _with_times(self, document: Document) -> Document:
        times = self._times.find(document.text, document.date, day_first=self._day_first)
        return Document(document.id, document.text, document.date, times)
