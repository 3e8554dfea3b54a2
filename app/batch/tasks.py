"""What a worker does with a batch of texts, in this process, another or another machine's."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from tempocut.api.annotate import ModelOptions
from tempocut.common.errors import DownloadError
from tempocut.files.document_dates import without_offset
from tempocut.outputs.choices import Findings
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import Record, rounded, sentence_record, to_record
from tempocut.timeml.language import foreign_language
from tempocut.timeml.orientation import text_scores
from tempocut.timeml.pipeline import Annotator

if TYPE_CHECKING:
    from tempocut.timeml.orientation.lesk import SenseChooser

# The id, text and date of each text. Tuples cross to a worker ten times faster than documents.
Batch = list[tuple[str, str, str | None]]

# Any task can do this, and has then loaded all that it needs.
SAMPLE: Batch = [("", "We met on Monday, and will meet again in May.", None)]

# A Dask worker's threads would each load the models, and gain nothing by taking turns.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Task:
    """What to find in each text. `with_senses` adds each event's sense keys, for the graph."""

    findings: Findings
    options: ModelOptions
    with_senses: bool = False

    def do(self, batch: Batch) -> list[Record]:
        """Return the texts' records; one that fails, or is not in English, has only an `error`."""
        with _ONE_AT_A_TIME:
            errors = [language_error(text) for _, text, _ in batch]
            english = [Document(*e) for e, error in zip(batch, errors, strict=True) if not error]
            try:
                records = list(self._records(english))
            except (DownloadError, MemoryError):
                raise
            except Exception:
                # If this fails too, the fault is not in the texts, and it ends the run.
                list(self._records([Document(*SAMPLE[0])]))
                records = list(map(self._alone, english))
        found = iter(records)
        return [error or next(found) for error in errors]

    def annotator(self) -> Annotator:
        """Return this process's annotator for the task."""
        return self.options.annotator(only_times=self.findings is not Findings.ALL)

    def _records(self, documents: list[Document]) -> Iterator[Record]:
        annotator = self.annotator()
        if self.findings is Findings.ORIENTATION:
            for document in annotator.orient(documents):
                yield {
                    "orientation": document.orientation,
                    "scores": rounded(text_scores(document.sentences)),
                    "sentences": list(map(sentence_record, document.sentences)),
                }
        elif not self.with_senses:
            yield from map(self._record, annotator.annotate(documents))
        else:
            for parse, document in annotator.analyse(documents):
                keys = {
                    event.id: sense.sense_keys
                    for event in document.events
                    if (sense := _chooser().choose(parse, parse.head_of(event.start, event.end)))
                }
                yield self._record(document) | {"sense_keys": keys}

    def _record(self, document: Document) -> Record:
        record = to_record(document, only_times=self.findings is Findings.TIMES)
        return record | {"date": without_offset(document.date)}

    def _alone(self, document: Document) -> Record:
        try:
            return next(self._records([document]))
        except Exception as error:
            return {"error": " ".join(f"{type(error).__name__}: {error}".split())}


def language_error(text: str) -> Record | None:
    """Return the record of a text that is not in English, or None for any other."""
    language = foreign_language(text)
    return {"error": f"it is not English (its language code is {language})"} if language else None


@cache
def _chooser() -> "SenseChooser":
    from tempocut.lexicon.cache import open_lexicon
    from tempocut.timeml.orientation.lesk import SenseChooser

    return SenseChooser(open_lexicon())
