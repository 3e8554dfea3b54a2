"""What the rows of a file of corrections do to the decisions that are already in the graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from tempocut.solver.correction_files import CorrectionRow
from tempocut.solver.store.history import UNDO, Edit, History, HistoryEntry, same_person


@dataclass
class FilePlan:
    """The edits to make. `stale` and `clashes` say, by line number, why a row makes no edit.

    `repeated` maps a synset's id to the number of the history entry that its row only repeats.
    """

    edits: list[Edit] = field(default_factory=list)
    stale: dict[int, str] = field(default_factory=dict)
    clashes: dict[int, str] = field(default_factory=dict)
    repeated: dict[str, int] = field(default_factory=dict)


def plan_file(
    rows: Mapping[str, CorrectionRow],
    histories: Mapping[str, History],
    by: str,
    note: str | None,
    overrule: bool,
) -> FilePlan:
    """Compare each row with its synset's history. `by` and `note` are the rows' defaults."""
    plan = FilePlan()
    for id, row in rows.items():
        at = row.at
        if history := histories[id]:
            last, row = history[-1], _without_old_details(row, history)
            if _repeats(row, last):
                plan.repeated |= {} if last.in_file else {id: last.number}
                continue
            is_stale = _is_older(row, last) or any(_was_applied(row, e) for e in history[:-1])
            is_clash = last.label not in (None, row.label) and not same_person(
                last.by, row.by or by
            )
            if not overrule and (is_stale or is_clash):
                problem = f"{row.name} is {row.label} here, but {last.summary}"
                (plan.stale if is_stale else plan.clashes)[row.line] = problem
                continue
            # A stale or edited row is a new decision, so its old time is not kept.
            at = None if is_stale or _has_time_of(row, last) else at
        time = at.astimezone(UTC).isoformat() if at else None
        plan.edits.append(Edit(id, row.label, row.by or by, row.note or note, time))
    return plan


def _without_old_details(row: CorrectionRow, history: History) -> CorrectionRow:
    """Drop the old author and note from a row of `query corrections` whose label was edited."""
    listed = [entry for entry in history if _has_time_of(row, entry)]
    if not listed or any(entry.label == row.label for entry in listed):
        return row
    by = None if same_person(row.by, listed[-1].by) else row.by
    return replace(row, by=by, note=None if row.note == _note(listed[-1]) else row.note)


def _repeats(row: CorrectionRow, entry: HistoryEntry) -> bool:
    return row.label == entry.label and row.note in (None, _note(entry))


def _is_older(row: CorrectionRow, last: HistoryEntry) -> bool:
    if row.at is None or _has_time_of(row, last):
        return False
    # An undo restores an old time, and a file may give one that is in the future.
    decided = last.recorded if last.how == UNDO else min(last.made or last.recorded, last.recorded)
    return row.at.timestamp() < decided


def _was_applied(row: CorrectionRow, earlier: HistoryEntry) -> bool:
    if not _repeats(row, earlier):
        return False
    if row.at:
        return _has_time_of(row, earlier)
    return earlier.in_file or (row.by is not None and same_person(row.by, earlier.by))


def _has_time_of(row: CorrectionRow, entry: HistoryEntry) -> bool:
    if row.at is None or entry.made is None:
        return False
    return abs(entry.made - row.at.timestamp()) < _precision(row.at)


def _precision(moment: datetime) -> float:
    """Return a tolerance in seconds, since a spreadsheet may round a time to seconds or minutes."""
    return 0.002 if moment.microsecond else 1 if moment.second else 60


def _note(entry: HistoryEntry) -> str:
    return "" if entry.note is None else str(entry.note).strip()
