"""The results so far, kept beside the output so that an interrupted run resumes."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from tempocut.batch.work import Batch, Task
from tempocut.common.errors import InputError

_FORMAT = 1
# A failed run leaves its journal only if it has a heading and more than one batch.
_FEWEST_LINES = 3


class Journal:
    """One line for each batch: a digest of its texts, then its results.

    Results are reused up to the first batch whose texts have changed.
    """

    def __init__(self, file: BinaryIO, task: Task) -> None:
        self._file, self._replaying = file, True
        settings = {"format": _FORMAT, "version": version("tempocut"), "task": _fingerprint(task)}
        heading = json.dumps(settings).encode() + b"\n"
        file.seek(0)
        if file.readline() != heading:
            file.truncate(0)
            file.write(heading)
            self._replaying = False

    def recall(self, batch: Batch) -> str | None:
        """Return the next batch's results, if an earlier run has left them."""
        if self._replaying:
            start = self._file.tell()
            digest, _, results = self._file.readline().partition(b" ")
            if digest == _digest(batch) and results.endswith(b"]\n") and b"\0" not in results:
                return results.decode()
            self._file.truncate(start)
            self._replaying = False
        return None

    def keep(self, batch: Batch, results: str) -> None:
        """Add the next batch's results."""
        self._file.write(b"%s %s\n" % (_digest(batch), results.encode()))
        self._file.flush()


@contextmanager
def unfinished(out: Path, task: Task) -> Iterator[tuple[Journal, Path]]:
    """Yield an output's journal and a folder for its drafts. Both go if the block succeeds."""
    folder = out / ".unfinished" if out.is_dir() else out.with_name(f".{out.name}.unfinished")
    folder.mkdir(mode=0o700, exist_ok=True)
    journal, drafts, lock = folder / "results", folder / "drafts", FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"another run is writing {out}; wait for it, or choose another") from error
    worth_keeping = False
    try:
        shutil.rmtree(drafts, ignore_errors=True)
        drafts.mkdir()
        with journal.open("a+b") as file:
            try:
                yield Journal(file, task), drafts
            except BaseException:
                file.seek(0)
                worth_keeping = sum(1 for _ in islice(file, _FEWEST_LINES)) == _FEWEST_LINES
                raise
    finally:
        lock.release()
        shutil.rmtree(drafts if worth_keeping else folder, ignore_errors=True)


def _digest(batch: Batch) -> bytes:
    return hashlib.sha256(json.dumps(batch).encode()).hexdigest().encode()


def _fingerprint(task: Task) -> str:
    files = sorted(task.models.rglob("*")) if task.models else []
    stamps = [(str(path), path.stat().st_mtime_ns) for path in files if path.is_file()]
    return hashlib.sha256(repr((task, stamps)).encode()).hexdigest()
