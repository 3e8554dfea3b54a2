"""The labels and scores on the synsets: reading them, and writing those that differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import DatabaseError
from tempocut.common.progress import log, step
from tempocut.common.schemes import TEMPORAL, Scheme, solve_command
from tempocut.common.wording import counted
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import State
from tempocut.cypher.job import Job
from tempocut.cypher.pages import read_synset_pages
from tempocut.cypher.properties import SCORE_PROPERTIES, SOLVED_LABELS
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.solver.store.corrections import pull_corrections
from tempocut.solver.store.runs import read_run
from tempocut.wordnet.model import Rows, Wordnet


@dataclass(frozen=True, eq=False)
class SynsetLabels:
    """What a solve writes on each synset.

    A verdict is the label that the method gives a synset without its seed or any correction. The
    last column of `scores` is the verdict's score.
    """

    labels: Labels
    seeds: Labels
    verdicts: Labels
    scores: NDArray[np.float64]
    scheme: Scheme

    @staticmethod
    def of(labelling: Labelling) -> "SynsetLabels":
        """Return what to write for a labelling that a cut has just made."""
        verdicts, verdict_scores = labelling.verdicts, labelling.verdict_scores
        assert verdicts is not None and verdict_scores is not None
        own_score = np.take_along_axis(verdict_scores, verdicts[:, None], axis=1)
        scores = np.hstack([labelling.scores, own_score])
        return SynsetLabels(labelling.labels, labelling.seeds, verdicts, scores, labelling.scheme)

    @staticmethod
    def absent(size: int, scheme: Scheme) -> "SynsetLabels":
        """Return the labels of synsets that have none."""
        labels, seeds, verdicts = np.full((3, size), NO_LABEL, np.int8)
        scores = np.zeros((size, len(scheme.labels) + 1))
        return SynsetLabels(labels, seeds, verdicts, scores, scheme)

    def differing_rows(self, other: "SynsetLabels") -> Rows:
        """Return the rows in which the two differ."""
        differs = (self.labels != other.labels) | (self.seeds != other.seeds)
        differs |= (self.verdicts != other.verdicts) | (self.scores != other.scores).any(axis=1)
        return np.flatnonzero(differs).astype(np.int32)

    def columns(self, rows: Rows | slice = slice(None)) -> dict[str, list[Any]]:
        """Return the properties of some rows, a list each, under the temporal scheme's names."""
        # NO_LABEL, as an index, picks the None.
        names = np.array([*map(str, self.scheme.labels), None], object)
        labels, scores = self.labels[rows], self.scores[rows]
        columns = {
            "temporal": names[labels].tolist(),
            "temporalScore": scores[np.arange(len(labels)), labels].tolist(),
            "seedLabel": names[self.seeds[rows]].tolist(),
            "methodLabel": names[self.verdicts[rows]].tolist(),
            "methodScore": scores[:, -1].tolist(),
        }
        if self.scheme == TEMPORAL:
            return columns | dict(zip(SCORE_PROPERTIES, scores[:, :-1].T.tolist(), strict=True))
        # Nearly every verdict repeats the label and its score, so leaving those out saves time.
        repeats = (self.verdicts[rows] == labels) & (scores[:, -1] == columns["temporalScore"])
        for name in ("methodLabel", "methodScore"):
            columns[name] = np.where(repeats, None, np.array(columns[name], object)).tolist()  # type: ignore[call-overload]
        return columns | {"scores": scores[:, :-1].tolist()}


def pull_labels(
    database: Database, row_of_id: Mapping[str, int], scheme: Scheme = TEMPORAL
) -> SynsetLabels:
    """Return the stored labels, with `NO_LABEL` where they are missing or incomplete."""
    found = SynsetLabels.absent(len(row_of_id), scheme)
    numbers = {str(label): number for number, label in enumerate(scheme.labels)}
    for group in read_synset_pages(
        database,
        "pull_labels",
        scheme=scheme,
        labels=list(numbers),
        isOwn=scheme != TEMPORAL,
    ):
        # A synset that `row_of_id` lacks has been added since it was made.
        rows = np.array([row_of_id.get(synset, -1) for synset in group["id"]])
        known = rows >= 0
        rows = rows[known]
        found.labels[rows] = numbers[group["label"]]
        found.seeds[rows] = numbers.get(str(group["seed"]), NO_LABEL)
        found.verdicts[rows] = numbers.get(str(group["verdict"]), NO_LABEL)
        found.scores[rows] = np.array(group["scores"])[known]
    return found


def write_labels(job: Job, ids: Sequence[str], new: SynsetLabels, rows: Rows) -> None:
    """Write the given rows, by id."""

    def write(statement: str, chosen: Rows, **parameters: Any) -> None:
        columns = {"id": [ids[row] for row in chosen.tolist()], **new.columns(chosen)}
        job.write_columns(statement, columns, advance, overlap=True, **parameters)

    with step("Writing labels", len(rows)) as advance:
        if new.scheme != TEMPORAL:
            write("write_scheme_labels", rows, scheme=new.scheme)
            return
        for number, colour in enumerate(SOLVED_LABELS):
            chosen = rows[new.labels[rows] == number]
            others = [other for other in SOLVED_LABELS if other != colour]
            write("write_labels", chosen, colour=colour, otherColours=others)


def run_labelling(
    database: Database, state: State, wordnet: Wordnet, number: int | None = None
) -> Labelling:
    """Return the labelling of a run of the state's scheme, by default the last run's.

    Only the last run's scores are stored, so an earlier run's are NaN. 0 is the last run, and -1
    the one before.
    """
    scheme, command = state.scheme, solve_command(state.scheme.name)
    if number is not None:
        run = read_run(database, state, number, wordnet.row_of_id)
        if run.number != state.run:
            if unknown := run.unrecorded():
                log.warning("Run %s did not record its %s, so none are marked", run.number, unknown)
            scores = np.full((len(run.labels), len(scheme.labels)), np.nan)
            return Labelling(run.labels, scores, run.seeds, run.manual, scheme=scheme)
    manual = pull_corrections(database, wordnet.row_of_id, scheme)
    stored = pull_labels(database, wordnet.row_of_id, scheme)
    if unlabelled := np.count_nonzero(stored.labels == NO_LABEL):
        synsets = counted(int(unlabelled), "synset")
        raise DatabaseError(f"someone added or relabelled {synsets} outside a run; run {command}")
    if waiting := np.count_nonzero((manual != NO_LABEL) & (manual != stored.labels)):
        log.warning("The labels lack %s; run %s", counted(int(waiting), "correction"), command)
    if number is not None and run.has_corrections:
        manual = run.manual
    scores = stored.scores[:, :-1].copy()
    return Labelling(stored.labels, scores, stored.seeds, manual, scheme=scheme)
