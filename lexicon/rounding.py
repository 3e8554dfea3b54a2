"""Rounding a synset's scores so that they still sum to 1 and still name the label."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tempocut.lexicon.labelling import Labelling

EXPORT_DECIMALS = 6


def score_units(labelling: Labelling, decimals: int) -> NDArray[np.int64]:
    """Return the scores, shape (n, labels), in whole units of the last decimal place.

    Each row sums to `10**decimals` and keeps its order, and the label's score is never tied at
    the top. No score moves by more than two units.
    """
    whole = 10**decimals
    totals = labelling.scores.sum(axis=1, keepdims=True)
    scaled = labelling.scores * (whole / np.where(totals > 0, totals, 1))
    units: NDArray[np.int64] = scaled.astype(np.int64)
    # The units that are still to hand out go to the largest remainders.
    places = np.argsort(units - scaled, axis=1, kind="stable").argsort(axis=1)
    units += places < whole - units.sum(axis=1, keepdims=True)

    is_label = np.arange(units.shape[1]) == labelling.labels[:, None]
    highest = units.max(axis=1, keepdims=True)
    is_rival = (units == highest) & ~is_label
    leads = (is_label & (scaled == scaled.max(axis=1, keepdims=True))).any(axis=1)
    tied = np.flatnonzero(leads & is_rival.any(axis=1))
    weakest_rival = np.where(is_rival[tied], scaled[tied], np.inf).argmin(axis=1)
    units[tied, weakest_rival] -= 1
    units[tied, labelling.labels[tied]] += 1
    return units


def spelt_scores(labelling: Labelling, template: str) -> list[str]:
    """Spell each synset's scores into a one-line ASCII template, which has a `{}` for each.

    A run that stored no scores has NaN for them, which is spelt as nothing.
    """
    width = labelling.scores.shape[1]
    if np.isnan(labelling.scores).any():
        known = replace(labelling, scores=np.nan_to_num(labelling.scores))
        unknown = np.isnan(labelling.scores).any(axis=1)
        spelt = np.array(spelt_scores(known, template), object)
        return list(np.where(unknown, template.format(*[""] * width), spelt).tolist())
    blank = "#." + "#" * EXPORT_DECIMALS
    line = np.frombuffer(f"{template.format(*[blank] * width)}\n".encode(), np.uint8)
    units = score_units(labelling, EXPORT_DECIMALS).astype(np.int32)
    # Filling in the digits as bytes is ten times as fast as formatting each number.
    lines = np.tile(line, (len(units), 1))
    for places in np.flatnonzero(line == ord("#")).reshape(width, -1).T[::-1]:
        units, digits = np.divmod(units, 10)
        lines[:, places] = digits + ord("0")
    return lines.tobytes().decode().split("\n")[:-1]
