"""The labels and scores on the synsets: reading them, and writing those that differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import DatabaseError
from tempocut.common.labels import LABEL_NUMBERS, LABELS
from tempocut.common.progress import log, step
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import State
from tempocut.cypher.job import Job
from tempocut.cypher.pages import read_synset_pages
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.solver.store.corrections import pull_corrections
from tempocut.solver.store.runs import read_run
from tempocut.wordnet.model import Rows, Wordnet

_COLOURS = [label.title() for label in LABELS]
# NO_LABEL, as an index, picks the None.
_NAMES = np.array([*map(str, LABELS), None], object)


@dataclass(frozen=True, eq=False)
class SynsetLabels:
    """What a solve writes on each synset. `scores` (n, 5) ends with the score of its verdict."""

    labels: Labels
    seeds: Labels
    verdicts: Labels
    scores: NDArray[np.float64]

    @staticmethod
    def of(labelling: Labelling) -> "SynsetLabels":
        """Return what to write for a labelling that a cut has just made."""
        verdicts, verdict_scores = labelling.verdicts, labelling.verdict_scores
        assert verdicts is not None and verdict_scores is not None
        own_score = np.take_along_axis(verdict_scores, verdicts[:, None], axis=1)
        scores = np.hstack([labelling.scores, own_score])
        return SynsetLabels(labelling.labels, labelling.seeds, verdicts, scores)

    def rows_unlike(self, other: "SynsetLabels") -> Rows:
        """Return the rows in which the two differ."""
        differs = (self.labels != other.labels) | (self.seeds != other.seeds)
        differs |= (self.verdicts != other.verdicts) | (self.scores != other.scores).any(axis=1)
        return np.flatnonzero(differs).astype(np.int32)

    def columns(self, rows: Rows | slice = slice(None)) -> dict[str, list[Any]]:
        """Return the properties of some rows, a list each."""
        names = [*(f"p{colour}" for colour in _COLOURS), "methodScore"]
        return {
            "temporal": _NAMES[self.labels[rows]].tolist(),
            "temporalScore": np.choose(self.labels[rows], self.scores[rows].T).tolist(),
            "seedLabel": _NAMES[self.seeds[rows]].tolist(),
            "methodLabel": _NAMES[self.verdicts[rows]].tolist(),
            **dict(zip(names, self.scores[rows].T.tolist(), strict=True)),
        }


def pull_labels(database: Database, row_of_id: Mapping[str, int]) -> SynsetLabels:
    """Return the stored labels, with `NO_LABEL` where a synset has none or they are not whole."""
    labels, seeds, verdicts = np.full((3, len(row_of_id)), NO_LABEL, np.int8)
    scores = np.zeros((len(row_of_id), len(LABELS) + 1))
    for group in read_synset_pages(database, "pull_labels"):
        # A synset that `row_of_id` lacks has been added since it was made.
        rows = np.array([row_of_id.get(synset, -1) for synset in group["id"]])
        known = rows >= 0
        rows = rows[known]
        labels[rows] = LABEL_NUMBERS[group["temporal"]]
        seeds[rows] = LABEL_NUMBERS.get(str(group["seedLabel"]), NO_LABEL)
        verdicts[rows] = LABEL_NUMBERS.get(str(group["methodLabel"]), NO_LABEL)
        scores[rows] = np.transpose(group["scores"])[known]
    return SynsetLabels(labels, seeds, verdicts, scores)


def write_labels(job: Job, ids: Sequence[str], new: SynsetLabels, rows: Rows) -> None:
    """Write the given rows, by id."""
    with step("Writing labels", len(rows)) as advance:
        for number, colour in enumerate(_COLOURS):
            chosen = rows[new.labels[rows] == number]
            columns = {"id": [ids[row] for row in chosen.tolist()], **new.columns(chosen)}
            others = [other for other in _COLOURS if other != colour]
            job.write_columns(
                "write_labels", columns, advance, overlap=True, colour=colour, otherColours=others
            )


def run_labelling(
    database: Database, state: State, wordnet: Wordnet, number: int | None = None
) -> Labelling:
    """Return a run's labelling, by default the last run's.

    Only the last run's scores are stored, so an earlier run's are NaN. 0 is the last run, and -1
    the one before.
    """
    if number is not None:
        run = read_run(database, state, number, wordnet.row_of_id)
        if run.number != state.run:
            if unknown := run.unrecorded():
                log.warning("Run %s did not record its %s, so none are marked", run.number, unknown)
            scores = np.full((len(run.labels), len(LABELS)), np.nan)
            return Labelling(run.labels, scores, run.seeds, run.manual)
    manual = pull_corrections(database, wordnet.row_of_id)
    stored = pull_labels(database, wordnet.row_of_id)
    if unlabelled := np.count_nonzero(stored.labels == NO_LABEL):
        raise DatabaseError(
            f"{unlabelled:,} synsets were added or relabelled outside a run; run `tempocut solve`"
        )
    if waiting := np.count_nonzero((manual != NO_LABEL) & (manual != stored.labels)):
        log.warning("%s corrections are not in the labels yet; run `tempocut solve`", waiting)
    if number is not None and run.has_corrections:
        manual = run.manual
    return Labelling(stored.labels, stored.scores[:, :-1].copy(), stored.seeds, manual)
