import json
import random

import numpy as np
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from typer.testing import CliRunner

from tempocut.api.annotation import annotate
from tempocut.api.text_models import train_models
from tempocut.cli import app
from tempocut.common.errors import InputError
from tempocut.evaluation.timeml.learning import Examples
from tempocut.timeml import linear
from tempocut.timeml.linear import Classifier

TEXT = "Lee & Co. said yesterday that it would not sell the mill."


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def class_of_said(models):
    return annotate(TEXT, models=models).events[0].event_class


def test_trained_models_learn_their_corpus_and_are_used(write_story, tmp_path):
    for number in range(12):
        gold = write_story(f"gold/{number}.tml", [("REPORTING", "PERCEPTION")]).parent
    run("train", gold, "--closure", "--out", tmp_path / "models")
    assert class_of_said(None) == "REPORTING"
    assert class_of_said(tmp_path / "models") == "PERCEPTION"
    report = run("evaluate", "timeml", gold, "--models", tmp_path / "models", "--format", "json")
    rows = {row["measure"]: row for row in json.loads(report)}
    assert rows["event class"]["accuracy"] == rows["links, gold pairs"]["f1"] == 100


@pytest.mark.parametrize("options", [{"leave_out": ["wsj_0006.tml"]}, {"hold_out_dev": True}])
def test_documents_can_be_left_out(write_story, tmp_path, options):
    write_story("gold/wsj_0006.tml", [("REPORTING", "STATE"), ("OCCURRENCE", "STATE")])
    gold = write_story("gold/wsj_0027.tml").parent
    train_models([gold], tmp_path / "models", **options)
    words = Classifier.load(tmp_path / "models", "event-words")
    assert words.predict([["any"]])["event_class"].labels == ["OCCURRENCE", "REPORTING"]


def test_silver_never_trains_tense(write_story, tmp_path):
    silver = write_story("silver/story.tml", [('"PAST"', '"FUTURE"')]).parent
    train_models([write_story().parent], tmp_path / "models", silver=[silver])
    forms = Classifier.load(tmp_path / "models", "event-forms")
    assert forms.predict([["any"]])["tense"].labels == ["NONE", "PAST"]


def test_bad_requests_write_nothing(write_story, tmp_path):
    gold = write_story().parent
    with pytest.raises(InputError, match="in use"):
        train_models([gold], gold)
    with pytest.raises(InputError, match="no document stroy"):
        train_models([gold], tmp_path / "models", leave_out=["stroy"])
    with pytest.raises(InputError, match="mark no time or event"):
        train_models([gold], tmp_path / "models", leave_out=["story"])
    (tmp_path / "pairs").touch()
    with pytest.raises(InputError, match="no pair"):
        train_models([gold], tmp_path / "models", pairs=tmp_path / "pairs")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["gold", "pairs", "story.tml"]


def noisy_items(labels):
    rng = random.Random(0)
    answers = rng.choices(labels, k=300)
    return [
        [
            f"hint {answer if rng.random() < 0.8 else rng.choice(labels)}",
            f"noise {rng.randrange(3)}",
        ]
        for answer in answers
    ], answers


def fitted(items, answers, *, search):
    examples = Examples(["label"])
    for number, (features, answer) in enumerate(zip(items, answers, strict=True)):
        examples.add(features, number, trusted=True)
        examples.answer("label", answer)
    return examples.fit(search=search)


@pytest.mark.parametrize("labels", ["ab", "abc"])
def test_a_saved_classifier_agrees_with_scikit_learn(tmp_path, labels):
    items, answers = noisy_items(labels)
    fitted(items, answers, search=False).save(tmp_path, "model")
    ours = Classifier.load(tmp_path, "model").predict([[*item, "unseen"] for item in items])
    matrix = DictVectorizer().fit_transform(dict.fromkeys(item, 1) for item in items)
    expected = LogisticRegression(C=0.3).fit(matrix, answers).predict_proba(matrix)
    np.testing.assert_allclose(ours["label"].probabilities, expected, atol=0.02)


def test_the_grid_search_finds_the_signal():
    classifier = fitted(*noisy_items("abc"), search=True)
    assert classifier.predict([["hint c"], ["hint a"]])["label"].best() == ["c", "a"]


def test_unusable_models_are_refused(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="there is no model"):
        Classifier.load(tmp_path, "model")
    with monkeypatch.context() as patch:
        patch.setattr(linear, "FORMAT_VERSION", 0)
        fitted(*noisy_items("ab"), search=False).save(tmp_path, "model")
    with pytest.raises(InputError, match="has format 0"):
        Classifier.load(tmp_path, "model")
    path = tmp_path / "model.npz"
    for content in (path.read_bytes()[:100], b"", b"text"):
        path.write_bytes(content)
        with pytest.raises(InputError, match="damaged"):
            Classifier.load(tmp_path, "model")
