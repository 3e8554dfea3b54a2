import csv
import io
import json
from pathlib import Path

import pyarrow.parquet
import pytest

from tempocut.common.errors import InputError

BACK, AHEAD = "We sold the house last year.", "We will ship next week."
ADDED = ["orientation", "p_past", "p_present", "p_future", "p_atemporal"]


@pytest.fixture(autouse=True)
def posts(folder):
    Path("posts.csv").write_text(
        f"orientation,date,text\n$_$,2021-03-10,{BACK}\nmine,2021-05-01,\nmine,,{AHEAD}\n"
    )


def test_the_input_is_followed_by_the_orientation_and_its_scores(tempocut):
    header, back, empty, ahead = csv.reader(io.StringIO(tempocut("orient posts.csv")))
    assert header == ["input_orientation", "date", "text", *ADDED]
    assert back[:4] == ["$_$", "2021-03-10", BACK, "past"]
    assert empty == ["mine", "2021-05-01", *[""] * 6]
    assert ahead[:4] == ["mine", "", AHEAD, "future"]
    scores = list(map(float, ahead[4:]))
    assert (sum(scores), max(scores)) == (pytest.approx(1), scores[2])


def test_scores_are_numbers_in_parquet(tempocut):
    tempocut("orient posts.csv --out out.parquet")
    table = pyarrow.parquet.read_table("out.parquet")
    assert table["orientation"].to_pylist() == ["past", None, "future"]
    assert table["p_past"][0].as_py() > 0.5


def test_orient_and_annotate_agree_on_each_sentence(tempocut):
    oriented, annotated = (
        tempocut(f"{command} - --date 2021-03-10 --per sentence --format jsonl", f"{BACK} {AHEAD}")
        for command in ("orient", "annotate")
    )
    assert oriented == annotated
    rows = map(json.loads, oriented.splitlines())
    found = [(row["sentence_text"], row["orientation"]) for row in rows]
    assert found == [(BACK, "past"), (AHEAD, "future")]


def test_every_format_of_annotate_shows_the_same_finding(tempocut):
    def annotated(options):
        return tempocut(f"annotate - --date 2021-03-10 {options}", AHEAD)

    record = json.loads(annotated(""))
    assert " ".join(record) == "id date orientation times ranges events links sentences"
    assert "We will ship next week [2021-W11]." in annotated("--format text")
    assert 'value="2021-W11">next week</TIMEX3>' in annotated("--format timeml")
    assert "21 March 2021" in annotated("--format html")
    assert ",e1,8,12,ship,OCCURRENCE,FUTURE," in annotated("--format csv --per event")
    assert ",e1,ship,IS_INCLUDED,t1,next week," in annotated("--format csv --per link")


def test_lines_for_a_terminal(tempocut):
    shown = tempocut("orient - --lines --format text", f"{BACK}\n{AHEAD}\n").splitlines()
    assert [line.split(maxsplit=2)[::2] for line in shown] == [["past", BACK], ["future", AHEAD]]


def test_plots(tempocut, caplog):
    tempocut("orient posts.csv --plot time.svg")
    assert "Orientation by day" in Path("time.svg").read_text()
    assert "leaves out the texts with no date (1)" in caplog.text
    tempocut("orient posts.csv --plot groups.svg --plot-by Orientation")
    assert "$_$ (1)" in Path("groups.svg").read_text()
    with pytest.raises(InputError, match="no column 'author'"):
        tempocut("orient posts.csv --plot groups.svg --plot-by author")
