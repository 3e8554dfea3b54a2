"""What builds, solves and corrections report."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Cause(StrEnum):
    """Why a label changed.

    Attributes:
        CORRECTED, CLEARED: Someone corrected this synset, or cleared its correction.
        NEW: It was added since the last run, so it had no label.
        SEED: It became a seed, stopped being one, or was given another seed label.
        SPREAD: A related synset's correction changed it.
        RELEARNED: The model was trained again, because the graph, the seeds, the method or the
            release of tempocut had changed.
    """

    CORRECTED = "corrected"
    CLEARED = "cleared"
    NEW = "new"
    SEED = "seed"
    SPREAD = "spread"
    RELEARNED = "relearned"


@dataclass(frozen=True)
class Change:
    """A synset whose label changed, or would change.

    Attributes:
        synset, name, definition: The synset's id, name and definition.
        before, after: Its old label and its new one.
        cause: Why it changed.
    """

    synset: str
    name: str
    definition: str
    before: str | None
    after: str
    cause: Cause


@dataclass(frozen=True)
class Solved:
    """What a solve or a build did.

    Attributes:
        method, seeds, scheme: The names of the method, the seeds and the scheme.
        counts: How many synsets have each label.
        run: The new run's number, or None if nothing was written to Neo4j.
        written: How many synsets had their label or scores written, or in a dry run would have.
        changes: The labels that differ from those of `previous_run`.
        previous_run: The last earlier run with the same wordnet and labels, if there is one.
        out: The file to which a build exported the labels, if any.
        browser_url: After a build of the local database, the address of Neo4j Browser.
        learned: False if nothing had changed that the model learns from, so that it was reused.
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
    """An entry in the history of a synset's corrections.

    Attributes:
        synset, name: The synset's id and name.
        label: The corrected label, or None if the correction was cleared.
        by, at, note: Who decided, when (in ISO 8601), and why.
        how: "correct", "file", "undo", "cypher" or "earlier release".
        entered_by, recorded: Who added this entry, and when.
        run: The first run that applied it, if any has.
        number: Its place in the synset's history, from 1.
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
    """What the rows of a file of corrections did.

    Attributes:
        corrected: How many made a correction.
        unchanged: How many repeated the synset's current correction.
        blank: How many had no label.
        stale: How many were skipped, because a later decision had replaced them.
        skipped: For each stale row, its line and the later decision.
    """

    corrected: int
    unchanged: int
    blank: int
    stale: int = 0
    skipped: tuple[str, ...] = ()


@dataclass(frozen=True)
class DoubtedSeed:
    """A seed that may be wrong, given a correction to a related synset.

    Attributes:
        synset, name, definition: The synset's id, name and definition.
        label: Its label as a seed.
    """

    synset: str
    name: str
    definition: str
    label: str


@dataclass(frozen=True)
class Preview:
    """What a correction would do.

    Attributes:
        label: The label that the synset itself would have.
        flips: The other synsets whose labels would change.
        doubted: The related seeds that the correction puts in doubt.
    """

    label: str
    flips: tuple[Change, ...]
    doubted: tuple[DoubtedSeed, ...]
