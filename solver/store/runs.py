"""The `:Run` nodes: begun before any label is written, and marked finished last."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import numpy as np

from tempocut.common.labels import ATEMPORAL, LABELS
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.cypher.state import State
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.solver.hierarchy import ORIENTED
from tempocut.solver.store.models import StoredModel


@dataclass(frozen=True, eq=False)
class PastRun:
    """A finished run's method and labels."""

    method: str
    labels: Labels


@contextmanager
def recording_run(
    job: Job,
    state: State,
    method: str,
    stored: StoredModel,
    labelling: Labelling,
    settings: Mapping[str, Any],
) -> Iterator[int]:
    """Yield the number of a new run, which is finished only if the block is."""
    ids = np.array(stored.ids, object)
    run = {
        "method": method,
        "settings": json.dumps({**stored.model.settings, **settings}),
        "tempocutVersion": version("tempocut"),
        "wordnetChecksum": state.checksum,
        "seedsChecksum": _checksum(stored.ids, labelling.seeds),
        "correctionsChecksum": _checksum(stored.ids, labelling.manual),
        **{LABELS[label].value: ids[labelling.labels == label].tolist() for label in ORIENTED},
    }
    (begun,) = job.write("begin_run", run=run)
    yield begun["number"]
    job.write("finish_run", number=begun["number"])


def read_run(database: Database, state: State, stored: StoredModel) -> PastRun:
    """Return the run whose labels are on the synsets."""
    (found,) = database.read("read_run", number=state.run)
    labels = np.full(len(stored.ids), ATEMPORAL, np.int8)
    for label in ORIENTED:
        labels[[stored.row_of_id[synset] for synset in found["run"][LABELS[label]]]] = label
    return PastRun(found["run"]["method"], labels)


def _checksum(ids: list[str], labels: Labels) -> str:
    rows = np.flatnonzero(labels != NO_LABEL).tolist()
    lines = (f"{ids[row]}\t{LABELS[labels[row]]}\n" for row in rows)
    return hashlib.sha256("".join(lines).encode()).hexdigest()
