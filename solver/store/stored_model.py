"""Each scheme's last capacities, kept in the database for solves, `explain` and previews."""

import hashlib
import io
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tempocut.common.errors import DatabaseError, InputError
from tempocut.common.schemes import TEMPORAL, Scheme, make_scheme, solve_command
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Cut, Model


@dataclass(frozen=True, eq=False)
class StoredModel:
    """A model with the ids of its rows and the seeds that it was given.

    `inputs` is the fingerprint of all that it was learned from. Schema 1 stored none.
    """

    model: Model
    ids: list[str]
    seeds: Labels
    inputs: str | None

    @cached_property
    def row_of_id(self) -> dict[str, int]:
        return {synset: row for row, synset in enumerate(self.ids)}

    def row(self, id: str) -> int:
        """Return a synset's row, or refuse one that was added after the model was made."""
        if id not in self.row_of_id:
            command = solve_command(self.model.scheme.name)
            raise InputError(f"{id} is newer than the last whole run; run a plain {command}")
        return self.row_of_id[id]


# A cache of each scheme's model with its checksum, since dashboards need it at every key press.
_last_read: dict[str, tuple[str, StoredModel]] = {}


def write_model(job: Job, stored: StoredModel) -> None:
    """Store the model, unless it is there already."""
    model = stored.model
    there = job.database.read("read_model_checksums", scheme=model.scheme)
    if any(row["inputs"] == stored.inputs for row in there):
        return
    header = {
        "ids": stored.ids,
        "labels": model.scheme.labels,
        "settings": model.settings,
        "cuts": [[cut.name, cut.source, cut.sink, cut.cues] for cut in model.cuts],
    }
    arrays: dict[str, Any] = {
        "header": np.frombuffer(json.dumps(header).encode(), np.uint8),
        "seeds": stored.seeds,
        "edges": model.edges,
        "evidence": [cut.evidence for cut in model.cuts],
        "weights": [cut.weights for cut in model.cuts],
    }
    if model.held_out is not None:
        arrays["held_out"] = model.held_out
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    data = buffer.getvalue()
    checksum = hashlib.sha256(data).hexdigest()
    job.write(
        "write_model", scheme=model.scheme, data=data, checksum=checksum, inputs=stored.inputs
    )


def find_model(database: Database, scheme: Scheme = TEMPORAL) -> StoredModel | None:
    """Return the model of a scheme's last run, if there is one."""
    checksum, known = _last_read.get(scheme.name, (None, None))
    for row in database.read("read_model_checksums", scheme=scheme):
        if known and (checksum, known.inputs) == (row["checksum"], row["inputs"]):
            return known
    for row in database.read("read_model", scheme=scheme):
        stored = _unpack(row["data"], row["inputs"], scheme)
        _last_read[scheme.name] = row["checksum"], stored
        return stored
    return None


def read_model(database: Database, scheme: Scheme = TEMPORAL) -> StoredModel:
    """Return the model of a scheme's last run, or refuse."""
    if stored := find_model(database, scheme):
        return stored
    raise DatabaseError(f"the last run's model is missing; run {solve_command(scheme.name)}")


def _unpack(data: bytes, inputs: str | None, scheme: Scheme) -> StoredModel:
    arrays = np.load(io.BytesIO(data))
    header = json.loads(arrays["header"].tobytes())
    # If a solve that changed the scheme's labels was killed, the model still has the old ones.
    if (labels := tuple(header.get("labels", scheme.labels))) != scheme.labels:
        scheme = make_scheme(scheme.name, labels, labels[-1])
    cuts = tuple(
        Cut(name, tuple(source), tuple(sink), evidence, weights, cues)
        for (name, source, sink, cues), evidence, weights in zip(
            header["cuts"], arrays["evidence"], arrays["weights"], strict=True
        )
    )
    model = Model(arrays["edges"], cuts, header["settings"], arrays.get("held_out"), scheme)
    return StoredModel(model, header["ids"], arrays["seeds"], inputs)
