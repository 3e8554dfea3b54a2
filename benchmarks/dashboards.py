"""Each dashboard view over all of WordNet and 100,000 stored texts, by the wall clock.

    uv run --group benchmarks benchmarks/dashboards.py

It builds in a new `TEMPOCUT_HOME`. A view is timed twice: just after a write to the database,
which makes it run its queries, and again. Then a new scheme is taught.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import requests
from jobs import write_posts
from timing import seconds

import tempocut
from tempocut.api.connection import local_server

TEXTS, ANNOTATED = 100_000, 500
# The views read documents, sentences and words' senses, but only one text's events and times.
COPY_DOCUMENTS = """
MATCH (d:Document) WITH collect(d) AS documents
UNWIND documents AS d UNWIND range(1, $copies) AS copy
CALL (d, copy) {
  CREATE (new:Document) SET new = properties(d), new.key = d.key + '-' + copy,
    new.source = 'posts-' + copy % 20 + '.csv',
    new.day = toString(date(d.day) + duration({days: copy}))
  WITH d, new MATCH (d)-[:CONTAINS]->(sentence:Sentence)
  CREATE (new)-[:CONTAINS]->(twin:Sentence) SET twin = properties(sentence)
  WITH sentence, twin MATCH (sentence)-[mention:MENTIONS]->(s)
  CREATE (twin)-[again:MENTIONS]->(s) SET again = properties(mention)
} IN TRANSACTIONS OF 1000 ROWS"""
VIEWS = """
/overview
/overview?by=frequency
/senses?label=future&pos=n
/word?q=anticipated
/word?q=run
/word?synset=person.n.01
/word?q=tomorow
/search?q=fear+of+what+is+to+come
/parts/words?letters=pre
/parts/neighbours?synset=person.n.01
/review
/parts/sense?synset=inherit.v.01
/parts/preview?synset=inherit.v.01&label=future
/parts/preview?synset=person.n.01&label=past
/runs
/texts
/texts?source=posts-3.csv&orientation=past
/texts?text=schedule&first=2021-06-01
/texts?orientation=future
/texts?count=words
/after
/texts?skip=90000
/texts/{key}
/texts/{key}?count=words
"""


def prepare(folder: Path, server: tempocut.Connection) -> str:
    """Build, store the texts, and return one text's key."""
    tempocut.correct("inherit.v.01", "past", server=server)
    tempocut.solve(server=server)
    write_posts(folder / "posts.csv", ANNOTATED)
    command = [Path(sys.executable).with_name("tempocut"), "annotate", folder / "posts.csv"]
    subprocess.run([*command, "--to-neo4j"], check=True)
    key = tempocut.query("documents", server=server)[0]["key"]
    tempocut.query(COPY_DOCUMENTS, {"copies": TEXTS // ANNOTATED - 1}, write=True, server=server)
    return key


def time_views(url: str, key: str, server: tempocut.Connection) -> None:
    client = requests.Session()
    client.get(url)
    print("| view | after a write | warm |\n| --- | --- | --- |")
    for view in VIEWS.split():
        address = url.partition("/?")[0] + view.format(key=key)
        fetch = partial(seconds, lambda at=address: client.get(at).raise_for_status())
        rounds = []
        for _ in range(7):
            tempocut.query("CREATE (:Tick)", write=True, server=server)
            rounds.append([fetch(time.perf_counter), fetch(time.perf_counter)])
        fresh, warm = (1000 * statistics.median(column) for column in zip(*rounds, strict=True))
        print(f"| `{view}` | {fresh:.0f} ms | {warm:.0f} ms |", flush=True)


def time_teaching(url: str) -> None:
    """Time the next questions after each of 15 rounds of ten answers, which accept its guesses."""
    root, _, token = url.partition("/?token=")

    def post(path: str, scheme: str = "timed", **body: object) -> Any:
        answer = requests.post(root + path, json=body, params={"token": token, "scheme": scheme})
        answer.raise_for_status()
        return answer.json()

    post("/schemes", "temporal", name="timed", labels="food, drink, medicine")
    cards, waits = post("/parts/teach", skip=[])["cards"], []
    for _ in range(15):
        for card in cards[:10]:
            start = time.perf_counter()
            post("/corrections", synset=card["id"], label=card["label"], by="timer", seen=0)
        cards = post("/parts/teach", skip=[])["cards"]
        waits.append(1000 * (time.perf_counter() - start))
    middle, most = statistics.median(waits), max(waits)
    print(f"From an answer to new questions: median {middle:.0f} ms, longest {most:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TEMPOCUT_HOME"] = scratch
        browse = [Path(sys.executable).with_name("tempocut"), "browse", "--no-open"]
        try:
            tempocut.build()
            with tempocut.Connection() as neo4j:
                first_key = prepare(Path(scratch), neo4j)
                with subprocess.Popen(browse, stdout=subprocess.PIPE, text=True) as site:
                    try:
                        site_url = site.stdout.readline().strip()
                        time_views(site_url, first_key, neo4j)
                        time_teaching(site_url)
                    finally:
                        site.terminate()
        finally:
            local_server().stop()
