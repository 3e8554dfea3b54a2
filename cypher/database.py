"""The connection to Neo4j."""

import logging
import re
import ssl
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Any, Self

import neo4j
from neo4j import exceptions

from tempocut.common.errors import DatabaseError, InputError, OptionError
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.address import Server
from tempocut.cypher.rewriting import for_scheme, quoted_name

# Two transactions of this many rows fit a 512 MB heap, and larger ones are no quicker.
BATCH_ROWS = 4_000
_OLDEST_SERVER = (5, 26)
# Concurrent batches may deadlock. The one that is rolled back can retry at once.
_FIRST_RETRY_SECONDS, _WRITE_RETRY_SECONDS, _READ_RETRY_SECONDS = 0.05, 15, 0.5
_CONNECT_SECONDS = 10
# A connection that has been idle this long is tested first, in case the server has restarted.
_IDLE_SECONDS = 2
_EDITION = "CALL dbms.components() YIELD edition RETURN edition"
_DYNAMIC_NAME = re.compile(r"\$\(\$(\w+)\)")
_NOT_ALLOWED = re.compile("Forbidden|ReadOnly")
_SIZE_LIMIT = re.compile(r"logical size limit of (\d+) (nodes|relationships)")

Row = dict[str, Any]

# With no handler, Python would print each of the driver's retries on standard error.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class DatabaseFullError(DatabaseError):
    """The server's plan allows no more nodes or relationships."""


class ReadOnlyError(DatabaseError):
    """The login, or the database itself, allows no writing."""


@cache
def statement(name: str, scheme: Scheme = TEMPORAL) -> str:
    """Return the text of `statements/NAME.cypher`, rewritten for the scheme."""
    text = files(__package__).joinpath("statements", f"{name}.cypher").read_text("utf-8")
    return for_scheme(text, scheme)


class Database:
    """An open database that runs named statements and turns the driver's errors into ours.

    `if_down` is what the user is told to do when the server does not answer.
    """

    def __init__(self, server: Server, if_down: str = "start it or check NEO4J_URI") -> None:
        self.server, self._if_down = server, if_down
        # Bookmarks make a cluster's reads see earlier writes. A single server needs none. After
        # a restore they would even make it wait for a transaction that no longer exists.
        is_routed = server.uri.lower().startswith("neo4j")
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager() if is_routed else None
        try:
            self._driver = neo4j.GraphDatabase.driver(
                server.uri,
                auth=(server.username, server.password) if server.password else None,
                connection_timeout=_CONNECT_SECONDS,
                liveness_check_timeout=_IDLE_SECONDS,
                initial_retry_delay=_FIRST_RETRY_SECONDS,
                telemetry_disabled=True,
            )
        except (exceptions.ConfigurationError, ValueError) as error:
            # The driver's message repeats the address, and with it any password typed there.
            raise InputError(
                "NEO4J_URI must look like bolt://localhost:7687 or neo4j+s://host, with the "
                "login in NEO4J_USERNAME and NEO4J_PASSWORD"
            ) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the driver's connections."""
        self._driver.close()

    def check_server(self) -> None:
        """Refuse a server that does not answer, or is too old."""
        with self.session() as session:
            agent = session.run("RETURN 1").consume().server.agent
            if self._bookmarks and "community" in session.run(_EDITION).value():
                self._bookmarks = None
        version = agent.partition("/")[2].partition("-")[0].split(".")
        if tuple(map(int, version[:2])) < _OLDEST_SERVER and "aura" not in agent:
            raise DatabaseError(f"{self.server.uri} is {agent}; tempocut needs 5.26 or later")

    def read(self, name: str, /, *, scheme: Scheme = TEMPORAL, **parameters: Any) -> list[Row]:
        """Run a named statement that only reads."""
        with self.session() as session:
            return session.execute_read(_rows, statement(name, scheme), [parameters])

    def write(
        self,
        name: str,
        /,
        *,
        scheme: Scheme = TEMPORAL,
        each: Sequence[Row] = ({},),
        **parameters: Any,
    ) -> list[Row]:
        """Run a named statement in a transaction of its own.

        With `each`, it runs once for each of those extra sets of parameters, in that transaction.
        """
        runs = [parameters | more for more in each]
        with self.session(write=True) as session:
            return session.execute_write(_rows, statement(name, scheme), runs)

    def write_text(self, text: str, parameters: Mapping[str, Any]) -> list[Row]:
        """Run a statement in a transaction of its own."""
        with self.session(write=True) as session:
            return session.execute_write(_rows, text, [dict(parameters)])

    @contextmanager
    def session(self, *, write: bool = False) -> Iterator[neo4j.Session]:
        """Yield a session, which refuses to write unless told otherwise."""
        with (
            self._our_errors(),
            self._driver.session(
                database=self.server.database,
                default_access_mode=neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS,
                max_transaction_retry_time=_WRITE_RETRY_SECONDS if write else _READ_RETRY_SECONDS,
                notifications_min_severity="OFF",
                bookmark_manager=self._bookmarks,
            ) as session,
        ):
            yield session

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        uri = self.server.uri
        try:
            yield
        except exceptions.AuthError as error:
            raise DatabaseError(
                f"Neo4j at {uri} refused the login of {self.server.username!r}; "
                f"check {self.server.login_source}"
            ) from error
        except exceptions.Neo4jError as error:
            if error.code == "Neo.ClientError.Statement.AccessMode":
                raise OptionError("that query writes", "add {write} to allow it") from error
            if self._bookmarks and "Bookmark" in (error.code or ""):
                self._bookmarks = neo4j.GraphDatabase.bookmark_manager()
            cause = (error.message or str(error)).partition("\n")[0]
            if limit := _SIZE_LIMIT.search(cause):
                raise DatabaseFullError(
                    f"Neo4j at {uri} is full: its plan allows {int(limit[1]):,} {limit[2]}, a cap "
                    "such as Aura Free has; use a larger plan or the local server"
                ) from error
            if _NOT_ALLOWED.search(error.code or ""):
                raise ReadOnlyError(f"Neo4j says: {cause}") from error
            raise DatabaseError(f"Neo4j says: {cause}") from error
        except exceptions.DriverError as error:
            for inner in _causes(error):
                if isinstance(inner, ssl.SSLCertVerificationError):
                    raise DatabaseError(
                        f"the certificate of Neo4j at {uri} is not trusted "
                        f"({inner.verify_message}); set SSL_CERT_FILE to its issuer's "
                        "certificate, or change +s to +ssc in the address to accept it unchecked"
                    ) from error
            raise DatabaseError(
                f"Neo4j at {uri} does not answer; {self._if_down}, then run again"
            ) from error
        except OverflowError as error:
            raise InputError(
                "a whole number is too large for Neo4j, which holds those from -2^63 to 2^63 - 1; "
                "give it in quotation marks, as text"
            ) from error


def _causes(error: BaseException) -> Iterator[BaseException]:
    yield error
    inner = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in filter(None, (*inner, error.__cause__)):
        yield from _causes(cause)


def _rows(transaction: neo4j.ManagedTransaction, text: str, runs: Sequence[Row]) -> list[Row]:
    results = (transaction.run(_with_static_names(text, run), run) for run in runs)
    # Result.data() would copy every item of every collected column.
    return [dict(record) for result in results for record in result]


def _with_static_names(text: str, parameters: Row) -> str:
    """Replace each dynamic label or type, written `$($parameter)`, with its value.

    Neo4j 5.26.0 to 5.26.3 and 2025.01 to 2025.02 wrongly reuse a dynamic type's first value.
    """

    def static(found: re.Match[str]) -> str:
        value = parameters[found[1]]
        names = [value] if isinstance(value, str) else value
        return ":".join(map(quoted_name, names))

    return _DYNAMIC_NAME.sub(static, text)
