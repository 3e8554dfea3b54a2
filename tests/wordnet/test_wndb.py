import re
import shutil
import warnings
import zipfile
from collections import defaultdict

import nltk
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.wordnet.matching import match_synsets
from tempocut.wordnet.model import DOMAIN_KINDS, NO_ROW, RELATION_TYPES
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import princeton, read_wordnet
from tempocut.wordnet.wndb.glosses import split_gloss

# NLTK's method for each relation, written out apart from the reader's table of symbols.
NLTK_RELATIONS = {
    "hypernyms": "HYPERNYM",
    "hyponyms": "HYPONYM",
    "instance_hypernyms": "INSTANCE_HYPERNYM",
    "instance_hyponyms": "INSTANCE_HYPONYM",
    "similar_tos": "SIMILAR_TO",
    "attributes": "ATTRIBUTE",
    "also_sees": "ALSO_SEE",
    "entailments": "ENTAILS",
    "causes": "CAUSES",
    "verb_groups": "VERB_GROUP",
    **{f"{kind}_domains": f"DOMAIN {kind}" for kind in DOMAIN_KINDS[1:]},
    **{f"in_{kind}_domains": f"DOMAIN_MEMBER {kind}" for kind in DOMAIN_KINDS[1:]},
    **{
        f"{whole}_{end}s": f"{whole}_{end}".upper()
        for whole in ("part", "member", "substance")
        for end in ("meronym", "holonym")
    },
}
NLTK_WORD_RELATIONS = {
    "antonyms": "ANTONYM",
    "pertainyms": "DERIVED_FROM",
    "derivationally_related_forms": "DERIVATION",
}


class Reader(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        """Do not look for NLTK's own copy, which only translations need."""


def nltk_reader(folder, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [*nltk.data.path, str(folder)])
    with warnings.catch_warnings(action="ignore"):
        return Reader(str(folder), None)


def id_of(synset):
    return f"{synset.offset():08}-{synset.pos().replace('s', 'a')}"


def spelt(lemma):
    return lemma.name().lower().replace("_", " ")


def nltk_relations(synset):
    for method, name in NLTK_RELATIONS.items():
        name = "TROPONYM" if (name, synset.pos()) == ("HYPONYM", "v") else name
        for other in getattr(synset, method)():
            yield name, id_of(other), None, None
    for lemma in synset.lemmas():
        related = {
            name: getattr(lemma, method)()
            for method, name in (NLTK_RELATIONS | NLTK_WORD_RELATIONS).items()
        }
        for name, others in {**related, "PARTICIPLE_OF": lemma._related("<")}.items():
            for other in others:
                yield name, id_of(other.synset()), spelt(lemma), spelt(other)


@collector_paused()
def assert_same_as_nltk(wordnet, oracle):
    lemma = [*wordnet.senses.lemma, None]
    relations = defaultdict(set)
    for source, type_, target, kind, first, second in zip(
        *(column.tolist() for column in vars(wordnet.relations).values()), strict=True
    ):
        name = " ".join(filter(None, [RELATION_TYPES[type_], DOMAIN_KINDS[kind]]))
        relations[source].add((name, wordnet.synsets.id[target], lemma[first], lemma[second]))
    expected = list(oracle.all_synsets())
    assert len(expected) == len(wordnet.synsets)
    ours, irregular = wordnet.synsets, 0
    for synset in expected:
        row = wordnet.row_of_id[id_of(synset)]
        assert ours.name[row] == synset.name()
        assert ours.lemmas[row] == [name.replace("_", " ") for name in synset.lemma_names()]
        if (ours.definition[row], ours.examples[row]) != (synset.definition(), synset.examples()):
            irregular += 1
            assert ours.definition[row][:5] == synset.definition()[:5]
        assert ours.lexfile[row] == synset.lexname()
        # A word that is listed in two cases is one sense, with the key of the first.
        first_keys = {spelt(lemma): lemma.key() for lemma in reversed(synset.lemmas())}
        assert sorted(wordnet.sense_keys(row)) == sorted(first_keys.values())
        frames = wordnet.senses.frames[slice(*wordnet.sense_bounds[row : row + 2])]
        if synset.pos() == "v" and len(frames) == len(synset.lemmas()):
            for own, word in zip(frames, synset.lemmas(), strict=True):
                spelt_out = {re.sub("----s?", word.name(), frame) for frame in own}
                assert spelt_out == set(word.frame_strings())
        assert relations[row] == set(nltk_relations(synset))
    # NLTK leaves debris in these glosses.
    assert irregular < 850


@pytest.fixture(scope="module")
def wordnet30():
    return princeton()


@pytest.fixture(scope="module")
def folder30(tmp_path_factory):
    root = tmp_path_factory.mktemp("wn30")
    shutil.unpack_archive(wordnet30_path(), root, "zip")
    return next(root.rglob("data.noun")).parent


def test_every_synset_of_wordnet_30_is_as_nltk_reads_it(wordnet30, folder30, monkeypatch):
    assert_same_as_nltk(wordnet30, nltk_reader(folder30, monkeypatch))


def test_senses_match_the_sense_index(wordnet30, folder30):
    senses = wordnet30.senses
    offsets = (wordnet30.synsets.id[row][:8] for row in senses.synset)
    columns = zip(senses.key, offsets, senses.rank, senses.count, strict=True)
    ours = {" ".join(map(str, sense)) for sense in columns}
    assert ours == set((folder30 / "index.sense").read_text().splitlines())
    assert (len(senses), len(set(senses.lemma))) == (206_941, 147_306)


def test_no_definition_holds_debris(wordnet30):
    debris = re.compile(r"; *;|; *-|[;:, ]$|^\W*$|\( *\)")
    assert not list(filter(debris.search, wordnet30.synsets.definition))
    barely = wordnet30.row_of_key["barely%4:02:00::"]
    assert wordnet30.synsets.definition[barely] == "only a very short time before"


@pytest.mark.parametrize(
    ("gloss", "definition", "examples"),
    [
        (' just; "a; b"; "c"- W.B.Yeats; "d" (Santayana)  ', "just", ["a; b", "c", "d"]),
        ('go up, e.g., "a", "b" or "c"', "go up", ["a", "b", "c"]),
        ('avoid:"a"', "avoid", ["a"]),
        ('reward as in "a and b"; "c"', 'reward as in "a and b"', ["c"]),
        ('scatter ("a" is archaic); "b"', 'scatter ("a" is archaic)', ["b"]),
        ('wordy; "a"-T.S.Eliot; (`b\' is archaic)', "wordy; (`b' is archaic)", ["a"]),
        ('long ago; "a"; "b" is Scottish', 'long ago; "b" is Scottish', ["a"]),
        ('drily; "I know," he said', "drily", ['"I know," he said']),
        ('utter; "a"; b c"', "utter", ["a", "b c"]),
        ('close in; dark fell"', "close in", ["dark fell"]),
        ('old; "a"; "b', "old", ["a", "b"]),
    ],
)
def test_irregular_glosses(gloss, definition, examples):
    assert split_gloss(gloss) == (definition, examples)


def test_wordnet_30_has_its_ilis(wordnet30, made_up):
    ilis = dict(zip(wordnet30.synsets.id, wordnet30.synsets.ili, strict=True))
    known = {"00001740-a": "i1", "00001740-r": "i18157", "02084071-n": "i46360"}
    assert known.items() <= ilis.items()
    assert not any(read_wordnet(made_up).synsets.ili)


def test_markers_cases_and_inflections(made_up):
    wordnet = read_wordnet(made_up)
    senses = wordnet.senses
    assert (wordnet.name, wordnet.version) == ("Made-up WordNet", "1.0")
    former = senses.lemma.index("former")
    assert (senses.position[former], senses.key[former]) == ("a", "former%5:00:00:old:00")
    assert [senses.form[at] for at, lemma in enumerate(senses.lemma) if lemma == "rock"] == ["Rock"]
    assert senses.forms[senses.lemma.index("goose")] == ("geese",)
    assert senses.count[senses.lemma.index("time")] == 7


def test_a_folder_a_zip_and_nltks_layouts_are_one_wordnet(made_up, tmp_path):
    shutil.copytree(made_up, tmp_path / "unpacked" / "corpora" / "wordnet")
    (tmp_path / "packed" / "corpora").mkdir(parents=True)
    archive = tmp_path / "packed" / "corpora" / "wordnet.zip"
    with zipfile.ZipFile(archive, "w") as packed:
        for file in made_up.iterdir():
            packed.writestr(f"wordnet/{file.name}", file.read_bytes().replace(b"\n", b"\r\n"))
    places = [made_up, archive, tmp_path / "packed", tmp_path / "unpacked"]
    assert len({read_wordnet(place).checksum for place in places}) == 1


@pytest.mark.parametrize("name", ["data.noun", "data.adv", "index.noun", "index.verb"])
def test_a_file_cut_short_anywhere_is_refused(made_up, tmp_path, name):
    folder = shutil.copytree(made_up, tmp_path / "cut")
    whole = (made_up / name).read_bytes()
    line_ends = [at + 1 for at, byte in enumerate(whole[:-1]) if byte == ord("\n")]
    for size in [*range(0, len(whole) - 1, 23), *line_ends]:
        (folder / name).write_bytes(whole[:size])
        with pytest.raises(InputError, match="cut short or damaged"):
            read_wordnet(folder)


def test_what_is_no_wordnet_is_named(made_up, tmp_path):
    with pytest.raises(InputError, match="there is no"):
        read_wordnet(tmp_path / "absent")
    with pytest.raises(InputError, match="holds no wordnet"):
        read_wordnet(tmp_path)
    folder = shutil.copytree(made_up, tmp_path / "partial")
    (folder / "index.adv").unlink()
    with pytest.raises(InputError, match=r"lacks index\.adv"):
        read_wordnet(folder)


def test_synsets_are_matched_by_sense_key_not_by_offset(made_up, made_up_later):
    old, new = read_wordnet(made_up), read_wordnet(made_up_later)
    names = {
        name: None if row == NO_ROW else new.synsets.name[row]
        for name, row in zip(old.synsets.name, match_synsets(old, new), strict=True)
    }
    moved = {before: after for before, after in names.items() if before != after}
    assert moved == {"goose.n.01": None, "nonce.n.01": None, "chair.n.01": "table.n.01"}


def test_a_zip_that_unpacks_too_far_is_refused(made_up, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        for file in made_up.iterdir():
            packed.writestr(file.name, file.read_bytes() + b" " * 1_100_000)
    with pytest.raises(InputError, match="over the limit"):
        read_wordnet(tmp_path / "a.zip")
