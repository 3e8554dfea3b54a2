"""What tagged texts show of how words and senses are used."""

import csv
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SHIPPED_USAGE = Path(__file__).with_name("usage.npz")
# The parts of speech, and "-" for a function word, a name, or words that do not form a phrase.
CLASSES = "nvar-"


class Usage(NamedTuple):
    """What SemCor and WordNet's examples show.

    `classes` counts each form's uses in each of `CLASSES`. `rows` maps a sense key to its row in
    the other two arrays; row 0 is all zeros. A centroid says how a sense's contexts differ from
    those of its word's other senses. The product of a context and a centroid, plus the offset, is a
    log-likelihood ratio.
    """

    classes: dict[str, Sequence[int]]
    rows: dict[str, int]
    centroids: NDArray[np.int8]
    offsets: NDArray[np.float32]


@cache
def shipped_usage() -> Usage:
    """Return the usage that was stored with the tagger."""
    with np.load(SHIPPED_USAGE) as stored:
        forms, keys = (stored[name].tobytes().decode().split("\n") for name in ("forms", "keys"))
        classes = dict(zip(forms, stored["classes"].tolist(), strict=True))
        rows = {key: row for row, key in enumerate(keys, 1)}
        return Usage(classes, rows, stored["centroids"], stored["offsets"])


@cache
def overcounted_senses() -> dict[str, float]:
    """Return, for senses that SemCor's counts overrate, the share of their tags that are right."""
    with Path(__file__).with_name("overcounted.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {it["sense_key"]: (int(it["right"]) + 0.5) / (int(it["read"]) + 1) for it in rows}
