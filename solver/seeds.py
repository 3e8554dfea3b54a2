"""Seeds: the synsets whose labels are given."""

import csv
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS
from tempocut.common.progress import log
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import ORIENTED
from tempocut.solver.label_files import LABEL_NUMBERS, read_label_file
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import NO_ROW, RELATION_TYPES, Wordnet

DATA = Path(__file__).with_name("data")
TRAINING_FILES = ("train.tsv", "active.tsv")
SHIPPED_FILES = (*TRAINING_FILES, "dev.tsv", "check.tsv")
# Platt scaling holds some of each class out, so one is not enough.
FEWEST_SEEDS = 2
CORE_SEEDS_A_CLASS = 10


def read_seeds(wordnet: Wordnet, path: Path | None = None) -> Labels:
    """Return each synset's seed label or `NO_LABEL`, from a user's table or the shipped seeds."""
    if path is None:
        return shipped_seeds(wordnet, SHIPPED_FILES)
    return read_label_file(wordnet, path).spread(len(wordnet.synsets))


def shipped_seeds(wordnet: Wordnet, files: tuple[str, ...]) -> Labels:
    """Carry the seeds of some shipped files to any wordnet, by sense key and then by ILI."""
    found = list(_shipped_rows(wordnet, files))
    label_of: dict[int, int] = {}
    for row, label in found:
        # Another edition may merge synsets that we label differently.
        label_of[row] = label if label_of.get(row, label) == label else NO_LABEL
    label_of.pop(NO_ROW, None)
    if lost := sum(label_of.get(row) != label for row, label in found):
        log.info(
            "%s of the %s shipped seeds do not fit this wordnet", f"{lost:,}", f"{len(found):,}"
        )
    seeds = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
    seeds[list(label_of)] = list(label_of.values())
    return seeds


def require_every_class(seeds: Labels) -> None:
    """Refuse seeds that leave a class with too few to learn from."""
    counts = np.bincount(seeds[seeds != NO_LABEL], minlength=len(LABELS)).tolist()
    short = [f"{n} {label}" for label, n in zip(LABELS, counts, strict=True) if n < FEWEST_SEEDS]
    if short:
        raise InputError(
            f"too few seeds in this wordnet: {', '.join(short)}; give --seeds a file with "
            f"at least {FEWEST_SEEDS} each of past, present, future and atemporal"
        )


def core_seeds(wordnet: Wordnet, seeds: Labels) -> Labels:
    """Return ten seeds of each oriented class: the shipped core's first, then the most used."""
    preferred = np.zeros(len(seeds), np.bool_)
    for row, label in _shipped_rows(wordnet, ("core.tsv",)):
        if row != NO_ROW:
            preferred[row] = seeds[row] == label
    uses = np.bincount(wordnet.senses.synset, wordnet.senses.count, len(seeds))
    best_first = np.lexsort([-uses, ~preferred])
    core = np.full_like(seeds, NO_LABEL)
    for label in ORIENTED:
        core[best_first[seeds[best_first] == label][:CORE_SEEDS_A_CLASS]] = label
    return core


def with_hyponyms(wordnet: Wordnet, labels: Labels) -> Labels:
    """Give each oriented synset's label to its direct hyponyms that have none."""
    return spread_along(wordnet, labels, ("HYPONYM", "TROPONYM"))


def spread_along(wordnet: Wordnet, labels: Labels, types: Collection[str]) -> Labels:
    """Carry oriented labels one step along some relations, to synsets that have none."""
    source, target = wordnet.relations.source, wordnet.relations.target
    along = np.isin(wordnet.relations.type, [RELATION_TYPES.index(name) for name in types])
    along &= np.isin(labels[source], ORIENTED) & (labels[target] == NO_LABEL)
    reached, first = np.unique(target[along], return_index=True)
    spread = labels.copy()
    spread[reached] = labels[source[along][first]]
    return spread


def _shipped_rows(wordnet: Wordnet, files: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """Yield each labelled synset's row and label. Of two files that label it, the first decides."""
    matcher, seen = SynsetMatcher(wordnet), set()
    for name in files:
        with (DATA / name).open(encoding="utf-8", newline="") as stream:
            for record in csv.DictReader(stream, delimiter="\t"):
                label = LABEL_NUMBERS[record["label"]]
                if label != NO_LABEL and record["synset"] not in seen:
                    seen.add(record["synset"])
                    yield matcher.find([record["sense_key"]], record["ili"]), label
