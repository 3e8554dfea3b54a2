"""Every command, public function and saved query, by the wall clock, as Markdown tables.

    interfaces.py SENTENCES DOCUMENTS TIMEML WORDS

SENTENCES is a TSV file with 10,000 or more rows of `text`. DOCUMENTS is a folder of PDF, Word and
text files, TIMEML a folder of annotated TimeML, and WORDS an Open Multilingual Wordnet file.
It builds in a new `TEMPOCUT_HOME`, with the downloads already in the cache.
"""

import csv
import datetime
import inspect
import os
import shlex
import shutil
import subprocess
import sys
import time
import urllib.request
from functools import partial
from itertools import islice
from pathlib import Path

from local_home import local_home
from timing import seconds

import tempocut
from tempocut.api.connection import connect
from tempocut.cypher.library import saved_queries
from tempocut.lexicon.cache import shipped_index

PROGRAM = Path(sys.executable).with_name("tempocut")
SEEDS = Path(__file__).resolve().parents[1] / "docs/samples/sentiment-seeds.csv"
WITHIN = "MATCH p = (:Synset {name: 'inherit.v.01'})-[*..2]->(:Synset) RETURN p"

# These are run twice, since a second run may find its work done or its files cached.
REPEATED_COMMANDS = f"""
--help
lookup tomorrow
lookup --like "fear of what is to come"
build --no-neo4j --out labels.tsv
build
load
solve
solve --dry-run
query senses
query "MATCH (s:Synset) RETURN s.name, s.temporal" --format csv
review
review --sample 200
explain heir.n.01
correct inherit.v.01 past
solve --within "{WITHIN}"
export --out labels.tsv
export --format tempowordnet --out labels.txt
export --out labels.xml
export --format words --out words.csv
export --out words.dic
export --run 1 --out labels.tsv
lookup --file words.csv --format csv
lookup tomorrow --labels labels.tsv
solve --scheme sentiment --seeds seeds.csv --background neutral
review --scheme sentiment
explain --scheme sentiment heir.n.01
lookup --scheme sentiment tomorrow
export --scheme sentiment --out sentiment.tsv
tag 1.csv --scheme sentiment
annotate 1.csv
annotate 1.csv --only times
orient 1.csv
tag 1.csv
annotate 1000.csv --to-neo4j
annotate 10000.csv --to-neo4j
load --senses senses.csv
load --words words.tab
server status
"""
SINGLE_COMMANDS = """
solve
correct --file sheet.csv
correct inherit.v.01 --undo
server backup graph.dump
server restore graph.dump --replace
server stop
server start
annotate 10000.csv
annotate 10000.csv --only times
orient 10000.csv
orient 10000.csv --summary shares.csv --plot shares.png --by month
tag 10000.csv
annotate documents
annotate documents --only times
orient documents
tag documents
train timeml --out models
evaluate timeml timeml --dev
evaluate senses
evaluate sentences timeml
evaluate relations timeml
"""
REPEATED_CALLS = """
lookup("tomorrow")
lookup_like("fear of what is to come")
lookup_file("100.txt")
annotate("We will ship next week.", "2021-03-10")
annotate("We will ship next week.", "2021-03-10", only="times")
orient("We will ship next week.")
tag("We will ship next week.")
annotate_files("1.csv")
orient_files("1.csv")
tag_files("1.csv")
query("senses")
review()
explain("heir.n.01")
preview("inherit.v.01", "future")
compare_runs()
history("inherit.v.01")
correct("inherit.v.01", "past")
correct_file("sheet.csv")
solve(within="MATCH (s:Future) RETURN s")
solver.minimum_cut([2, 0], [0, 1], [[0, 1]], [3])
"""
SINGLE_CALLS = """
undo("inherit.v.01")
review(scheme="sentiment")
solve()
export("labels.tsv")
load()
build()
load_senses("senses.csv")
load_words("words.tab")
drop_scheme("sentiment")
backup("second.dump")
restore("second.dump", replace=True)
"""
TIME_CALL = """
import time, timeit
start = time.perf_counter()
import tempocut
call = lambda: tempocut.{}
call()
first = time.perf_counter() - start
warm = [f"{{min(timeit.repeat(call, number=1, repeat=10)) * 1000:.3g}} ms"] if {} else []
print(f"{{first:.2f}} s |", *warm)
"""

wall_seconds = partial(seconds, clock=time.perf_counter)


def write_table(name: str, *rows: object) -> None:
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def write_inputs(sentences: Path, documents: Path, timeml: Path, words: Path) -> None:
    with sentences.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        texts = [row["text"] for row in islice(rows, 10_000)]
    days = [datetime.date(2021, 1, 1) + datetime.timedelta(n % 700) for n in range(len(texts))]
    for size in (1, 1000, 10_000):
        write_table(f"{size}.csv", ("date", "text"), *islice(zip(days, texts, strict=True), size))
    Path("100.txt").write_text("\n".join(" ".join(texts).split()[:100]), "utf-8")
    write_table("sheet.csv", ("name", "label"), ("heir.n.01", "future"), ("relic.n.01", "past"))
    write_table(
        "senses.csv",
        ("words", "pos", "definition", "hypernym"),
        ("retcon", "n", "a later change to the established past of a story", "revision.n.01"),
    )
    shutil.copytree(documents, "documents", ignore=shutil.ignore_patterns("*.tsv"))
    shutil.copytree(timeml, "timeml")
    shutil.copy(words, "words.tab")
    shutil.copy(SEEDS, "seeds.csv")


def time_commands(lines: str, runs: int) -> None:
    for line in lines.strip().splitlines():
        run = partial(subprocess.run, [PROGRAM, *shlex.split(line)], capture_output=True)
        cells = []
        for _ in range(runs):
            start, done = time.perf_counter(), run()
            assert done.returncode == 0, done.stderr.decode()
            cells.append(f"{time.perf_counter() - start:.2f} s")
        print(f"| `{line}` |", " | ".join(cells), "|", flush=True)


def time_browse() -> None:
    """Time `browse` from its start until its first page has arrived."""
    start = time.perf_counter()
    command = [PROGRAM, "browse", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as browse:
        try:
            words = (word for line in browse.stdout for word in line.split())
            address = next(word for word in words if word.startswith("http"))
            urllib.request.build_opener(urllib.request.HTTPCookieProcessor).open(address).read()
            print(f"| `browse` | {time.perf_counter() - start:.2f} s |", flush=True)
        finally:
            browse.terminate()


def time_calls(lines: str, repeat: bool) -> None:
    for call in lines.strip().splitlines():
        code = TIME_CALL.format(call, repeat)
        times = subprocess.check_output([sys.executable, "-c", code], text=True)
        print(f"| `{call}` | {times.strip()} |", flush=True)


def time_queries() -> None:
    with connect(None) as database, database.session() as session:
        for name, query in saved_queries().items():
            run = partial(lambda bound: session.run(*bound).values(), query.bind({}))
            first, *later = (wall_seconds(run) * 1000 for _ in range(10))
            print(f"| `{name}` | {first:.0f} ms | {min(later):.0f} ms |", flush=True)


def untimed_functions() -> list[str]:
    public = (name for name in tempocut.__all__ if inspect.isfunction(getattr(tempocut, name)))
    return [name for name in public if f"\n{name}(" not in REPEATED_CALLS + SINGLE_CALLS]


def main(*inputs: Path) -> None:
    assert not untimed_functions(), f"add a call of {untimed_functions()}"
    # An earlier run's index of the same export would hide what a first look-up costs.
    for index in set(shipped_index().parent.glob("*.sqlite")) - {shipped_index()}:
        index.unlink()
    with local_home():
        os.chdir(os.environ["TEMPOCUT_HOME"])
        write_inputs(*inputs)
        print("| command | first | again |\n| --- | --- | --- |")
        time_commands(REPEATED_COMMANDS, runs=2)
        time_browse()
        print("\n| saved query | first | warm |\n| --- | --- | --- |")
        time_queries()
        print("\n| command | time |\n| --- | --- |")
        time_commands(SINGLE_COMMANDS, runs=1)
        print("\n| function | first, with imports | warm |\n| --- | --- | --- |")
        time_calls(REPEATED_CALLS, repeat=True)
        time_calls(SINGLE_CALLS, repeat=False)


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:]))
