"""The labels and scores on the synsets: reading them, and writing those that differ."""

from collections.abc import Mapping, Sequence

import numpy as np

from tempocut.common.labels import LABELS
from tempocut.common.progress import step
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.cypher.pages import read_synset_pages
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.wordnet.model import Rows

_NUMBER_OF = {label.value: number for number, label in enumerate(LABELS)}
_COLOURS = [label.title() for label in LABELS]


def pull_labelling(database: Database, row_of_id: Mapping[str, int], manual: Labels) -> Labelling:
    """Return the stored labels, with `NO_LABEL` where a synset has none or they are not whole."""
    labels, seeds = np.full((2, len(row_of_id)), NO_LABEL, np.int8)
    scores = np.zeros((len(row_of_id), len(LABELS)))
    for group in read_synset_pages(database, "pull_labels"):
        rows = [row_of_id[synset] for synset in group["id"]]
        labels[rows] = _NUMBER_OF[group["temporal"]]
        seeds[rows] = _NUMBER_OF.get(str(group["seedLabel"]), NO_LABEL)
        scores[rows] = np.transpose(group["scores"])
    return Labelling(labels, scores, seeds, manual)


def differing_rows(stored: Labelling, new: Labelling) -> Rows:
    """Return the rows that need writing."""
    differs = (stored.labels != new.labels) | (stored.seeds != new.seeds)
    return np.flatnonzero(differs | (stored.scores != new.scores).any(axis=1)).astype(np.int32)


def write_labels(job: Job, ids: Sequence[str], labelling: Labelling, rows: Rows) -> None:
    """Write the given rows, by id."""
    # NO_LABEL, as an index, picks the None.
    seed_names = np.array([*_NUMBER_OF, None], object)
    with step("Writing labels", len(rows)) as advance:
        for number, colour in enumerate(_COLOURS):
            chosen = rows[labelling.labels[rows] == number]
            scores = zip(_COLOURS, labelling.scores[chosen].T.tolist(), strict=True)
            columns = {
                "id": [ids[row] for row in chosen.tolist()],
                "seedLabel": seed_names[labelling.seeds[chosen]].tolist(),
                **{f"p{name}": column for name, column in scores},
            }
            others = [other for other in _COLOURS if other != colour]
            job.write_columns(
                "write_labels",
                columns,
                advance,
                overlap=True,
                temporal=colour.lower(),
                colour=colour,
                otherColours=others,
            )
