"""Where batches run: in this process, in several, or on a Dask cluster."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

from tempocut.batch.tasks import SAMPLE, Batch, Task
from tempocut.common.errors import InputError, TempocutError
from tempocut.common.progress import log
from tempocut.common.worker_processes import ONE_THREAD, worker_processes
from tempocut.timeml.formats.records import Record

# Batches sent ahead, so that no worker waits while an earlier, slower one is finished.
_AHEAD_FOR_EACH_WORKER = 6
_SECONDS_TO_CONNECT = 10
_RESUME = "run it again, which resumes if the output is a file"


@dataclass(frozen=True)
class Pool:
    """`start` submits a batch and returns a function that waits for it. `ahead` caps the queue."""

    start: Callable[[Batch], Callable[[], list[Record]]]
    ahead: Callable[[], int]


def open_pool(task: Task, jobs: int, scheduler: str | None) -> AbstractContextManager[Pool]:
    """Return a Dask scheduler's workers, or else `jobs` processes; 0 is one for each core."""
    if not isinstance(jobs, int) or jobs < 0:
        raise InputError(f"{jobs!r} is not a number of jobs; give 1 or more, or 0 for all cores")
    if scheduler:
        return _cluster(task, scheduler)
    if jobs == 1:
        return nullcontext(Pool(lambda batch: partial(task.do, batch), lambda: 0))
    return _processes(task, jobs)


@contextmanager
def _processes(task: Task, jobs: int) -> Iterator[Pool]:
    import loky

    jobs = jobs or loky.cpu_count()
    try:
        with worker_processes(jobs, ONE_THREAD) as executor:
            for _ in range(jobs):
                executor.submit(task.do, SAMPLE)
            yield Pool(
                lambda batch: executor.submit(task.do, batch).result,
                lambda: jobs * _AHEAD_FOR_EACH_WORKER,
            )
    except BrokenExecutor as error:
        raise TempocutError(
            f"a worker was killed, perhaps for lack of memory; {_RESUME}, or use fewer jobs"
        ) from error


@contextmanager
def _cluster(task: Task, address: str) -> Iterator[Pool]:
    try:
        import distributed
        from distributed.client import ClosedClientError
        from distributed.comm.addressing import resolve_address
    except ImportError as error:
        raise InputError("a scheduler needs Dask; install tempocut[dask]") from error
    # It would log a traceback for each fault that is reported here in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        # Check the address first, since a client with a malformed one hangs on closing.
        resolve_address(address)
        client: Any = distributed.Client(  # type: ignore[no-untyped-call]
            address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address}; give the address that `dask scheduler` prints"
        ) from error
    with client:
        if not client.nthreads():
            log.warning("Waiting for a worker to join %s", address)
        try:
            yield Pool(
                lambda batch: client.submit(task.do, batch, pure=False).result,
                lambda: max(len(client.nthreads()), 1) * _AHEAD_FOR_EACH_WORKER,
            )
        except (distributed.KilledWorker, distributed.CancelledError, ClosedClientError) as error:
            raise TempocutError(f"the cluster lost a batch ({error}); {_RESUME}") from error
