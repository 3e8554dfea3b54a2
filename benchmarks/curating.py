"""A curator's commands on all of WordNet, by the wall clock.

uv run benchmarks/curating.py
"""

import csv
import os
import time
from functools import partial
from itertools import cycle
from pathlib import Path

from local_home import local_home
from timing import report, seconds

import tempocut

ROUNDS, ROWS = 3, 10_000
SYNSET = "inherit.v.01"
OWN_SEEDS = "synset,label\n" + "".join(
    f"{word}.n.01,{label}\n"
    for label, words in {"good": "joy love hope pleasure", "bad": "sorrow hate fear grief"}.items()
    for word in words.split()
)
SOME_KEYS = """MATCH (s:Synset) WITH s ORDER BY right(s.id, 5) LIMIT $rows
RETURN [(s)<-[sense:SENSE]-(:Word) | sense.key][0] AS key"""

wall_seconds = partial(seconds, clock=time.perf_counter)


def main() -> None:
    with local_home() as run:
        folder, labels = Path(os.environ["TEMPOCUT_HOME"]), cycle(["past", "future"])
        run("build")

        reusing, learning = [], []
        for _ in range(ROUNDS):
            tempocut.query("MATCH (model:TempocutModel) DELETE model", write=True)
            learning.append(wall_seconds(lambda: run("solve")))
            run("correct", SYNSET, next(labels))
            reusing.append(wall_seconds(lambda: run("solve")))
        report("solve after a correction", min(reusing), "learning", min(learning))

        (folder / "seeds.csv").write_text(OWN_SEEDS, "utf-8")
        first = []
        for _ in range(ROUNDS):
            own = ("solve", "--scheme", "mood")
            first.append(wall_seconds(partial(run, *own, "--seeds", folder / "seeds.csv")))
            run(*own, "--drop")
        report("a scheme's first solve", min(first), "learning", min(learning))

        with tempocut.Connection() as neo4j:
            for work, job in {
                "preview": partial(tempocut.preview, "heir.n.01", "atemporal"),
                "explain": partial(tempocut.explain, "heir.n.01"),
                "correct": partial(tempocut.correct, SYNSET, "past"),
                "history": partial(tempocut.history, SYNSET),
                "compare_runs": tempocut.compare_runs,
                "review": partial(tempocut.query, "review"),
            }.items():
                best = min(wall_seconds(partial(job, server=neo4j)) for _ in range(5))
                print(f"{work + ', warm':<36} {best * 1000:16.1f} ms")

        keys = [row["key"] for row in tempocut.query(SOME_KEYS, {"rows": ROWS})]
        correcting, exporting = [], []
        for label in ("past", "future"):
            with (folder / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("sense_key", "label"), *((k, label) for k in keys)])
            correcting.append(wall_seconds(lambda: run("correct", "--file", folder / "sheet.csv")))
            exporting.append(wall_seconds(lambda: run("export", "--out", folder / "labels.tsv")))
        report(f"correct --file, {ROWS:,} rows", min(correcting), "export", min(exporting))


if __name__ == "__main__":
    main()
