"""Running a saved query or a user's own Cypher."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import neo4j

from tempocut.api.connection import connect
from tempocut.common.errors import DatabaseError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import fault, read_state, require_state, warn_if_partial
from tempocut.cypher.library import find_saved_query
from tempocut.cypher.plain_values import plain
from tempocut.cypher.stored_schemes import find_scheme
from tempocut.cypher.synsets import find_synset


def query(
    cypher: str,
    parameters: Mapping[str, Any] | None = None,
    *,
    write: bool = False,
    server: Server | None = None,
) -> list[Row]:
    """Run a saved query or your own Cypher.

    Arguments:
        cypher: Cypher, or the name of a saved query. The command `tempocut query` lists those.
        parameters: The values of the query's parameters, by name.
        write: Allow the query to change the database.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A dictionary for each row. A node becomes a dictionary of its properties, and a path a list.

    Raises:
        InputError: A saved query or its parameter is unknown, or the query writes without `write`.
        DatabaseError: Neo4j cannot be reached, or refuses the query.

    Example:
        >>> tempocut.query("senses", {"word": "tomorrow"})[0]["temporal"]
        'future'
    """
    with running_query(cypher, parameters or {}, write=write, server=server) as result:
        return [plain(dict(record)) for record in result]


@contextmanager
def running_query(
    cypher: str,
    parameters: Mapping[str, Any],
    *,
    write: bool,
    server: Server | None,
    warn: bool = True,
) -> Iterator[neo4j.Result]:
    """Yield the query's result as a stream. With `warn`, warn if a load or solve is unfinished."""
    saved = find_saved_query(cypher)
    text, values, scheme = cypher, dict(parameters), TEMPORAL
    with connect(server) as database:
        if saved:
            if saved.takes_scheme:
                scheme = find_scheme(database, values.pop("scheme", None))
            text, values = saved.for_scheme(scheme).bind(values)
        if warn:
            warn_if_unfinished(database, scheme)
        if saved:
            _check_references(database, saved.name, scheme, values, parameters)
        try:
            with database.session(write=write) as session:
                result = session.run(text, values)
                yield result
                counters = result.consume().counters
        except DatabaseError:
            # Some saved queries fail without the indexes of a finished load. Name that cause.
            if saved:
                require_state(database, labels=False)
            raise
    if counters.contains_updates:
        changes = (f"{what.replace('_', ' ')}: {n}" for what, n in vars(counters).items() if n)
        log.info("%s", ", ".join(change for change in changes if not change.startswith(" ")))


def pasteable_query(cypher: str, parameters: Mapping[str, Any], server: Server | None) -> str:
    """Return a saved query with these values in it, for Browser. Only a scheme needs the server."""
    if not (saved := find_saved_query(cypher)):
        return cypher
    values = dict(parameters)
    if saved.takes_scheme and "scheme" in values:
        with connect(server) as database:
            saved = saved.for_scheme(find_scheme(database, values.pop("scheme")))
    return saved.filled(values)


def _check_references(
    database: Database, name: str, scheme: Scheme, values: dict[str, Any], given: Mapping[str, Any]
) -> None:
    """Refuse an unknown synset or run, since an empty result would look like an answer."""
    for parameter in filter(given.get, ("synset", "other")):
        values[parameter] = find_synset(database, values[parameter])["id"]
    if name == "frames":
        warn_if_partial(database)
    if name == "run-diff":
        from tempocut.solver.store.runs import check_compared_runs

        check_compared_runs(database, scheme, values["before"], values["after"])


def warn_if_unfinished(database: Database, scheme: Scheme = TEMPORAL) -> None:
    """Say so if the wordnet or its labels are missing or half written."""
    if message := fault(read_state(database, scheme), labels=True):
        log.warning("Warning: %s", message)
