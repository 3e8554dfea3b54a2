"""Finding and normalising times, beside dateparser's search_dates.

With a folder of TimeML as argument, its documents are timed too.
"""

import csv
import datetime as dt
import subprocess
import sys
import time
from pathlib import Path

from dateparser.search import search_dates
from timing import compare

from tempocut.timeml.corpus import read_folder
from tempocut.timeml.times import TimeTagger

SENTENCES = Path(__file__).parents[1] / "tests" / "times" / "sentences.tsv"
DATE = "2021-03-10"
COLD_STARTS = {
    "tempocut": "from tempocut.timeml.times import TimeTagger; TimeTagger().find('in May 2020')",
    "dateparser": "from dateparser.search import search_dates; search_dates('in May 2020', ['en'])",
}


def compare_on(name: str, texts: list[str]) -> None:
    tagger = TimeTagger()
    settings = {"RELATIVE_BASE": dt.datetime.fromisoformat(DATE)}
    compare(
        f"{name}, {sum(len(text.split()) for text in texts):,} words",
        lambda: [tagger.find(text, DATE) for text in texts],
        {"dateparser": lambda: [search_dates(text, ["en"], settings) for text in texts]},
        repeats=3,
    )


def start_cold(library: str) -> None:
    subprocess.run([sys.executable, "-c", COLD_STARTS[library]], check=True)


def main() -> None:
    with SENTENCES.open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        compare_on("sentences", sorted({row["text"] for row in rows}))
    for folder in map(Path, sys.argv[1:]):
        compare_on(folder.name, [document.text for document in read_folder(folder)])
    compare(
        "start and one phrase",
        lambda: start_cold("tempocut"),
        {"dateparser": lambda: start_cold("dateparser")},
        clock=time.perf_counter,
    )


if __name__ == "__main__":
    main()
