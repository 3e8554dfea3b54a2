"""Where batches run: in this process, in several, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

from tempocut.batch.work import SAMPLE, Batch, Task, work
from tempocut.common.errors import InputError, TempocutError
from tempocut.common.progress import log

# Batches sent ahead, so that no worker waits while an earlier, slower one is finished.
_AHEAD_FOR_EACH_WORKER = 6
_SECONDS_TO_CONNECT = 10
_RESUME = "run the same command again, which resumes a run with --out"


@dataclass(frozen=True)
class Pool:
    """`start` begins a batch, and returns a function that waits for its result."""

    start: Callable[[Batch], Callable[[], str]]
    ahead: Callable[[], int]


def open_pool(task: Task, jobs: int, scheduler: str | None) -> AbstractContextManager[Pool]:
    """Return the pool for `--jobs` or `--scheduler`."""
    # The arrays are too small to gain from threads, which would only fight the other jobs.
    for library in "OMP", "OPENBLAS", "MKL", "BLIS":
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if scheduler:
        return _cluster(task, scheduler)
    if jobs == 1:
        return nullcontext(Pool(lambda batch: partial(work, task, batch), lambda: 0))
    return _processes(task, jobs)


@contextmanager
def _processes(task: Task, jobs: int) -> Iterator[Pool]:
    executor = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    try:
        for _ in range(jobs):
            executor.submit(work, task, SAMPLE)
        yield Pool(
            lambda batch: executor.submit(work, task, batch).result,
            lambda: jobs * _AHEAD_FOR_EACH_WORKER,
        )
    except BrokenExecutor as error:
        raise TempocutError(
            f"a worker was killed, perhaps for want of memory; {_RESUME}, or lower --jobs"
        ) from error
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        executor.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(task: Task, address: str) -> Iterator[Pool]:
    try:
        import distributed
        from distributed.client import ClosedClientError
        from distributed.comm.addressing import resolve_address
    except ImportError as error:
        raise InputError("--scheduler needs Dask; install tempocut[dask]") from error
    # It would log a traceback for each fault that is reported here in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        # A client that fails on the form of its address hangs as it closes.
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
                lambda batch: client.submit(work, task, batch, pure=False).result,
                lambda: max(len(client.nthreads()), 1) * _AHEAD_FOR_EACH_WORKER,
            )
        except (distributed.KilledWorker, distributed.CancelledError, ClosedClientError) as error:
            raise TempocutError(f"the cluster lost a batch ({error}); {_RESUME}") from error
