"""The local server's ports and its `neo4j.conf`."""

import socket
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from tempocut.server.browser import content_security_policy

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Ports:
    """Where the server listens."""

    bolt: int = 7687
    http: int = 7474


def free_ports(*wanted: Ports) -> Ports:
    """Return the first free port of each kind among the wanted, or else any free one."""
    with ExitStack() as held:

        def claim(ports: list[int]) -> int:
            for port in ports:
                with suppress(OSError):
                    held.enter_context(socket.create_server((LOOPBACK, port)))
                    return port
            return int(held.enter_context(socket.create_server((LOOPBACK, 0))).getsockname()[1])

        return Ports(claim([p.bolt for p in wanted]), claim([p.http for p in wanted]))


def write_settings(home: Path, ports: Ports) -> None:
    """Write `conf/neo4j.conf`: our settings, overridden by the user's `conf/user.conf`."""
    settings = {
        "server.default_listen_address": LOOPBACK,
        "server.bolt.enabled": "true",
        "server.bolt.listen_address": f"{LOOPBACK}:{ports.bolt}",
        "server.bolt.advertised_address": f"localhost:{ports.bolt}",
        "server.http.enabled": "true",
        "server.http.listen_address": f"{LOOPBACK}:{ports.http}",
        "server.http.advertised_address": f"localhost:{ports.http}",
        "server.memory.pagecache.size": "512m",
        # Without it, LOAD CSV reads any file of the user's.
        "server.directories.import": "import",
        "dbms.security.auth_enabled": "true",
        "dbms.security.http_static_content_security_policy_header": (
            content_security_policy(f"localhost:{ports.bolt}", f"{LOOPBACK}:{ports.bolt}")
        ),
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        # Otherwise a stop idles for ten seconds.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
        "db.tx_log.preallocate": "false",
        "db.tx_log.rotation.size": "32m",
        "db.tx_log.rotation.retention_policy": "keep_none",
    }
    settings |= dict(_users_settings(home))
    for folder in ("conf", "import"):
        (home / folder).mkdir(exist_ok=True)
    text = "".join(f"{name}={value}\n" for name, value in settings.items())
    (home / "conf" / "neo4j.conf").write_text(text, "utf-8")


def java_options(home: Path) -> list[str]:
    """Return the user's settings that must be passed on Java's command line."""
    settings = _users_settings(home)
    heap = dict(settings).get("server.memory.heap.max_size", "2g")
    additional = (value for name, value in settings if name == "server.jvm.additional")
    # Neo4j also takes 2GB and 2GiB for Java's 2G.
    return [f"-Xmx{heap.rstrip('iB')}", *additional]


def _users_settings(home: Path) -> list[tuple[str, str]]:
    path = home / "conf" / "user.conf"
    lines = path.read_text("utf-8-sig").splitlines() if path.is_file() else []
    parts = (line.partition("=") for line in lines)
    return [(name.strip(), value.strip()) for name, equals, value in parts if equals]
