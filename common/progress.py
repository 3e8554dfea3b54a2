"""Progress on standard error. The commands turn it on; the Python API is silent."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

log = logging.getLogger("tempocut")

_SECONDS_BETWEEN_LINES = 5.0


class StandardErrorHandler(logging.Handler):
    """Prints to whatever standard error is now, which a progress bar redirects while it shows.

    Away from a terminal, each line of progress starts with its time.
    """

    def emit(self, record: logging.LogRecord) -> None:
        line = self.format(record)
        if record.levelno == logging.INFO and not sys.stderr.isatty():
            moment = datetime.fromtimestamp(record.created).astimezone()
            line = f"{moment.isoformat(timespec='seconds')} {line}"
        print(line, file=sys.stderr, flush=True)


@contextmanager
def step(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Show a long step, and yield a function that advances it by so many items.

    A terminal gets a bar, and a log file gets a line every few seconds.
    """
    if log.isEnabledFor(logging.INFO) and sys.stderr.isatty():
        with _bar(description, total) as advance:
            yield advance
        return
    log.info("%s", description)
    done, reported, has_counted = 0, time.monotonic(), False

    def count(items: int) -> None:
        nonlocal done, reported, has_counted
        done += items
        # A log that has shown "1 of 3" should end with "3 of 3".
        if time.monotonic() - reported > _SECONDS_BETWEEN_LINES or (has_counted and done == total):
            reported, has_counted = time.monotonic(), True
            log.info("%s: %s%s", description, f"{done:,}", f" of {total:,}" if total else "")

    yield count


@contextmanager
def _bar(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda items: bar.advance(task, items)
        bar.update(task, total=1, completed=1)
