"""What `annotate` and `orient` write for each text."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter

from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS, Label
from tempocut.common.schemes import TEMPORAL
from tempocut.files.tables import cell_text
from tempocut.options import Format, Per
from tempocut.outputs.layouts import TABLES, Report, Rows, Tally, TextResult
from tempocut.timeml.annotations import BlockKind
from tempocut.timeml.blocks import block_at
from tempocut.timeml.formats.records import (
    EVENT_FIELDS,
    RANGE_FIELDS,
    TIME_FIELDS,
    Record,
    to_record,
)
from tempocut.timeml.sentences import source_sentence_bounds

_SCORES: dict[str, type] = {"orientation": str, **{f"p_{label}": float for label in LABELS}}
_LINK_FIELDS = ("source", "source_text", "type", "target", "target_text", "confidence")
_MARK_FIELDS = {Per.TIME: TIME_FIELDS, Per.RANGE: RANGE_FIELDS, Per.EVENT: EVENT_FIELDS}
_DATING_WORD = re.compile(
    r"\b(?:after|at|before|by|due|during|from|in|on|than|until|within) (?:the )?$", re.IGNORECASE
)
_NUMERIC_FIELDS: dict[str, type] = {"start": int, "end": int, "confidence": float}


def annotation_report(per: Per, *, only_times: bool) -> Report:
    """Return the report of `annotate`: whole records, or a row for each of their parts."""
    if per is not Per.TEXT:
        return Report(per, *_columns_and_rows(per), _tally(per), Format.JSONL)
    fields = ["time_values", "times", "ranges"]
    if not only_times:
        fields = ["orientation", "time_values", "times", "events", "links", "sentences", "ranges"]

    def cells(result: TextResult) -> Iterator[list[str]]:
        values = " ".join(time["value"] for time in result.record["times"])
        whole = result.record | {"time_values": values}
        yield [cell_text(whole[field]) for field in fields]

    blank = partial(to_record, only_times=only_times)
    columns: dict[str, type] = dict.fromkeys(fields, str)
    return Report(
        per, columns, cells, _tally(per), Format.JSONL, tuple(Format), _annotated_lines, blank
    )


def orientation_report(per: Per) -> Report:
    """Return the report of `orient`: a row for each text or sentence."""
    if per not in (Per.TEXT, Per.SENTENCE):
        raise InputError(f"orient gives a row for each text or sentence; for {per}s, use annotate")

    def lines(result: TextResult) -> Iterator[object]:
        from tempocut.timeml.formats.terminal import orientation_line

        for part in _oriented_parts(per, result.record):
            text = result.text.text[part.get("start") : part.get("end")]
            label = Label(part["orientation"])
            yield orientation_line(text, label, part["scores"][label])

    columns, rows = _columns_and_rows(per)
    return Report(per, columns, rows, _tally(per), Format.CSV, (*TABLES, Format.TEXT), lines)


def _tally(per: Per) -> Tally:
    """Count the rows' orientations. For ranges, events and links, count the texts' instead."""

    def count(record: Record) -> tuple[int, Counter[str]]:
        counts = Counter(part["orientation"] for part in _oriented_parts(per, record))
        return counts.total(), counts

    unit = f"{per}s" if per in (Per.SENTENCE, Per.TIME) else "texts"
    return Tally("Orientation", unit, TEMPORAL.colours, count)


def _oriented_parts(per: Per, record: Record) -> list[Record]:
    if per is Per.SENTENCE:
        return [one for one in record["sentences"] if BlockKind(one["kind"]).is_running_text]
    return list(record["times"]) if per is Per.TIME else [record]


def _annotated_lines(result: TextResult) -> list[object]:
    from tempocut.timeml.formats.terminal import to_terminal

    return [to_terminal(result.document), ""]


def _columns_and_rows(per: Per) -> tuple[dict[str, type], Rows]:
    if per is Per.TEXT:
        return _SCORES, lambda result: [_score_cells(result.record)]
    if per is Per.LINK:
        return _columns(per, _LINK_FIELDS), _links
    if per is Per.SENTENCE:
        return _columns(per, ("start", "end", "text")) | _SCORES, _sentences
    event: dict[str, type] = {} if per is Per.EVENT else {"event_text": str}
    columns = _columns(per, _MARK_FIELDS[per]) | {"sentence_text": str, **event, "page": int}
    return columns, partial(_marks, per)


def _columns(kind: str, fields: Iterable[str]) -> dict[str, type]:
    return {f"{kind}_{field}": _NUMERIC_FIELDS.get(field, str) for field in fields}


def _marks(per: Per, result: TextResult) -> Iterator[list[object]]:
    """Yield each time, range or event, with what a reader needs to check and cite it."""
    if not (marks := result.record[f"{per}s"]):
        return
    text = result.text.text
    sentences = [(one["start"], one["end"]) for one in result.record.get("sentences", ())]
    sentences = sentences or source_sentence_bounds(text)
    events = _events_of_times(result.record, text, sentences)
    for mark in marks:
        sentence = text[_sentence_around(mark, sentences)]
        times = (mark.get(end) for end in ("id", "to", "from"))
        event = [] if per is Per.EVENT else [next(filter(None, map(events.get, times)), None)]
        yield [*mark.values(), sentence, *event, block_at(result.text.blocks, mark["start"]).page]


def _sentence_around(mark: Record, sentences: list[tuple[int, int]]) -> slice:
    first = bisect_right(sentences, mark["start"], key=itemgetter(1))
    own = sentences[first : bisect_left(sentences, mark["end"], key=itemgetter(0))]
    return slice(own[0][0], own[-1][1]) if own else slice(mark["start"], mark["end"])


def _events_of_times(
    record: Record, text: str, sentences: list[tuple[int, int]]
) -> dict[str | None, str]:
    """Map each time's id to the words of its event: the most confident link, else a neighbour."""
    events = record.get("events", ())
    words = {event["id"]: event["text"] for event in events}
    found = {
        link[time]: words[link[event]]
        for link in sorted(record.get("links", ()), key=itemgetter("confidence"))
        for event, time in (("source", "target"), ("target", "source"))
        if link[event] in words
    }
    previous: Record = {"id": None, "end": 0}
    for time in record["times"]:
        start, sentence = time["start"], _sentence_around(time, sentences)
        # In "on 13 October (11:59 p.m.)" and "on 2 May and 9 May", the times share their event.
        between = text[previous["end"] : start].strip(" ,(")
        if between in ("", "and", "or") and previous["id"] in found:
            found.setdefault(time["id"], found[previous["id"]])
        elif _DATING_WORD.search(text, max(start - 12, 0), start):
            at = bisect_left(events, start, key=itemgetter("start"))
            for event in events[max(at - 1, 0) : at + 1]:
                # In "within 30 days of delivery", it is not the delivery that is due.
                is_origin = text[time["end"] : event["start"]].startswith((" of ", " after "))
                if sentence.start <= event["start"] < sentence.stop and not is_origin:
                    found.setdefault(time["id"], event["text"])
        previous = time
    return found


def _links(result: TextResult) -> Iterator[list[object]]:
    record = result.record
    texts = {m["id"]: m["text"] for kind in ("times", "events") for m in record[kind]}
    for link in record["links"]:
        ends = {f"{end}_text": texts.get(link[end]) for end in ("source", "target")}
        yield [(link | ends)[field] for field in _LINK_FIELDS]


def _sentences(result: TextResult) -> Iterator[list[object]]:
    for sentence in _oriented_parts(Per.SENTENCE, result.record):
        start, end = sentence["start"], sentence["end"]
        yield [start, end, result.text.text[start:end], *_score_cells(sentence)]


def _score_cells(record: Record) -> list[object]:
    return [record["orientation"], *(record["scores"][label] for label in LABELS)]
