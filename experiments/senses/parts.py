"""The test, dev and train split of WordNet. Evaluations use only the train part's shipped seeds."""

import csv
import hashlib
from bisect import bisect_right
from pathlib import Path

import numpy as np

from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.seeds import DATA
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import NO_ROW, Wordnet

_PARTS, _FIRST_BYTES = ("test", "dev", "train"), (64, 128)


def part_of(synset_id: str) -> str:
    """Return the part of the synset with this WordNet 3.0 id, by the id's SHA-256."""
    return _PARTS[bisect_right(_FIRST_BYTES, hashlib.sha256(synset_id.encode()).digest()[0])]


def shipped_gold() -> dict[str, Path]:
    """Return the shipped files of labels by name."""
    return {path.stem: path for path in sorted(DATA.glob("*.tsv"))}


def train_part_only(wordnet: Wordnet, seeds: Labels) -> Labels:
    """Drop the seed of every synset that any shipped file shows to be in the dev or test part.

    The shipped files name such synsets by sense key and ILI too, so this holds in any wordnet.
    """
    matcher, kept = SynsetMatcher(wordnet), seeds.copy()
    for path in shipped_gold().values():
        with path.open(encoding="utf-8", newline="") as stream:
            records = csv.DictReader(stream, delimiter="\t")
            held = (record for record in records if part_of(record["synset"]) != "train")
            rows = np.array([matcher.find([r["sense_key"]], r["ili"]) for r in held], np.intp)
        kept[rows[rows != NO_ROW]] = NO_LABEL
    return kept
