"""What a build or a solve reports."""

from dataclasses import dataclass
from pathlib import Path

from tempocut.common.labels import Label


@dataclass(frozen=True)
class Change:
    """A synset whose label a run changed."""

    synset: str
    name: str
    definition: str
    before: Label
    after: Label


@dataclass(frozen=True)
class Solved:
    """A run's outcome.

    `run` is None where nothing went to Neo4j. `written` counts the synsets whose label or scores
    were written or, in a dry run, would be.
    """

    method: str
    counts: dict[Label, int]
    run: int | None = None
    written: int = 0
    changes: tuple[Change, ...] = ()
    out: Path | None = None
    browser_url: str | None = None
