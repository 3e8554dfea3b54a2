"""Upgrading a graph of schema 1: working out the seeds and corrections that it did not record."""

import gzip
from dataclasses import replace
from pathlib import Path

import numpy as np

from tempocut.common.labels import LABEL_NUMBERS
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import State, read_state
from tempocut.cypher.job import Job
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.recipes import OwnSeeds, SeedChoice
from tempocut.solver.seeds import agreed_seeds
from tempocut.solver.store.history import record_outside_corrections
from tempocut.solver.store.pull import pull_wordnet
from tempocut.solver.store.runs import (
    PastRun,
    labels_by_id,
    pack_labels,
    pack_own_seeds,
    seed_properties,
)
from tempocut.solver.store.stored_model import StoredModel, find_model
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.princeton import with_ilis
from tempocut.wordnet.reading import PRINCETON_CHECKSUM, princeton

# The seeds shipped with 0.1.0, as sense key, ILI and label. Any others were a user's own.
_SCHEMA_1_SEEDS = Path(__file__).with_name("schema_1_seeds.tsv.gz")


def migrate_curation(job: Job) -> None:
    """Start the history, and keep the last run's seeds. It may be killed and run again."""
    record_outside_corrections(job, how="earlier release")
    state, stored = read_state(job.database), find_model(job.database)
    if state and stored:
        _keep_seeds(job, state, stored)
    if state and stored and state.run and state.solved:
        _mark_used_corrections(job, state.run, stored)


def _keep_seeds(job: Job, state: State, stored: StoredModel) -> None:
    seeds = pack_labels(stored.ids, stored.seeds)
    runs = job.database.read("list_runs")
    checksums = [run["wordnet"] for run in runs if run["seeds"] == seeds["checksum"]]
    if checksums and (wordnet := _wordnet_of_run(job.database, state, checksums[-1])):
        _describe_seeds(job, seeds, seed_choice_behind(wordnet, stored))
        # Earlier runs kept only a checksum, which is enough to recognise the shipped seeds.
        _describe_seeds(
            job, pack_labels(wordnet.synsets.id, _schema_1_seeds(wordnet)), SeedChoice()
        )


def _describe_seeds(job: Job, seeds: Row, choice: SeedChoice) -> None:
    own = pack_own_seeds(choice)
    job.write("describe_seeds", seeds=seeds, facts=seed_properties(choice), ownSeeds=own)


def _wordnet_of_run(database: Database, state: State, checksum: str) -> Wordnet | None:
    if state.loaded and state.checksum == checksum:
        return pull_wordnet(database, state, relations=False)
    return princeton() if checksum == PRINCETON_CHECKSUM else None


def seed_choice_behind(wordnet: Wordnet, stored: StoredModel) -> SeedChoice:
    """Tell whether the seeds of a model of schema 1 were the shipped ones or a user's own."""
    rows = np.array([stored.row_of_id.get(id, -1) for id in wordnet.synsets.id], int)
    seeds = np.where(rows >= 0, stored.seeds[rows], NO_LABEL).astype(np.int8)
    if np.array_equal(seeds[rows >= 0], _schema_1_seeds(wordnet)[rows >= 0]):
        return SeedChoice()
    own = OwnSeeds.of(replace(wordnet, synsets=with_ilis(wordnet.synsets)), seeds)
    return SeedChoice(shipped=False, own=own, title="own, from an earlier release")


def _schema_1_seeds(wordnet: Wordnet) -> Labels:
    matcher = SynsetMatcher(wordnet)
    with gzip.open(_SCHEMA_1_SEEDS, "rt", encoding="utf-8") as file:
        lines = map(str.split, file)
        found = [(matcher.find([key], ili), LABEL_NUMBERS[label]) for key, ili, label in lines]
    return agreed_seeds(found, len(wordnet.synsets))[0]


def _mark_used_corrections(job: Job, number: int, stored: StoredModel) -> None:
    manual, used = np.full((2, len(stored.ids)), NO_LABEL, np.int8)
    for found in job.database.read("infer_used_corrections", number=number):
        if (row := stored.row_of_id.get(found["id"])) is not None:
            manual[row] = LABEL_NUMBERS.get(found["label"], NO_LABEL)
            used[row] = manual[row] if found["used"] else NO_LABEL
    (found,) = job.database.read("read_run", number=number)
    if pack_labels(stored.ids, manual)["checksum"] == found["run"]["correctionsChecksum"]:
        # These are the run's corrections. If it solved only a subgraph, it applied only some.
        used = used if PastRun(found, stored.row_of_id).is_partial else manual
    job.write("store_labels", **pack_labels(stored.ids, used))
    job.write("finish_run", number=number, used=labels_by_id(stored.ids, used))
