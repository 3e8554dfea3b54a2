"""Opening the user's server or, with none named, the local one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Self
from urllib.parse import urlsplit

from tempocut.common.errors import InputError
from tempocut.common.folders import home_folder
from tempocut.cypher.address import Server, named_server
from tempocut.cypher.database import Database, ReadOnlyError
from tempocut.cypher.graph_state import SCHEMA_VERSION, read_state
from tempocut.server.local import USERNAME, LocalServer
from tempocut.server.settings import LOOPBACK, Ports
from tempocut.workbench.guide import browser_pages


class Connection(Server):
    """A connection that stays open between calls. Pass it to any function as `server`.

    Threads may share it. It keeps working when the local server restarts or is restored.

    Arguments:
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Example:
        >>> with tempocut.Connection() as neo4j:
        ...     rows = tempocut.query("senses", {"word": "went"}, server=neo4j)
    """

    def __init__(self, server: Server | None = None) -> None:
        super().__init__(**asdict(running_server(server)))
        self._local = local_server() if is_local(server) else None
        self.is_local: bool = self._local is not None
        self.launch = self._local.launch() if self._local else None
        self._database: Database | None = self._open()
        self._is_ready = False
        self._one_check_at_a_time = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The server goes on running."""
        if self._database:
            self._database.close()
            self._database = None

    def ready_database(self) -> Database:
        """Return the database. On first use, check the server and upgrade an old graph."""
        with self._one_check_at_a_time:
            if not self._database:
                raise InputError("the connection is closed; open another")
            if self._local and (launch := self._local.launch()) not in (None, self.launch):
                self._database.close()
                self.launch = launch
                super().__init__(**asdict(_login(self._local)))
                self._database, self._is_ready = self._open(), False
            if not self._is_ready:
                self._database.check_server()
                self._upgrade_if_old(self._database)
                self._is_ready = True
            return self._database

    def _open(self) -> Database:
        return Database(self, "run `tempocut server start`") if self.is_local else Database(self)

    def _upgrade_if_old(self, database: Database) -> None:
        if (state := read_state(database)) and state.schema < SCHEMA_VERSION:
            # Imported late, because a query does not need NumPy or the wordnet readers.
            from tempocut.loader.migration.upgrade import upgrade
            from tempocut.solver.store.local_labels import remember_local_labels

            # A read-only user cannot upgrade the graph, but can still query it.
            with suppress(ReadOnlyError):
                upgrade(database)
                if self.is_local:
                    remember_local_labels(database)


def local_server() -> LocalServer:
    """Return the server in `TEMPOCUT_HOME`, running or not."""
    return LocalServer(home_folder() / "neo4j", browser_pages)


def is_local(server: Server | None) -> bool:
    """Tell whether a call with this `server` uses the database in `TEMPOCUT_HOME`.

    It does if no server is named, and also if the address is that of the running local server.
    """
    if isinstance(server, Connection):
        return server.is_local
    if not (server := server or named_server()):
        return True
    # A bad address is reported on connecting, and users of another server need no home folder.
    with suppress(ValueError, OSError):
        address = urlsplit(server.uri)
        if address.hostname in ("localhost", LOOPBACK) and (home_folder() / "neo4j").is_dir():
            local = local_server()
            return (address.port or Ports.bolt) == local.ports.bolt and local.is_ready
    return False


def running_server(server: Server | None) -> Server:
    """Return the user's server or else the local one, which is started if it is not running."""
    if server := server or named_server():
        return server
    local = local_server()
    local.start()
    return _login(local)


def _login(local: LocalServer) -> Server:
    return Server(local.uri, USERNAME, local.password(), "neo4j", str(local.password_file))


@contextmanager
def connect(server: Server | None) -> Iterator[Database]:
    """Yield the database. A caller's own `Connection` stays open afterwards."""
    if isinstance(server, Connection):
        yield server.ready_database()
        return
    with Connection(server) as connection:
        yield connection.ready_database()
