"""What `annotate`, `orient` and `tag` take: one text, a list or a column, with dates."""

import datetime as dt
from collections.abc import Iterable
from functools import partial

from tempocut.common.errors import InputError
from tempocut.files.document_dates import DateOrder, read_zoned_date
from tempocut.timeml.annotations import Document

Date = str | dt.date | None


def as_documents(texts: object, date: object, day_first: bool | None) -> list[Document]:
    """Number the texts from 1 and date them. A column's missing value is an empty text."""
    # A data frame iterates over its columns, not its texts.
    if hasattr(texts, "columns"):
        raise InputError(f"the texts are a {type(texts).__name__}: give one column, or a list")
    many = _listed(texts)
    dates = _listed(date) if _is_many(date) else [date] * len(many)
    if len(dates) != len(many):
        raise InputError(
            f"there are {len(many)} texts and {len(dates)} dates: give one date, or one for each"
        )
    if day_first is None:
        order = DateOrder()
        for index, cell in enumerate(dates):
            order.see(cell, partial("text {}".format, index))
        day_first = order.day_first()
    documents = []
    for index, (text, cell) in enumerate(zip(many, dates, strict=True)):
        if hasattr(texts, "to_list") and _is_missing(text):
            text = ""
        if not isinstance(text, str):
            raise InputError(
                f"text {index} is a {type(text).__name__}: give one str for each, empty if need be"
            )
        documents.append(Document(str(index + 1), text, read_zoned_date(cell, day_first)))
    return documents


def _is_many(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes)


def _listed(given: object) -> list[object]:
    return list(given) if isinstance(given, Iterable) and _is_many(given) else [given]


def _is_missing(cell: object) -> bool:
    return not isinstance(cell, str) and str(cell) in ("None", "nan", "<NA>")
