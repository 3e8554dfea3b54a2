"""A record of the local database's labels, which a look-up compares its own with.

Asking the database would need Java running and the driver imported.
"""

import hashlib
import json
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tempocut.common.folders import home_folder
from tempocut.common.labels import Label
from tempocut.common.progress import log
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.sense import Sense

_DIFFERENCES_SHOWN = 3


class OrientedSynset(NamedTuple):
    """A past, present or future synset. `names` are its sense keys or, with none, its id."""

    names: Sequence[str]
    label: str


class LocalLabels(NamedTuple):
    """The local database's current run. `oriented` maps sense keys or ids to their labels."""

    run: int
    wordnet: str
    digest: str
    oriented: dict[str, str]
    digest_without_own: str | None = None

    def label(self, sense: Sense, wordnet: str) -> str | None:
        """Return the database's label for a sense of `wordnet`, or None if it may lack that."""
        for name in sense.sense_keys or [sense.synset]:
            if name in self.oriented:
                return self.oriented[name]
        return Label.ATEMPORAL if wordnet == self.wordnet else None


def labels_digest(synsets: Iterable[OrientedSynset]) -> str:
    """Return a checksum that is the same for the same labels, in the graph or in any export."""
    lines = sorted(f"{min(names)}\t{label}\n" for names, label in synsets)
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def local_labels_path() -> Path:
    """Return the record's path, which is in the database's folder and is deleted with it."""
    return home_folder() / "neo4j" / "labels.json"


def local_scheme_path(scheme: str) -> Path:
    """Return the path of the export of a user's scheme from the local database."""
    return home_folder() / "neo4j" / "schemes" / f"{scheme}.tsv"


def forget_local_labels() -> None:
    """Delete the record and the schemes' exports, as the database now has other contents."""
    local_labels_path().unlink(missing_ok=True)
    shutil.rmtree(local_scheme_path("").parent, ignore_errors=True)


def read_local_labels() -> LocalLabels | None:
    """Return the record, or None if there is none that can be read."""
    try:
        return LocalLabels(*json.loads(local_labels_path().read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def warn_if_local_labels_differ(
    lexicon: Lexicon, senses: Iterable[Sense] = (), *, is_shipped: bool
) -> None:
    """Say so if the local database has other temporal labels, and give those of some `senses`."""
    local = read_local_labels()
    # The user's own senses are added to the shipped labels, with the labels that the database has.
    if local and lexicon.digest not in (local.digest, is_shipped and local.digest_without_own):
        there = ((sense, local.label(sense, lexicon.title)) for sense in senses)
        others = {it.name: label for it, label in there if label and label != it.temporal}
        shown = [f"{name} is {label}" for name, label in others.items()][:_DIFFERENCES_SHOWN]
        log.warning(
            "The local database's labels differ (run %s, %s)%s. To use them, run "
            "`tempocut export --out labels.tsv` and add `--labels labels.tsv`",
            local.run,
            local.wordnet,
            f": there, {', '.join(shown)}" if shown else "",
        )
