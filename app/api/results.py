"""What builds, solves and corrections report."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Cause(StrEnum):
    """Why a label changed."""

    # A user corrected this very synset, or cleared its correction.
    CORRECTED = "corrected"
    CLEARED = "cleared"
    # It became a seed, ceased to be one, or became another label's.
    SEED = "seed"
    # Another synset's correction reached it through the cut.
    SPREAD = "spread"
    # The method learned anew, as the graph, the seeds, the method or the release had changed.
    RELEARNED = "relearned"


@dataclass(frozen=True)
class Change:
    """A synset whose label changed, or would."""

    synset: str
    name: str
    definition: str
    before: str
    after: str
    cause: Cause


@dataclass(frozen=True)
class Solved:
    """A run's outcome.

    `run` is None where nothing went to Neo4j. `written` counts the synsets whose label or scores
    were written or, in a dry run, would be. `learned` is False where the last run's capacities
    were used again.
    """

    method: str
    counts: dict[str, int]
    run: int | None = None
    written: int = 0
    changes: tuple[Change, ...] = ()
    out: Path | None = None
    browser_url: str | None = None
    seeds: str = "shipped"
    learned: bool = True
    scheme: str = "temporal"
    previous_run: int | None = None


@dataclass(frozen=True)
class Correction:
    """An entry of a synset's history. `label` is None where a correction was cleared.

    `how` is `correct`, `file`, `undo`, `cypher` or `earlier release`. `run` is the first run that
    held to it. `number` is its place in the synset's history, and `recorded` when it was added.
    """

    synset: str
    name: str
    label: str | None
    by: str | None
    at: str | None
    note: str | None
    how: str
    entered_by: str | None
    run: int | None
    number: int
    recorded: str | None


@dataclass(frozen=True)
class CorrectedFile:
    """How many of a file's rows made a correction, were in the graph already, or had no label.

    `stale` counts the rows that a later decision has overtaken, and `skipped` names each of them.
    """

    corrected: int
    unchanged: int
    blank: int
    stale: int = 0
    skipped: tuple[str, ...] = ()


@dataclass(frozen=True)
class DoubtedSeed:
    """A seed that a correction to a related synset puts in doubt."""

    synset: str
    name: str
    definition: str
    label: str


@dataclass(frozen=True)
class Preview:
    """What a correction would do: the synset's own label, and the other labels that would flip."""

    label: str
    flips: tuple[Change, ...]
    doubted: tuple[DoubtedSeed, ...]
