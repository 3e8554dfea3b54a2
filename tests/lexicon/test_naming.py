import pytest

from tempocut.common.errors import OptionError
from tempocut.wordnet.numbering import SynsetMention
from tempocut.wordnet.reading import PRINCETON_CHECKSUM
from tempocut.wordnet.spellings import NltkNames, as_sense_number
from tempocut.wordnet.synset_names import (
    SynsetNames,
)

TOMORROW = "15155891-n"


@pytest.fixture(scope="module")
def names(princeton30):
    return SynsetNames(princeton30)


@pytest.mark.parametrize(
    ("name", "synset"),
    [
        *(
            (name, TOMORROW)
            for name in [
                " 15155891-N ",
                "n15155891",
                "15155891n",
                "115155891",
                "omw-en-15155891-n",
                "TOMORROW%1:28:01::",
                "tomorrow%1:28:01",
                "Tomorrow.n.1",
                "tomorrow#n#1",
                "Synset('tomorrow.n.01')",
            ]
        ),
        ("1740-a", "00001740-a"),
        ("i1", "00001740-a"),
        ("i18157", "00001740-r"),
        ("i21778", "00001740-v"),
        ("I35545", "00001740-n"),
        ("domestic dog.n.01", "02084071-n"),
        ("01884353-s", "01884353-a"),
        ("future.s.01", "01884353-a"),
        ("future.a.02", "01884353-a"),
    ],
)
def test_spellings_of_a_synset(names, princeton30, name, synset):
    assert names.rows(name) == [princeton30.row_of_id[synset]]


@pytest.mark.parametrize(
    "name", ["", "1930s", "tomorrow", "tomorrow.n.00", "oewn-15155891-n", "selfie%1:06:00::"]
)
def test_unknown_names(names, name):
    assert names.rows(name) == []


def test_a_bare_offset_or_a_repeated_ili_is_ambiguous(names, princeton30, tiny):
    assert names.rows("00001740") == [princeton30.row_of_id[f"00001740-{pos}"] for pos in "nvar"]
    rows = SynsetNames(tiny).rows("i900002")
    assert (len(rows), tiny.row_of_id["tiny-03-a"] in rows) == (2, True)


def test_an_lmf_id_in_another_case_or_with_a_for_s(tiny):
    assert SynsetNames(tiny).rows("TINY-00000004-A") == [tiny.row_of_id["tiny-00000004-s"]]


def test_each_synset_answers_to_its_own_name(names, princeton30):
    rows = range(0, len(princeton30.synsets), 7)
    assert [names.rows(princeton30.synsets.name[row]) for row in rows] == [[row] for row in rows]


@pytest.mark.parametrize(
    ("name", "place"), [("x.s.01", 1), ("x.s.02", 2), ("x.s.03", 2), ("x.s.04", None), ("x.a.4", 3)]
)
def test_older_numbers_of_satellites_count_only_where_the_current_do_not(name, place):
    assert as_sense_number(name).pick([False, True, True, False]) == place


def test_the_download_is_known_by_its_checksum(princeton30):
    assert princeton30.checksum == PRINCETON_CHECKSUM


@pytest.mark.parametrize(
    ("rows", "given", "expected"),
    [
        ([(["early.s.03"], "")], NltkNames.OLD, ["old"]),
        (
            [(["early.s.03"], "Belonging to the distant past; ; "), (["late.s.03"], "")],
            None,
            ["old"] * 2,
        ),
        ([(["early.s.03"], "expected in the near future")], None, ["new"]),
        ([(["early%5:00:00:past:00", "early.s.03"], ""), (["late.s.03"], "")], None, ["old"] * 2),
        ([(["early%5:00:00:past:00", "early.s.03"], "")], NltkNames.NEW, ["old"]),
        ([(["dog.n.01"], ""), (["early.a.03"], ""), (["future.s.01"], "")], None, [None] * 3),
    ],
)
def test_what_settles_a_files_numbering(names, rows, given, expected):
    assert names.numberings([SynsetMention("a.csv", *row) for row in rows], given) == expected


@pytest.mark.parametrize(
    "definitions", [[""], ["soon"], ["belonging to the distant", "expected in the near", ""]]
)
def test_a_file_whose_numbering_is_open_is_refused(names, definitions):
    mentions = [SynsetMention("a.csv, line 2", ["early.s.03"], text) for text in definitions]
    with pytest.raises(OptionError, match=r"line 2: early\.s\.03 means 'belonging to the distant"):
        names.numberings(mentions)


def test_each_numbering_gives_its_own_synset(names, princeton30):
    rows = (row for numbering in NltkNames for row in names.rows("early.s.03", numbering))
    old, new = map(princeton30.synsets.definition.__getitem__, rows)
    assert (old, new) == ("belonging to the distant past", "expected in the near future")
