import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import f1_score
from typer.testing import CliRunner

from tempocut import InputError, Label, orient
from tempocut.cli import app
from tempocut.experiments.texts import run as text_experiments
from tempocut.experiments.texts.relations import read_pairs
from tempocut.experiments.texts.scoring import calibration_error, resampled_f1
from tempocut.experiments.texts.sentences import expanded
from tempocut.lexicon.cache import open_lexicon
from tempocut.timeml.annotations import Document, Event, Link, Time
from tempocut.timeml.corpus import read_folder
from tempocut.timeml.formats.tml import to_timeml
from tempocut.timeml.orientation import samples, training
from tempocut.timeml.orientation.labelled import LABELS_FOLDER, read_rows, real_sentences
from tempocut.timeml.orientation.lesk import SenseChooser
from tempocut.timeml.orientation.public_texts import read_public_texts
from tempocut.timeml.times import train_time_models

GOODS = ["mill", "farm", "ship", "mine", "bank", "shop", "land", "dock", "firm", "yard"]


def story(text, verbs, links, times=(), name="story"):
    """Make a document whose events and times are named by their words."""

    def place(words):
        return words, text.index(words), text.index(words) + len(words), words

    kinds = {verb: "REPORTING" if verb == "said" else "OCCURRENCE" for verb in verbs.split()}
    return Document(
        name,
        text,
        "2021-03-10",
        [Time(*place(words), "DATE", value) for words, value in times],
        [Event(*place(verb), kind, "NONE", "NONE", "POS") for verb, kind in kinds.items()],
        [Link(*link.split()) for link in links],
    )


def labels_of(document):
    return [label for _, label in samples.corpus_samples([document])]


@pytest.mark.parametrize(
    ("links", "labels"),
    [
        (["said t0 BEFORE", "sell t0 AFTER", "buy t0 AFTER"], ["future"]),
        (["t0 sell AFTER", "buy sell BEFORE"], ["past"]),
        (["sell t0 INCLUDES", "buy t0 DURING"], ["present"]),
        (["sell June IS_INCLUDED", "buy sell AFTER"], ["future"]),
        (["sell t0 BEFORE", "buy t0 AFTER"], []),
        (["sell t0 BEFORE"], []),
        (["sell t0 IS_INCLUDED", "buy t0 IS_INCLUDED"], []),
    ],
)
def test_the_labelling_rule(links, labels):
    text = "Lee said they sell in June, buy and build."
    assert labels_of(story(text, "said sell buy build", links, [("June", "2021-06")])) == labels


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.tuples(*[st.sampled_from("abc")] * 2), min_size=1), st.booleans())
def test_f1_is_scikit_learns(pairs, macro):
    gold, guesses = zip(*pairs, strict=True)
    average = "macro" if macro else "micro"
    expected = f1_score(gold, guesses, labels=["a", "b"], average=average, zero_division=0)
    assert resampled_f1(gold, guesses, ["a", "b"], macro=macro)[0] == pytest.approx(expected)


def test_calibration_error_weighs_each_bands_gap():
    confidences = np.array([0.95] * 8 + [0.55] * 2)
    right = np.array([1] * 6 + [0] * 2 + [1] * 2)
    assert calibration_error(confidences, right) == pytest.approx(0.8 * 0.2 + 0.2 * 0.45)


def test_labels_refer_to_the_public_texts(tmp_path):
    row = next(r for r in read_rows(LABELS_FOLDER / "held-out.tsv") if r["document"][:4] == "ewt/")
    text = "".join(map(str, range(9999)))[: int(row["end"])]
    (tmp_path / "ewt.tsv").write_text(f"id\ttext\n{row['document'][4:]}-0001\t{text}\n")
    first, *_ = real_sentences("held-out", read_public_texts([tmp_path / "ewt.tsv"]))
    assert (first.text, first.register) == (text[int(row["start"]) :], row["register"])


def test_only_temporal_words_bring_their_synonyms():
    document = story("We sell the car in the future.", "sell", ["sell t0 AFTER"])
    [sample] = samples.corpus_samples([document])
    [car], [future] = (open_lexicon().find(name) for name in ("car.n.01", "future.n.01"))
    words = expanded(sample, [car, future], {future.synset: Label.FUTURE})
    assert words == [*sample.span.words, "future", "hereafter", "futurity", "time to come"]


def test_pairs_share_a_sentence_and_count_their_oriented_words():
    text = "They sold the old mill and left. Others came."
    links = ["t0 sold AFTER", "left sold AFTER", "sold left IDENTITY", "left came BEFORE"]
    chooser = SenseChooser(open_lexicon())
    pairs = list(read_pairs([story(text, "sold left came", links)], chooser))
    assert [pair.relation for pair in pairs] == ["BEFORE", "AFTER", "NONE"]
    old = dict.fromkeys((sense.synset for sense in open_lexicon().find("old")), Label.PAST)
    assert pairs[1].describe(old)["lexicon between past"] == 1 / 4


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Forty documents, in each of which one sentence is past, one present and one future."""
    folder = tmp_path_factory.mktemp("corpus")
    for number in range(40):
        one, other = GOODS[number % 10], GOODS[number // 10]
        text = f"They sold the {one} in 2019. We are running a {other}. She will buy the {one}."
        links = ["sold t0 BEFORE", "running t0 INCLUDES", "buy t0 AFTER"]
        document = story(text, "sold running buy", links, [("2019", "2019")], f"d{number}")
        (folder / f"d{number}.tml").write_text(to_timeml(document), "utf-8")
    return folder


def evaluate(*arguments):
    result = CliRunner().invoke(app, ["evaluate", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


def test_evaluate_sentences(corpus):
    tables = json.loads(
        evaluate(
            "sentences", corpus, "--lexicon", "none", "--lexicon", "default", "--format", "json"
        )
    )
    assert [(row["test"], row["macro_f1"]) for row in tables["model"]] == [("corpus", 100)]
    assert [(row["lexicon"], row["items"], row["f1"]) for row in tables["paper"]] == [
        ("none", 120, 100),
        ("default", 120, 100),
    ]


def test_evaluate_relations(corpus):
    _, header, *rows = evaluate("relations", corpus, "--lexicon", "none").splitlines()
    assert header.endswith("no lexicon")
    assert [(row.split()[0], row.split()[2]) for row in rows] == [("none", "100.0")]


def test_a_trained_model_is_used(corpus, tmp_path):
    documents = read_folder(corpus)
    train_time_models(documents, tmp_path)
    training.train_orientation(documents, tmp_path)
    trained, shipped = (orient("They will buy a boat.", models=at) for at in (tmp_path, None))
    assert trained.orientation == "future"
    assert trained.scores != shipped.scores


@pytest.mark.parametrize("experiment", ["evaluate_sentences", "evaluate_relations"])
def test_too_little_data_and_unknown_lexicons_are_refused(corpus, tmp_path, experiment):
    shutil.copy(corpus / "d0.tml", tmp_path)
    run = getattr(text_experiments, experiment)
    with pytest.raises(InputError, match="too few"):
        run([tmp_path])
    with pytest.raises(InputError, match="no method 'oracle'"):
        run([corpus], lexicons=["oracle"])
