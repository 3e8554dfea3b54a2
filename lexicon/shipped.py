"""The file that ships the default build's labels and scores, and nothing of WordNet itself."""

from pathlib import Path

import numpy as np

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.sense_columns import score_units
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.reading import princeton

SHIPPED_DECIMALS = 4
_FORMAT = 1


def write_shipped(wordnet: Wordnet, labelling: Labelling, path: Path) -> None:
    """Store the labels, the seeds' labels and the rounded scores of WordNet 3.0's synsets."""
    # The fourth score is 1 minus the others. High and low bytes compress better apart.
    high, low = np.divmod(score_units(labelling, SHIPPED_DECIMALS)[:, :ATEMPORAL], 256)
    with atomic_path(path) as draft, draft.open("wb") as file:
        np.savez_compressed(
            file,
            format=_FORMAT,
            wordnet=wordnet.checksum,
            labels=labelling.labels,
            seeds=labelling.seeds,
            high=high.astype(np.uint8),
            low=low.astype(np.uint8),
        )


def read_shipped(path: Path) -> tuple[Wordnet, Labelling]:
    """Join the stored labels to WordNet 3.0, which is downloaded on first use."""
    wordnet = princeton()
    with np.load(path) as stored:
        if stored["format"] != _FORMAT or stored["wordnet"] != wordnet.checksum:
            raise InputError(f"{path} is not for this release and its WordNet; reinstall tempocut")
        labels, seeds = stored["labels"], stored["seeds"]
        units = stored["high"].astype(np.int64) * 256 + stored["low"]
    whole = 10**SHIPPED_DECIMALS
    scores = np.column_stack([units, whole - units.sum(axis=1)]) / whole
    return wordnet, Labelling(labels, scores, seeds, np.full_like(labels, NO_LABEL))
