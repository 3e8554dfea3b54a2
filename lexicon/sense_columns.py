"""A labelled wordnet as columns of text, with its scores rounded so that they still sum to 1."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.schemes import TEMPORAL
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.wordnet.model import Wordnet

EXPORT_DECIMALS = 6


def sense_columns(
    wordnet: Wordnet,
    labelling: Labelling,
    separator: str,
    escape: Callable[[list[str]], list[str]],
    join: Callable[[list[list[str]]], list[str]],
) -> Sequence[list[str]]:
    """Format every field. The scores make one column, with `separator` between them.

    `join` makes a column of lists into text, and `escape` makes a column of text safe.
    """
    synsets, keys = wordnet.synsets, wordnet.senses.key
    key_lists: list[Any] = [keys[start:end] for start, end in pairwise(wordnet.sense_bounds)]
    if not all(keys):
        key_lists = [[*filter(None, listed)] for listed in key_lists]
    names = escape(list(map(str, labelling.scheme.labels)))
    return (
        escape(synsets.id),
        escape(synsets.name),
        synsets.pos,
        label_names(labelling.labels, names),
        format_scores(labelling, separator.join(["{}"] * len(labelling.scheme.labels))),
        seed_flags(labelling),
        escape(join(synsets.lemmas)),
        escape(synsets.definition),
        escape(join(key_lists)),
        label_names(labelling.manual, names),
        escape([lexfile or "" for lexfile in synsets.lexfile]),
        list(map(str, wordnet.synset_counts.tolist())),
        escape([ili or "" for ili in synsets.ili]),
    )


def label_names(labels: Labels, names: Sequence[str] = TEMPORAL.labels) -> list[str]:
    """Return the labels' names, with an empty string for `NO_LABEL`."""
    # NO_LABEL, as an index, picks the last.
    return list(map([*map(str, names), ""].__getitem__, labels.tolist()))


def seed_flags(labelling: Labelling) -> list[str]:
    """Return `true` or `false` for whether each synset was a seed."""
    return ["false" if seed == NO_LABEL else "true" for seed in labelling.seeds.tolist()]


def score_units(labelling: Labelling, decimals: int) -> NDArray[np.int64]:
    """Return the scores, shape (n, labels), in whole units of the last decimal place.

    Each row sums to `10**decimals` and keeps its order, and the label's score is never tied at
    the top. No score moves by more than two units.
    """
    whole = 10**decimals
    totals = labelling.scores.sum(axis=1, keepdims=True)
    scaled = labelling.scores * (whole / np.where(totals > 0, totals, 1))
    units: NDArray[np.int64] = scaled.astype(np.int64)
    # Rounding down loses some units. Give them back to the scores with the largest remainders.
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


def format_scores(labelling: Labelling, template: str) -> list[str]:
    """Format each synset's scores with a one-line ASCII template that has a `{}` for each.

    A run that stored no scores has NaN for them, which is written as an empty string.
    """
    width = labelling.scores.shape[1]
    if np.isnan(labelling.scores).any():
        known = replace(labelling, scores=np.nan_to_num(labelling.scores))
        unknown = np.isnan(labelling.scores).any(axis=1)
        spelt = np.array(format_scores(known, template), object)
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
