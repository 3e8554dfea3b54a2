"""The spaCy component: `nlp.add_pipe("tempocut")`.

spaCy imports this module for every pipeline that it makes, so the models are imported late.
"""

import datetime as dt
from dataclasses import dataclass
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

import tempocut

_KEY = "tempocut"
# Where spaCy keeps the value of `doc._.date`.
_DATE_KEY: Any = ("._.", "date", None, None)


@Language.factory("tempocut", assigns=["doc.spans", "span._.orientation", "span._.time"])
def make_component(
    nlp: Language,
    name: str,
    date: str | dt.date | None = None,
    day_first: bool | None = None,
    timezone: str | None = None,
    fiscal_year_start: int | str = 1,
    models: str | None = None,
) -> "TimeComponent":
    """Make the component, whose settings are the options of `tempocut.annotate`."""
    _add_extensions()
    options = {
        "day_first": day_first,
        "timezone": timezone,
        "fiscal_year_start": fiscal_year_start,
        "models": models,
    }
    return TimeComponent(_as_text(date), options)


@dataclass(frozen=True)
class TimeComponent:
    """Puts a document's times in `doc.spans["times"]`, each labelled with its TIMEX3 type."""

    date: str | None
    options: dict[str, Any]

    def __call__(self, doc: Doc) -> Doc:
        from tempocut.timeml.formats.records import to_record

        date = _as_text(doc._.date) or self.date
        found = tempocut.annotate(doc.text, date, only="times", **self.options)
        spans, times = [], {}
        for time in to_record(found, only_times=True)["times"]:
            span = doc.char_span(time["start"], time["end"], time["type"], alignment_mode="expand")
            if span is not None:
                span.id_ = time["id"]
                spans.append(span)
                times[time["id"]] = time | {"orientation": _plain(time["orientation"])}
        doc.spans["times"] = spans
        # Only plain data, so that a document can be saved and sent between processes.
        doc.user_data[_KEY] = {"date": date, "options": self.options, "times": times}
        return doc


def _time_of(span: Span) -> dict[str, Any] | None:
    time: dict[str, Any] | None = span.doc.user_data.get(_KEY, {}).get("times", {}).get(span.id_)
    return time


def _orientation_of(span: Span) -> str | None:
    """A time points to its side of the date, and any other span is judged as a text."""
    if time := _time_of(span):
        return _plain(time["orientation"])
    if not (kept := span.doc.user_data.get(_KEY)):
        return None
    return _plain(tempocut.orient(span.text, kept["date"], **kept["options"]).orientation)


def _orientation_of_doc(doc: Doc) -> str | None:
    return _orientation_of(doc[:])


def _date_of(doc: Doc) -> str | None:
    date: str | None = doc.user_data.get(_DATE_KEY)
    return date


def _set_date(doc: Doc, date: str | dt.date | None) -> None:
    doc.user_data[_DATE_KEY] = _as_text(date)


def _as_text(date: str | dt.date | None) -> str | None:
    """spaCy cannot save a document that holds a `date`, nor send it to another process."""
    from tempocut.files.document_dates import read_zoned_date

    return read_zoned_date(date) if isinstance(date, dt.date) else date


def _plain(label: object) -> str | None:
    return None if label is None else str(label)


def _add_extensions() -> None:
    """Add them only to a program that uses the component, since the names are shared by all."""
    if not Doc.has_extension("date"):
        Doc.set_extension("date", getter=_date_of, setter=_set_date)
    Doc.set_extension("orientation", getter=_orientation_of_doc, force=True)
    Span.set_extension("orientation", getter=_orientation_of, force=True)
    Span.set_extension("time", getter=_time_of, force=True)
