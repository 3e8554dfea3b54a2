"""What a worker does with a batch of texts, whether it runs locally or on a cluster."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from tempocut.api.annotate import annotator_for
from tempocut.common.errors import DownloadError
from tempocut.files.document_dates import without_offset
from tempocut.options import ModelOptions
from tempocut.timeml.annotations import Block, Document
from tempocut.timeml.formats.records import Record, rounded, sentence_record, to_record
from tempocut.timeml.language import foreign_language
from tempocut.timeml.pipeline import Annotator

# Each text's id, words, date and blocks. Tuples reach a worker ten times faster than documents.
Batch = list[tuple[str, str, str | None, Sequence[Block]]]

# A batch that every task can process. Running it loads the task's models.
SAMPLE: Batch = [("", "We met on Monday, and will meet again in May.", None, ())]

# A Dask worker's threads would each load the models, and gain nothing by taking turns.
_ONE_AT_A_TIME = threading.Lock()


class Task(ABC):
    """What a command finds in each text. Subclasses are frozen dataclasses, sent to the workers.

    An unfinished run resumes only if the task's `repr` and its `model_files` are unchanged.
    """

    @property
    @abstractmethod
    def activity(self) -> str:
        """What the progress bar calls the work, such as "Annotating"."""

    @abstractmethod
    def check(self) -> None:
        """Raise an error for a bad option or a missing model, before anything is written."""

    @abstractmethod
    def model_files(self) -> list[Path]:
        """Return the user's files on which the results depend."""

    @abstractmethod
    def records(self, documents: list[Document]) -> Iterator[Record]:
        """Yield what is found in each English text, as data that JSON can hold."""

    def do(self, batch: Batch) -> list[Record]:
        """Return the texts' records; one that fails, or is not in English, has only an `error`."""
        with _ONE_AT_A_TIME:
            errors = [language_error(text) for _, text, *_ in batch]
            english = _documents([one for one, bad in zip(batch, errors, strict=True) if not bad])
            try:
                records = list(self.records(english))
            except (DownloadError, MemoryError):
                raise
            except Exception:
                # If this fails too, the fault is not in the texts, and it ends the run.
                list(self.records(_documents(SAMPLE)))
                records = list(map(self._record_or_error, english))
        found = iter(records)
        return [error or next(found) for error in errors]

    def _record_or_error(self, document: Document) -> Record:
        try:
            return next(self.records([document]))
        except Exception as error:
            return {"error": " ".join(f"{type(error).__name__}: {error}".split())}


class Findings(StrEnum):
    """What `annotate` or `orient` looks for."""

    ALL = "all"
    TIMES = "times"
    ORIENTATION = "orientation"


@dataclass(frozen=True)
class TimeTask(Task):
    """Annotating or orienting. `with_senses` adds each word's sense, for the graph.

    The senses are those of `sense_index`, or by default WordNet 3.0's and the user's own.
    """

    findings: Findings
    options: ModelOptions
    with_senses: bool = False
    sense_index: Path | None = None

    @property
    def activity(self) -> str:
        return "Orienting" if self.findings is Findings.ORIENTATION else "Annotating"

    def check(self) -> None:
        self._annotator()
        if self.with_senses:
            mentions_for_graph([], self.sense_index)

    def model_files(self) -> list[Path]:
        folder = self.options.model_folder
        return sorted(folder.rglob("*")) if folder else []

    def _annotator(self) -> Annotator:
        return annotator_for(self.options, only_times=self.findings is not Findings.ALL)

    def records(self, documents: list[Document]) -> Iterator[Record]:
        annotator = self._annotator()
        if self.findings is Findings.ORIENTATION:
            from tempocut.timeml.orientation import text_scores

            for document in annotator.orient(documents):
                yield {
                    "orientation": document.orientation,
                    "scores": rounded(text_scores(document.sentences)),
                    "sentences": list(map(sentence_record, document.sentences)),
                }
        elif not self.with_senses:
            yield from map(self._record, annotator.annotate(documents))
        else:
            senses = mentions_for_graph(documents, self.sense_index)
            pairs = zip(annotator.annotate(documents), senses, strict=True)
            yield from (self._record(found) | {"mentions": mentions} for found, mentions in pairs)

    def _record(self, document: Document) -> Record:
        record = to_record(document, only_times=self.findings is Findings.TIMES)
        return record | {"date": without_offset(document.date)}


def _documents(batch: Batch) -> list[Document]:
    return [Document(name, text, date, blocks=blocks) for name, text, date, blocks in batch]


def language_error(text: str) -> Record | None:
    """Return the record of a text that is not in English, or None for any other."""
    language = foreign_language(text)
    return {"error": f"it is not English (its language code is {language})"} if language else None


def mentions_for_graph(
    documents: list[Document], index: Path | None = None
) -> list[list[tuple[object, ...]]]:
    """Return each word's offsets and confidence, with its synset's sense keys (or else id)."""
    from tempocut.api.tag import find_mentions
    from tempocut.lexicon.cache import open_index, open_lexicon

    lexicon = open_index(index) if index else open_lexicon(own_senses=True)
    return [
        [
            (it.start, it.end, it.confidence, it.sense.sense_keys or [it.sense.synset])
            for it in mentions
        ]
        for mentions, _ in find_mentions(documents, lexicon)
    ]
