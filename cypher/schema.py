"""Constraints and indexes, in groups: one file `statements/schema_GROUP.cypher` each."""

import re
from dataclasses import dataclass

from tempocut.common.errors import DatabaseError
from tempocut.cypher.database import Database, statement

_DEFINITION = re.compile(
    r"CREATE (?:(\w+) )?(INDEX|CONSTRAINT) (\w+) .*?:(\w+)(.*?)(?:OPTIONS|$)", re.DOTALL
)
_PROPERTY = re.compile(r"\.(\w+)")


@dataclass(frozen=True)
class _Index:
    """What an index, or the index behind a constraint, covers."""

    name: str
    kind: str
    labels: list[str]
    properties: list[str]
    unique: bool


def check_schema(database: Database, *groups: str) -> None:
    """Refuse a database in which a user's index conflicts with one of ours."""
    _missing(database, groups)


def ensure_schema(database: Database, *groups: str) -> None:
    """Create the groups' missing indexes and constraints, and wait until they are ready."""
    missing = _missing(database, groups)
    constraints = [text for text in missing.values() if "CREATE CONSTRAINT" in text]
    # Indexes that are made in one transaction are filled in one pass, in the background.
    if indexes := [text for text in missing.values() if text not in constraints]:
        with database.session(write=True) as session:
            session.execute_write(lambda work: [work.run(text).consume() for text in indexes])
    for text in constraints:
        database.write_text(text, {})
    if missing:
        database.read("await_indexes", names=list(missing))


def _missing(database: Database, groups: tuple[str, ...]) -> dict[str, str]:
    present = [_Index(**row) for row in database.read("show_indexes")]
    missing = {}
    for text in (part for group in groups for part in statement(f"schema_{group}").split(";")):
        if not (match := _DEFINITION.search(text)):
            continue
        kind, noun, name, label, covered = match.groups()
        keys = _PROPERTY.findall(covered)
        ours = _Index(name, kind or "RANGE", [label], keys, noun == "CONSTRAINT")
        if ours in present:
            continue
        # In either case, IF NOT EXISTS would silently do nothing.
        for other in present:
            same_keys = (other.kind, other.labels, other.properties) == (ours.kind, [label], keys)
            if other.name == name or (same_keys and ours.unique):
                raise DatabaseError(
                    f"the index or constraint {other.name!r} is in the way of tempocut's on "
                    f":{label}({', '.join(keys)}); drop it, or use another database"
                )
            if same_keys:
                break
        else:
            missing[name] = text
    return missing
