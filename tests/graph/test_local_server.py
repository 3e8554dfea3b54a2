import json
import socket
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import pytest
from neo4j import GraphDatabase

import tempocut
from tempocut import DatabaseError
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job
from tempocut.server.settings import Ports, free_ports
from tempocut.solver.store import file_edits
from tempocut.workbench.dashboards.state import Workbench


def test_it_listens_on_loopback_only_and_keeps_its_password_private(built):
    local, password = built.local, built.run("server", "password")[0].strip()
    listening = [c for c in local.process().net_connections() if c.status == "LISTEN"]
    assert {c.laddr.ip.removeprefix("::ffff:") for c in listening} == {"127.0.0.1"}
    assert stat.S_IMODE((local.home / "password").stat().st_mode) == 0o600
    assert stat.S_IMODE(local.home.stat().st_mode) == 0o700
    others = [path for path in local.home.rglob("*") if path.suffix in (".log", ".args", ".conf")]
    texts = [built.output, built.messages, *(path.read_text("utf-8") for path in others)]
    assert not any(password in text for text in [*texts, *local.process().cmdline()])


def test_java_reads_its_arguments_alike_in_any_code_page(built):
    assert not str(built.local.home).isascii()
    assert (built.local.home / "java.args").read_bytes().isascii()


def test_redirected_output_is_utf8_in_any_code_page(own):
    output, _ = own.run_apart("query", "RETURN 'é 明日' AS word", PYTHONIOENCODING="cp1252")
    assert "é 明日" in output


def test_it_reports_nothing_and_keeps_small_logs(built):
    settings = {row["name"]: row["value"] for row in built.cypher("SHOW SETTINGS")}
    assert settings["dbms.usage_report.enabled"] == settings["client.allow_telemetry"] == "false"
    logs = (built.local.home / "data" / "transactions").rglob("*")
    assert sum(path.stat().st_size for path in logs) < 150e6


def test_the_users_settings_reach_java(users_server):
    assert {"-Xmx512m", "-XX:TieredStopAtLevel=1"} <= set(users_server.local.process().cmdline())


def test_load_csv_cannot_read_the_users_files(built):
    with pytest.raises(DatabaseError, match=r"Cannot load|Couldn't load"):
        built.cypher(
            "LOAD CSV FROM $url AS row RETURN row", url=(built.local.home / "password").as_uri()
        )


def test_routing_clients_are_sent_to_its_own_port(built, users_server):
    # One of the two has had to leave the usual port to the other.
    for place in (built, users_server):
        uri = place.local.uri.replace("bolt:", "neo4j:")
        with GraphDatabase.driver(uri, auth=("neo4j", place.local.password())) as driver:
            summary = driver.execute_query("RETURN 1").summary
            assert summary.server.address.port == place.local.ports.bolt


def test_taken_ports_are_left_alone():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ports = free_ports(Ports(port, port))
    assert len({port, ports.bolt, ports.http}) == 3


def test_a_killed_import_a_crash_and_a_damaged_store_lose_nothing(
    new_home, made_up, tmp_path, monkeypatch
):
    """One story, since each start of a server takes seconds."""
    place, dump = new_home(), tmp_path / "my, backup é.dump"
    local = place.local
    monkeypatch.setenv("TEMPOCUT_HOME", place.environment["TEMPOCUT_HOME"])
    code, output, _ = place.call("server", "status")
    assert (code, output.splitlines()[0]) == (3, "not running")
    assert "no local database" in place.refusal("server", "backup", dump)

    importing = place.start("load", "--wordnet", made_up)
    while importing.poll() is None and not list(local.home.glob("staging-*/data")):
        time.sleep(0.02)
    importing.kill()
    importing.communicate()
    assert not local.has_database
    place.run("load", "--wordnet", made_up)
    place.cypher("CREATE (:Note {text: 'kept'})")
    (tmp_path / "mine.csv").write_text("words,pos,definition\nvlog,v,say it on film\n")
    place.run("load", "--senses", tmp_path / "mine.csv")

    local.process().kill()
    while local.process():
        time.sleep(0.02)
    output, _ = place.run("query", "MATCH (n:Note) RETURN n.text AS text", "--format", "json")
    assert json.loads(output) == [{"text": "kept"}]
    assert f"process {local.process().pid}" in place.run("server", "status")[0]

    assert_a_backup_replaces_nothing_unasked(place, dump)
    assert_an_open_connection_follows_a_restore_and_a_new_port(place, dump)
    local.stop()

    store = local.home / "data" / "databases" / "neo4j"
    (store / "neostore").write_bytes(b"damaged")
    files = {path.name for path in store.iterdir()}
    assert "offline; nothing was deleted" in place.refusal("load", "--wordnet", made_up)
    assert files <= {path.name for path in store.iterdir()}

    place.run("server", "restore", dump, "--replace")
    assert "user-vlog-v" in place.run("lookup", "vlog")[0]
    assert place.value("MATCH (n:Note) RETURN n.text") == "kept"
    local.stop()


def assert_a_backup_replaces_nothing_unasked(place, dump):
    with Database(place.server) as database, exclusive_job(database):
        assert "another" in place.refusal("server", "backup", dump, code=75)
    assert "own server" in place.refusal("server", "backup", dump, NEO4J_URI=place.local.uri)
    dump.touch(0o644)
    assert_a_backup_waits_for_a_file_of_corrections(place, dump)
    assert dump.stat().st_mode & 0o077 == 0
    place.cypher("CREATE (:Note {text: 'later'})")

    assert "--replace" in place.refusal("server", "restore", dump)
    cut_short = dump.with_name("cut.dump")
    cut_short.write_bytes(dump.read_bytes()[: dump.stat().st_size // 2])
    assert "nothing was changed" in place.refusal("server", "restore", cut_short, "--replace")
    assert place.value("MATCH (n:Note) RETURN count(n)") == 2
    assert list(place.local.home.glob("staging-*")) == []


def assert_a_backup_waits_for_a_file_of_corrections(place, dump):
    sheet, backups, plan_file = dump.with_name("sheet.csv"), [], file_edits.plan_file
    sheet.write_text("goose.n.01,past")
    with ThreadPoolExecutor(1) as pool, pytest.MonkeyPatch.context() as patch:

        def plan_while_a_backup_begins(*arguments):
            backups.append(pool.submit(tempocut.backup, dump))
            wait(backups, timeout=1)
            assert place.local.is_ready
            return plan_file(*arguments)

        patch.setattr(file_edits, "plan_file", plan_while_a_backup_begins)
        assert tempocut.correct_file(sheet).corrected == 1
    assert [backup.result() for backup in backups] == [dump]


def assert_an_open_connection_follows_a_restore_and_a_new_port(place, dump):
    notes = "MATCH (n:Note) RETURN count(n) AS notes"
    with tempocut.Connection() as neo4j:
        site = Workbench(neo4j, None)
        assert site.rows(notes, {}) == [{"notes": 2}]
        assert place.run("server", "stop")[0] == "stopped\n"
        assert place.local.process() is None
        with pytest.raises(DatabaseError, match="tempocut server start"):
            site.rows(notes, {})
        tempocut.restore(dump, replace=True)
        with socket.create_server(("127.0.0.1", place.local.ports.bolt)):
            place.local.start()
        # This takes the number of the transaction that the restore discarded.
        place.cypher("CREATE (:Other)")
        assert site.rows(notes, {}) == [{"notes": 1}]
        assert site.browser_login()["dbms"].endswith(f":{place.local.ports.bolt}")


def test_stop_spares_a_process_that_has_taken_the_servers_number(new_home):
    place = new_home()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as stranger:
        state = {"pid": stranger.pid, "ready": True, "bolt": 1, "http": 2}
        (place.local.home / "server.json").write_text(json.dumps(state))
        assert place.run("server", "stop")[0] == "not running\n"
        with suppress(subprocess.TimeoutExpired):
            stranger.wait(0.2)
        assert stranger.poll() is None
        stranger.kill()


def test_a_saved_query_that_needs_an_index_says_that_no_wordnet_is_loaded(new_home):
    place = new_home()
    for name in ("senses", "frames", "search"):
        assert place.refusal("query", name).endswith("holds no wordnet; run `tempocut build`")
    place.local.stop()
