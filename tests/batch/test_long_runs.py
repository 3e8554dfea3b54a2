import datetime
import json
import shutil
import signal
import time
from pathlib import Path

import psutil
import pytest

from tempocut.common.errors import InputError
from tempocut.timeml.pipeline import Annotator

ROWS = 12_000
HALF_A_BATCH = 15_000
MAIN = ["-c", "from tempocut.cli import main; main()"]
COMMAND = "annotate posts.csv --only times --out out.jsonl"
JOURNAL = Path(".out.jsonl.unfinished/results")
DAYS = [datetime.date(1990, 1, 1) + datetime.timedelta(day) for day in range(ROWS + 1)]


def write_posts(days, padding=0):
    rows = (f"{day},Go tomorrow.{' ' * padding}\n" for day in days)
    Path("posts.csv").write_text("date,text\n" + "".join(rows))


def answers():
    records = map(json.loads, Path("out.jsonl").read_text().splitlines())
    return [datetime.date.fromisoformat(record["times"][0]["value"]) for record in records]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def some_batches_are_done():
    return JOURNAL.exists() and JOURNAL.read_bytes().count(b"\n") > 2


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_killed_run_leaves_no_worker_and_resumes(spawn, folder):
    write_posts(DAYS[:-1])
    Path("out.jsonl").write_text("old")
    first = spawn(*MAIN, *COMMAND.split(), "--jobs", "2")
    wait_for(some_batches_are_done)
    workers = psutil.Process(first.pid).children()
    first.kill()
    wait_for(lambda: all(map(has_ended, workers)))
    assert len(workers) >= 2
    assert Path("out.jsonl").read_text() == "old"
    with JOURNAL.open("ab") as journal:
        journal.write(b'0123 [{"torn')

    second = spawn(*MAIN, *COMMAND.split())
    assert "Resuming after" in second.communicate()[1]
    assert answers() == DAYS[1:]
    assert sorted(path.name for path in folder.iterdir()) == ["out.jsonl", "posts.csv"]


def test_only_unfinished_or_changed_rows_are_done_again(tempocut, monkeypatch):
    annotate, done, stop = Annotator.annotate, [], "7"

    def interruptible(self, documents):
        if documents[0].id == stop:
            with pytest.raises(InputError, match="another run is writing"):
                tempocut(COMMAND)
            raise MemoryError
        done.extend(document.id for document in documents)
        return annotate(self, documents)

    monkeypatch.setattr(Annotator, "annotate", interruptible)
    write_posts(DAYS[:8], HALF_A_BATCH)
    with pytest.raises(MemoryError):
        tempocut(COMMAND)
    write_posts([*DAYS[:5], DAYS[20], *DAYS[6:8]], HALF_A_BATCH)
    stop = None
    tempocut(COMMAND)
    assert "".join(done) == "123456" + "5678"
    assert answers() == [*DAYS[1:6], DAYS[21], *DAYS[7:9]]


def test_a_cluster_that_loses_a_worker_loses_no_row(spawn):
    distributed = pytest.importorskip("distributed")
    write_posts(DAYS[:-1])
    settings = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, **settings) as cluster:
        run = spawn(*MAIN, *COMMAND.split(), "--scheduler", cluster.scheduler_address)
        wait_for(some_batches_are_done)
        psutil.Process(cluster.workers[0].pid).send_signal(signal.SIGKILL)
        assert run.poll() is None
        assert run.wait() == 0, run.stderr.read()
    assert answers() == DAYS[1:]


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
@pytest.mark.parametrize(
    ("name", "command"),
    [("annotate", "annotate"), ("times", "annotate --only times"), ("orient", "orient")],
)
def test_a_run_that_an_earlier_release_left_resumes(tempocut, caplog, name, command, release):
    rows = [
        "2021-03-10T09:00:00-05:00,We will ship tomorrow.",
        "2021-03-10,Nous partirons demain matin pour la campagne.",
        "2021-03-10,We left yesterday.",
    ]
    Path("posts.csv").write_text("date,text\n" + "".join(f"{r}{' ' * 30_000}\n" for r in rows))
    JOURNAL.parent.mkdir()
    shutil.copy(Path(__file__).with_name("unfinished") / release / name, JOURNAL)
    with caplog.at_level("INFO", "tempocut"):
        tempocut(f"{command} posts.csv --out out.jsonl")
    assert "Resuming after 2 texts" in caplog.text
    assert "line 3: it is not English" in caplog.text
    kept, _, new = map(json.loads, Path("out.jsonl").read_text().splitlines())
    assert list(kept) == list(new)
    if name != "times":
        assert (kept["orientation"], new["orientation"]) == ("future", "past")
    if name != "orient":
        assert list(kept["times"][0]) == list(new["times"][0])
        assert kept["times"][0]["value"] == "2021-03-11"
    assert not JOURNAL.parent.exists()
