"""Reading the whole graph a range of synsets at a time, so that a small heap is enough."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tempocut.cypher.database import BATCH_ROWS, Database, Row


def read_synset_pages(database: Database, name: str, /, **parameters: Any) -> list[Row]:
    """Run a named statement on each range of ids, `$first` to `$last`, and return its rows."""
    pages = database.read("list_synset_pages", size=BATCH_ROWS)

    def read(page: Row) -> list[Row]:
        return database.read(name, **page, **parameters)

    # The server works on one page while we decode another.
    with ThreadPoolExecutor(2) as pool:
        return [row for rows in pool.map(read, pages) for row in rows]
