"""Users' own schemes: their names, their seeds, what is learned, and what is asked."""

import logging
from pathlib import Path

import numpy as np
import pytest
from scipy.special import softmax

from tempocut.common.errors import InputError
from tempocut.common.schemes import make_scheme
from tempocut.solver.hierarchy import Model, cut_hierarchy, make_cut, no_edges
from tempocut.solver.recipes import Recipe, RecipeRequest, SeedChoice, fit_and_cut
from tempocut.solver.teaching import Teacher
from tempocut.wordnet.model import RELATION_TYPES
from tempocut.wordnet.reading import princeton
from tempocut.wordnet.synset_names import SynsetNames

SENTIMENT = Path(__file__).with_name("sentiment-seeds.csv")
ANIMALS = ["bat", "mole", "seal", "horses", "fox", "mouse", "spider*", "duck"]
TOOLS = ["hammer", "saw", "drill", "file", "plane", "wrench", "chisel", "pliers"]


@pytest.fixture(scope="module")
def princeton30():
    return princeton()


def recipe_of(wordnet, seeds, background=None, last=None, method=None):
    request = RecipeRequest(method, seeds, None, None, "mine", background)
    return request.recipe(lambda: wordnet, last)


def written(folder, text, name="seeds.csv"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def seeds_by_name(wordnet, recipe):
    seeds, labels = recipe.seeds.labels(wordnet, recipe.scheme), recipe.scheme.labels
    return {wordnet.synsets.name[row]: labels[seeds[row]] for row in np.flatnonzero(seeds >= 0)}


def labels_by_name(wordnet, labelling, names):
    rows = map(SynsetNames(wordnet).rows, names.split())
    return [labelling.scheme.labels[labelling.labels[row]] for (row,) in rows]


@pytest.mark.parametrize(
    ("name", "labels", "background", "message"),
    [
        ("my scheme", "a b", None, "cannot name a scheme"),
        ("lemmas", "a b", None, "names a column"),
        ("temporal", "a b", None, "labels are fixed"),
        ("mine", "a `b`", None, "cannot be a label"),
        ("mine", "none", None, "would have 0"),
        ("mine", "a b c d e f g h i j k l m", None, "would have 13"),
        ("mine", "good neutral", "nuetral", "is it 'neutral'"),
    ],
)
def test_a_bad_scheme_is_refused(name, labels, background, message):
    with pytest.raises(InputError, match=message):
        make_scheme(name, labels.split(), background)


def test_labels_may_be_in_any_script_and_spelling():
    labels = ["Gai\u0301", "gaí", "ख़ुशी", "+effect"]
    assert len(make_scheme("mine", labels).labels) == 4


@pytest.mark.parametrize("count", [1, 2, 5, 12])
def test_with_no_edges_the_scores_are_the_softmax_of_the_logits(count):
    scheme = make_scheme("mine", [f"label {number}" for number in range(count)])
    logits = np.random.default_rng(count).normal(0, 2, (count + 1, 50))
    cuts = [
        make_cut(split, logits[[*split.source]].max(axis=0) - logits[[*split.sink]].max(axis=0))
        for split in scheme.splits
    ]
    model = Model(no_edges(), tuple(cuts), scheme=scheme)
    labels, scores = cut_hierarchy(model, np.full(50, -1, np.int8))
    assert labels.tolist() == logits.argmax(axis=0).tolist()
    assert scores == pytest.approx(softmax(logits.T, axis=1), abs=1e-5)
    assert len(set(scheme.colours.values())) == count + 1


@pytest.mark.parametrize("taught", [1, 2, 3])
def test_decisions_alone_teach_a_scheme_with_no_background_examples(wordnet, truth, seeds, taught):
    scheme = make_scheme("mine", "abc"[:taught])
    recipe = Recipe("default", SeedChoice(False, None, "decisions"), scheme)
    manual = np.where(seeds < taught, seeds, np.int8(-1))
    _, labelling = fit_and_cut(wordnet, recipe, manual)
    # The few synsets that stand in for the background have the same glosses as the others.
    assert ((labelling.labels == truth) | (labelling.labels == taught))[truth < taught].all()
    assert (labelling.labels == truth)[truth < taught].mean() > 0.8
    assert (labelling.seeds == -1).all()
    manual[1:12] = -1
    with pytest.raises(InputError, match="too few seeds in this wordnet: 1 a;"):
        fit_and_cut(wordnet, recipe, manual)


def test_thirty_seeds_label_sentiment_and_part_antonyms(princeton30):
    model, labelling = fit_and_cut(princeton30, recipe_of(princeton30, SENTIMENT, "neutral"))
    assert model.settings["poles"] == [["positive", "negative"]]
    names = "delightful.s.01 generosity.n.01 unhappy.a.01 betray.v.02 granite.n.01 be.v.01"
    expected = ["positive"] * 2 + ["negative"] * 2 + ["neutral"] * 2
    assert labels_by_name(princeton30, labelling, names) == expected
    relations = princeton30.relations
    antonyms = relations.type == RELATION_TYPES.index("ANTONYM")
    one, other = (labelling.labels[end[antonyms]] for end in (relations.source, relations.target))
    assert (one == other)[(one < 2) & (other < 2)].mean() < 0.05


def test_words_seed_the_senses_that_fit_and_the_user_sees_which(princeton30, tmp_path, caplog):
    lines = [f"{word},animal" for word in [*ANIMALS, "xqzt"]] + [f"{word},tool" for word in TOOLS]
    with caplog.at_level(logging.WARNING):
        recipe = recipe_of(princeton30, written(tmp_path, "\n".join(["Term,Kind", *lines])))
    seeds = seeds_by_name(princeton30, recipe)
    assert {"bat.n.01", "mole.n.06", "seal.n.09", "horse.n.01", "file.n.04"} <= seeds.keys()
    assert not {"airplane.n.01", "file.n.01", "mouse.n.04", "see.v.01"} & seeds.keys()
    unknown, summary = caplog.records
    assert unknown.getMessage().endswith("does not have: xqzt")
    assert seeds_by_name(princeton30, recipe_of(princeton30, summary.args[-1])) == seeds

    model, labelling = fit_and_cut(princeton30, recipe)
    assert model.settings["poles"] == []
    names = "badger.n.02 screwdriver.n.01 justice.n.01"
    assert labels_by_name(princeton30, labelling, names) == ["animal", "tool", "none"]
    assert labelling.counts()["none"] > 0.9 * len(labelling.labels)


@pytest.fixture
def small(make_wordnet):
    return make_wordnet([(word, word) for word in ("joy", "glee", "woe", "grief", "ice cream")])


DICTIONARY = """%
1\taffect (Affect)
\t2\tPosemo (Positive Emotions)
\t3\tnegemo
%
joy\t1\t2
gle*\t01 02
ice cream\t2\t1\t77
woe\t1\t3\t<of>1/2
griefs\t1\t3
bittersweet\t1\t2\t3
"""
TABLE = "joy,posemo\nglee.n.01,POSEMO\nice_cream,posemo\nwoe,negemo\nGrief,negemo\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.dic", DICTIONARY),
        ("a.DIC", "\ufeff" + DICTIONARY.replace("\t", "  ").replace("\n", "\r\n")),
        ("a.csv", TABLE),
        ("a.csv", "synset,mine\n" + TABLE),
        ("a.csv", "id;word;pos;label\n1;" + TABLE.replace(".n.01", "")
         .replace(",", ";noun;").replace("\n", "\n2;").removesuffix("2;")),
    ],
)  # fmt: skip
def test_every_form_of_seed_file_gives_the_same_seeds(small, tmp_path, name, text):
    recipe = recipe_of(small, written(tmp_path, text, name))
    assert recipe.scheme.labels == ("posemo", "negemo", "none")
    assert list(seeds_by_name(small, recipe).values()) == [
        *["posemo"] * 2,
        *["negemo"] * 2,
        "posemo",
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", TABLE + "bliss,posmo\n", r"line 6: the label 'posmo' .* of 'posemo'"),
        ("a.csv", "word,pos,label\njoy,thing,a\n", "line 2: 'thing' is not a part of speech"),
        ("a.csv", TABLE + "gone.n.01,posemo\n", "line 6: .* has no synset 'gone.n.01'"),
        ("a.csv", "word,label\njoy,\n", "labels no synset"),
        ("a.dic", "joy\nglee\n", "is not a LIWC dictionary"),
    ],
)
def test_a_bad_seed_file_is_refused_by_line(small, tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        recipe_of(small, written(tmp_path, text, name))


def test_a_scheme_keeps_its_background_and_order_and_refuses_what_is_temporal(small, tmp_path):
    first = recipe_of(small, written(tmp_path, "joy.n.01,a\nglee.n.01,c\nwoe.n.01,b"), "C")
    path = written(tmp_path, "woe.n.01,b\njoy.n.01,a")
    assert recipe_of(small, path, last=first).scheme.labels == ("a", "b", "c")
    for seeds, options, message in [
        ([path, "shipped"], {}, "shipped seeds are temporal"),
        (None, {"background": "b"}, "the background of the scheme mine is c"),
        (None, {"method": "mc2"}, "only for the temporal scheme"),
    ]:
        with pytest.raises(InputError, match=message):
            recipe_of(small, seeds, last=first, **options)


def test_questions_are_varied_and_their_answers_teach(princeton30):
    lexfiles = np.array(princeton30.synsets.lexfile)
    truth = np.where(lexfiles == "noun.food", 0, 1).astype(np.int8)
    teacher, known = Teacher(princeton30, make_scheme("mine", ["food"])), np.full_like(truth, -1)
    errors = []
    for _ in range(6):
        questions, guesses, _ = teacher.next_round(known, 20, skip=range(1000))
        assert len(set(questions)) == 20
        assert (known[questions] == -1).all()
        assert questions.min() >= 1000
        errors.append((guesses != truth).sum())
        known[questions] = truth[questions]
    assert errors[-1] < errors[0] / 2
    relations = princeton30.relations
    up = (relations.type == RELATION_TYPES.index("HYPERNYM")) & np.isin(relations.source, questions)
    assert np.bincount(relations.target[up]).max() <= 2


def test_questions_need_no_examples_and_end_with_the_wordnet(small):
    teacher, known = Teacher(small, make_scheme("mine", ["a", "b"])), np.full(5, -1, np.int8)
    assert sorted(teacher.next_round(known).questions) == [0, 1, 2, 3, 4]
    assert not len(teacher.next_round(np.zeros(5, np.int8)).questions)
