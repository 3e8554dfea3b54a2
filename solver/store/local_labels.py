"""Keeping up to date the files by which look-ups know the local database's labels."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tempocut.common.atomic import atomic_path
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import read_state
from tempocut.lexicon.exports.synset_table import write_synset_table
from tempocut.lexicon.labelling import Labelling
from tempocut.lexicon.local_record import (
    LocalLabels,
    OrientedSynset,
    labels_digest,
    local_labels_path,
    local_scheme_path,
)
from tempocut.solver.store.pull import PulledGraph


def remember_local_labels(database: Database) -> None:
    """Record the labels of `database`, which must be the local one, for look-ups to mention."""
    state, path = read_state(database), local_labels_path()
    if not (state and state.run and state.solved):
        path.unlink(missing_ok=True)
        return
    synsets = [OrientedSynset(**row) for row in database.read("list_oriented_synsets")]
    oriented = {name: label for names, label in synsets for name in names}
    record = LocalLabels(state.run, state.title, labels_digest(synsets), oriented)
    with atomic_path(path) as draft:
        draft.write_text(json.dumps(record), "utf-8")


@contextmanager
def keeping_local_labels(
    database: Database, graph: PulledGraph | None, labelling: Labelling
) -> Iterator[None]:
    """Record a new run of the local database for look-ups, if the block finishes it.

    A user's scheme is exported while the block writes. With no `graph`, the next look-up does that.
    """
    if labelling.scheme == TEMPORAL:
        yield
        remember_local_labels(database)
        return
    path = local_scheme_path(labelling.scheme.name)
    path.unlink(missing_ok=True)
    if graph is None:
        yield
        return
    path.parent.mkdir(exist_ok=True)
    with (
        atomic_path(path) as draft,
        draft.open("w", encoding="utf-8", newline="") as out,
        ThreadPoolExecutor(1) as pool,
    ):
        writing = pool.submit(lambda: write_synset_table(out, graph.wordnet, labelling, "\t"))
        yield
        writing.result()
