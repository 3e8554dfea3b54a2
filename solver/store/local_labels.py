"""Copies of the local database's labels in files, so that look-ups need no server."""

import json
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from tempocut.common.atomic import atomic_path
from tempocut.common.labels import LABEL_NUMBERS
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import read_state
from tempocut.lexicon.cache import own_senses_index
from tempocut.lexicon.exports.synset_table import write_synset_table
from tempocut.lexicon.index_file import IndexFile
from tempocut.lexicon.index_writer import write_index
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.local_record import (
    LocalLabels,
    OrientedSynset,
    labels_digest,
    local_labels_path,
    local_scheme_path,
)
from tempocut.solver.store.pull import pull_own_senses
from tempocut.wordnet.model import Wordnet


def remember_local_labels(database: Database) -> None:
    """Record the local database's temporal labels, so that look-ups can warn if theirs differ."""
    state, path = read_state(database), local_labels_path()
    if not (state and state.run and state.solved):
        path.unlink(missing_ok=True)
        return
    rows = database.read("list_oriented_synsets")
    synsets = [OrientedSynset(row["names"], row["label"]) for row in rows]
    without_own = labels_digest(
        it for it, row in zip(synsets, rows, strict=True) if not row["isOwn"]
    )
    oriented = {name: label for names, label in synsets for name in names}
    record = LocalLabels(state.run, state.title, labels_digest(synsets), oriented, without_own)
    with atomic_path(path) as draft:
        draft.write_text(json.dumps(record), "utf-8")


def remember_own_senses(database: Database, *, is_local: bool) -> None:
    """Index the senses that users added to the graph, with their temporal labels, for look-ups."""
    path, name = own_senses_index(), "local" if is_local else database.server.uri
    stored = {row["id"]: row for row in database.read("describe_own_senses")}
    if stored and (state := read_state(database)):
        wordnet = pull_own_senses(database, state)
        rows = [stored[synset] for synset in wordnet.synsets.id]
        numbers = [[LABEL_NUMBERS.get(it, NO_LABEL) for it in row["labels"]] for row in rows]
        labels, seeds, manual = np.array(numbers, np.int8).T
        scores = np.array([row["scores"] for row in rows], float)
        write_index(path, wordnet, Labelling(labels, scores, seeds, manual), own_of=name)
    # Keep the index if it was made from another database.
    elif path.exists() and IndexFile(path).about["database"] == name:
        path.unlink()


@contextmanager
def keeping_local_labels(
    database: Database, wordnet: Callable[[], Wordnet] | None, labelling: Labelling
) -> Iterator[None]:
    """Copy a new run's labels for look-ups, if the `with` block that stores the run succeeds.

    A user's scheme is exported while the block writes. With no `wordnet`, the next look-up does it.
    """
    if labelling.scheme == TEMPORAL:
        yield
        remember_local_labels(database)
        return
    path = local_scheme_path(labelling.scheme.name)
    path.unlink(missing_ok=True)
    if wordnet is None:
        yield
        return
    path.parent.mkdir(exist_ok=True)
    for killed_draft in path.parent.glob(".tempocut-*"):
        shutil.rmtree(killed_draft, ignore_errors=True)
    with (
        atomic_path(path) as draft,
        draft.open("w", encoding="utf-8", newline="") as out,
        ThreadPoolExecutor(1) as pool,
    ):
        writing = pool.submit(lambda: write_synset_table(out, wordnet(), labelling, "\t"))
        yield
        writing.result()
