"""Backing up and restoring the local database, with Neo4j's own dump tool."""

from functools import partial
from pathlib import Path

from tempocut.api.connection import local_server
from tempocut.common.errors import DatabaseError, InputError, OptionError
from tempocut.common.paths import StrPath, output_path
from tempocut.cypher.address import Server, named_server
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import fault, read_state
from tempocut.cypher.job import exclusive_job
from tempocut.lexicon.cache import own_senses_index
from tempocut.lexicon.local_record import forget_local_labels
from tempocut.server.local import USERNAME, LocalServer


def backup(file: StrPath) -> Path:
    """Save the local database in a file that only you may read. The server pauses meanwhile.

    Arguments:
        file: The file to write.

    Returns:
        Its path.

    Raises:
        InputError: The file cannot be written, or `NEO4J_URI` is set.
        DatabaseError: There is no local database, or (`BusyError`) a job is writing to it.

    Example:
        >>> path = tempocut.backup("lexicon.dump")
    """
    path, local = output_path(file), _local_only()
    if not local.has_database:
        raise DatabaseError("there is no local database to back up; run `tempocut build`")
    local.dump(path, partial(_refuse_if_busy, local))
    return path


def restore(file: StrPath, *, replace: bool = False) -> None:
    """Restore the local database from a backup. If that fails, nothing is changed.

    Arguments:
        file: A file that `backup` wrote.
        replace: Discard the existing local database.

    Raises:
        InputError: The file is not a complete backup, a database exists and `replace` is False, or
            `NEO4J_URI` is set.
        BusyError: Another job is writing to the database.

    Example:
        >>> tempocut.restore("lexicon.dump", replace=True)
    """
    path, local = Path(file).expanduser(), _local_only()
    if not path.is_file():
        raise InputError(f"there is no file {path}")
    if local.has_database and not replace:
        raise OptionError(
            "there is a local database already", "back it up, then give {replace} to discard it"
        )
    local.restore(path, partial(_refuse_if_busy, local))
    forget_local_labels()
    own_senses_index().unlink(missing_ok=True)
    _index_for_lookups(local)


def _index_for_lookups(local: LocalServer) -> None:
    """Record the database's labels and own senses, for which the server must run briefly."""
    from tempocut.solver.store.local_labels import remember_local_labels, remember_own_senses

    was_running = local.is_ready
    local.start()
    try:
        with Database(Server(local.uri, USERNAME, local.password())) as database:
            if not fault(read_state(database), labels=False):
                remember_local_labels(database)
                remember_own_senses(database, is_local=True)
    finally:
        if not was_running:
            local.stop()


def _local_only() -> LocalServer:
    if named_server():
        raise InputError(
            "NEO4J_URI names your own server; back that up or restore it with neo4j-admin, or "
            "unset NEO4J_URI to work on the local database"
        )
    return local_server()


def _refuse_if_busy(local: LocalServer) -> None:
    if local.is_ready:
        server = Server(local.uri, USERNAME, local.password())
        with Database(server) as database, exclusive_job(database):
            pass
