"""Solves that the site runs in the background, one after another."""

import threading
from dataclasses import dataclass

import tempocut
from tempocut.api.connection import Connection
from tempocut.common.errors import TempocutError


@dataclass
class SolveStatus:
    """The progress of a solve. `running` is true until it ends, even while it is queued."""

    ticket: int
    running: bool = True
    stage: str = "Waiting for the previous solve"
    share: float = 0
    run: int | None = None
    changed: int = 0
    error: str | None = None


class SolveQueue:
    """Requests share a waiting solve, but never a started one, which may lack new corrections."""

    def __init__(self, server: Connection) -> None:
        self.statuses: list[SolveStatus] = []
        self._server = server
        self._waiting: dict[str, SolveStatus] = {}
        self._queue_lock, self._solve_lock = threading.Lock(), threading.Lock()

    def request(self, scheme: str) -> SolveStatus:
        """Queue a solve of the scheme, unless one is already waiting, and return its status."""
        with self._queue_lock:
            if scheme not in self._waiting:
                self._waiting[scheme] = SolveStatus(len(self.statuses))
                self.statuses.append(self._waiting[scheme])
                threading.Thread(target=self._solve, args=[scheme], daemon=True).start()
            return self._waiting[scheme]

    def _solve(self, scheme: str) -> None:
        def report(stage: str, share: float) -> None:
            status.stage, status.share = stage, share

        with self._solve_lock:
            with self._queue_lock:
                status = self._waiting.pop(scheme)
            try:
                report("Starting", 0)
                solved = tempocut.solve(scheme=scheme, server=self._server, progress=report)
                status.run, status.changed = solved.run, len(solved.changes)
            except TempocutError as error:
                status.error = str(error)
            finally:
                status.running = False
