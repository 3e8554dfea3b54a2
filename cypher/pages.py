"""Reading or writing the graph a range of synsets at a time, so that a small heap is enough."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tempocut.cypher.database import BATCH_ROWS, Database, Row
from tempocut.cypher.job import Job


def read_synset_pages(database: Database, name: str, /, **parameters: Any) -> list[Row]:
    """Run a named statement on each range of ids, `$first` to `$last`, and return its rows."""
    return _each_page(database, database.read, name, parameters)


def write_synset_pages(job: Job, name: str, /, **parameters: Any) -> None:
    """Run a named statement that writes on each range of ids, with one transaction for each."""
    _each_page(job.database, job.write, name, parameters)


def _each_page(
    database: Database, run: Callable[..., list[Row]], name: str, parameters: Row
) -> list[Row]:
    pages = database.read("list_synset_pages", size=BATCH_ROWS)
    # The server works on one page while we decode another.
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(lambda page: run(name, **page, **parameters), pages)
        return [row for rows in results for row in rows]
