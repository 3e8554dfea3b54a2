import re
import tomllib

import numpy as np
import pytest

from tempocut.common.labels import ATEMPORAL, FUTURE, LABELS, PAST, PRESENT
from tempocut.common.schemes import TEMPORAL
from tempocut.solver.hierarchy import cut_hierarchy
from tempocut.solver.learning.class_features import ClassFeatures
from tempocut.solver.learning.synset_words import synset_words
from tempocut.solver.methods.default import DefaultMethod
from tempocut.solver.seeds import DATA

TABLE = tomllib.loads((DATA / "word_classes.toml").read_text(encoding="utf-8"))
CLASSES = [(label, name) for label, group in TABLE.items() for name in group]


def classes_found(wordnet):
    """The first columns stand for the classes themselves."""
    matrix = ClassFeatures(wordnet, synset_words(wordnet), TEMPORAL.word_classes).matrix
    matrix = matrix.toarray()[:, : len(CLASSES)]
    return [{CLASSES[column][1] for column in np.flatnonzero(row)} for row in matrix]


def test_every_pattern_is_one_that_can_match():
    assert tuple(TABLE) == tuple(LABELS)
    for label, name in CLASSES:
        for pattern in TABLE[label][name].split():
            assert re.fullmatch(r"[a-z]+(_[a-z]+)*\*?", pattern)


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("Tomorrow", {"later"}),
        ("an omen", {"portending"}),
        ("the omentum", set()),
        ("a soothsayer", {"predicting"}),
        ("kept up-to-date", {"modern", "time"}),
        ("status quo", {"ongoing"}),
        ("quo status", set()),
        ("", set()),
    ],
)
def test_words_endings_and_phrases_find_their_classes(make_wordnet, definition, expected):
    assert classes_found(make_wordnet([("thing", definition)])) == [expected]


def test_a_phrase_stays_within_one_text(make_wordnet):
    wordnet = make_wordnet([("a", "status"), ("status", "quo")])
    assert classes_found(wordnet) == [set(), set()]


def test_a_class_carries_a_label_to_words_that_no_seed_has(make_wordnet):
    words = {
        PAST: "remember recall recollect reminisce nostalgia hindsight",
        PRESENT: "nowadays today tonight currently at-present these-days",
        FUTURE: "omen portend presage augur bode harbinger",
        ATEMPORAL: "table chair stone cloud spoon brick",
    }
    entries = [(word, f"to {word}") for each in words.values() for word in each.split()]
    truth = np.repeat(np.array(list(words), np.int8), 6)
    seeds = np.where(np.arange(len(truth)) % 6 < 5, truth, np.int8(-1))
    model = DefaultMethod(make_wordnet(entries)).fit(seeds)
    assert cut_hierarchy(model, seeds)[0].tolist() == truth.tolist()
    assert model.cuts[1].cues["harbinger"] < 0 < model.cuts[1].cues["hindsight"]
