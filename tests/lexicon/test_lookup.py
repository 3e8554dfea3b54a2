import csv
import json
import multiprocessing
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from tempocut import lookup, lookup_file
from tempocut.commands.lookup import app
from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS
from tempocut.lexicon import cache
from tempocut.lexicon.exports.export_writer import write_export
from tempocut.lexicon.sense import Sense


def names(query, **options):
    return [sense.name for sense in lookup(query, **options)]


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def export(tiny, label_at_random, own_cache, tmp_path):
    def export(format="tsv", seed=0):
        labelling, path = label_at_random(tiny, seed), tmp_path / "mine.txt"
        write_export(path, tiny, labelling, format)
        return path, LABELS[labelling.labels[tiny.row_of_id["tiny-02-n"]]]

    return export


def test_a_words_senses_in_order():
    assert names("tomorrow") == ["tomorrow.n.01", "tomorrow.n.02", "tomorrow.r.01"]
    assert names("tomorrow", pos="Adverb") == ["tomorrow.r.01"]
    first = lookup("tomorrow")[0]
    assert (first.synset, first.temporal, first.lemmas) == ("15155891-n", "future", ("tomorrow",))
    assert (first.sense_keys, first.manual_label) == (("tomorrow%1:28:01::",), None)
    assert sum(first.scores) == pytest.approx(1)


@pytest.mark.parametrize(
    ("written", "lemma", "pos"),
    [
        (" TOMORROWS ", "tomorrow", "n"),
        ("tomorrow’s", "tomorrow", "n"),
        ("foresaw", "foresee", "v"),
        ("expected", "expect", "v"),
        ("earliest", "early", "a"),
        ("looked  forward", "look forward", "v"),
        ("gave_up", "give up", "v"),
        ("mothers-in-law", "mother-in-law", "n"),
        ("up to date", "up-to-date", "a"),
        ("Oct.", "oct", "n"),
        ("fiancée", "fiancee", "n"),
        ("1930s", "1930s", "n"),
    ],
)
def test_inflections_and_spellings(written, lemma, pos):
    expected = {each.sense for each in cache.open_lexicon().senses(lemma, pos)}
    assert expected
    assert expected <= set(lookup(written))


@pytest.mark.parametrize(("word", "lookalike"), [("number", "numb"), ("pass", "pas"), ("us", "u")])
def test_endings_that_are_no_inflections(word, lookalike):
    assert not set(lookup(word)) & set(lookup(lookalike))


@pytest.mark.parametrize(
    "query",
    ["02084071-n", "N02084071", "i46360", "dog%1:05:00::", "DOG.n.01", "domestic_dog.n.01"],
)
def test_a_synset_by_any_name(query):
    assert names(query) == ["dog.n.01"]


def test_nltk_objects_go_by_sense_key():
    lemmas = [SimpleNamespace(key=lambda key=key: key) for key in ["x%1:05:00::", "dog%1:05:00::"]]
    assert names(SimpleNamespace(lemmas=lambda: lemmas, offset=lambda: 1740)) == ["dog.n.01"]
    assert names(lemmas[1]) == ["dog.n.01"]


@pytest.mark.parametrize(
    "query", ["", "qzxv", "\0", "\udc80", "' OR 1 --", "dog.n.99", "a " * 9999]
)
def test_unknown_text_has_no_senses(query):
    assert lookup(query) == []


@pytest.mark.parametrize("options", [{"query": None}, {"pos": "x"}, {"labels": "no such file"}])
def test_bad_arguments(options):
    with pytest.raises(InputError):
        lookup(**{"query": "day", **options})


def test_what_texts_need_of_the_lexicon():
    lexicon = cache.open_lexicon()
    first, second = lexicon.senses("tomorrow", "n")
    assert first.tag_count > second.tag_count
    assert "tomorrow" in first.examples[0]
    assert ("tomorrow", "n") in lexicon.oriented_lemmas
    assert ("dog", "n") not in lexicon.oriented_lemmas


def test_threads_agree_with_the_wordnet(princeton30):
    rows = range(0, len(princeton30.synsets), 50)
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(names, (princeton30.synsets.id[row] for row in rows)))
    assert found == [[princeton30.synsets.name[row]] for row in rows]


@pytest.mark.parametrize("format", ["tsv", "lmf"])
def test_an_export_of_another_wordnet(export, format):
    path, label = export(format)
    assert [sense.synset for sense in lookup("tomorrows", labels=path)] == [
        "tiny-02-n",
        "tiny-01-n",
    ]
    assert names("looking ahead", labels=path) == ["look_ahead.v.01"]
    assert names("dog", labels=path) == names("dog.n.01", labels=path) == []
    for query in ["TINY-02-N", "morrow", "tomorrow.n.01", "15155891-n"]:
        assert [sense.temporal for sense in lookup(query, labels=path)] == [label]


def test_a_tempowordnet_file(export):
    path, label = export("tempowordnet")
    senses = lookup("tomorrow", labels=path)
    assert [sense.synset for sense in senses] == ["15155891-n", "15263795-n"]
    assert senses[0].temporal == label


def test_a_changed_export_is_indexed_again(export):
    labels = []
    for seed in (0, 1):
        path, label = export(seed=seed)
        assert lookup("morrow", labels=path)[0].temporal == label
        labels.append(label)
    assert labels[0] != labels[1]


def test_many_users_indexes_do_not_displace_the_shipped_one(own_cache, tmp_path):
    shipped = own_cache / cache.shipped_index().name
    own_cache.mkdir()
    shipped.touch()
    for number in range(9):
        (words := tmp_path / f"{number}.tab").write_text(f"15155891-n\tfra:lemma\tmot{number}\n")
        assert names(f"mot{number}", words=words) == ["tomorrow.n.01"]
    assert shipped.exists()
    assert len(list(own_cache.glob("*.sqlite"))) == 7


def test_a_misspelt_label_is_named(export):
    path, label = export()
    path.write_text(path.read_text("utf-8").replace(f"\t{label}\t", "\tfutur\t"), "utf-8")
    with pytest.raises(InputError, match=r"line \d: 'futur'"):
        lookup("morrow", labels=path)


def test_an_index_that_was_cut_short_is_rebuilt(export, own_cache):
    path, _ = export("lmf")
    expected = lookup("morrow", labels=path)
    path = shutil.copy(path, path.with_name("the same.xml"))
    (index,) = own_cache.glob("*.sqlite")
    start = index.read_bytes()[:-4096]
    index.unlink()
    index.write_bytes(start)
    assert lookup("morrow", labels=path) == expected
    assert index.stat().st_size > len(start)


@pytest.mark.skipif(
    sys.platform != "linux", reason="the processes inherit the test's cache by fork"
)
def test_processes_that_start_together_share_one_index(export, own_cache):
    path, label = export("lmf")

    def check():
        assert lookup("morrow", labels=path)[0].temporal == label

    processes = [multiprocessing.get_context("fork").Process(target=check) for _ in range(3)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0, 0]
    assert len(list(own_cache.glob("*.sqlite"))) == 1


def test_a_new_process_needs_no_numpy():
    lookup("day")
    code = "import sys, tempocut; tempocut.lookup('day'); print(*sys.modules)"
    modules = python(code).stdout.split()
    assert "sqlite3" in modules
    assert "numpy" not in modules


def test_only_satellites():
    assert names("early", pos="s") == ["early.s.01", "early.s.02", "early.s.03"]
    assert len(names("early", pos="a")) == 6
    assert names("u.s.", pos="s") == []


def test_a_satellites_name_shows_its_other_reading(caplog):
    (old,) = lookup("early.s.03", nltk_names="old")
    (new,) = lookup("early.s.03", nltk_names="new")
    assert (old.definition, new.name) == ("belonging to the distant past", "early.s.03")
    assert names("future.s.01") == ["future.s.01"]
    assert not caplog.text
    assert lookup("early.s.03") == [new]
    assert f"{old.name} here: belonging to the distant past" in caplog.text


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", b"Tomorrow\r\n\r\nword\r\nqzxv\r\nlooked forward"),
        ("a.tsv", b"Tomorrow\t9\nword\t8\nqzxv\t7\nlooked forward\t6\n"),
        (
            "a.csv",
            "My list\n\nid;WORD\n1;Tomorrow\n2;word\n3;qzxv\n4;looked forward".encode("utf-16"),
        ),
    ],
)
def test_a_file_of_words(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    words = ["Tomorrow", "word", "qzxv", "looked forward"]
    assert lookup_file(tmp_path / name) == [(word, lookup(word)) for word in words]


def test_a_file_of_satellites_names_must_say_how_they_are_numbered(tmp_path):
    path, old = tmp_path / "a.csv", lookup("early.s.03", nltk_names="old")
    path.write_text("name\ndog.n.01\nearly.s.03\n")
    with pytest.raises(InputError, match=r"line 3: early\.s\.03 .*`nltk_names`"):
        lookup_file(path)
    assert lookup_file(path, nltk_names="old")[1].senses == old
    path.write_text("name,gloss\nearly.s.03,belonging to the distant past\n")
    assert lookup_file(path)[0].senses == old


@pytest.fixture
def french(own_cache, tmp_path):
    words = {"15156001-n": "aujourd'hui", "15155891-n": "demain", "00479275-r": "après-demain"}
    lines = (f"{synset}\tfra:lemma\t{word}\n" for synset, word in words.items())
    (tmp_path / "fra.tab").write_text("".join(lines), "utf-8")
    return tmp_path / "fra.tab"


def test_another_languages_words(french, export):
    assert names("Aujourd’hui", words=french) == ["today.n.02"]
    assert names("apres demain", words=french) == ["tomorrow.r.01"]
    assert names("tomorrow", words=french) == names("tomorrow")
    assert [it.synset for it in lookup("demain", words=french, labels=export()[0])] == ["tiny-02-n"]


@pytest.fixture
def command(caplog):
    caplog.set_level("INFO", "tempocut")
    return lambda *arguments, **options: CliRunner().invoke(app, arguments, **options)


def test_the_command(command, caplog):
    (sense,) = json.loads(command("looked", "forward", "--format", "json").stdout)
    assert (tuple(sense), sense["name"]) == (Sense._fields, "look_forward.v.01")
    header, row = command("15155891-n").stdout.splitlines()
    assert header.index("temporal") == row.index("future")
    assert "Labels: those shipped with tempocut, for WordNet 3.0" in caplog.text
    assert "WordNet 3.0 has no sense key" in str(command("selfie%1:06:00::").exception)
    unknown = python("from tempocut.cli import main; main()", "lookup", "qzxv")
    assert (unknown.returncode, unknown.stdout, unknown.stderr.count("\n")) == (1, "", 1)


def test_the_command_keeps_a_files_unknown_words(command, caplog):
    printed = command("--file", "-", "--format", "csv", input="=qzxv\nsoon\n").stdout
    rows = [(it["query"], it["name"], it["ili"][:1]) for it in csv.DictReader(printed.splitlines())]
    assert rows == [("'=qzxv", "", ""), ("soon", "soon.r.01", "i")]
    assert "No sense fits 1 of 2" in caplog.text


def test_a_verb_has_its_frames():
    assert lookup("foresaw")[0].frames == ("Somebody ----s that CLAUSE",)
    assert lookup("tomorrow")[0].frames == () and lookup("lest") == []


def test_an_lmf_export_gives_pronunciations_and_roles(tiny, label_at_random, own_cache, tmp_path):
    write_export(tmp_path / "a.xml", tiny, label_at_random(tiny), "lmf")
    (sense,) = lookup("foresees", labels=tmp_path / "a.xml")
    assert sense.pronunciations == ("fɔˈsi", "fɔɹˈsi", "fəˈsi")
    assert sense.roles == ("undergoer tomorrow.n.02",)


def test_a_lexicon_in_memory_finds_the_same():
    lexicon = cache.open_lexicon()
    queries = ["saw", "axes", "well", "gave up", "Oct.", "dog.n.01", "nonsuch word", "better"]
    assert list(map(lexicon.in_memory().find, queries)) == list(map(lexicon.find, queries))
