"""Reading back what an export says of one synset: its label, scores, seed and correction."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.exports.columns import unguarded
from tempocut.lexicon.labelling import NO_LABEL, Labelling

Scores = tuple[float, ...]

_FLAGS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False, "": False}
# Wide enough for scores that were rounded to two places.
_TOLERANCE_A_SCORE = 0.00525


class LabelFields(NamedTuple):
    """What a solve decides of a synset. A label is its number, or `NO_LABEL`."""

    label: int
    scores: Scores
    seed: bool
    manual_label: int


def parse_label_fields(fields: Mapping[str, str], scheme: Scheme = TEMPORAL) -> LabelFields:
    """Read fields that are named as the TSV's columns are, or raise a `ValueError`."""
    seed, manual = fields.get("seed", ""), fields.get("manual_label")
    if seed.lower() not in _FLAGS:
        raise ValueError(f"seed is {seed!r}, not true or false")
    scores = [fields.get(f"p_{label}", "") for label in scheme.labels]
    return LabelFields(
        scheme.number(unguarded(fields.get(scheme.name, ""))),
        parse_scores(scores) if any(scores) else (np.nan,) * len(scores),
        _FLAGS[seed.lower()],
        scheme.number(unguarded(manual)) if manual else NO_LABEL,
    )


def parse_scores(texts: Sequence[str]) -> Scores:
    """Read a synset's scores, with decimal points or commas, or raise a `ValueError`."""
    try:
        scores = tuple(float(text.replace(",", ".")) for text in texts)
        if min(scores) >= 0 and abs(sum(scores) - 1) <= _TOLERANCE_A_SCORE * len(scores):
            return scores
    except ValueError:
        pass
    raise ValueError(f"{' '.join(texts)!r} are not scores that sum to 1")


def as_labelling(rows: Iterable[LabelFields], scheme: Scheme = TEMPORAL) -> Labelling:
    """Gather the rows into columns. Exports keep no seed's label, so the synset's stands in."""
    numbers, scores, is_seed, manual = zip(*rows, strict=True)
    labels = np.array(numbers, np.int8)
    seeds = np.where(is_seed, labels, NO_LABEL).astype(np.int8)
    return Labelling(labels, np.array(scores), seeds, np.array(manual, np.int8), scheme=scheme)
