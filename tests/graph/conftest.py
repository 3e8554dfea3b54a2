import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

import tempocut
from tempocut.api.connection import connect
from tempocut.cli import main
from tempocut.common.progress import log
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.cypher.properties import solved_properties
from tempocut.server.local import LocalServer

COMMAND = [sys.executable, "-c", "from tempocut.cli import main; main()"]
# Only work on all of WordNet earns back the optimising compiler's time.
QUICK_JAVA = "server.jvm.additional=-XX:TieredStopAtLevel=1\n"
SMALL_HEAP = "server.memory.heap.max_size=512m\n"
# Each test fills or empties the graph, for which Neo4j would plan every statement anew.
STEADY_PLANS = "dbms.cypher.min_replan_interval=60m\n"
SOLVED = frozenset(solved_properties("temporal"))
SYNSETS_AND_LINKS = """MATCH (s:Synset)
RETURN properties(s), [(a)-[r]->(s) | [properties(r), type(r), coalesce(a.id, a.lemma)]]"""
SNAPSHOT = """MATCH (n) WITH collect(n) AS nodes
RETURN [n IN nodes | [labels(n), properties(n)]] AS nodes, COLLECT {
  MATCH (a)-[r]->(b)
  RETURN [end IN [a, b] | [i IN range(0, size(nodes)) WHERE nodes[i] = end][0]]
         + [type(r), properties(r)]
} AS links"""
CREATE_NODES = """UNWIND $nodes AS node CREATE (n) SET n = node[1], n:$(node[0])
RETURN collect(elementId(n)) AS ids"""
CREATE_LINKS = """UNWIND $links AS link
MATCH (a) WHERE elementId(a) = $ids[link[0]] MATCH (b) WHERE elementId(b) = $ids[link[1]]
CREATE (a)-[r:$($type)]->(b) SET r = link[3]"""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Under `--dist loadgroup`, one worker has each server's tests, so that it starts once."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            server = "local" if "new_home" in item.fixturenames else "own"
            item.add_marker(pytest.mark.xdist_group(server))


@dataclass
class Place:
    """A database as a user reaches it: by commands, and by Cypher."""

    local: LocalServer
    environment: dict

    @property
    def server(self):
        return Server(self.local.uri, "neo4j", self.local.password())

    def start(self, *arguments, **environment):
        return subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            env=os.environ | self.environment | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def call(self, *arguments, **environment):
        """Return a command's exit code, output and messages. It runs in this process."""
        streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in "12"]
        level = log.level
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", ["tempocut", *map(str, arguments)])
            patch.setattr(log, "handlers", [])
            for name, value in (self.environment | environment).items():
                patch.setenv(name, value)
            try:
                with (
                    redirect_stdout(streams[0]),
                    redirect_stderr(streams[1]),
                    pytest.raises(SystemExit) as end,
                ):
                    main()
            finally:
                log.setLevel(level)
        return end.value.code, *(stream.buffer.getvalue().decode() for stream in streams)

    def run(self, *arguments, **environment):
        """Return a command's standard output and error. It must succeed."""
        code, output, messages = self.call(*arguments, **environment)
        assert code == 0, messages
        return output, messages

    def run_apart(self, *arguments, **environment):
        """As `run`, but in a process of its own."""
        process = self.start(*arguments, **environment)
        output, messages = process.communicate()
        assert process.returncode == 0, messages
        return output, messages

    def refusal(self, *arguments, code=1, **environment):
        """Return the one line with which a command fails."""
        *result, messages = self.call(*arguments, **environment)
        assert result == [code, ""], messages
        assert "Traceback" not in messages
        assert messages.splitlines()[-1].startswith("tempocut: ")
        return messages.splitlines()[-1]

    def cypher(self, text, /, **parameters):
        return tempocut.query(text, parameters, write=True, server=self.server)

    def value(self, text, /, **parameters):
        (row,) = self.cypher(text, **parameters)
        (value,) = row.values()
        return value

    def dump(self):
        """Return a checksum of each kind of node and relationship that a wordnet loads."""
        hashes = {"synsets": [], "words": [], "links": []}
        with connect(self.server) as database, database.session() as session:
            for synset, links in session.run(SYNSETS_AND_LINKS):
                hashes["synsets"].append(_loaded_hash(synset))
                hashes["links"] += [_loaded_hash(*link, synset["id"]) for link in links]
            for (word,) in session.run("MATCH (w:Word) RETURN properties(w)"):
                hashes["words"].append(_loaded_hash(word))
        return {kind: (len(found), sum(found)) for kind, found in hashes.items()}

    def snapshot(self):
        """Return the whole of a small graph, for `restore`."""
        with Database(self.server) as database:
            (graph,) = database.write_text(SNAPSHOT, {})
        return graph

    def restore(self, graph):
        """Put a small graph in the place of what is there, by a way that does not upgrade it."""
        self.wipe()
        with Database(self.server) as database:
            (made,) = database.write_text(CREATE_NODES, {"nodes": graph["nodes"]})
            for type_ in {link[2] for link in graph["links"]}:
                links = [link for link in graph["links"] if link[2] == type_]
                database.write_text(CREATE_LINKS, made | {"links": links, "type": type_})

    def wipe(self):
        with Database(self.server) as database, database.session(write=True) as session:
            for pattern in ("()-[x]->()", "(x)"):
                text = f"MATCH {pattern} CALL (x) {{ DELETE x }} IN TRANSACTIONS OF 10000 ROWS"
                session.run(text).consume()


def _loaded_hash(properties, *ends):
    return hash(repr((ends, sorted(p for p in properties.items() if p[0] not in SOLVED))))


def server_in(home, settings):
    local = LocalServer(home)
    (home / "conf").mkdir(exist_ok=True)
    # With the byte-order mark that Notepad writes.
    (home / "conf" / "user.conf").write_text(settings, "utf-8-sig")
    return local


def as_users_server(local):
    local.start()
    return Place(local, {"NEO4J_URI": local.uri, "NEO4J_PASSWORD": local.password()})


@pytest.fixture(scope="session")
def new_home(tmp_path_factory):
    """Make homes, with awkward names, whose servers stop when the tests end."""
    places = []

    def make(settings=QUICK_JAVA):
        home = tmp_path_factory.mktemp("neo4j") / "héllo, wörld"
        places.append(Place(server_in(home / "neo4j", settings), {"TEMPOCUT_HOME": str(home)}))
        return places[-1]

    yield make
    for place in places:
        place.local.stop()


@pytest.fixture(scope="session")
def built(new_home):
    """All of WordNet 3.0 in a local server, made by the README's command."""
    place = new_home(settings="")
    place.output, place.messages = place.run_apart("build", LC_ALL="C")
    return place


@pytest.fixture(scope="session")
def users_server(tmp_path_factory):
    """A server that tempocut knows only by `NEO4J_URI`, with a small heap and no guide.

    It is kept running for the next test run if `TEMPOCUT_TEST_SERVER` names a folder for it.
    """
    kept = os.environ.get("TEMPOCUT_TEST_SERVER")
    home = Path(kept).resolve() if kept else tmp_path_factory.mktemp("own")
    place = as_users_server(server_in(home / "neo4j", QUICK_JAVA + SMALL_HEAP + STEADY_PLANS))
    yield place
    if not kept:
        place.local.stop()


@pytest.fixture
def small_heap(tmp_path):
    """A new server of the user's, for all of WordNet."""
    place = as_users_server(server_in(tmp_path, SMALL_HEAP))
    yield place
    place.local.stop()


@pytest.fixture
def own(users_server):
    """The user's server, empty."""
    users_server.wipe()
    return users_server


@pytest.fixture(scope="session")
def small_graph(users_server, made_up, made_up_seeds):
    """The graph that a load and a solve make of the made-up wordnet."""
    place = users_server
    place.wipe()
    tempocut.load(made_up, server=place.server)
    place.solve = partial(tempocut.solve, seeds=made_up_seeds, method="mc1", server=place.server)
    place.solve()
    return place.snapshot()


@pytest.fixture
def small(users_server, small_graph):
    """The user's server with the made-up wordnet, solved."""
    users_server.restore(small_graph)
    return users_server


class KilledError(Exception):
    pass


@pytest.fixture
def killed_after():
    """Run a job that dies after so many transactions, and tell whether it did die."""

    def run(writes, job):
        real, left = Job.write, iter(range(writes))

        def write(self, name, /, **parameters):
            if next(left, None) is None:
                raise KilledError
            return real(self, name, **parameters)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Job, "write", write)
            try:
                job()
            except KilledError:
                return True
        return False

    return run


@pytest.fixture(scope="session")
def site(users_server):
    """The address, with its token, of `tempocut browse` on the user's server."""
    serving = users_server.start("browse", "--no-open", "--port", 0)
    url = serving.stdout.readline().strip()
    assert url, serving.communicate()[1]
    yield url
    serving.send_signal(signal.SIGINT)
    messages = serving.communicate()[1]
    assert (serving.returncode, "Traceback" in messages) == (0, False), messages
