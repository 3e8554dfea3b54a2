"""Annotating texts, and finding which way they point in time."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import tzinfo
from functools import lru_cache
from typing import Literal, TypedDict, Unpack, overload

from tempocut.api.text_arguments import Date, as_documents
from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS, Label
from tempocut.common.paths import StrPath
from tempocut.files.document_dates import without_offset
from tempocut.options import ModelOptions
from tempocut.timeml.annotations import Document, Sentence
from tempocut.timeml.language import foreign_language
from tempocut.timeml.pipeline import Annotator


class _Options(TypedDict, total=False):
    day_first: bool | None
    timezone: str | tzinfo | None
    fiscal_year_start: int | str
    models: StrPath | None


@dataclass(frozen=True, slots=True)
class Orientation:
    """Which way a text points in time.

    Attributes:
        orientation: The label, or None if the text is missing or is not in English.
        scores: A score for each label. They sum to 1, or are NaN if there is no label.
        sentences: The orientation of each sentence.
    """

    orientation: Label | None
    scores: dict[Label, float]
    sentences: list[Sentence]


@overload
def annotate(  # type: ignore[overload-overlap]
    text: str,
    date: Date = None,
    *,
    only: Literal["times"] | None = None,
    **options: Unpack[_Options],
) -> Document: ...
@overload
def annotate(
    text: Iterable[str],
    date: Date | Iterable[Date] = None,
    *,
    only: Literal["times"] | None = None,
    **options: Unpack[_Options],
) -> list[Document]: ...
def annotate(
    text: str | Iterable[str],
    date: Date | Iterable[Date] = None,
    *,
    only: Literal["times"] | None = None,
    day_first: bool | None = None,
    timezone: str | tzinfo | None = None,
    fiscal_year_start: int | str = 1,
    models: StrPath | None = None,
) -> Document | list[Document]:
    """Find the times, events, links and orientation of English texts.

    Several threads may call this at once.

    Arguments:
        text: A text, a list of texts, or a pandas or Polars column.
        date: When the texts were written: one date for all, or one for each. Without it, relative
            times stay unresolved.
        only: "times" finds only times and ranges, which is much faster.
        day_first: Whether 03/04/2021 is in April. By default, the other dates decide.
        timezone: The time zone of clock times that give none. By default, that of `date`.
        fiscal_year_start: The month in which a fiscal year starts, by number or name.
        models: A folder that `tempocut train` wrote, to use instead of the shipped models.

    Returns:
        A `Document`, or for many texts a list of them in order. A missing value or a text in
        another language has no annotations, and its orientation is None.

    Raises:
        InputError: A text is not a string, or a date or an option cannot be read.

    Example:
        >>> tempocut.annotate("We will ship next week.", "2021-03-10").times[0].value
        '2021-W11'
    """
    options = ModelOptions(
        models=models, day_first=day_first, timezone=timezone, fiscal_year_start=fiscal_year_start
    )
    annotator = annotator_for(options, only_times=finds_only_times(only))
    documents = as_documents(text, date, day_first)
    found = [
        replace(document, date=without_offset(document.date))
        for document in _annotate_english(text, documents, annotator.annotate)
    ]
    return found[0] if isinstance(text, str) else found


@overload
def orient(  # type: ignore[overload-overlap]
    texts: str, date: Date = None, **options: Unpack[_Options]
) -> Orientation: ...
@overload
def orient(
    texts: Iterable[str], date: Date | Iterable[Date] = None, **options: Unpack[_Options]
) -> list[Orientation]: ...
def orient(
    texts: str | Iterable[str],
    date: Date | Iterable[Date] = None,
    *,
    day_first: bool | None = None,
    timezone: str | tzinfo | None = None,
    fiscal_year_start: int | str = 1,
    models: StrPath | None = None,
) -> Orientation | list[Orientation]:
    """Say whether English texts are about the past, the present, the future or no time.

    Several threads may call this at once.

    Arguments:
        texts: A text, a list of texts, or a pandas or Polars column.
        date: When the texts were written: one date for all, or one for each. Without it, relative
            times stay unresolved.
        day_first: Whether 03/04/2021 is in April. By default, the other dates decide.
        timezone: The time zone of clock times that give none. By default, that of `date`.
        fiscal_year_start: The month in which a fiscal year starts, by number or name.
        models: A folder that `tempocut train` wrote, to use instead of the shipped models.

    Returns:
        An `Orientation`, or for many texts a list of them in order.

    Raises:
        InputError: A text is not a string, or a date or an option cannot be read.

    Example:
        >>> print(tempocut.orient("can't wait for tonight").orientation)
        future
    """
    from tempocut.timeml.orientation import text_scores  # which imports NumPy

    options = ModelOptions(
        models=models, day_first=day_first, timezone=timezone, fiscal_year_start=fiscal_year_start
    )
    annotator = annotator_for(options, only_times=True)
    documents = as_documents(texts, date, day_first)
    found = [
        Orientation(document.orientation, text_scores(document.sentences), document.sentences)
        if document.orientation
        else Orientation(None, dict.fromkeys(LABELS, math.nan), [])
        for document in _annotate_english(texts, documents, annotator.orient)
    ]
    return found[0] if isinstance(texts, str) else found


def finds_only_times(only: object) -> bool:
    """Read the option `only`."""
    if only not in (None, "times"):
        raise InputError(f"only={only!r} is unknown: give 'times' or None")
    return only == "times"


def annotator_for(options: ModelOptions, *, only_times: bool) -> Annotator:
    """Return a cached annotator. Its models are loaded again if their folder has changed."""
    folder = options.model_folder
    written = folder.stat().st_mtime_ns if folder and folder.is_dir() else None
    return _annotator(options.for_workers(), only_times, written)


@lru_cache(maxsize=8)
def _annotator(options: ModelOptions, only_times: bool, _written: int | None) -> Annotator:
    return Annotator(only_times=only_times, **vars(options))


def _annotate_english(
    texts: object,
    documents: list[Document],
    annotate: Callable[[list[Document]], Iterable[Document]],
) -> list[Document]:
    """Annotate the documents, except those that are not in English or are missing from a column."""
    is_column = hasattr(texts, "to_list")
    english = [
        it for it in documents if (it.text or not is_column) and not foreign_language(it.text)
    ]
    found = {document.id: document for document in annotate(english)}
    return [found.get(document.id, document) for document in documents]
