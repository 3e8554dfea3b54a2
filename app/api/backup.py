"""Backing up and restoring the local database, by Neo4j's own dump."""

from functools import partial
from pathlib import Path

from tempocut.api.connection import local_server
from tempocut.common.errors import DatabaseError, InputError, OptionError
from tempocut.common.paths import StrPath, output_path
from tempocut.cypher.address import Server, named_server
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job
from tempocut.lexicon.cache import own_senses_index
from tempocut.lexicon.local_record import forget_local_labels
from tempocut.server.local import USERNAME, LocalServer


def backup(file: StrPath) -> Path:
    """Write the whole local database to a file that only its owner may read, and return its path.

    The server pauses meanwhile. It raises `BusyError` while a load or a solve is writing.

    >>> tempocut.backup("lexicon.dump")
    """
    path, local = output_path(file), _local_only()
    if not local.has_database:
        raise DatabaseError("there is no local database to back up; run `tempocut build`")
    local.dump(path, partial(_refuse_if_busy, local))
    return path


def restore(file: StrPath, *, replace: bool = False) -> None:
    """Make a backup the local database. An existing one is discarded only with `replace`.

    It raises `InputError`, and changes nothing, if the file is not a whole backup.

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


def _local_only() -> LocalServer:
    if named_server():
        raise InputError(
            "NEO4J_URI names your own server, which its neo4j-admin must back up and restore; "
            "unset it to work on the local database"
        )
    return local_server()


def _refuse_if_busy(local: LocalServer) -> None:
    if local.is_ready:
        server = Server(local.uri, USERNAME, local.password())
        with Database(server) as database, exclusive_job(database):
            pass
