import csv
from dataclasses import replace

import liwc
import numpy as np
import pytest
import wn

from tempocut import lookup
from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL, FUTURE, PAST, PRESENT
from tempocut.lexicon.cache import SHIPPED_LABELS
from tempocut.lexicon.exports.export_writer import write_export
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.inflections import irregular_lemmas
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.shipped import read_shipped
from tempocut.wordnet.english_forms import english_forms
from tempocut.wordnet.morphology import Inflector

# The tiny wordnet's next.s.01, tomorrow.n.02, tomorrow.n.01, next.a.01, foresee and so on.
LABELS = np.array([PRESENT, PAST, FUTURE, ATEMPORAL, FUTURE, FUTURE, ATEMPORAL], np.int8)
NONE = np.full_like(LABELS, NO_LABEL)
LABELLING = Labelling(LABELS, np.eye(4)[LABELS] * 0.6 + 0.1, NONE, NONE)
FRENCH = [
    ForeignSense("demain", "fra", 2, "Demain"),
    ForeignSense("aujourd'hui", "fra", 0, "aujourd'hui"),
    ForeignSense("next", "fra", 1, "next"),
    ForeignSense("le 1er mai", "fra", 1, "le 1er mai"),
    ForeignSense("hi*", "fra", 1, "hi*"),
]


def word_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return {(row["word"], row["lang"]): list(row.values()) for row in csv.DictReader(file)}


def test_shares_are_weighted_by_one_more_than_the_count(tiny, tmp_path):
    write_export(tmp_path / "a.csv", tiny, LABELLING, "words", foreign=FRENCH)
    rows = word_rows(tmp_path / "a.csv")
    tomorrow = rows["tomorrow", "eng"]
    assert tomorrow[:4] + tomorrow[-2:] == ["tomorrow", "n", "eng", "future", "2", "7"]
    shares = np.array([1, 0, 8, 0]) / 9
    expected = [*shares, *shares * 0.6 + 0.1]
    assert list(map(float, tomorrow[4:12])) == pytest.approx(expected, abs=2e-6)
    assert rows["next", "eng"][3:8] == ["atemporal", *["0.000000", "0.500000"] * 2]
    assert (rows["next", "fra"][3], rows["demain", "fra"][3], len(rows)) == ("past", "future", 10)


def test_one_language(tiny, tmp_path):
    write_export(tmp_path / "a.csv", tiny, LABELLING, "words", foreign=FRENCH, lang="FRA")
    assert set(word_rows(tmp_path / "a.csv")) == {sense[:2] for sense in FRENCH}
    with pytest.raises(InputError, match="choose from eng, fra"):
        write_export(tmp_path / "a.csv", tiny, LABELLING, "words", foreign=FRENCH, lang="fr")
    with pytest.raises(InputError, match="not a word list"):
        write_export(tmp_path / "a.csv", tiny, LABELLING, lang="eng")


def test_the_liwc_package_reads_the_dictionary(tiny, tmp_path):
    write_export(tmp_path / "a.dic", tiny, LABELLING, foreign=FRENCH)
    parse, categories = liwc.load_token_parser(tmp_path / "a.dic")
    assert categories == ["past", "present", "future"]
    for word in ["tomorrow", "tomorrows", "foresaw", "foreseeing", "looked ahead", "demain"]:
        assert list(parse(word)) == ["future"], word
    assert list(parse("aujourd'hui")) == ["present"]
    assert not [word for word in ["next", "hill", "le 1er mai", "lookes ahead"] if [*parse(word)]]


def test_the_dictionary_lists_a_word_only_if_most_of_its_uses_have_the_label(tmp_path):
    write_export(tmp_path / "a.dic", *read_shipped(SHIPPED_LABELS))
    parse, _ = liwc.load_token_parser(tmp_path / "a.dic")
    unclear = "hardly scarcely above program programs after before then will present"
    assert not [word for word in unclear.split() if [*parse(word)]]
    found = [next(parse(word)) for word in ("ago", "recently", "now", "current", "soon", "plans")]
    assert found == ["past", "past", "present", "present", "future", "future"]


def test_a_dictionary_of_nothing_oriented_has_only_its_categories(tiny, tmp_path):
    write_export(tmp_path / "a.dic", tiny, replace(LABELLING, labels=np.full_like(NONE, ATEMPORAL)))
    assert (tmp_path / "a.dic").read_text() == "%\n1\tpast\n2\tpresent\n3\tfuture\n%\n"


@pytest.mark.parametrize(
    ("lemma", "pos", "forms"),
    [
        ("expect", "v", "expects, expecting, expected"),
        ("hope", "v", "hopes, hoping, hoped"),
        ("plan", "v", "plans, planning, planned"),
        ("epoch", "n", "epochs"),
        ("patriarch", "n", "patriarchs"),
        ("search", "n", "searches"),
        ("prophesy", "v", "prophesies, prophesying, prophesied"),
        ("foretell", "v", "foretells, foretelling, foretold"),
        ("set back", "v", "sets back, setting back"),
        ("memory", "n", "memories"),
        ("sign of the times", "n", "signs of the times"),
        ("old times", "n", ""),
        ("early", "a", "earlier, earliest"),
        ("late", "a", "later, latest"),
        ("past", "a", ""),
        ("former", "a", ""),
    ],
)
def test_english_forms(tiny, lemma, pos, forms):
    found = english_forms(lemma, pos, Inflector(irregular_lemmas(tiny)))
    assert set(found) == set(filter(None, forms.split(", ")))


def test_foreign_words_reach_wn_and_look_ups_through_lmf(tiny, tmp_path, monkeypatch, own_cache):
    write_export(tmp_path / "a.xml", tiny, LABELLING, foreign=FRENCH)
    monkeypatch.setattr(wn.config, "data_directory", tmp_path)
    wn.add(tmp_path / "a.xml", progress_handler=None)
    (demain,) = wn.Wordnet(lang="fr").synsets("demain")
    assert demain.metadata()["type"] == "future"
    assert demain.translate("tempocut")[0].lemmas() == ["tomorrow", "morrow"]
    (today,) = lookup("aujourd’hui", labels=tmp_path / "a.xml")
    assert (today.name, today.temporal) == ("next.s.01", "present")
