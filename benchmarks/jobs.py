"""`--jobs 2` beside `--jobs 1` on a table of dated posts, by the clock and with start-up.

uv run --group benchmarks benchmarks/jobs.py [ROWS]
"""

import csv
import datetime
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from timing import compare

OPENINGS = ["We", "The bank", "My sister", "Officials in Lyon", "Nobody on the team", "They"]
DEEDS = ["will announce", "sold", "is reviewing", "had hoped to finish", "can't wait for", "missed"]
THINGS = ["the new schedule", "forty old houses", "a report on prices", "the final", "our plans"]
TIMES = ["next week", "on Friday", "in 1998", "for three hours", "tonight", "as usual", "at last"]

# Each command, with how many times the given number of rows it takes.
COMMANDS = {"annotate": 1, "annotate --only times": 10, "orient": 1}


def write_posts(path: Path, rows: int) -> None:
    choose = random.Random(0).choice
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "date", "text"])
        for row in range(rows):
            day = datetime.date(2021, 1, 1) + datetime.timedelta(row % 700)
            sentences = (" ".join(map(choose, (OPENINGS, DEEDS, THINGS, TIMES))) for _ in range(2))
            writer.writerow([row, day, ". ".join(sentences) + "."])


def run(command: str, posts: Path, jobs: int) -> None:
    program = [Path(sys.executable).with_name("tempocut"), *command.split()]
    out = posts.with_name(f"{jobs}.jsonl")
    subprocess.run(
        [*program, posts, "--out", out, "--jobs", str(jobs)], check=True, capture_output=True
    )


def main(rows: int = 20_000) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        posts = folder / "posts.csv"
        for command, multiple in COMMANDS.items():
            write_posts(posts, rows * multiple)
            compare(
                f"{command}, {rows * multiple:,}",
                partial(run, command, posts, 2),
                {"--jobs 1": partial(run, command, posts, 1)},
                repeats=1,
                clock=time.perf_counter,
            )
            assert (folder / "1.jsonl").read_bytes() == (folder / "2.jsonl").read_bytes()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
