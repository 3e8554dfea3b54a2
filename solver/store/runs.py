"""The `:Run` nodes: begun before any label is written, and marked finished last."""

import hashlib
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import version
from typing import Any

import numpy as np

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import State, read_state
from tempocut.cypher.job import Job
from tempocut.cypher.properties import run_list_property
from tempocut.cypher.stored_schemes import index_corrections
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.solver.recipes import OwnSeeds, Recipe, SeedChoice
from tempocut.solver.store.stored_model import StoredModel


class PastRun:
    """A finished run's labels, with the seeds and corrections that it used.

    Most runs of schema 1 did not record their seeds and corrections, and none has `inputs`.
    """

    def __init__(self, found: Row, row_of_id: Mapping[str, int], scheme: Scheme = TEMPORAL) -> None:
        self.scheme = scheme
        self._found, self._row_of_id, run = found, row_of_id, found["run"]
        self.number: int = run["number"]
        self.method: str = run["method"]
        self.seeds_title: str | None = run.get("seeds")
        self.inputs: str | None = run.get("inputsChecksum")
        self.has_seeds = found["seeds"] is not None
        self.has_corrections = found["corrections"] is not None
        self.labels: Labels = np.full(len(row_of_id), scheme.background_number, np.int8)
        for number, label in enumerate(scheme.labels[:-1]):
            ids = run[run_list_property(scheme.name, label)]
            self.labels[[row_of_id[id] for id in ids if id in row_of_id]] = number

    @cached_property
    def seeds(self) -> Labels:
        return _unpack_labels(self._found["seeds"], self._row_of_id, self.scheme)

    @cached_property
    def manual(self) -> Labels:
        return _unpack_labels(self._found["corrections"], self._row_of_id, self.scheme)

    @property
    def is_partial(self) -> bool:
        """Whether it solved only a subgraph."""
        return "within" in json.loads(self._found["run"]["settings"])

    def unrecorded(self) -> str:
        """Return "seeds", "corrections", both or neither: whichever the run did not record."""
        return " or ".join(what for what in ("seeds", "corrections") if self._found[what] is None)

    def is_whole_cut_with(self, manual: Labels) -> bool:
        """Tell whether it solved the whole graph with exactly these corrections."""
        return self.has_corrections and not self.is_partial and np.array_equal(self.manual, manual)


@contextmanager
def recording_run(
    job: Job,
    state: State,
    recipe: Recipe,
    stored: StoredModel,
    labelling: Labelling,
    settings: Mapping[str, Any],
    added: Sequence[int],
) -> Iterator[int]:
    """Yield the number of a new run, and mark it finished if the `with` block succeeds.

    `added` are the rows of the synsets that the previous run did not have.
    """
    ids, scheme = np.array(stored.ids, object), recipe.scheme
    seeds, manual = (
        pack_labels(stored.ids, held, scheme) for held in (labelling.seeds, labelling.manual)
    )
    used = labels_by_id(stored.ids, labelling.manual, scheme)
    run = {
        "scheme": scheme.name,
        "labels": list(map(str, scheme.labels)),
        "method": recipe.method,
        "settings": json.dumps({**stored.model.settings, **settings}),
        "tempocutVersion": version("tempocut"),
        "wordnetChecksum": state.checksum,
        "seedsChecksum": seeds["checksum"],
        "correctionsChecksum": manual["checksum"],
        "corrections": len(used),
        "inputsChecksum": stored.inputs,
        "added": [stored.ids[row] for row in added] or None,
        **seed_properties(recipe.seeds),
    }
    for number, label in enumerate(scheme.labels[:-1]):
        run[run_list_property(scheme.name, label)] = ids[labelling.labels == number].tolist()
    own = pack_own_seeds(recipe.seeds)
    (begun,) = job.write("begin_run", run=run, labelSets=[seeds, manual], ownSeeds=own)
    index_corrections(job, scheme)
    yield begun["number"]
    job.write("finish_run", scheme=scheme, number=begun["number"], used=used)


def seed_properties(seeds: SeedChoice) -> Row:
    """Return the properties that describe a run's seeds."""
    own = seeds.own and seeds.own.checksum
    return {"seeds": seeds.title, "shippedSeeds": seeds.shipped, "ownSeedsChecksum": own}


def pack_own_seeds(seeds: SeedChoice) -> list[Row]:
    """Return the `:TempocutSeeds` node that the seeds need, if any."""
    return [{"checksum": seeds.own.checksum, "data": seeds.own.data}] if seeds.own else []


def labels_by_id(ids: Sequence[str], labels: Labels, scheme: Scheme = TEMPORAL) -> dict[str, str]:
    """Return the label of each synset that has one."""
    rows = np.flatnonzero(labels != NO_LABEL)
    names = list(map(str, scheme.labels))
    return {ids[row]: names[n] for row, n in zip(rows.tolist(), labels[rows].tolist(), strict=True)}


def pack_labels(ids: Sequence[str], labels: Labels, scheme: Scheme = TEMPORAL) -> Row:
    """Return a `:TempocutLabels` node. Runs with the same seeds or corrections share one."""
    lines = "".join(
        [f"{id}\t{label}\n" for id, label in labels_by_id(ids, labels, scheme).items()]
    ).encode()
    return {"checksum": hashlib.sha256(lines).hexdigest(), "data": zlib.compress(lines, 1)}


def last_recipe(
    database: Database, scheme: Scheme = TEMPORAL, *, seeds_matter: bool = True
) -> Recipe:
    """Return the method and seeds of a scheme's last run on any wordnet, or else the defaults."""
    for run in database.read("read_last_recipe", scheme=scheme):
        if run["shipped"] is None or (run["ownChecksum"] and not run["own"]):
            if seeds_matter:
                log.warning(
                    "The seeds of run %s are not in the database, so %s are used",
                    run["number"],
                    "the shipped ones" if scheme == TEMPORAL else "only the decisions",
                )
            return Recipe(run["method"], _default_seeds(scheme), scheme)
        own = OwnSeeds(run["own"]) if run["own"] else None
        return Recipe(run["method"], SeedChoice(run["shipped"], own, run["title"]), scheme)
    return Recipe(seeds=_default_seeds(scheme), scheme=scheme)


def _default_seeds(scheme: Scheme) -> SeedChoice:
    return SeedChoice() if scheme == TEMPORAL else SeedChoice(False, None, "decisions")


def read_run(
    database: Database, state: State, number: int, row_of_id: Mapping[str, int]
) -> PastRun:
    """Return a finished run on the loaded wordnet. 0 is the last run, and -1 the one before."""
    number = require_run(database, state, number)
    (found,) = database.read("read_run", scheme=state.scheme, number=number)
    return PastRun(found, row_of_id, state.scheme)


def last_finished_run(
    database: Database, state: State, row_of_id: Mapping[str, int]
) -> PastRun | None:
    """Return the last finished run on the loaded wordnet, if there is one."""
    numbers = _comparable_runs(database.read("list_runs", scheme=state.scheme), state)
    return read_run(database, state, numbers[-1], row_of_id) if numbers else None


def require_run(database: Database, state: State, number: int) -> int:
    """Return the number of a finished run on the loaded wordnet, or raise `InputError`."""
    runs = database.read("list_runs", scheme=state.scheme)
    meant = number if number > 0 else (state.run or 0) + number
    if meant in _comparable_runs(runs, state):
        return meant
    hint = "`tempocut query runs` lists the runs"
    if state.scheme != TEMPORAL:
        hint = hint.replace("runs`", f"runs --param scheme={state.scheme.name}`")
    for run in runs:
        if run["number"] == meant:
            why = "had other labels" if run["finished"] else "is unfinished"
            why = why if run["wordnet"] == state.checksum else "was on another wordnet"
            raise InputError(f"run {meant} {why}; {hint}")
    raise InputError(f"there is no run {number}; {hint}")


def check_compared_runs(database: Database, scheme: Scheme, before: int, after: int) -> None:
    """Refuse to compare an unknown run. If there is only one run so far, just warn."""
    if (state := read_state(database, scheme)) is None:
        raise InputError("there are no runs to compare; run `tempocut build`")
    try:
        for number in (before, after):
            require_run(database, state, number)
    except InputError:
        if (before, after) != (-1, 0):
            raise
        log.warning("There are not yet two finished runs in a row on this wordnet")


def _comparable_runs(runs: Sequence[Row], state: State) -> list[int]:
    wanted = True, state.checksum, list(state.scheme.labels)
    return [r["number"] for r in runs if (r["finished"], r["wordnet"], r["labels"]) == wanted]


def unpack_pairs(data: bytes | None) -> list[tuple[str, str]]:
    """Return the id and label of each synset in what `pack_labels` wrote."""
    lines = zlib.decompress(data).decode().split("\n")[:-1] if data else []
    return [line.rpartition("\t")[::2] for line in lines]


def _unpack_labels(data: bytes | None, row_of_id: Mapping[str, int], scheme: Scheme) -> Labels:
    labels = np.full(len(row_of_id) + 1, NO_LABEL, np.int8)
    parts = unpack_pairs(data)
    # Synsets that have since been deleted go to the extra last element, which is dropped.
    rows = [row_of_id.get(id, -1) for id, _ in parts]
    numbers = {label: number for number, label in enumerate(scheme.labels)}
    labels[rows] = [numbers.get(label, NO_LABEL) for _, label in parts]
    return labels[:-1]
