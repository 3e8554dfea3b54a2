"""Opening the user's server or, with none named, the local one."""

from collections.abc import Iterator
from contextlib import contextmanager

from tempocut.common.folders import home_folder
from tempocut.cypher.database import Database
from tempocut.cypher.guide import browser_pages
from tempocut.cypher.server import Server, named_server
from tempocut.resources.local_server import USERNAME, LocalServer


def local_server() -> LocalServer:
    """Return the server in `TEMPOCUT_HOME`, running or not."""
    return LocalServer(home_folder() / "neo4j", browser_pages)


def users_server(server: Server | None) -> Server | None:
    """Return the server that the caller or the environment names, if any."""
    return server or named_server()


@contextmanager
def connect(server: Server | None) -> Iterator[Database]:
    """Open the database, starting the local server if it is the one and is not running."""
    if not (server := users_server(server)):
        local = local_server()
        local.start()
        server = Server(local.uri, USERNAME, local.password(), "neo4j")
    with Database(server) as database:
        yield database
