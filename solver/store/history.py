"""Making and clearing corrections, each of which leaves an entry in its synset's history."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import neo4j

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.database import Database, statement
from tempocut.cypher.job import Job

UNDO, IN_CYPHER, FROM_FILE = "undo", "cypher", "file"


class HistoryEntry(NamedTuple):
    """An entry of a synset's history. No label means that the correction was cleared.

    `made` is `at` in seconds since 1970, and `recorded` is when the entry was added. `in_file` says
    that a file of corrections made it or has repeated it.
    """

    number: int
    label: str | None
    by: str | None
    note: str | None
    at: str | None
    how: str
    entered_by: str | None
    run: int | None
    made: float | None = None
    recorded: float = 0
    in_file: bool = False

    @property
    def summary(self) -> str:
        """What was done, such as `Ann corrected it to past`."""
        if self.how == UNDO:
            return f"{self.entered_by} undid a change, leaving {self.label or 'no correction'}"
        act = f"corrected it to {self.label}" if self.label else "cleared its correction"
        return f"{self.by or 'someone'} {act}"


History = Sequence[HistoryEntry]


class Edit(NamedTuple):
    """A synset's new correction, or None as `label` to clear it. `at` is by default now."""

    id: str
    label: str | None
    by: str | None
    note: str | None
    at: str | None = None


def edit_corrections(
    database: Database,
    scheme: Scheme,
    ids: Collection[str],
    decide: Callable[[Mapping[str, History]], Sequence[Edit]],
    *,
    how: str,
    entered_by: str,
) -> None:
    """Make the edits that `decide` asks for, all or none, with the synsets locked meanwhile.

    `decide` is given each synset's history by id, the oldest entry first. A blind sample that
    asks about any of the synsets is then scored again.
    """
    attempted: list[tuple[Edit, int, int | None]] = []

    def apply(transaction: neo4j.ManagedTransaction) -> None:
        # Locking synsets in the order of their ids prevents deadlocks between curators.
        lock = statement("record_corrections", scheme)
        found = transaction.run(lock, id=sorted(ids), how=IN_CYPHER).single(strict=True)
        histories: dict[str, History] = dict.fromkeys(ids, ())
        histories |= {id: list(map(HistoryEntry._make, entries)) for id, entries in found[0]}
        # The driver tries again when a commit is not confirmed, though it may have succeeded.
        if attempted and all(
            any(e[:4] == (number, *edit[1:4]) for e in histories[edit.id])
            for edit, number, _ in attempted
        ):
            return
        attempted[:] = [_numbered(edit, histories[edit.id]) for edit in decide(histories)]
        rows = [[*edit, number, run] for edit, number, run in attempted]
        write = statement("write_corrections", scheme)
        transaction.run(write, edits=rows, how=how, enteredBy=entered_by).consume()

    with database.session(write=True) as session:
        session.execute_write(apply)
    if database.read("find_samples_holding", scheme=scheme, ids=list(ids)):
        # Imported late, because most corrections do not need NumPy.
        from tempocut.solver.store.samples import score_samples

        score_samples(database, scheme, ids)


def _numbered(edit: Edit, history: History) -> tuple[Edit, int, int | None]:
    """Return the edit, its number in the history, and any run that has already used its label."""
    if not history:
        return edit, 1, None
    return (
        edit,
        history[-1].number + 1,
        history[-1].run if history[-1].label == edit.label else None,
    )


def standing_entries(history: History) -> list[HistoryEntry]:
    """Return the entries that no undo has taken back."""
    standing: list[HistoryEntry] = []
    for entry in history:
        standing = standing[:-1] if entry.how == UNDO else [*standing, entry]
    return standing


def same_person(one: object, other: object) -> bool:
    """Tell whether two names are the same but for letter case and spaces around them."""
    return str(one or "").strip().casefold() == str(other or "").strip().casefold()


def record_outside_corrections(job: Job, scheme: Scheme = TEMPORAL, how: str = IN_CYPHER) -> None:
    """Add to the history the corrections that were made, changed or cleared in Cypher."""
    (found,) = job.database.read("find_unrecorded_corrections", scheme=scheme)
    job.write_columns("record_corrections", {"id": sorted(found["ids"])}, scheme=scheme, how=how)
