"""The last run's capacities, kept in the database for `explain` and `solve --within`."""

import hashlib
import io
import json
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tempocut.common.errors import DatabaseError
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Cut, Model


@dataclass(frozen=True, eq=False)
class StoredModel:
    """A model with the ids of its rows, and the seeds that it was given."""

    model: Model
    ids: list[str]
    seeds: Labels

    @cached_property
    def row_of_id(self) -> dict[str, int]:
        return {synset: row for row, synset in enumerate(self.ids)}


def write_model(job: Job, stored: StoredModel) -> None:
    """Store the model, unless it is there already."""
    cuts = stored.model.cuts
    header = {
        "ids": stored.ids,
        "settings": stored.model.settings,
        "cuts": [[cut.name, cut.source, cut.sink, cut.cues] for cut in cuts],
    }
    buffer = io.BytesIO()
    np.savez(
        buffer,
        header=np.frombuffer(json.dumps(header).encode(), np.uint8),
        seeds=stored.seeds,
        edges=stored.model.edges,
        evidence=[cut.evidence for cut in cuts],
        weights=[cut.weights for cut in cuts],
    )
    data = buffer.getvalue()
    checksum = hashlib.sha256(data).hexdigest()
    if job.database.read("read_model_checksum") != [{"checksum": checksum}]:
        job.write("write_model", data=data, checksum=checksum)


def read_model(database: Database) -> StoredModel:
    """Return the last run's model."""
    rows = database.read("read_model")
    if not rows:
        raise DatabaseError("the last run's model is not in the database; run `tempocut solve`")
    arrays = np.load(io.BytesIO(rows[0]["data"]))
    header = json.loads(arrays["header"].tobytes())
    cuts = tuple(
        Cut(name, tuple(source), tuple(sink), evidence, weights, cues)
        for (name, source, sink, cues), evidence, weights in zip(
            header["cuts"], arrays["evidence"], arrays["weights"], strict=True
        )
    )
    model = Model(arrays["edges"], cuts, header["settings"])
    return StoredModel(model, header["ids"], arrays["seeds"])
