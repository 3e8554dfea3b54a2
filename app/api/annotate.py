"""Annotating texts."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import tzinfo
from functools import lru_cache
from typing import Literal, overload

from tempocut.api.text_arguments import Date, as_documents, judged
from tempocut.common.errors import InputError
from tempocut.common.paths import StrPath
from tempocut.files.document_dates import without_offset
from tempocut.options import ModelOptions
from tempocut.timeml.annotations import Document
from tempocut.timeml.pipeline import Annotator


@overload
def annotate(  # type: ignore[overload-overlap]
    text: str,
    date: Date = None,
    *,
    only: Literal["times"] | None = None,
    day_first: bool | None = None,
    timezone: str | tzinfo | None = None,
    fiscal_year_start: int | str = 1,
    models: StrPath | None = None,
) -> Document: ...
@overload
def annotate(
    text: Iterable[str],
    date: Date | Iterable[Date] = None,
    *,
    only: Literal["times"] | None = None,
    day_first: bool | None = None,
    timezone: str | tzinfo | None = None,
    fiscal_year_start: int | str = 1,
    models: StrPath | None = None,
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
    """Find the times, events, links and orientation of an English text, a list or a column.

    `date` is when the texts were written, one for all or one for each; without it, relative times
    stay unresolved. `day_first` says how to read 03/04/2021, `timezone` is the zone of clock times
    that name none, and `fiscal_year_start` is a month. `models` is a folder that `tempocut train`
    wrote. A text in another language has no annotations, and its orientation is None. Threads may
    call this at once.

    >>> annotate("We will ship next week.", "2021-03-10").times[0].value
    '2021-W11'
    """
    options = ModelOptions(
        models=models, day_first=day_first, timezone=timezone, fiscal_year_start=fiscal_year_start
    )
    annotator = annotator_for(options, only_times=finds_only_times(only))
    documents = as_documents(text, date, day_first)
    found = [
        replace(document, date=without_offset(document.date))
        for document in judged(documents, annotator.annotate, is_column=hasattr(text, "to_list"))
    ]
    return found[0] if isinstance(text, str) else found


def finds_only_times(only: object) -> bool:
    """Read the option `only`."""
    if only not in (None, "times"):
        raise InputError(f"only={only!r} is unknown: give 'times' or None")
    return only == "times"


def annotator_for(options: ModelOptions, *, only_times: bool) -> Annotator:
    """Return an annotator whose models load once, and again if their folder is written anew."""
    folder = options.model_folder
    written = folder.stat().st_mtime_ns if folder and folder.is_dir() else None
    return _annotator(options.for_workers(), only_times, written)


@lru_cache(maxsize=8)
def _annotator(options: ModelOptions, only_times: bool, _written: int | None) -> Annotator:
    return Annotator(only_times=only_times, **vars(options))
