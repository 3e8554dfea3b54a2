"""Seeds: the synsets whose labels are given."""

import csv
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path

import numpy as np

from tempocut.common.errors import OptionError
from tempocut.common.labels import LABEL_NUMBERS, ORIENTED
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import NO_ROW, Wordnet

DATA = Path(__file__).with_name("data")
_CORE_FILE = "core.tsv"
SHIPPED_FILES = tuple(sorted({path.name for path in DATA.glob("*.tsv")} - {_CORE_FILE}))
# Platt scaling holds some of each class out, so one is not enough.
FEWEST_SEEDS = 2
CORE_SEEDS_PER_CLASS = 10


def shipped_seeds(wordnet: Wordnet) -> Labels:
    """Map the shipped seeds to any wordnet, by sense key and then by ILI."""
    seeds, lost = agreed_seeds(list(_shipped_rows(wordnet, SHIPPED_FILES)), len(wordnet.synsets))
    if lost:
        log.info("%s of the shipped seeds do not fit this wordnet", f"{lost:,}")
    return seeds


def agreed_seeds(found: Sequence[tuple[int, int]], size: int) -> tuple[Labels, int]:
    """Turn pairs of a row and a label into seeds, and count the pairs that are lost.

    A pair is lost if its row is `NO_ROW`, or if another edition merges synsets whose labels differ.
    """
    label_of: dict[int, int] = {}
    for row, label in found:
        label_of[row] = label if label_of.get(row, label) == label else NO_LABEL
    label_of.pop(NO_ROW, None)
    seeds = np.full(size, NO_LABEL, np.int8)
    seeds[list(label_of)] = list(label_of.values())
    return seeds, sum(label_of.get(row) != label for row, label in found)


def require_every_class(seeds: Labels, scheme: Scheme = TEMPORAL) -> None:
    """Refuse seeds that leave a label with too few to learn from.

    A scheme that learns from decisions needs no background seeds, as random senses are used
    instead.
    """
    needed = scheme.labels[:-1] if scheme.learns_from_decisions else scheme.labels
    counts = np.bincount(seeds[seeds != NO_LABEL], minlength=len(needed)).tolist()
    short = [f"{n} {label}" for label, n in zip(needed, counts, strict=False) if n < FEWEST_SEEDS]
    if short:
        raise OptionError(
            f"too few seeds in this wordnet: {', '.join(short)}",
            f"give {{seeds}} a file with at least {FEWEST_SEEDS} of each label"
            + ", or label more senses in the dashboards" * scheme.learns_from_decisions,
        )


def core_seeds(wordnet: Wordnet, seeds: Labels) -> Labels:
    """Return ten seeds of each direction, preferring those in `core.tsv`, then the commonest."""
    preferred = np.zeros(len(seeds), np.bool_)
    for row, label in _shipped_rows(wordnet, (_CORE_FILE,)):
        if row != NO_ROW:
            preferred[row] = seeds[row] == label
    best_first = np.lexsort([-wordnet.synset_counts, ~preferred])
    core = np.full_like(seeds, NO_LABEL)
    for label in ORIENTED:
        core[best_first[seeds[best_first] == label][:CORE_SEEDS_PER_CLASS]] = label
    return core


def with_hyponyms(wordnet: Wordnet, labels: Labels) -> Labels:
    """Give each oriented synset's label to its direct hyponyms that have none."""
    return spread_along(wordnet, labels, ("HYPONYM", "TROPONYM"))


def spread_along(wordnet: Wordnet, labels: Labels, types: Collection[str]) -> Labels:
    """Carry oriented labels one step along some relations, to synsets that have none."""
    source, target = wordnet.relations.source, wordnet.relations.target
    along = wordnet.relations.of_types(types)
    along &= np.isin(labels[source], ORIENTED) & (labels[target] == NO_LABEL)
    reached, first = np.unique(target[along], return_index=True)
    spread = labels.copy()
    spread[reached] = labels[source[along][first]]
    return spread


def _shipped_rows(wordnet: Wordnet, files: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """Return each labelled synset's row and label, once however many files list it."""
    matcher = SynsetMatcher(wordnet)
    by_key = {seed[0]: seed for name in files for seed in _read_shipped(DATA / name)}
    return ((matcher.find([key], ili), label) for key, ili, label in by_key.values())


@cache
def _read_shipped(path: Path) -> list[tuple[str, str, int]]:
    """Return the sense key, ILI and label of each labelled row of one of our own tables."""
    with path.open(encoding="utf-8", newline="") as stream:
        header, *rows = csv.reader(stream, delimiter="\t")
    cells = map(itemgetter(*map(header.index, ("sense_key", "ili", "label"))), rows)
    return [(key, ili, LABEL_NUMBERS[label]) for key, ili, label in cells if label != "unclear"]
