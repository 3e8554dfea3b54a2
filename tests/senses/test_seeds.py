import csv
import hashlib
from collections import Counter
from dataclasses import replace
from statistics import multimode

import numpy as np
import openpyxl
import pytest

from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL, FUTURE, PAST, PRESENT
from tempocut.solver.label_files import read_label_file
from tempocut.solver.recipes import RecipeRequest, SeedChoice
from tempocut.solver.seeds import DATA, SHIPPED_FILES, core_seeds, shipped_seeds
from tempocut.solver.store.migration import seed_choice_behind
from tempocut.solver.store.stored_model import StoredModel


@pytest.fixture
def small(make_wordnet):
    return make_wordnet([(word, "") for word in ("old days", "now", "soon", "table", "chair")])


def written(tmp_path, text):
    path = tmp_path / "seeds.csv"
    path.write_text(text, encoding="utf-8")
    return path


def read_seeds(wordnet, path):
    return read_label_file(wordnet, path).spread(len(wordnet.synsets))


def read_seed_choice(wordnet, sources):
    return RecipeRequest(None, sources, None, None).recipe(lambda: wordnet, None).seeds


def shipped(name):
    with (DATA / name).open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


NAMES = ["old_days%1:28:00::", "now.n.01", "00000003-n", "i900003"]
ROWS = list(zip(NAMES, ["past", "present", "future", "atemporal"], strict=True))
BODY = "".join(f"{name},{label}\n" for name, label in ROWS)
EXPECTED = [PAST, PRESENT, FUTURE, ATEMPORAL, -1]


@pytest.mark.parametrize(
    "text",
    [
        "synset,label\n" + BODY,
        BODY,
        ("sense key,temporal\n" + BODY).upper(),
        "\ufeffMy seeds\n\n" + ("name,label\n\n" + BODY).replace(",", "; ") + ";\n",
        "id\tlabel\n# a note\n" + BODY.replace(",", "\t") * 2,
        "synset,label\nchair.n.01,unclear\nnow.n.01,\n" + BODY,
    ],
)
def test_any_spelling_gives_the_same_seeds(small, tmp_path, text):
    assert read_seeds(small, written(tmp_path, text)).tolist() == EXPECTED


def test_excel(small, tmp_path):
    book = openpyxl.Workbook()
    for row in [["Seeds"], [], ["Synset", "Label"], *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "seeds.xlsx")
    assert read_seeds(small, tmp_path / "seeds.xlsx").tolist() == EXPECTED


def test_every_bad_row_is_named_by_line(small, tmp_path):
    small = replace(small, synsets=replace(small.synsets, ili=["i1", "i1", None, None, None]))
    lines = ["synset,label", "now.n.01,past", "never.n.01,past", "00000002-n,future"]
    lines += ["soon.n.01,futur", "i1,past", ",past", "#N/A,past"]
    with pytest.raises(InputError) as refusal:
        read_seeds(small, written(tmp_path, "\n".join(lines)))
    for part in [
        f"line 3: {small.title} has no synset 'never.n.01'",
        "line 4: now.n.01 is future here but past on line 2",
        "line 5: 'futur' is not a label",
        "line 6: 'i1' is ambiguous",
        "line 7: it names no synset",
        f"line 8: {small.title} has no synset '#N/A'",
    ]:
        assert part in str(refusal.value)


def test_of_many_bad_rows_the_later_ones_are_named_by_line_alone(small, tmp_path):
    with pytest.raises(InputError, match=r"line 21: [^;]*; and 3 more, on lines 22, 23, 24;"):
        read_seeds(small, written(tmp_path, "synset,label\n" + "gone.n.01,past\n" * 23))


def test_a_sense_key_beats_another_editions_offset(small, tmp_path):
    header = "synset,sense_key,label\n"
    seeds = read_seeds(small, written(tmp_path, header + "00000001-n,soon%1:28:00::,future\n"))
    assert seeds.tolist() == [-1, -1, FUTURE, -1, -1]
    with pytest.raises(InputError, match=r"line 2: .* has no sense key 'gone%1:28:00::'"):
        read_seeds(small, written(tmp_path, header + "00000001-n,gone%1:28:00::,past\n"))


def test_another_encoding_is_read_when_named(small, tmp_path):
    path = tmp_path / "seeds.csv"
    path.write_bytes(f"# 過去と未来\nsynset,label\n{BODY}".encode("utf-32"))
    assert read_label_file(small, path, encoding="utf-32").spread(5).tolist() == EXPECTED


def test_own_seeds_lie_over_the_shipped_and_must_agree_with_each_other(make_wordnet, tmp_path):
    rows = {row["label"]: [] for row in shipped("core.tsv")} | {"atemporal": []}
    for row in shipped("train.tsv"):
        rows.get(row["label"], []).append(row["sense_key"])
    keys = [key for label in ("past", "present", "future", "atemporal") for key in rows[label][:3]]
    wordnet = make_wordnet([(word, "") for word in "abcdefghijkl"])
    wordnet = replace(wordnet, senses=replace(wordnet.senses, key=keys))
    mine, theirs = tmp_path / "mine.csv", tmp_path / "theirs.csv"
    mine.write_text("a.n.01,future")
    theirs.write_text("a.n.01,present")
    choice = read_seed_choice(wordnet, [mine, "shipped"])
    assert choice.title == "shipped + mine.csv"
    assert choice.labels(wordnet).tolist() == [FUTURE, *shipped_seeds(wordnet)[1:]]
    with pytest.raises(InputError, match="too few seeds"):
        read_seed_choice(wordnet, mine).labels(wordnet)
    with pytest.raises(InputError, match=r"a\.n\.01 is present in .*theirs.csv but future in"):
        read_seed_choice(wordnet, [mine, theirs])


def test_gold_has_weights_and_raters(small, tmp_path):
    text = "synset;weight;Rater 1;rater_b;pass C;passage\n"
    text += "now.n.01;2,5;present;present;past;x\nsoon.n.01;;future;;past;x\n"
    gold = read_label_file(small, written(tmp_path, text), weighted=True)
    assert gold.labels.tolist() == [PRESENT, -1]
    assert gold.weights.tolist() == [2.5, 0]
    assert gold.ratings.tolist() == [[PRESENT, PRESENT, PAST], [FUTURE, -1, PAST]]
    with pytest.raises(InputError, match="line 2: the weight '-2,5'"):
        read_label_file(small, written(tmp_path, text.replace("2,5", "-2,5")), weighted=True)
    with pytest.raises(InputError, match="line 2: the weight '2,5'"):
        read_label_file(small, written(tmp_path, text.replace(";;f", ";1.5;f")), weighted=True)


def test_shipped_seeds_travel_by_key_then_ili_and_never_by_offset(make_wordnet):
    first = {row["label"]: row for row in reversed(shipped("train.tsv"))}
    wordnet = make_wordnet([(word, "") for word in "abcd"])
    keys = [first["past"]["sense_key"], None, None, first["present"]["sense_key"]]
    # The last synset merges two that are labelled differently.
    ilis = [None, first["future"]["ili"], None, first["atemporal"]["ili"]]
    ids = ["a", "b", first["atemporal"]["synset"], "d"]
    synsets = replace(wordnet.synsets, id=ids, ili=ilis)
    wordnet = replace(wordnet, synsets=synsets, senses=replace(wordnet.senses, key=keys))
    assert shipped_seeds(wordnet).tolist() == [PAST, FUTURE, -1, -1]


@pytest.mark.parametrize(
    ("name", "part"),
    [
        *((f"{name}.tsv", range(128, 256)) for name in ("train", "active", "core")),
        *((f"{name}.tsv", range(64, 128)) for name in ("dev", "check")),
        ("sweep.tsv", range(64, 256)),
        ("test.tsv", range(64)),
    ],
)
def test_shipped_rows_keep_to_their_part_of_wordnet(name, part):
    assert all(hashlib.sha256(row["synset"].encode()).digest()[0] in part for row in shipped(name))


@pytest.mark.parametrize("name", ["active.tsv", "check.tsv", "sweep.tsv", "test.tsv"])
def test_a_label_is_what_most_passes_gave(name):
    for row in shipped(name):
        votes = [row["pass_a"], row["pass_b"], *row.get("later", "").split()]
        # Where the two differ in the older files, sweep.tsv has the passes that settled it.
        if len(votes) > 2 or votes[0] == votes[1]:
            assert row["label"] in multimode(votes)


def test_every_shipped_synset_has_one_settled_label():
    pairs = {(row["synset"], row["label"]) for name in SHIPPED_FILES for row in shipped(name)}
    assert len(pairs) == len(dict(pairs))
    assert {label for _, label in pairs} == {"past", "present", "future", "atemporal"}


def test_the_core_is_ten_training_seeds_a_class():
    core = shipped("core.tsv")
    training = {row["sense_key"]: row["label"] for row in shipped("train.tsv")}
    assert all(training[row["sense_key"]] == row["label"] for row in core)
    assert Counter(row["label"] for row in core) == {"past": 10, "present": 10, "future": 10}


def test_a_users_core_is_their_most_used_seeds(wordnet, truth):
    wordnet.senses.count[:] = np.arange(48)
    core = core_seeds(wordnet, truth)
    assert np.flatnonzero(core == PRESENT).tolist() == list(range(14, 24))
    assert ATEMPORAL not in core


def test_the_seeds_of_schema_1_are_a_users_own_if_even_one_differs_from_the_shipped(make_wordnet):
    wordnet = make_wordnet([(word, "") for word in "abc"])
    keys = ["past%1:28:00::", "physical_entity%1:03:00::", None]
    wordnet = replace(wordnet, senses=replace(wordnet.senses, key=keys))

    def choice(*seeds):
        stored = StoredModel(None, wordnet.synsets.id, np.array(seeds, np.int8), None)
        return seed_choice_behind(wordnet, stored)

    assert choice(PAST, ATEMPORAL, -1) == SeedChoice(shipped=True, own=None)
    for seeds in [(PAST, ATEMPORAL, FUTURE), (PAST, -1, -1), (PRESENT, ATEMPORAL, -1)]:
        assert not choice(*seeds).shipped
        assert tuple(choice(*seeds).own.labels(wordnet)) == seeds
