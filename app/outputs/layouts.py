"""Results as rows: the input's columns, then the results'."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tempocut.common.labels import LABELS
from tempocut.common.progress import log
from tempocut.inputs.collection import TextCollection
from tempocut.outputs.choices import Findings, Per
from tempocut.outputs.text_result import TextResult
from tempocut.files.tables import cell_text
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import (
    EVENT_FIELDS,
    RANGE_FIELDS,
    TIME_FIELDS,
    Record,
    to_record,
)

_SCORES: dict[str, type] = {"orientation": str, **{f"p_{label}": float for label in LABELS}}
_LINK_FIELDS = ("source", "source_text", "type", "target", "target_text", "confidence")
_NUMBERS: dict[str, type] = {"start": int, "end": int, "confidence": float}

_Rows = Callable[[TextResult], Iterable[Sequence[object]]]


@dataclass(frozen=True)
class Layout:
    """The columns of a table of results: those `kept` of the input's, and those `added`."""

    columns: list[str]
    kept: list[int]
    added: dict[str, type]
    found: _Rows

    def rows(self, results: Iterable[TextResult]) -> Iterator[list[object]]:
        """Yield at least one row for each text."""
        nothing = [[None] * len(self.added)]
        for result in results:
            own = [result.text.cells[index] for index in self.kept]
            for found in list(self.found(result)) or nothing:
                yield [*own, *found]


def layout(texts: TextCollection, findings: Findings, per: Per) -> Layout:
    """Lay out the table for a run's results."""
    added, found = _added(findings, per)
    kept = list(range(len(texts.columns)))
    if per is not Per.TEXT:
        # A long text on each of its rows would make the table grow as the square of its length.
        kept = sorted({*kept} - texts.places_of("text"))
        added, found = {"text_id": str} | added, _after_id(found, len(added))
    own = beside([texts.columns[index] for index in kept], added)
    for index, name in zip(kept, own, strict=True):
        if name != texts.columns[index]:
            log.info("The input's column %r is kept as %r", texts.columns[index], name)
    return Layout([*own, *added], kept, added, found)


def as_objects(
    results: Iterable[TextResult], texts: TextCollection, findings: Findings, per: Per
) -> Iterator[Record]:
    """Yield what JSON Lines holds: a table's rows or, for whole texts, their nested records."""
    if findings is Findings.ORIENTATION or per is not Per.TEXT:
        table = layout(texts, findings, per)
        columns = distinct(table.columns)
        yield from (dict(zip(columns, row, strict=True)) for row in table.rows(results))
        return
    only_times = findings is Findings.TIMES
    fields = [*to_record(Document("", ""), only_times=only_times), "error"]
    names = distinct(beside(texts.columns, fields))
    kept = texts.places_beside_records()
    for result in results:
        record = result.record
        if result.error:
            record = to_record(result.text.document, only_times=only_times) | record
        yield record | {names[index]: result.text.cells[index] for index in kept}


def beside(columns: Sequence[str], added: Collection[str]) -> list[str]:
    """Put `input_` before those of the input's columns that have the names of results."""
    taken = {*columns, *added}

    def free(name: str) -> str:
        while name in taken:
            name = f"input_{name}"
        return name

    return [free(name) if name in added else name for name in columns]


def distinct(columns: Sequence[str]) -> list[str]:
    """Number the columns that repeat a name, for the formats that cannot hold a name twice."""
    names: list[str] = []
    for column in columns:
        name, number = column, 1
        while name in names or (number > 1 and name in columns):
            number += 1
            name = f"{column}_{number}"
        names.append(name)
    return names


def _added(findings: Findings, per: Per) -> tuple[dict[str, type], _Rows]:
    match per:
        case Per.TIME:
            return _named("time", TIME_FIELDS), _listed("times")
        case Per.RANGE:
            return _named("range", RANGE_FIELDS), _listed("ranges")
        case Per.EVENT:
            return _named("event", EVENT_FIELDS), _listed("events")
        case Per.LINK:
            return _named("link", _LINK_FIELDS), _links
        case Per.SENTENCE:
            return _named("sentence", ("start", "end", "text")) | _SCORES, _sentences
    if findings is Findings.ORIENTATION:
        return _SCORES, lambda result: [] if result.error else [_scored(result.record)]
    fields = ["time_values", "times"]
    if findings is Findings.ALL:
        fields = ["orientation", *fields, "events", "links", "sentences"]
    fields.append("ranges")

    def summary(result: TextResult) -> Iterator[list[str]]:
        if not result.error:
            values = " ".join(time["value"] for time in result.record["times"])
            whole = result.record | {"time_values": values}
            yield [cell_text(whole[field]) for field in fields]

    return dict.fromkeys(fields, str), summary


def _named(kind: str, fields: Iterable[str]) -> dict[str, type]:
    return {f"{kind}_{field}": _NUMBERS.get(field, str) for field in fields}


def _listed(kind: str) -> _Rows:
    return lambda result: (list(found.values()) for found in result.record.get(kind, ()))


def _links(result: TextResult) -> Iterator[list[object]]:
    record = result.record
    texts = {m["id"]: m["text"] for kind in ("times", "events") for m in record.get(kind, ())}
    for link in record.get("links", ()):
        ends = {f"{end}_text": texts.get(link[end]) for end in ("source", "target")}
        yield [(link | ends)[field] for field in _LINK_FIELDS]


def _sentences(result: TextResult) -> Iterator[list[object]]:
    for sentence in result.record.get("sentences", ()):
        start, end = sentence["start"], sentence["end"]
        yield [start, end, result.text.text[start:end], *_scored(sentence)]


def _scored(record: Record) -> list[object]:
    return [record["orientation"], *(record["scores"][label] for label in LABELS)]


def _after_id(found: _Rows, width: int) -> _Rows:
    return lambda result: (
        [result.text.id, *row] for row in list(found(result)) or [[None] * width]
    )
