"""What a database holds: which wordnet, and whether its load and its last run finished."""

from dataclasses import dataclass

from tempocut.common.errors import DatabaseError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme, solve_command
from tempocut.cypher.database import Database

SCHEMA_VERSION = 3


@dataclass(frozen=True)
class State:
    """The `:Wordnet` node. `run` is the last run of `scheme`, and `solved` says if it finished."""

    name: str
    version: str
    checksum: str
    loaded: bool
    run: int | None
    solved: bool
    schema: int
    scheme: Scheme = TEMPORAL

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}"


def read_state(database: Database, scheme: Scheme = TEMPORAL) -> State | None:
    """Return the state, or None if no load has begun."""
    rows = database.read("read_state", schemeName=scheme.name)
    return State(**rows[0], scheme=scheme) if rows else None


def fault(state: State | None, *, labels: bool) -> str | None:
    """Return why the wordnet is not ready, or None. With `labels`, check its labels too."""
    if state is None:
        return "the database holds no wordnet; run `tempocut build`"
    if state.schema > SCHEMA_VERSION:
        return "a newer tempocut wrote this database; upgrade tempocut"
    if state.schema < SCHEMA_VERSION:
        return "an older tempocut wrote this database; open it once as a user who may write"
    if not state.loaded:
        return f"the load of {state.title} is unfinished; run `tempocut load` on it again"
    if labels and state.run is None:
        return f"{state.title} has no labels yet; run {solve_command(state.scheme.name)}"
    if labels and not state.solved:
        return (
            f"run {state.run} is unfinished, so the labels are a mix of two runs; "
            f"run {solve_command(state.scheme.name)} again"
        )
    return None


def require_state(database: Database, *, labels: bool, scheme: Scheme = TEMPORAL) -> State:
    """Return the state, or raise `DatabaseError` with what `fault` finds."""
    state = read_state(database, scheme)
    if (message := fault(state, labels=labels)) or state is None:
        raise DatabaseError(message)
    return state


def warn_if_partial(database: Database) -> None:
    """Say so if an earlier release loaded the wordnet, and left parts of it out."""
    for wordnet in database.read("find_partial_wordnet"):
        log.warning(
            "An earlier release loaded %s without its verb frames, pronunciations and relations "
            "such as AGENT. To add them, run `tempocut load --wordnet FILE` with the same file; "
            "users' edits stay",
            wordnet["title"],
        )
