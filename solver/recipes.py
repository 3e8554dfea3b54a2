"""What a run is made from: a method, and the shipped seeds, a user's own, or both."""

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
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, UNCLEAR, Scheme, label_name, make_scheme
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import constraints
from tempocut.solver.label_files import open_label_table, read_label_file
from tempocut.solver.seeds import agreed_seeds, require_every_class, shipped_seeds
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import NO_ROW, Wordnet
from tempocut.wordnet.spellings import NltkNames

SHIPPED = "shipped"
_MOST_NAMED = 5

# A file, the word "shipped", or several of these.
SeedSources = StrPath | Sequence[StrPath]


@dataclass(frozen=True)
class OwnSeeds:
    """A user's seeds as compressed JSON, with all that it takes to find them in another wordnet."""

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
        """Return them as seeds of any wordnet, and name those that it has no place for."""
        record = self.record
        entries, matcher = record["seeds"], SynsetMatcher(wordnet)
        found = []
        for entry in entries:
            row = wordnet.row_of_id.get(entry["id"], NO_ROW)
            if record["wordnet"] != wordnet.checksum:
                # With no key or ILI to go by, only the same id with the same words will do.
                same = row != NO_ROW and wordnet.synsets.lemmas[row] == entry["lemmas"]
                matched = matcher.find(entry["keys"], entry["ili"])
                row = row if matched == NO_ROW and same else matched
            found.append((row, scheme.number(entry["label"])))
        seeds, lost = agreed_seeds(found, len(wordnet.synsets))
        if lost:
            names = [
                entry["name"]
                for entry, (row, label) in zip(entries, found, strict=True)
                if row == NO_ROW or seeds[row] != label
            ]
            log.warning(
                "%s of your %s seeds do not fit %s, such as %s; they are kept for another wordnet",
                f"{lost:,}",
                f"{len(found):,}",
                wordnet.title,
                ", ".join(names[:_MOST_NAMED]),
            )
        return seeds


@dataclass(frozen=True)
class SeedChoice:
    """Which seeds to use. `title` names them for people, as in `shipped + mine.csv`."""

    shipped: bool = True
    own: OwnSeeds | None = None
    title: str = SHIPPED

    def labels(self, wordnet: Wordnet, scheme: Scheme = TEMPORAL) -> Labels:
        """Return each synset's seed label, a user's over a shipped one, and refuse too few."""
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

        Only seed files need the wordnet. Those of a user's scheme give it its labels.
        """
        files = seed_files(self.seeds)
        if self.scheme == TEMPORAL.name:
            last = last or Recipe()
            scheme = TEMPORAL
        elif files:
            names = [
                label_name(row.text("label"))
                for path in files
                for row in open_label_table(path, {}, self.encoding, self.scheme)[1]
            ]
            background = self.background or (last.scheme.background if last else None)
            scheme = make_scheme(self.scheme, sorted(set(names) - {"", UNCLEAR}), background)
            last = last or Recipe()
        elif last:
            scheme = last.scheme
        else:
            raise OptionError(f"there is no scheme {self.scheme}", "give {seeds} to make it")
        seeds = SeedChoice() if self.seeds else last.seeds
        if self.seeds and files:
            seeds = read_seed_choice(
                wordnet(), self.seeds, scheme, encoding=self.encoding, nltk_names=self.nltk_names
            )
        return Recipe(self.method or last.method, seeds, scheme)


def seed_files(sources: SeedSources | None) -> list[Path]:
    """Return the files among the sources."""
    return [Path(source).expanduser() for source in _listed(sources) if not _is_shipped(source)]


def read_seed_choice(
    wordnet: Wordnet,
    sources: SeedSources,
    scheme: Scheme = TEMPORAL,
    *,
    encoding: str | None = None,
    nltk_names: NltkNames | None = None,
) -> SeedChoice:
    """Read a user's seed files, and refuse two that disagree."""
    files = seed_files(sources)
    if not files:
        return SeedChoice()
    seeds = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
    file_of_row = np.zeros(len(seeds), int)
    for number, path in enumerate(files):
        table = read_label_file(wordnet, path, scheme, encoding=encoding, nltk_names=nltk_names)
        more = table.spread(len(seeds))
        if not (given := more != NO_LABEL).any():
            raise InputError(f"{path} labels no synset; fill in its column 'label'")
        for row in np.flatnonzero(given & (seeds != NO_LABEL) & (seeds != more)):
            raise InputError(
                f"{wordnet.synsets.name[row]} is {scheme.labels[more[row]]} in {path} but "
                f"{scheme.labels[seeds[row]]} in {files[file_of_row[row]]}; "
                "make the two files agree"
            )
        seeds[given], file_of_row[given] = more[given], number
    shipped = any(map(_is_shipped, _listed(sources)))
    title = " + ".join([SHIPPED] * shipped + [path.name for path in files])
    # A file's name may hold bytes that are no text, which Neo4j cannot store.
    return SeedChoice(
        shipped, OwnSeeds.of(wordnet, seeds, scheme), title.encode(errors="replace").decode()
    )


def _listed(sources: SeedSources | None) -> Sequence[StrPath]:
    if not sources:
        return []
    return [sources] if isinstance(sources, str | os.PathLike) else sources


def _is_shipped(source: StrPath) -> bool:
    return isinstance(source, str) and source.strip().lower() == SHIPPED
