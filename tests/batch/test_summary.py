"""Shares by group, and their intervals."""

import csv
import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

import tempocut as api
from tempocut.common.errors import InputError
from tempocut.outputs.shares import shares_by_group

BACK, AHEAD = "We sold the house last year.", "We will ship next week."


@pytest.fixture(autouse=True)
def posts(folder):
    rows = [
        ("=Ann", "2020-01-05", f"{BACK} {BACK} {AHEAD}"),
        ("Bob", "2020-01-31", BACK),
        ("Bob", "2023-02-02", f"# We will win\n\n{AHEAD}\n\n```\nx = 1\n```"),
        ("", "", AHEAD),
    ]
    pd.DataFrame(rows, columns=["Author", "date", "text"]).to_csv("posts.csv", index=False)


def summary_of(tempocut, options):
    tempocut(f"{options} --summary shares.csv")
    rows = list(csv.reader(io.StringIO(Path("shares.csv").read_text("utf-8-sig"))))
    return rows[0], [row[:-3] for row in rows[1:] if row[-4] != "0"]


def test_texts_get_the_exact_binomial_interval():
    for texts, hits in (1, 0), (1, 1), (7, 2), (50, 50), (400, 13):
        counts = (np.arange(texts) < hits).astype(int)[:, None]
        found = shares_by_group(np.zeros(texts, np.intp), np.ones(texts, int), counts)
        expected = binomtest(hits, texts).proportion_ci()
        assert (found.low[0, 0], found.high[0, 0]) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("share", [0.05, 0.3])
@pytest.mark.parametrize("likeness", [0.001, 0.05, 0.3])
@pytest.mark.parametrize(("texts", "least"), [(15, 0.88), (100, 0.93)])
def test_intervals_hold_the_true_share_when_a_texts_words_are_alike(share, likeness, texts, least):
    random, groups, spread = np.random.default_rng(0), 1000, 1 / likeness - 1
    sizes = np.ceil(random.lognormal(3, 0.8, groups * texts)).astype(int)
    counts = random.binomial(sizes, random.beta(share * spread, (1 - share) * spread, len(sizes)))
    found = shares_by_group(np.repeat(np.arange(groups), texts), sizes, counts[:, None])
    assert least < ((found.low <= share) & (share <= found.high)).mean() < 0.995


def test_a_longer_text_alone_tells_no_more():
    short, long = (
        shares_by_group(np.zeros(4, np.intp), np.full(4, n), np.array([[0], [0], [n], [n]]))
        for n in (1, 1000)
    )
    assert (long.low, long.high) == (pytest.approx(short.low), pytest.approx(short.high))


def test_sentences_by_a_column_leave_out_headings_and_code(tempocut):
    header, rows = summary_of(tempocut, "orient posts.csv --per sentence --by author --out o.csv")
    assert header == ["author", "texts", "sentences", "label", "count", "share", "low", "high"]
    assert rows == [
        ["Bob", "2", "2", "past", "1"],
        ["Bob", "2", "2", "future", "1"],
        ["(empty)", "1", "1", "future", "1"],
        ["'=Ann", "1", "3", "past", "2"],
        ["'=Ann", "1", "3", "future", "1"],
    ]
    assert len(pd.read_csv("o.csv")) == 6


@pytest.mark.parametrize(
    ("by", "groups"),
    [
        ("", [["all texts", "4"]] * 2),
        ("--by date", [["2020-01", "2"], ["2023-02", "1"], ["(no date)", "1"]]),
        ("--plot-by Year", [["2020", "2"], ["2023", "1"], ["(no date)", "1"]]),
    ],
)
def test_dates_give_periods(tempocut, by, groups):
    assert [row[:2] for row in summary_of(tempocut, f"orient posts.csv {by}")[1]] == groups


def test_times_alone_are_counted(tempocut):
    header, rows = summary_of(tempocut, "annotate posts.csv --only times --per time")
    assert (header[2], [row[2:] for row in rows]) == (
        "times",
        [["6", "past", "3"], ["6", "future", "3"]],
    )


def test_two_groupings_are_refused(tempocut):
    with pytest.raises(InputError, match="grouped only one way"):
        tempocut("orient posts.csv --summary shares.csv --by year --plot-by month")


def test_every_format_holds_the_same_table():
    readers = {"tsv": pd.read_table, "parquet": pd.read_parquet}
    readers["xlsx"] = lambda name: pd.read_excel(name, engine="openpyxl")
    readers["jsonl"] = lambda name: pd.read_json(name, lines=True)
    for suffix, read in readers.items():
        api.orient_files("posts.csv", summary=f"shares.{suffix}")
        assert read(f"shares.{suffix}")["share"].tolist() == [0.5, 0, 0.5, 0]


def test_the_plot_counts_what_the_table_counts(tempocut):
    rows = [(number % 33 + 1, AHEAD) for number in range(40)]
    pd.DataFrame(rows, columns=["age", "text"]).to_csv("ages.csv", index=False)
    tempocut("orient ages.csv --by age --plot ages.svg")
    assert "(3 others) (3)" in Path("ages.svg").read_text()
    tempocut("orient posts.csv --per sentence --by author --plot sentences.svg")
    drawn = Path("sentences.svg").read_text()
    assert "=Ann (3)" in drawn
    assert "share of sentences" in drawn


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": "author"}, "nothing to group"),
        ({"summary": "posts.csv"}, "would overwrite the input"),
        ({"summary": "o.csv", "out": "o.csv"}, "named twice"),
        ({"summary": "shares.png"}, "end its name in .csv"),
        ({"summary": "s.csv", "by": "writer"}, "no column 'writer'"),
    ],
)
def test_bad_options_write_nothing(options, message):
    with pytest.raises(InputError, match=message):
        api.orient_files("posts.csv", **options)
    assert [path.name for path in Path().iterdir()] == ["posts.csv"]
