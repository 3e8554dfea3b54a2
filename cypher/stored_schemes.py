"""The schemes that a graph holds: the temporal one, and a `:TempocutScheme` for each other."""

from tempocut.common.errors import InputError
from tempocut.common.schemes import TEMPORAL, Scheme, make_scheme
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.cypher.properties import (
    MANUAL_PROPERTIES,
    SYNSET_PROPERTIES,
    property_name,
    solved_properties,
)


def list_schemes(database: Database) -> dict[str, Scheme]:
    """Return the graph's schemes by name, the temporal one first."""
    schemes = {TEMPORAL.name: TEMPORAL}
    for row in database.read("list_schemes"):
        schemes[row["name"]] = make_scheme(row["name"], row["labels"], row["labels"][-1])
    return schemes


def find_scheme(database: Database, typed: str | None) -> Scheme:
    """Return the scheme that a user named, in any letter case. No name means the temporal one."""
    name = str(typed or TEMPORAL.name).strip().lower()
    if name == TEMPORAL.name:
        return TEMPORAL
    schemes = list_schemes(database)
    if name not in schemes:
        raise InputError(
            f"there is no scheme {typed!r}; the graph has {', '.join(schemes)}, and "
            "`tempocut solve --scheme NAME --seeds FILE` makes another"
        )
    return schemes[name]


def scheme_properties(name: str) -> list[str]:
    """Return every property that a scheme may put on a synset."""
    return [*solved_properties(name), *(property_name(name, key) for key in MANUAL_PROPERTIES)]


def refuse_clashing_name(database: Database, name: str) -> None:
    """Refuse a new scheme whose properties would overwrite the wordnet's or a user's."""
    keys = scheme_properties(name)
    used = [key for key in keys if key in SYNSET_PROPERTIES]
    if used := used or [row["key"] for row in database.read("find_used_properties", keys=keys)]:
        raise InputError(
            f"synsets already have a property {used[0]!r}, which the scheme {name!r} would "
            "overwrite; give the scheme another name"
        )


def store_scheme(job: Job, scheme: Scheme) -> None:
    """Add a scheme that has no run yet."""
    refuse_clashing_name(job.database, scheme.name)
    job.write("write_scheme", name=scheme.name, labels=list(scheme.labels))
    index_corrections(job, scheme)


def index_corrections(job: Job, scheme: Scheme) -> None:
    """Index a user's scheme's corrections, as a load does the temporal scheme's."""
    if scheme != TEMPORAL:
        job.write("index_corrections", scheme=scheme, index=corrections_index(scheme))


def corrections_index(scheme: Scheme) -> str:
    """Return the name of the index on a scheme's corrections."""
    return f"tempocut_manual_{scheme.name}"
