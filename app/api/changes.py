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
    """Return what differs between two runs of a scheme.

    0 is the last run, and -1 the one before. Raises `InputError` for an unknown run.

    >>> [change.name for change in tempocut.compare_runs(1, 2)]
    """
    with connect(server) as database:
        state = require_state(database, labels=True, scheme=find_scheme(database, scheme))
        stored = read_model(database, state.scheme)
        old, new = (read_run(database, state, n, stored.row_of_id) for n in (before, after))
        return list_changes(database, stored.ids, old, new, new.inputs)


def preview(
    synset: str,
    label: str | None,
    *,
    scheme: str = TEMPORAL.name,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> Preview:
    """Return what a correction, or with None its clearing, would change. Nothing is written.

    It starts from the last run's capacities and every saved correction, solved or not. In a
    scheme of your own a solve also learns from the correction, which may change more.

    >>> tempocut.preview("offing.n.01", "past").flips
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
) -> tuple[Change, ...]:
    """Return the labels that differ from the run `old`, with a user's own changes first.

    `inputs` is the fingerprint of what `new` was learned from.
    """
    rows = np.flatnonzero(old.labels != new.labels)
    if not len(rows):
        return ()
    same_capacities = inputs is not None and old.inputs == inputs
    # A verdict is the label that a synset would have with no corrections at all.
    verdicts = new.verdicts if isinstance(new, Labelling) else None
    # A cause says what happened as time passed, whichever way round two runs are compared.
    is_backwards = isinstance(new, PastRun) and new.number < old.number
    earlier, later = (new, old) if is_backwards else (old, new)
    tests = {
        Cause.CORRECTED: later.manual != NO_LABEL,
        Cause.CLEARED: earlier.manual != NO_LABEL,
        Cause.SEED: old.seeds != new.seeds if old.has_seeds else new.seeds != NO_LABEL,
        Cause.SPREAD: same_capacities or (verdicts is not None and verdicts != new.labels),
        Cause.RELEARNED: True,
    }
    before = old.labels
    causes = np.argmax([np.broadcast_to(test, before.shape)[rows] for test in tests.values()], 0)
    order = np.argsort(causes, kind="stable")
    rows, causes, names = rows[order], causes[order], list(tests)
    named = new.scheme.labels
    synsets = describe_synsets(database, [ids[row] for row in rows.tolist()])
    return tuple(
        Change(s["id"], s["name"], s["definition"], named[was], named[now], names[cause])
        for s, was, now, cause in zip(synsets, before[rows], new.labels[rows], causes, strict=True)
    )
