"""One writing job at a time, under a lock that frees itself when its holder is killed."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import neo4j
from neo4j.exceptions import ClientError, DriverError, Neo4jError, TransientError

from tempocut.common.errors import BusyError, DatabaseError
from tempocut.cypher.database import BATCH_ROWS, Database, Row, statement
from tempocut.cypher.schema import ensure_schema

_WAIT_SECONDS, _TRIES = 2, 3

Columns = Mapping[str, Sequence[Any]]


class Job:
    """A job that holds the write lock. Each write first checks that it still does."""

    def __init__(self, database: Database, lock: neo4j.Transaction) -> None:
        self.database = database
        self._lock = lock
        self._one_check_at_a_time = threading.Lock()

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a named statement in a transaction of its own."""
        try:
            with self._one_check_at_a_time:
                self._lock.run("RETURN 1").consume()
        except (DriverError, Neo4jError) as error:
            raise DatabaseError(
                f"the job lost its lock on Neo4j at {self.database.server.uri}; "
                "run it again to complete it"
            ) from error
        return self.database.write(name, **parameters)

    def update(self, name: str, properties: Mapping[str, Row]) -> None:
        """Run `update_nodes` or `update_links` on the elements that have properties to set."""
        wanted = {element: new for element, new in properties.items() if new}
        self.write_columns(name, {"element": list(wanted), "properties": list(wanted.values())})

    def write_columns(
        self,
        name: str,
        columns: Columns,
        advance: Callable[[int], None] = lambda _: None,
        /,
        *,
        overlap: bool = False,
        split_by: str | None = None,
        **parameters: Any,
    ) -> list[Row]:
        """Run a named statement on each batch of rows. Each column is passed as a list.

        With `overlap`, two batches run at a time, and the results keep their order. With
        `split_by`, it runs once for each value of that column, which is passed as a single value.
        """
        total = len(next(iter(columns.values())))

        def write_batch(start: int) -> list[Row]:
            batch = {key: column[start : start + BATCH_ROWS] for key, column in columns.items()}
            rows = self.write(name, each=_split(batch, split_by), **parameters)
            advance(min(BATCH_ROWS, total - start))
            return rows

        with ThreadPoolExecutor(2 if overlap else 1) as pool:
            batches = pool.map(write_batch, range(0, total, BATCH_ROWS))
            return [row for rows in batches for row in rows]


def _split(batch: Columns, by: str | None) -> list[Row]:
    if by is None:
        return [dict(batch)]
    rows_of: dict[str, list[int]] = {}
    for row, value in enumerate(batch[by]):
        rows_of.setdefault(value, []).append(row)
    return [
        {key: [column[row] for row in rows] for key, column in batch.items()} | {by: value}
        for value, rows in rows_of.items()
    ]


@contextmanager
def exclusive_job(database: Database) -> Iterator[Job]:
    """Take the lock, which is a write to one node that is never committed."""
    ensure_schema(database, "lock")
    with database.session(write=True) as session:
        # The lock's transaction has no time limit and could wait for ever, so test it first.
        for tries_left in reversed(range(_TRIES)):
            if _lock_is_free(session):
                break
            # Retry if nobody holds the lock: a server that has just started may time out anyway.
            if not tries_left or database.read("find_lock_holders"):
                raise BusyError(
                    "another tempocut job is writing to this database; run again when it has ended"
                )
        # Closing the session rolls it back.
        lock = session.begin_transaction({"tempocut": "lock"}, timeout=0)
        lock.run(statement("take_lock")).consume()
        yield Job(database, lock)


def _lock_is_free(session: neo4j.Session) -> bool:
    try:
        with session.begin_transaction(timeout=_WAIT_SECONDS) as trial:
            trial.run(statement("take_lock")).consume()
            trial.rollback()
    except (ClientError, TransientError) as error:
        if "Transaction." not in (error.code or ""):
            raise
        return False
    return True
