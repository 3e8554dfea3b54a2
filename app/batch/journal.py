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

from tempocut.batch.tasks import Batch, Findings, Task, TimeTask, language_error, mentions_for_graph
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.files.document_dates import without_offset
from tempocut.timeml.annotations import BlockKind, Document
from tempocut.timeml.formats.records import Record, from_record, to_record

_FORMAT = 3
# A failed run leaves its journal only if it has a heading and more than one batch.
_FEWEST_LINES = 3


class Journal:
    """A heading, then a line for each batch: a digest of its texts, and its records as JSON.

    Records are reused up to the first batch whose texts have changed.
    """

    def __init__(self, file: BinaryIO, task: Task) -> None:
        self._file = file
        heading = _heading(_FORMAT, version("tempocut"), repr(task), task)
        file.seek(0)
        found = file.readline()
        self._earlier_format = _earlier_headings(task).get(found)
        self._replaying = found == heading or bool(self._earlier_format)
        if self._earlier_format:
            log.warning(
                "The texts that an earlier release finished keep its results; to do them again, "
                "stop and delete %s",
                Path(file.name).parent,
            )
        elif not self._replaying:
            file.truncate(0)
            file.write(heading)

    def replay(self, batch: Batch) -> list[Record] | None:
        """Return the next batch's records, if an earlier run has left them."""
        if not self._replaying:
            return None
        start = self._file.tell()
        digest, _, line = self._file.readline().partition(b" ")
        if digest == self._digest(batch) and line.endswith(b"]\n") and b"\0" not in line:
            records: list[Record] = json.loads(line)
            texts = (text for _, text, *_ in batch)
            return list(map(_upgraded, texts, records)) if self._earlier_format else records
        self._file.truncate(start)
        self._replaying = False
        return None

    def append(self, batch: Batch, records: list[Record]) -> None:
        """Add the next batch's records."""
        line = json.dumps(records, separators=(",", ":")).encode()
        self._file.write(b"%s %s\n" % (self._digest(batch), line))
        self._file.flush()

    def _digest(self, batch: Batch) -> bytes:
        texts: object = batch
        if self._earlier_format:
            dated = without_offset if self._earlier_format == 1 else lambda date: date
            texts = [(name, text, dated(date)) for name, text, date, _ in batch]
        return hashlib.sha256(json.dumps(texts).encode()).hexdigest().encode()


def _upgraded(text: str, record: Record) -> Record:
    """Give an earlier release's record the fields of today's, and check its text's language."""
    if refusal := language_error(text):
        return refusal
    for sentence in record.get("sentences", ()):
        sentence.setdefault("kind", BlockKind.PROSE)
        sentence.setdefault("page", None)
    if record.pop("sense_keys", None) is not None:
        (record["mentions"],) = mentions_for_graph([Document("", text)])
    if "times" not in record:
        return record
    upgraded = to_record(from_record(record, text), only_times="events" not in record)
    return upgraded | record | {"times": upgraded["times"]}


@contextmanager
def open_journal(out: Path, task: Task) -> Iterator[tuple[Journal, Path]]:
    """Yield an output's journal and a folder for its drafts. Both are deleted on success."""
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
    stamps = [(str(path), path.stat().st_mtime_ns) for path in task.model_files() if path.is_file()]
    fingerprint = hashlib.sha256(f"({described}, {stamps})".encode()).hexdigest()
    return json.dumps({"format": format, "version": release, "task": fingerprint}).encode() + b"\n"


def _earlier_headings(task: Task) -> dict[bytes, int]:
    """Return the headings that earlier releases wrote for a task, each with its format."""
    if not isinstance(task, TimeTask):
        return {}
    findings, options, with_senses = task.findings, task.options, task.with_senses
    models, day_first, timezone = options.models, options.day_first, options.timezone
    # The command line gave no month unless it was typed.
    fiscal_year_start = 1 if options.fiscal_year_start == "1" else options.fiscal_year_start
    chosen = f"ModelOptions({models=}, {day_first=}, {timezone=}, {fiscal_year_start=})"
    second = f"Task({findings=}, options={chosen}, {with_senses=})"
    headings = {_heading(2, "0.2.0", second, task): 2}
    if timezone is None and fiscal_year_start == 1:
        only_times = findings is Findings.TIMES
        first = f"Annotating({models=}, {only_times=}, {day_first=}, {with_senses=})"
        if findings is Findings.ORIENTATION:
            first = f"Orienting({models=}, {day_first=})"
        headings[_heading(1, "0.1.0", first, task)] = 1
    return headings
