"""`build --no-neo4j`, from WordNet's files to a file of labels, beside NLTK's walk of them.

uv run --group benchmarks benchmarks/build.py

Each job is a new process, timed by the CPU that it uses.
"""

import os
import resource
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import compare

from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.wndb.archive import read_database_files


def children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> None:
    run = partial(subprocess.run, check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, contents in read_database_files(wordnet30_path()).items():
            Path(scratch, name).write_bytes(contents)
        tempocut = Path(sys.executable).with_name("tempocut")
        build = partial(run, [tempocut, "build", "--no-neo4j", "--out", Path(scratch, "out.tsv")])
        walk = partial(run, [sys.executable, Path(__file__).with_name("nltk_walk.py"), scratch])
        build()  # The first run compiles.
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        compare("build --no-neo4j", build, {"NLTK's walk": walk}, repeats=3, clock=children_seconds)
    print(f"tempocut's peak memory: {peak / 1024:,.0f} MB")


if __name__ == "__main__":
    main()
