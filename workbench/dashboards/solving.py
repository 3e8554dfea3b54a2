"""Solves that the site runs in the background, one after another."""

import threading
from dataclasses import dataclass

import tempocut
from tempocut.api.connection import Connection
from tempocut.common.errors import TempocutError


@dataclass
class SolveStatus:
    """How far a solve has come. It has ended unless it is `running`."""

    ticket: int
    running: bool = True
    stage: str = "Waiting for the solve before it"
    share: float = 0
    run: int | None = None
    changed: int = 0
    error: str | None = None


class SolveQueue:
    """A request never joins a solve that has begun, which may have missed its corrections."""

    def __init__(self, server: Connection) -> None:
        self.statuses: list[SolveStatus] = []
        self._server = server
        self._not_begun: dict[str, SolveStatus] = {}
        self._bookkeeping, self._one_solve = threading.Lock(), threading.Lock()

    def request(self, scheme: str) -> SolveStatus:
        """Return the status of a solve of the scheme that is yet to begin."""
        with self._bookkeeping:
            if scheme not in self._not_begun:
                self._not_begun[scheme] = SolveStatus(len(self.statuses))
                self.statuses.append(self._not_begun[scheme])
                threading.Thread(target=self._solve, args=[scheme], daemon=True).start()
            return self._not_begun[scheme]

    def _solve(self, scheme: str) -> None:
        def report(stage: str, share: float) -> None:
            status.stage, status.share = stage, share

        with self._one_solve:
            with self._bookkeeping:
                status = self._not_begun.pop(scheme)
            try:
                report("Starting", 0)
                solved = tempocut.solve(scheme=scheme, server=self._server, progress=report)
                status.run, status.changed = solved.run, len(solved.changes)
            except TempocutError as error:
                status.error = str(error)
            finally:
                status.running = False
