"""The Neo4j server that tempocut starts and looks after."""

import json
import secrets
import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import psutil
from filelock import FileLock

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import DatabaseError, InputError
from tempocut.common.progress import step
from tempocut.server.browser import browser_folder
from tempocut.server.java import console_log, neo4j_jars, run_admin_tool, start_java
from tempocut.server.settings import LOOPBACK, Ports, free_ports, java_options, write_settings

USERNAME = "neo4j"
_DUMP = "neo4j.dump"
_START_SECONDS = 300
_STOP_SECONDS = 60


class LocalServer:
    """A Neo4j Community server whose files are all under `home`, readable by their owner only.

    `pages` returns extra files for Neo4j Browser to serve. It is called when the server starts.
    """

    def __init__(self, home: Path, pages: Callable[[], Mapping[str, str]] = dict) -> None:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.home = home
        self._pages = pages
        self._state = home / "server.json"
        self.password_file = home / "password"
        # This argument identifies our process, since its pid may be reused after it ends.
        self._home_argument = f"--home-dir={home}"
        self._lock = FileLock(home / "server.lock")
        # A backup or restore waits for whoever holds this, so that the server stays up for them.
        self.no_pause = FileLock(home / "no-pause.lock")

    @property
    def ports(self) -> Ports:
        """The ports that the server has, or last had."""
        state = self._read_state()
        return Ports(state["bolt"], state["http"]) if state else Ports()

    @property
    def uri(self) -> str:
        """The Bolt address."""
        return f"bolt://{LOOPBACK}:{self.ports.bolt}"

    @property
    def browser_url(self) -> str:
        """Browser's address, with the login form filled in but for the password."""
        ports = self.ports
        login = f"bolt://{USERNAME}@localhost:{ports.bolt}"
        return f"http://localhost:{ports.http}/browser/?dbms={login}"

    @property
    def has_database(self) -> bool:
        """Whether a database was ever made here."""
        return (self.home / "data" / "databases" / "neo4j").exists()

    @property
    def is_ready(self) -> bool:
        """Whether the server runs, and has answered a query."""
        return bool(self.process() and self._read_state()["ready"])

    def launch(self) -> tuple[int, ...] | None:
        """Return the pid and port, which differ after a restart, or None if it is stopped.

        If it is being started, or is paused for a backup, this waits for that to end.
        """
        if not (state := self._read_state()).get("ready"):
            with self._lock:
                state = self._read_state()
        return (state["pid"], state["bolt"]) if state.get("ready") else None

    def password(self) -> str:
        """Return the password, which is made on first use."""
        if not self.password_file.is_file():
            with self._lock:
                if not self.password_file.is_file():
                    self._make_password()
        return self.password_file.read_text("utf-8").strip()

    def process(self) -> psutil.Process | None:
        """Return the server's process, if the one that we started still runs."""
        state = self._read_state()
        try:
            process = psutil.Process(state["pid"]) if state else None
            return process if process and self._home_argument in process.cmdline() else None
        except psutil.Error:
            return None

    def start(self) -> None:
        """Start the server unless it runs, and return once it answers a query."""
        with self._lock:
            if self.is_ready:
                return
            password = self.password()
            class_path = [*neo4j_jars(), browser_folder(self._pages())]
            with step("Starting Neo4j"):
                process = self.process() or self._launch(class_path, Ports(), self.ports)
                if self._await_answer(process, password):
                    return
                # Another program may have taken a port after we found it free.
                if not self._await_answer(self._launch(class_path), password):
                    raise DatabaseError(f"Neo4j ended as it started; see {self._logs}")

    def stop(self) -> bool:
        """Stop the server, and tell whether it was running."""
        with self._lock:
            if not (process := self.process()):
                return False
            self._write_state(process.pid, self.ports, ready=False)
            with step("Stopping Neo4j"):
                process.terminate()
                deadline = time.monotonic() + _STOP_SECONDS
                while self.process():
                    if time.monotonic() > deadline:
                        process.kill()
                    time.sleep(0.05)
            return True

    def create_database(self, write_inputs: Callable[[Path], Sequence[str]]) -> bool:
        """Make the database with Neo4j's importer unless one exists, and tell whether it did.

        `write_inputs` writes the files into a folder and returns the importer's arguments.
        """
        with self._lock:
            if self.has_database or self.process():
                return False
            neo4j_jars()
            staging = self._new_staging_home()
            with step("Importing into a new database"), ThreadPoolExecutor(1) as pool:
                inputs = pool.submit(write_inputs, staging)
                self.password()
                run_admin_tool(staging, ["database", "import", "full", *inputs.result()])
            self._move_database_in(staging)
            return True

    def dump(self, target: Path, before_pause: Callable[[], None]) -> None:
        """Write the database as Neo4j's dump, which only its owner may read.

        The server must pause for it. `before_pause` may raise to prevent that.
        """
        with self.no_pause, self._lock:
            before_pause()
            with self._paused():
                if self._read_state().get("ready"):
                    # It crashed, and only a start recovers the last transactions.
                    self.start()
                    self.stop()
                with step("Backing up"), self._staging_home() as staging:
                    to_path = f"--to-path={staging.name}"
                    run_admin_tool(self.home, ["database", "dump", "neo4j", to_path])
                    # The draft takes on the permissions of a file that it replaces.
                    if target.is_file():
                        target.chmod(0o600)
                    with atomic_path(target) as draft:
                        shutil.move(staging / _DUMP, draft)
                        draft.chmod(0o600)

    def restore(self, dump: Path, before_pause: Callable[[], None]) -> None:
        """Replace the database with a dump, but only after all of the dump has been read."""
        with self.no_pause, self._lock, self._staging_home() as staging:
            before_pause()
            with step("Reading the backup"):
                shutil.copyfile(dump, staging / _DUMP)
                try:
                    run_admin_tool(staging, ["database", "load", "neo4j", "--from-path=."])
                except DatabaseError as error:
                    self._logs.mkdir(exist_ok=True)
                    log = shutil.copyfile(console_log(staging), self._logs / "restore.log")
                    raise InputError(
                        f"Neo4j could not read {dump} as a whole backup, so nothing was changed; "
                        f"see {log}"
                    ) from error
            before_pause()
            with self._paused():
                self._move_database_in(staging)

    @contextmanager
    def _paused(self) -> Iterator[None]:
        was_running = self.stop()
        try:
            yield
        finally:
            if was_running:
                self.start()

    @contextmanager
    def _staging_home(self) -> Iterator[Path]:
        staging = self._new_staging_home()
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def _new_staging_home(self) -> Path:
        """Return a scratch folder to make a database in, so that a failure leaves no broken one.

        Its name is new because the importer of a killed job may still be running.
        """
        for abandoned in self.home.glob("staging-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = self.home / f"staging-{secrets.token_hex(4)}"
        staging.mkdir()
        write_settings(staging, Ports())
        return staging

    def _move_database_in(self, staging: Path) -> None:
        # Remove the old store first and add the new one last, so neither meets the other's log.
        if self.has_database:
            (self.home / "data" / "databases" / "neo4j").rename(staging / "replaced")
        for kind in ("transactions", "databases"):
            target = self.home / "data" / kind / "neo4j"
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.rmtree(target, ignore_errors=True)
            (staging / "data" / kind / "neo4j").rename(target)
        shutil.rmtree(staging)

    @property
    def _logs(self) -> Path:
        return console_log(self.home).parent

    def _read_state(self) -> dict[str, int]:
        return json.loads(self._state.read_text("utf-8")) if self._state.is_file() else {}

    def _write_state(self, pid: int, ports: Ports, *, ready: bool) -> None:
        with atomic_path(self._state) as draft:
            draft.write_text(json.dumps({"pid": pid, "ready": ready, **asdict(ports)}), "utf-8")

    def _make_password(self) -> None:
        if (self.home / "data" / "databases" / "system").exists():
            raise DatabaseError(
                f"{self.password_file} is gone; write the server's password into it"
            )
        password = secrets.token_hex(12)
        write_settings(self.home, self.ports)
        run_admin_tool(self.home, ["dbms", "set-initial-password", password])
        with atomic_path(self.password_file) as draft:
            draft.touch(0o600)
            draft.write_text(password, "utf-8")

    def _launch(self, class_path: Sequence[Path], *wanted: Ports) -> psutil.Process:
        ports = free_ports(*wanted)
        write_settings(self.home, ports)
        child = start_java(
            self.home,
            class_path,
            [
                *java_options(self.home),
                "org.neo4j.server.CommunityEntryPoint",
                self._home_argument,
                f"--config-dir={self.home / 'conf'}",
            ],
            detached=True,
        )
        self._write_state(child.pid, ports, ready=False)
        # The server outlives us on purpose, which Popen would otherwise warn of.
        child.returncode = 0
        return psutil.Process(child.pid)

    def _await_answer(self, process: psutil.Process, password: str) -> bool:
        """Wait until a query succeeds; return False if the process ends first."""
        ports, deadline = self.ports, time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            time.sleep(0.05)
            if not self.process():
                return False
            # The password goes only to a port that is known to be our server's.
            if _listens(process, ports) and self._is_online(password):
                self._write_state(process.pid, ports, ready=True)
                return True
        raise DatabaseError(f"Neo4j runs but has not answered; run again, or see {self._logs}")

    def _is_online(self, password: str) -> bool:
        from neo4j import GraphDatabase
        from neo4j.exceptions import AuthError, DriverError, Neo4jError, TransientError

        try:
            with GraphDatabase.driver(self.uri, auth=(USERNAME, password)) as driver:
                with suppress(TransientError), driver.session() as session:
                    session.run("RETURN 1").consume()
                    return True
                with driver.session(database="system") as session:
                    status = session.run("SHOW DEFAULT DATABASE").single(strict=True)
        except AuthError as error:
            raise DatabaseError(
                f"Neo4j's password was changed; write the new one in {self.password_file}"
            ) from error
        except (DriverError, Neo4jError):
            return False
        # A database that is only slow to start has no message.
        if status["statusMessage"]:
            raise DatabaseError(
                f"Neo4j runs but its database is offline; nothing was deleted; see {self._logs}"
            )
        return False


def _listens(process: psutil.Process, ports: Ports) -> bool:
    try:
        sockets = process.net_connections("tcp")
    except psutil.Error:
        return False
    return {ports.bolt, ports.http} <= {s.laddr.port for s in sockets if s.status == "LISTEN"}
