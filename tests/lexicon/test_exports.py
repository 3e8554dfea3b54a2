import csv
import html
import re
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import wn
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.common.errors import InputError
from tempocut.lexicon.export_formats import ExportFormat
from tempocut.lexicon.exports.export_reader import read_export
from tempocut.lexicon.exports.export_writer import write_export
from tempocut.lexicon.exports.synset_table import read_synset_table, scheme_of_table
from tempocut.lexicon.exports.tempowordnet_file import read_tempowordnet
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.sense_columns import score_units

COLUMNS = """synset name pos temporal p_past p_present p_future p_atemporal seed lemmas definition
sense_keys manual_label lexfile count ili"""
weights = st.lists(st.sampled_from([0, 1, 1 + 1e-9, 3]) | st.floats(0, 5), min_size=4, max_size=4)
awkward = st.text("a=+-@'\"|\\\t\n\r ,;é", min_size=1, max_size=6).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(weights.filter(lambda row: sum(row) > 0.01), st.sampled_from([2, 4, 6]), st.data())
def test_rounded_scores_sum_to_one_and_keep_their_order(row, decimals, data):
    scores = np.array(row) / sum(row)
    label = data.draw(st.sampled_from(np.flatnonzero(scores == scores.max()).tolist()))
    labels = np.array([label], np.int8)
    (units,) = score_units(Labelling(labels, scores[None], labels, labels), decimals)
    assert units.sum() == 10**decimals
    assert np.abs(units - scores * 10**decimals).max() <= 2
    assert units[label] > np.delete(units, label).max()
    assert not ((scores[:, None] > scores + 1e-12) & (units[:, None] < units)).any()


def test_tsv_as_any_reader_sees_it(tiny, label_at_random, tmp_path):
    labelling = label_at_random(tiny)
    labelling.labels[1] = labelling.manual[1] = 2
    labelling.scores[1] = [1 / 6, 0, 2 / 3, 1 / 6]
    write_export(tmp_path / "labels.tsv", tiny, labelling, "tsv")
    with (tmp_path / "labels.tsv").open(encoding="utf-8", newline="") as file:
        header, first, second, *rest = csv.reader(file, delimiter="\t")
    assert (header, first[8], len(rest)) == (COLUMNS.split(), "true", 5)
    assert second[:4] == ["tiny-01-n", "tomorrow.n.02", "n", "future"]
    assert [float(score) for score in second[4:8]] == pytest.approx(labelling.scores[1], abs=1e-6)
    assert second[8:] == [
        "false",
        "tomorrow|Tomorrow",
        '\'=the days that are "to come" <soon>',
        "tomorrow%1:28:00::",
        "future",
        "noun.time",
        "0",
        "",
    ]
    assert rest[0][-3:] == ["", "7", "i900001"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(awkward, max_size=3), awkward)
def test_any_text_is_no_formula_and_reads_back(tiny, label_at_random, lemmas, definition):
    count = len(tiny.synsets)
    synsets = replace(tiny.synsets, lemmas=[lemmas] * count, definition=[definition] * count)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "labels.tsv")
        write_export(path, replace(tiny, synsets=synsets), label_at_random(tiny), "tsv")
        senses = list(read_synset_table(path))
        with path.open(encoding="utf-8", newline="") as file:
            cells = [cell for row in csv.reader(file, delimiter="\t") for cell in row]
    assert [(list(it.lemmas), it.definition) for it in senses] == [(lemmas, definition)] * count
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@")) and cell not in "+-"]


def test_a_table_names_its_scheme_by_its_columns(tmp_path):
    def scheme_of(labelled):
        header = f"synset,name,pos,{labelled},seed,lemmas,definition,sense_keys\n"
        (tmp_path / "a.csv").write_text(header)
        scheme = scheme_of_table(tmp_path / "a.csv")
        return scheme.name, *scheme.labels

    assert scheme_of("Verb Kind,P +Effect,p_no_change") == ("verb_kind", "+effect", "no_change")
    assert scheme_of("p_past,p_atemporal,temporal")[:2] == ("temporal", "past")
    with pytest.raises(InputError, match="background is unknown"):
        scheme_of("p_none,p_sad,mood")


@pytest.mark.parametrize("name", ["a.tsv", "a.tsv.gz", "a.CSV", "a.xml", "a.lmf.gz"])
def test_labels_read_back(tiny, label_at_random, tmp_path, name):
    written = label_at_random(tiny)
    write_export(tmp_path / name, tiny, written)
    wordnet, labelling, _ = read_export(tmp_path / name)
    assert (wordnet.synsets.id, wordnet.synsets.ili) == (tiny.synsets.id, tiny.synsets.ili)
    assert wordnet.senses.count.sum() == 7
    for column in ("labels", "scores", "seeds", "manual"):
        expected = getattr(written, column)
        np.testing.assert_allclose(getattr(labelling, column), expected, atol=2e-6)


def test_lmf_keeps_the_whole_wordnet(tiny, label_at_random, tmp_path):
    write_export(tmp_path / "a.xml", tiny, label_at_random(tiny), "lmf")
    again = read_export(tmp_path / "a.xml").wordnet
    for table in ("synsets", "senses", "relations"):
        for column, expected in vars(getattr(tiny, table)).items():
            assert list(getattr(getattr(again, table), column)) == list(expected), column


def test_wn_loads_the_lmf(tiny, label_at_random, tmp_path, monkeypatch):
    labelling = label_at_random(tiny)
    labelling.labels[2], labelling.scores[2] = 2, [0, 0.25, 0.75, 0]
    write_export(tmp_path / "a.xml", tiny, labelling, "lmf")
    monkeypatch.setattr(wn.config, "data_directory", tmp_path)
    wn.add(tmp_path / "a.xml", progress_handler=None)
    first = wn.Wordnet("tempocut").synsets("tomorrow")[0]
    assert first.lemmas() == ["tomorrow", "morrow"]
    assert first.metadata()["type"] == "future"
    assert "p_future=0.750000" in first.metadata()["description"]
    assert first.hypernyms()[0].definition() == '=the days that are "to come" <soon>'


def test_tempowordnet_as_its_users_split_it(princeton30, label_at_random, tmp_path):
    labelling, path = label_at_random(princeton30), tmp_path / "a.txt"
    write_export(path, princeton30, labelling, "tempowordnet")
    header, *rows = (re.split(" {3,}", line) for line in path.read_text().splitlines())
    assert header[0] == "#ID"
    assert rows[0][:3] == ["1740", "able.a.01", "a"]
    assert {len(row) for row in rows} == {8}
    assert ["1884353", "future.s.02", "s"] in (row[:3] for row in rows)
    assert (read_tempowordnet(path, princeton30).labels == labelling.labels).all()


def test_tempowordnet_goes_through_princetons_offsets(tiny, label_at_random, tmp_path, caplog):
    labelling, path = label_at_random(tiny), tmp_path / "a.txt"
    write_export(path, tiny, labelling, "tempowordnet")
    assert f"Left out 5 synsets that WordNet 3.0 lacks, such as {tiny.synsets.id[0]}" in caplog.text
    assert [line.split()[0] for line in path.read_text().splitlines()[1:]] == [
        "15155891",
        "15263795",
    ]
    with path.open("a") as file:
        file.write("\n1740\tentity.n.01\tn\ta gloss\t0\t0\t0,5\t0,5\r\n7 x.n.01 n gone 1 0 0 0\n")
    found = read_tempowordnet(path, tiny)
    assert found.labels.tolist() == [NO_LABEL, *labelling.labels[1:3], *[NO_LABEL] * 4]
    assert found.left_over == ["00001740-n", "00000007-n"]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("2 b.n.01 n cut 0.1 0.2", "line 2"),
        ("2 b.n.01 n gloss 0.1 0.2 0.3 nan", "line 2"),
        ("1 a.n.01 n gloss 0 0 1 0", "twice"),
    ],
)
def test_bad_tempowordnet_lines(tiny, tmp_path, second, cause):
    (tmp_path / "a.txt").write_text(f"1 a.n.01 n gloss 0 0 0 1\n{second}\n")
    with pytest.raises(InputError, match=cause):
        read_tempowordnet(tmp_path / "a.txt", tiny)


def test_a_failed_write_leaves_the_old_file(tiny, label_at_random, tmp_path):
    path = tmp_path / "labels.tsv"
    path.write_text("old")
    unwritable = replace(tiny.synsets, definition=["\udc80"] * len(tiny.synsets))
    with pytest.raises(UnicodeError):
        write_export(path, replace(tiny, synsets=unwritable), label_at_random(tiny))
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("a.XML", None, "<?xml"),
        ("a.csv", None, "synset,name"),
        ("a.dic", None, "%\n"),
        ("a.txt", None, "synset\tname"),
        ("a.csv", "tsv", "synset\tname"),
        ("a.csv", "Words", "word,pos"),
        ("a.txt", "words", "word\tpos"),
    ],
)
def test_the_format_follows_the_name(tiny, label_at_random, tmp_path, name, format, start):
    write_export(tmp_path / name, tiny, label_at_random(tiny), format)
    assert (tmp_path / name).read_text("utf-8").startswith(start)


@pytest.mark.parametrize("name", ["a.xlsx", "a.json.gz", "a.xml.xz"])
def test_a_name_that_promises_another_format_is_refused(tiny, label_at_random, tmp_path, name):
    with pytest.raises(InputError, match="cannot export to a"):
        write_export(tmp_path / name, tiny, label_at_random(tiny))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("format", ExportFormat)
def test_every_export_has_the_licence_notice(tiny, label_at_random, tmp_path, format):
    wordnet = replace(tiny, name="Open English Wordnet")
    write_export(tmp_path / "a", wordnet, label_at_random(tiny), format)
    notice = (tmp_path / ("a" if format == "lmf" else "a.LICENSE")).read_text("utf-8")
    licence = Path(__file__).parents[2].joinpath("LICENSE-WordNet").read_text("utf-8")
    assert licence[licence.index("This software") :].strip() in html.unescape(notice)
    assert "CC BY 4.0" in notice


def test_a_run_with_no_scores(tiny, label_at_random, tmp_path):
    labelling = label_at_random(tiny)
    labelling.scores[:] = np.nan
    for name in ("a.tsv", "a.xml"):
        write_export(tmp_path / name, tiny, labelling)
        again = read_export(tmp_path / name).labelling
        assert (again.labels == labelling.labels).all()
        assert np.isnan(again.scores).all()
    assert (tmp_path / "a.tsv").read_text("utf-8").splitlines()[1].split("\t")[4:8] == [""] * 4
    with pytest.raises(InputError, match="stored no scores"):
        write_export(tmp_path / "a.txt", tiny, labelling, "tempowordnet")
