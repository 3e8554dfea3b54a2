"""Whole sentences against their right times. Both tables are model-labelled."""

import csv
from pathlib import Path

import pytest


def read_cases():
    cases = {}
    for name in ("everyday.tsv", "sentences.tsv"):
        with Path(__file__).with_name(name).open(encoding="utf-8") as table:
            for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
                times = cases.setdefault((row["text"], row["reference_date"] or None), [])
                if row["extent"]:
                    times.append((row["extent"], row["type"], row["value"]))
    return [pytest.param(text, date, times, id=text) for (text, date), times in cases.items()]


@pytest.mark.parametrize(("text", "date", "expected"), read_cases())
def test_sentence(find, text, date, expected):
    assert [(time.text, time.type, time.value) for time in find(text, date)] == expected
