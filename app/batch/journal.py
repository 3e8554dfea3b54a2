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

from tempocut.api.annotate import ModelOptions
from tempocut.batch.tasks import Batch, Task, language_error
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.files.document_dates import without_offset
from tempocut.outputs.choices import Findings
from tempocut.timeml.formats.records import Record, from_record, to_record

_FORMAT = 2
# A failed run leaves its journal only if it has a heading and more than one batch.
_FEWEST_LINES = 3


class Journal:
    """A heading, then a line for each batch: a digest of its texts, and its records as JSON.

    Records are reused up to the first batch whose texts have changed.
    """

    def __init__(self, file: BinaryIO, task: Task) -> None:
        self._file, self._task = file, task
        heading = _heading(_FORMAT, version("tempocut"), repr(task), task)
        file.seek(0)
        found = file.readline()
        self._is_first_format = found == _first_format_heading(task)
        self._replaying = found == heading or self._is_first_format
        if self._is_first_format:
            log.warning(
                "The texts that an earlier release finished keep its results, with no zones or "
                "ranges; to do them again, stop and delete %s",
                Path(file.name).parent,
            )
        elif not self._replaying:
            file.truncate(0)
            file.write(heading)

    def recall(self, batch: Batch) -> list[Record] | None:
        """Return the next batch's records, if an earlier run has left them."""
        if not self._replaying:
            return None
        start = self._file.tell()
        digest, _, line = self._file.readline().partition(b" ")
        if digest == self._digest(batch) and line.endswith(b"]\n") and b"\0" not in line:
            records: list[Record] = json.loads(line)
            return list(map(self._upgraded, batch, records)) if self._is_first_format else records
        self._file.truncate(start)
        self._replaying = False
        return None

    def keep(self, batch: Batch, records: list[Record]) -> None:
        """Add the next batch's records."""
        line = json.dumps(records, separators=(",", ":")).encode()
        self._file.write(b"%s %s\n" % (self._digest(batch), line))
        self._file.flush()

    def _digest(self, batch: Batch) -> bytes:
        if self._is_first_format:
            batch = [(name, text, without_offset(date)) for name, text, date in batch]
        return hashlib.sha256(json.dumps(batch).encode()).hexdigest().encode()

    def _upgraded(self, entry: tuple[str, str, str | None], record: Record) -> Record:
        """Give a record of format 1 the fields of today's, and check its text's language."""
        _, text, _ = entry
        if refusal := language_error(text):
            return refusal
        if "times" not in record:
            return record
        only_times = self._task.findings is Findings.TIMES
        return to_record(from_record(record, text), only_times=only_times) | {
            field: value for field, value in record.items() if field != "times"
        }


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


def _heading(format: int, release: str, described: str, task: Task) -> bytes:
    folder = task.options.models
    files = sorted(folder.rglob("*")) if folder else []
    stamps = [(str(path), path.stat().st_mtime_ns) for path in files if path.is_file()]
    fingerprint = hashlib.sha256(f"({described}, {stamps})".encode()).hexdigest()
    return json.dumps({"format": format, "version": release, "task": fingerprint}).encode() + b"\n"


def _first_format_heading(task: Task) -> bytes | None:
    """Return the heading that release 0.1.0 wrote for a task, if it could do that task."""
    models, day_first = task.options.models, task.options.day_first
    if task.options != ModelOptions(models, day_first):
        return None
    only_times, with_senses = task.findings is Findings.TIMES, task.with_senses
    if task.findings is Findings.ORIENTATION:
        return _heading(1, "0.1.0", f"Orienting({models=}, {day_first=})", task)
    described = f"Annotating({models=}, {only_times=}, {day_first=}, {with_senses=})"
    return _heading(1, "0.1.0", described, task)
