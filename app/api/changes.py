"""What differs between two labellings, and why: between runs, or before a correction is saved."""

from collections.abc import Sequence

import numpy as np

from tempocut.api.connection import connect
from tempocut.api.results import Cause, Change, DoubtedSeed, Preview
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.stored_schemes import find_scheme
from tempocut.cypher.synsets import describe_synsets, find_synset
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.solver import preview as cut_preview
from tempocut.solver.store.corrections import pull_corrections
from tempocut.solver.store.runs import PastRun, read_run
from tempocut.solver.store.stored_model import read_model
from tempocut.wordnet.spellings import parse_nltk_names


def compare_runs(
    before: int = -1, after: int = 0, *, scheme: str = TEMPORAL.name, server: Server | None = None
) -> tuple[Change, ...]:
    """List the labels that differ between two runs of a scheme.

    Arguments:
        before: A run's number. 0 is the last run, and -1 the one before it.
        after: The run to compare it with, numbered in the same way.
        scheme: The name of the label scheme.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `Change` for each synset whose label differs, with the corrected synsets first.

    Raises:
        InputError: The scheme or a run is unknown, or a run had another wordnet or other labels.
        DatabaseError: Neo4j cannot be reached, or the scheme has not been solved.

    Example:
        >>> changes = tempocut.compare_runs(1, 2)
    """
    with connect(server) as database:
        state = require_state(database, labels=True, scheme=find_scheme(database, scheme))
        stored = read_model(database, state.scheme)
        old, new = (read_run(database, state, n, stored.row_of_id) for n in (before, after))
        numbers = sorted([old.number, new.number])
        since = database.read("list_added_synsets", scheme=state.scheme, between=numbers)
        added = [stored.row_of_id[row["id"]] for row in since if row["id"] in stored.row_of_id]
        return list_changes(database, stored.ids, old, new, new.inputs, added)


def preview(
    synset: str,
    label: str | None,
    *,
    scheme: str = TEMPORAL.name,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> Preview:
    """Show what a correction would change, without saving it.

    It uses the last run's model and every saved correction. In your own scheme a real solve also
    learns from the correction, so it may change more.

    Arguments:
        synset: A name such as `dog.n.01`, an id, a sense key or an ILI.
        label: The label to try, or None to try clearing the synset's correction.
        scheme: The name of the label scheme.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `Preview`, with the other labels that would change.

    Raises:
        InputError: The synset, label or scheme is unknown.
        DatabaseError: Neo4j cannot be reached, or the scheme has not been solved.

    Example:
        >>> flips = tempocut.preview("offing.n.01", "past").flips
    """
    with connect(server) as database:
        state = require_state(database, labels=True, scheme=find_scheme(database, scheme))
        proposed = NO_LABEL if label is None else state.scheme.number(label)
        found = find_synset(database, synset, parse_nltk_names(nltk_names))
        stored = read_model(database, state.scheme)
        manual = pull_corrections(database, stored.row_of_id, state.scheme)
        last = read_run(database, state, 0, stored.row_of_id)
        labels = last.labels if last.is_whole_cut_with(manual) else None
        row = stored.row(found["id"])
        effect = cut_preview.preview(stored.model, stored.seeds, manual, labels, row, proposed)
        flipped = describe_synsets(database, [stored.ids[other] for other in effect.rows])
        doubted = describe_synsets(database, [stored.ids[other] for other in effect.doubted])
    named = state.scheme.labels
    return Preview(
        named[effect.label],
        tuple(
            Change(s["id"], s["name"], s["definition"], named[old], named[new], Cause.SPREAD)
            for s, old, new in zip(flipped, effect.before, effect.after, strict=True)
        ),
        tuple(
            DoubtedSeed(s["id"], s["name"], s["definition"], named[stored.seeds[other]])
            for s, other in zip(doubted, effect.doubted, strict=True)
        ),
    )


def list_changes(
    database: Database,
    ids: Sequence[str],
    old: PastRun,
    new: PastRun | Labelling,
    inputs: str | None,
    added: Sequence[int],
) -> tuple[Change, ...]:
    """Return the labels that differ from the run `old`, with a user's own changes first.

    `inputs` is the fingerprint of what `new` was learned from, and `added` are the rows of the
    synsets that only the later run has. If `new` is the earlier run, they are left out.
    """
    # A cause says what happened as time passed, whichever way round two runs are compared.
    is_backwards = isinstance(new, PastRun) and new.number < old.number
    before = old.labels.copy()
    before[list(added)] = new.labels[list(added)] if is_backwards else NO_LABEL
    rows = np.flatnonzero(before != new.labels)
    if not len(rows):
        return ()
    same_capacities = inputs is not None and old.inputs == inputs
    # A verdict is the label that a synset would have with no corrections at all.
    verdicts = new.verdicts if isinstance(new, Labelling) else None
    earlier, later = (new, old) if is_backwards else (old, new)
    # Unpacking the seeds is slow, and the same capacities imply the same seeds.
    other_seeds = not same_capacities and (
        old.seeds != new.seeds if old.has_seeds else new.seeds != NO_LABEL
    )
    tests = {
        Cause.CORRECTED: later.manual != NO_LABEL,
        Cause.CLEARED: earlier.manual != NO_LABEL,
        Cause.NEW: before == NO_LABEL,
        Cause.SEED: other_seeds,
        Cause.SPREAD: same_capacities or (verdicts is not None and verdicts != new.labels),
        Cause.RELEARNED: True,
    }
    causes = np.argmax([np.broadcast_to(test, before.shape)[rows] for test in tests.values()], 0)
    order = np.argsort(causes, kind="stable")
    rows, causes, names = rows[order], causes[order], list(tests)
    named = new.scheme.labels
    named_before = [*named, None]  # NO_LABEL, as an index, picks the None.
    synsets = describe_synsets(database, [ids[row] for row in rows.tolist()])
    return tuple(
        Change(s["id"], s["name"], s["definition"], named_before[was], named[now], names[cause])
        for s, was, now, cause in zip(synsets, before[rows], new.labels[rows], causes, strict=True)
    )
