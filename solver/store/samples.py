"""The blind samples in the graph. A sampled sense is answered by correcting it as usual."""

from collections.abc import Collection
from typing import NamedTuple

import neo4j
import numpy as np

from tempocut.common.schemes import Scheme, label_name
from tempocut.cypher.database import Database, statement
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.job import exclusive_job
from tempocut.lexicon.labelling import NO_LABEL
from tempocut.solver.sampling import Sample, draw_sample, estimate_accuracy
from tempocut.solver.store.corrections import pull_corrections
from tempocut.solver.store.runs import read_run
from tempocut.solver.store.stored_model import read_model
from tempocut.solver.store.synset_labels import pull_labels


class OpenSample(NamedTuple):
    """A sample's run and size, and the ids of the senses that wait for an answer, in order."""

    run: int
    size: int
    waiting: list[str]


def open_sample(database: Database, scheme: Scheme) -> OpenSample | None:
    """Return the scheme's newest sample of the loaded wordnet, unless all of it is answered."""
    found = [OpenSample(**row) for row in database.read("read_open_sample", scheme=scheme)]
    return found[0] if found and found[0].waiting else None


def start_sample(database: Database, scheme: Scheme, size: int) -> OpenSample:
    """Draw a sample of the last run's senses that are neither seeds nor decided, and store it.

    If that run has an unfinished sample of this size, it is returned instead.
    """
    with exclusive_job(database) as job:
        state = require_state(database, labels=True, scheme=scheme)
        if (found := open_sample(database, scheme)) and found[:2] == (state.run, size):
            return found
        stored = read_model(database, scheme)
        run = read_run(database, state, 0, stored.row_of_id)
        manual = pull_corrections(database, stored.row_of_id, scheme)
        is_known = np.maximum.reduce([stored.seeds, run.manual, manual]) != NO_LABEL
        now = pull_labels(database, stored.row_of_id, scheme)
        labels = np.where(is_known, np.int8(NO_LABEL), now.labels)
        rows, sample = draw_sample(labels, now.scores[:, :-1], size, np.random.default_rng())
        ids = [stored.ids[row] for row in rows.tolist()]
        properties = {
            "run": run.number,
            "size": size,
            "ids": ids,
            "labels": list(map(str, scheme.labels)),
            **{name: column.tolist() for name, column in vars(sample).items()},
        }
        job.write("write_sample", scheme=scheme, sample=properties)
    return OpenSample(run.number, size, ids)


def score_samples(database: Database, scheme: Scheme, ids: Collection[str] | None = None) -> None:
    """Recompute precision and recall for the scheme's samples, or for those with these `ids`."""

    def score(transaction: neo4j.ManagedTransaction) -> None:
        asking = statement("lock_sample_answers", scheme)
        for element, held, typed in list(transaction.run(asking, ids=ids and list(ids))):
            numbers = {label: number for number, label in enumerate(held["labels"])}
            answers = np.array([numbers.get(label_name(it), NO_LABEL) for it in typed], np.int8)
            sample = Sample(*(np.array(held[name]) for name in ("strata", "sizes", "guesses")))
            figures = estimate_accuracy(sample, answers, len(numbers))
            scored = {
                "answered": int((answers != NO_LABEL).sum()),
                "figures": None if figures is None else figures.ravel().round(3).tolist(),
            }
            transaction.run(statement("update_nodes"), element=[element], properties=[scored])

    with database.session(write=True) as session:
        session.execute_write(score)
