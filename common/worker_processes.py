"""Worker processes that never outlive the process that started them."""

import os
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Our arrays are too small to gain from threads, which would only compete with other jobs.
# These settings act only before a library is imported.
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "BLIS")}


@contextmanager
def worker_processes(
    count: int, environment: Mapping[str, str] | None = None
) -> Iterator["Executor"]:
    """Yield a pool of so many processes, and kill them when the block ends."""
    # Unlike the standard pool, loky's neither forks the caller's threads nor reruns its script.
    import loky

    executor = loky.ProcessPoolExecutor(
        count, initializer=_follow_parent, initargs=(os.getpid(),), env=environment
    )
    try:
        yield executor
    finally:
        executor.shutdown(kill_workers=True)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        try:
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                psutil.wait_procs([process], timeout=0.5)
        finally:
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
