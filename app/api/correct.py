"""Linguists' corrections: one at a time or from a file, with their history and undo."""

import getpass
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path

from tempocut.api.connection import connect, is_local, local_server
from tempocut.api.results import CorrectedFile, Correction
from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError, OptionError, StaleError
from tempocut.common.paths import StrPath
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme, label_name
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.library import saved_queries
from tempocut.cypher.stored_schemes import find_scheme
from tempocut.cypher.synsets import find_synset
from tempocut.solver.store.history import (
    FROM_FILE,
    UNDO,
    Edit,
    History,
    edit_corrections,
    same_person,
    standing_entries,
)
from tempocut.wordnet.spellings import parse_nltk_names

_HISTORY_COLUMNS = "synset name label by at note how enteredBy run number recorded"


def correct(
    synset: str,
    label: str | None,
    *,
    by: str | None = None,
    note: str | None = None,
    scheme: str = TEMPORAL.name,
    seen: int | None = None,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> str:
    """Correct a synset's label. The next solve applies the correction, and later solves keep it.

    Arguments:
        synset: A name such as `dog.n.01`, an id, a sense key or an ILI.
        label: The right label, or None to clear the synset's correction.
        by: Who decides. By default, your login name.
        note: The reason.
        scheme: The name of the label scheme.
        seen: The number of the last entry that you saw in the synset's `history`, or 0 for none.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        The synset's name.

    Raises:
        InputError: The synset, label or scheme is unknown.
        StaleError: The history has an entry after `seen`. Nothing is stored.
        DatabaseError: Neo4j cannot be reached, or holds no wordnet.

    Example:
        >>> tempocut.correct("inherit.v.01", "past", by="ann", note="it comes down from earlier")
        'inherit.v.01'
    """
    author = by or _login_name()
    with connect(server) as database:
        chosen = find_scheme(database, scheme)
        label = None if label is None else str(chosen.labels[chosen.number(label)])
        id, name = _find(database, synset, nltk_names)

        def decide(histories: Mapping[str, History]) -> list[Edit]:
            last = histories[id][-1] if histories[id] else None
            if seen not in (None, last.number if last else 0):
                raise StaleError(f"{name} has changed: {last.summary if last else 'it is reset'}")
            if seen is None and last and last.label and not same_person(last.by, author):
                log.warning("This replaces another's decision on %s: %s", name, last.summary)
            is_change = label or note or (last and last.label)
            return [Edit(id, label, author, note or None)] if is_change else []

        edit_corrections(database, chosen, [id], decide, how="correct", entered_by=author)
    return name


def undo(
    synset: str,
    *,
    by: str | None = None,
    scheme: str = TEMPORAL.name,
    entry: int | None = None,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> Correction:
    """Undo the last change to a synset's correction. Undoing again goes further back.

    Arguments:
        synset: A name such as `dog.n.01`, an id, a sense key or an ILI.
        by: Who undoes it. By default, your login name.
        scheme: The name of the label scheme.
        entry: The number of the `history` entry that you mean to undo.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        The `Correction` that records the undo. It has the restored label, author and note.

    Raises:
        InputError: The synset or scheme is unknown, or there is nothing to undo.
        StaleError: `entry` is no longer the one in force. Nothing is stored.
        DatabaseError: Neo4j cannot be reached, or holds no wordnet.

    Example:
        >>> tempocut.undo("inherit.v.01").how
        'undo'
    """
    author = by or _login_name()
    with connect(server) as database:
        chosen = find_scheme(database, scheme)
        id, name = _find(database, synset, nltk_names)

        def decide(histories: Mapping[str, History]) -> list[Edit]:
            standing = standing_entries(histories[id])
            if histories[id] and entry not in (None, *(last.number for last in standing[-1:])):
                raise StaleError(f"{name} has changed: {histories[id][-1].summary}")
            if not standing:
                raise InputError(f"{name} has no correction to undo")
            if entry is None and not same_person(standing[-1].by, author):
                log.warning("This undoes another's decision on %s: %s", name, standing[-1].summary)
            if len(standing) > 1 and (earlier := standing[-2]).label is not None:
                return [Edit(id, earlier.label, earlier.by, earlier.note, earlier.at)]
            return [Edit(id, None, author, None)]

        edit_corrections(database, chosen, [id], decide, how=UNDO, entered_by=author)
        return read_history(database, id, 1, chosen)[0]


def history(
    synset: str | None = None,
    limit: int | None = None,
    *,
    scheme: str = TEMPORAL.name,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> list[Correction]:
    """List the corrections that were made, cleared or undone.

    Arguments:
        synset: A name, an id, a sense key or an ILI. By default, all synsets.
        limit: The most entries to return.
        scheme: The name of the label scheme.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `Correction` for each entry, newest first.

    Raises:
        InputError: The synset or scheme is unknown.
        DatabaseError: Neo4j cannot be reached, or holds no wordnet.

    Example:
        >>> authors = [entry.by for entry in tempocut.history("inherit.v.01")]
    """
    with connect(server) as database:
        id = _find(database, synset, nltk_names)[0] if synset else ""
        return read_history(database, id, limit, find_scheme(database, scheme))


@collector_paused()
def correct_file(
    path: StrPath,
    *,
    by: str | None = None,
    note: str | None = None,
    scheme: str = TEMPORAL.name,
    overrule: bool = False,
    encoding: str | None = None,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> CorrectedFile:
    """Make the corrections in a table, such as a filled-in review sheet.

    Stale rows are skipped. A row is stale if it is older than the synset's current correction, or
    if it was applied before and has since been replaced.

    Arguments:
        path: A table of synsets with a column `label`, and optionally `by`, `note` and `at`.
        by: The author of rows that name none. By default, your login name.
        note: The reason for rows that give none.
        scheme: The name of the label scheme.
        overrule: Apply stale rows too, and let a row replace another curator's correction.
        encoding: The file's encoding, if not UTF-8, UTF-16 or Windows-1252.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `CorrectedFile`, which counts the rows that were applied and those that were not.

    Raises:
        InputError: A row is bad, or would replace another curator's correction. No row is applied.
        DatabaseError: Neo4j cannot be reached, or holds no wordnet.

    Example:
        >>> skipped = tempocut.correct_file("sheet.csv", by="ann").skipped
    """
    # Imported late, because a single correction does not need NumPy.
    from tempocut.solver.correction_files import CorrectionFile
    from tempocut.solver.store.file_edits import FilePlan, plan_file
    from tempocut.solver.store.pull import pull_named_part

    author, numbering, plan = by or _login_name(), parse_nltk_names(nltk_names), FilePlan()
    file = CorrectionFile(Path(path).expanduser(), label_name(scheme), encoding)
    no_backup = local_server().no_pause if is_local(server) else nullcontext()
    with no_backup, connect(server) as database:
        chosen = find_scheme(database, scheme)
        state = require_state(database, labels=False)
        (has,) = database.read("find_lasting_names")
        lasting = [kind for kind in has if has[kind]]
        part = pull_named_part(database, state, file.names(lasting))
        rows, problems = file.read(part, chosen, lasting, numbering)

        def decide(histories: Mapping[str, History]) -> list[Edit]:
            nonlocal plan
            plan = plan_file(rows, histories, author, note, overrule)
            file.refuse(problems, plan.clashes)
            return plan.edits

        edit_corrections(database, chosen, rows, decide, how=FROM_FILE, entered_by=author)
        if repeated := list(map(list, plan.repeated.items())):
            database.write("mark_repeated_corrections", scheme=chosen, entries=repeated)
    skipped = file.by_line(plan.stale)
    unchanged = len(rows) - len(plan.edits) - len(skipped)
    return CorrectedFile(len(plan.edits), unchanged, file.blank, len(skipped), skipped)


def read_history(
    database: Database, id: str, limit: int | None, scheme: Scheme = TEMPORAL
) -> list[Correction]:
    """Return the history of the synset with this id. An empty id means every synset."""
    text, parameters = saved_queries()["history"].for_scheme(scheme).bind({})
    parameters |= {"synset": id, "limit": 2**31 - 1 if limit is None else limit}
    with database.session() as session:
        rows = session.run(text, parameters).values(*_HISTORY_COLUMNS.split())
    return [Correction(*row) for row in rows]


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError) as error:
        raise OptionError("this user has no login name", "give yours with {by}") from error


def _find(database: Database, synset: str, nltk_names: str | None) -> tuple[str, str]:
    """Return the synset's id and name."""
    require_state(database, labels=False)
    found = find_synset(database, synset, parse_nltk_names(nltk_names))
    return found["id"], str(found.get("name", found["id"]))
