"""Which way texts point in time."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo
from typing import overload

from tempocut.api.annotate import annotator_for
from tempocut.api.text_arguments import Date, as_documents, judged
from tempocut.common.labels import LABELS, Label
from tempocut.common.paths import StrPath
from tempocut.options import ModelOptions
from tempocut.timeml.annotations import Sentence
from tempocut.timeml.orientation import text_scores


@dataclass(frozen=True, slots=True)
class Orientation:
    """A text's orientation, its four scores, which sum to 1, and those of its sentences.

    For a text that is not in English, or is missing from a column, they are None, NaN and none.
    """

    orientation: Label | None
    scores: dict[Label, float]
    sentences: list[Sentence]


@overload
def orient(  # type: ignore[overload-overlap]
    texts: str,
    date: Date = None,
    *,
    day_first: bool | None = None,
    timezone: str | tzinfo | None = None,
    fiscal_year_start: int | str = 1,
    models: StrPath | None = None,
) -> Orientation: ...
@overload
def orient(
    texts: Iterable[str],
    date: Date | Iterable[Date] = None,
    *,
    day_first: bool | None = None,
    timezone: str | tzinfo | None = None,
    fiscal_year_start: int | str = 1,
    models: StrPath | None = None,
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
    """Say whether an English text, or each of many, is about the past, present, future or no time.

    `texts` may be a pandas or Polars column. `date` is when they were written: one for all, or one
    for each. The other options are those of `annotate`. Threads may call this at once.

    >>> print(orient("can't wait for tonight").orientation)
    future
    """
    options = ModelOptions(
        models=models, day_first=day_first, timezone=timezone, fiscal_year_start=fiscal_year_start
    )
    judge = annotator_for(options, only_times=True).orient
    documents = as_documents(texts, date, day_first)
    found = [
        Orientation(document.orientation, text_scores(document.sentences), document.sentences)
        if document.orientation
        else Orientation(None, dict.fromkeys(LABELS, math.nan), [])
        for document in judged(documents, judge, is_column=hasattr(texts, "to_list"))
    ]
    return found[0] if isinstance(texts, str) else found
