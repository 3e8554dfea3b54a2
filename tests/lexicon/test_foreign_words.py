import pytest

from tempocut.common.errors import InputError
from tempocut.lexicon.foreign_senses import read_foreign_words
from tempocut.wordnet.omw import read_tab
from tempocut.wordnet.reading import read_wordnet

TAB = """# Made up\tfra\thttp://example.org\tMIT
15155891-n\tfra:lemma\tdemain
15155891-n\tfra:lemma\tDemain
15155891-n\tfra:def\t0\tle jour "d'après
15155891-n\tfra:lemma:root\tdmn

15263795-n\tlemma\tjours_à_venir
00001740-n\tfra:lemma\tentité
00001740-n\tfra:lemma\tGAP!
99999999-n\tfra:lemma\trien
"""


@pytest.fixture
def save(tmp_path):
    def save(text=TAB, encoding="utf-8"):
        path = tmp_path / "words.tab"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def test_words_reach_another_wordnet_by_sense_key(save, tiny):
    words = read_foreign_words(save(), tiny)
    assert [(it.lemma, it.language, tiny.synsets.id[it.synset]) for it in words.senses] == [
        ("demain", "fra", "tiny-02-n"),
        ("jours à venir", "fra", "tiny-01-n"),
    ]
    assert [word.form for word in words.left_over] == ["entité", "rien"]


def test_words_reach_a_synset_by_its_ili(save, tiny_xml, tmp_path):
    path = tmp_path / "wordnet.xml"
    path.write_text(tiny_xml.replace('"tiny-07-n" ili=""', '"tiny-07-n" ili="i35545"'), "utf-8")
    wordnet = read_wordnet(path)
    last = read_foreign_words(save(), wordnet).senses[-1]
    assert (last.lemma, wordnet.synsets.id[last.synset]) == ("entité", "tiny-07-n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TAB.replace("\n", "\r\n"), "utf-8-sig"),
        (TAB.replace("\t", ";"), "cp1252"),
        ("My words\n\n" + TAB.replace("-n\t", "-N\t"), "utf-16"),
    ],
)
def test_files_as_people_save_them(save, text, encoding):
    assert read_tab(save(text, encoding)) == read_tab(save())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TAB + "tomorrow\tfra:lemma\tdemain\n", "line 11"),
        (TAB + "15155891-n\tfra:lem", "line 11"),
        ("15155891-n\tlemma\tdemain\n", "no language"),
        ("15155891-n\tfra:def\t0\tle jour\n", "no lemma"),
        ("99999999-n\tfra:lemma\trien\n", "none of the words"),
    ],
)
def test_bad_files(save, tiny, text, cause):
    with pytest.raises(InputError, match=cause):
        read_foreign_words(save(text), tiny)
