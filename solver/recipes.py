"""Recipes (a method, its seeds and their scheme), and how one labels a wordnet."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import StrPath
from tempocut.common.progress import log, step
from tempocut.common.schemes import TEMPORAL, Scheme, label_name, make_scheme
from tempocut.common.wording import first_few
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.solver.hierarchy import Model, constraints, label_synsets, training_labels
from tempocut.solver.methods.catalogue import fit, method_name
from tempocut.solver.seed_files import SeedFile, labels_of
from tempocut.solver.seeds import agreed_seeds, require_every_class, shipped_seeds
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import NO_ROW, Wordnet
from tempocut.wordnet.spellings import NltkNames

SHIPPED = "shipped"

# A file, the word "shipped", or several of these.
SeedSources = StrPath | Sequence[StrPath]


@dataclass(frozen=True)
class OwnSeeds:
    """A user's seeds as compressed JSON, with the keys and ILIs to find them in another wordnet."""

    data: bytes

    @classmethod
    def of(cls, wordnet: Wordnet, seeds: Labels, scheme: Scheme = TEMPORAL) -> Self:
        """Pack the seeds of a wordnet's synsets."""
        synsets = wordnet.synsets
        entries = [
            {
                "id": synsets.id[row],
                "name": synsets.name[row],
                "keys": wordnet.sense_keys(row),
                "ili": synsets.ili[row],
                "lemmas": synsets.lemmas[row],
                "label": scheme.labels[seeds[row]],
            }
            for row in np.flatnonzero(seeds != NO_LABEL).tolist()
        ]
        record = {"wordnet": wordnet.checksum, "seeds": entries}
        return cls(zlib.compress(json.dumps(record).encode(), 1))

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def record(self) -> dict[str, Any]:
        """What `of` packed."""
        return dict(json.loads(zlib.decompress(self.data)))

    def labels(self, wordnet: Wordnet, scheme: Scheme = TEMPORAL) -> Labels:
        """Return them as seeds of any wordnet, and warn about those that it lacks."""
        record = self.record
        entries, matcher = record["seeds"], SynsetMatcher(wordnet)
        found = []
        for entry in entries:
            if record["wordnet"] == wordnet.checksum:
                row = wordnet.row_of_id.get(entry["id"], NO_ROW)
            elif (row := matcher.find(entry["keys"], entry["ili"])) == NO_ROW:
                row = matcher.find_by_id(entry["id"], entry["lemmas"])
            found.append((row, scheme.number(entry["label"])))
        seeds, lost = agreed_seeds(found, len(wordnet.synsets))
        if lost:
            names = [
                entry["name"]
                for entry, (row, label) in zip(entries, found, strict=True)
                if row == NO_ROW or seeds[row] != label
            ]
            log.warning(
                "%s of your %s seeds do not fit %s: %s; they are kept for another wordnet",
                f"{lost:,}",
                f"{len(found):,}",
                wordnet.title,
                first_few(names),
            )
        return seeds


@dataclass(frozen=True)
class SeedChoice:
    """Which seeds to use. `title` names them for people, as in `shipped + mine.csv`."""

    shipped: bool = True
    own: OwnSeeds | None = None
    title: str = SHIPPED

    def labels(self, wordnet: Wordnet, scheme: Scheme = TEMPORAL) -> Labels:
        """Return each synset's seed label, or raise if too few. Users' seeds take priority."""
        seeds = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
        if self.shipped:
            seeds = shipped_seeds(wordnet)
        if self.own:
            seeds = constraints(seeds, self.own.labels(wordnet, scheme))
        if not scheme.learns_from_decisions:
            require_every_class(seeds, scheme)
        return seeds


@dataclass(frozen=True)
class Recipe:
    """A method, its seeds and their scheme."""

    method: str = "default"
    seeds: SeedChoice = SeedChoice()
    scheme: Scheme = TEMPORAL


@dataclass(frozen=True)
class RecipeRequest:
    """What a caller asks for, with how to read the seed files."""

    method: str | None
    seeds: SeedSources | None
    encoding: str | None
    nltk_names: NltkNames | None
    scheme: str = TEMPORAL.name
    background: str | None = None

    def recipe(self, wordnet: Callable[[], Wordnet], last: Recipe | None) -> Recipe:
        """Fill in what was left out from the scheme's `last` recipe, if it has one.

        `wordnet` is called only if there are seed files. A user's scheme takes its labels from
        them.
        """
        shipped = any(map(_is_shipped, _listed(self.seeds)))
        files = [SeedFile(path, self.scheme, self.encoding) for path in seed_files(self.seeds)]
        scheme, last = self._scheme(files, last.scheme if last else None), last or Recipe()
        if shipped and scheme != TEMPORAL:
            raise OptionError("the shipped seeds are temporal", "give {seeds} only your own files")
        seeds = SeedChoice() if shipped else last.seeds
        if files:
            own = _read_seeds(wordnet(), scheme, files, shipped, self.nltk_names)
            title = " + ".join([SHIPPED] * shipped + [file.path.name for file in files])
            # A file's name may hold bytes that are not valid text, which Neo4j cannot store.
            seeds = SeedChoice(shipped, own, title.encode(errors="replace").decode())
        return Recipe(method_name(self.method or last.method, scheme), seeds, scheme)

    def _scheme(self, files: list[SeedFile], last: Scheme | None) -> Scheme:
        if self.scheme == TEMPORAL.name:
            last = TEMPORAL
        elif files:
            background = self.background or (last.background if last else None)
            new = make_scheme(self.scheme, labels_of(files), background)
            is_same = last and set(last.labels[:-1]) == set(new.labels[:-1])
            # The labels keep their order, and so their colours and keys.
            return last if last and is_same and last.background == new.background else new
        if last is None:
            raise OptionError(f"there is no scheme {self.scheme}", "give {seeds} to make it")
        if self.background and label_name(self.background) != last.background:
            raise OptionError(
                f"the background of the scheme {last.name} is {last.background}",
                "to change that of a scheme of your own, give {scheme} and {seeds} too",
            )
        return last


def seed_files(sources: SeedSources | None) -> list[Path]:
    """Return the files among the sources."""
    return [Path(source).expanduser() for source in _listed(sources) if not _is_shipped(source)]


def _read_seeds(
    wordnet: Wordnet,
    scheme: Scheme,
    files: list[SeedFile],
    shipped: bool,
    nltk_names: NltkNames | None,
) -> OwnSeeds:
    """Read a user's seed files, and refuse two that disagree. A synset overrides a word."""
    seeds = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
    file_of_row, words = np.zeros(len(seeds), int), []
    for number, file in enumerate(files):
        more, more_words = file.read(wordnet, scheme, nltk_names)
        given = more != NO_LABEL
        for row in np.flatnonzero(given & (seeds != NO_LABEL) & (seeds != more)):
            raise InputError(
                f"{wordnet.synsets.name[row]} is {scheme.labels[more[row]]} in {file.path} but "
                f"{scheme.labels[seeds[row]]} in {files[file_of_row[row]].path}; "
                "make the two files agree"
            )
        seeds[given], file_of_row[given] = more[given], number
        words += more_words
    if words:
        # Imported here, because it loads the slow learning libraries.
        from tempocut.solver.word_seeds import seeds_of_words

        others = constraints(shipped_seeds(wordnet), seeds) if shipped else seeds
        seeds = constraints(seeds_of_words(wordnet, scheme, words, others), seeds)
    return OwnSeeds.of(wordnet, seeds, scheme)


def _listed(sources: SeedSources | None) -> Sequence[StrPath]:
    if not sources:
        return []
    return [sources] if isinstance(sources, str | os.PathLike) else sources


def _is_shipped(source: StrPath) -> bool:
    return isinstance(source, str) and source.strip().lower() == SHIPPED


def fit_and_cut(
    wordnet: Wordnet, recipe: Recipe, manual: Labels | None = None
) -> tuple[Model, Labelling]:
    """Learn a recipe's capacities, and cut with its seeds and the `manual` corrections fixed.

    Raises `InputError` if a label has too few seeds. To cut again with the same model, call
    `label_synsets`.

    >>> model, labelling = fit_and_cut(wordnet, Recipe())
    """
    scheme = recipe.scheme
    seeds = recipe.seeds.labels(wordnet, scheme)
    if manual is None:
        manual = np.full_like(seeds, NO_LABEL)
    with step("Computing capacities"):
        model = fit(recipe.method, wordnet, training_labels(scheme, seeds, manual), scheme)
    with step("Cutting"):
        return model, label_synsets(model, seeds, manual)
