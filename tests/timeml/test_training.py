import json
import random
from itertools import chain, cycle, islice

import numpy as np
import pycrfsuite
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from typer.testing import CliRunner

from tempocut.api.annotate import annotate
from tempocut.api.text_models import evaluate_timeml, train_models
from tempocut.cli import app
from tempocut.common.errors import InputError
from tempocut.timeml.learning.crf import fit_crf
from tempocut.timeml.learning.fitting import Examples
from tempocut.timeml.learning.linear import Classifier
from tempocut.timeml.times.models import SHIPPED, TimeModels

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


@pytest.mark.parametrize(("option", "share"), [("--encoder", 0.5), ("--no-encoder", 0)])
def test_the_encoder_has_half_the_say_unless_it_is_left_out(write_story, tmp_path, option, share):
    run("train", write_story().parent, option, "--out", tmp_path / "models")
    words = Classifier.load(tmp_path / "models", "event-words")
    assert words.weights_of(["encoder event yes"]).sum() == share
    assert Classifier.load(tmp_path / "models", "links-to-date").reads_encoder == bool(share)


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


def test_unusable_models_are_refused(tmp_path):
    with pytest.raises(InputError, match="there is no model"):
        Classifier.load(tmp_path, "model")
    header = np.frombuffer(b'{"version": 9}', np.uint8)
    np.savez(tmp_path / "model.npz", header=header, weights=np.zeros(1))
    with pytest.raises(InputError, match="has format 9"):
        Classifier.load(tmp_path, "model")
    path = tmp_path / "model.npz"
    for content in (path.read_bytes()[:100], b"", b"text"):
        path.write_bytes(content)
        with pytest.raises(InputError, match="damaged"):
            Classifier.load(tmp_path, "model")


def test_a_crf_gives_the_probabilities_that_crfsuite_does(tmp_path):
    rng = random.Random(0)
    chains = []
    for length in rng.choices(range(1, 8), k=60):
        labels = sorted(rng.choices(["no", "yes"], k=length))
        chains.append(([[0, 1 + rng.randrange(2) + (label == "no")] for label in labels], labels))
    weights, transitions = fit_crf(chains, ["no", "yes"], 4, 1.0)
    Classifier({"d": ["no", "yes"]}, ["1", "2", "3"], weights, {"d": transitions}).save(
        tmp_path, "model"
    )
    spelt = [[list(map(str, item)) for item in items] for items, _ in chains]
    ours = Classifier.load(tmp_path, "model").predict(list(chain(*spelt)), list(map(len, spelt)))

    trainer, tagger = pycrfsuite.Trainer(verbose=False), pycrfsuite.Tagger()
    trainer.set_params({"feature.possible_states": True, "feature.possible_transitions": True})
    for items, (_, labels) in zip(spelt, chains, strict=True):
        trainer.append(items, labels)
    trainer.train(str(tmp_path / "crfsuite"))
    tagger.open(str(tmp_path / "crfsuite"))
    expected = []
    for items in spelt:
        tagger.set(items)
        expected += (tagger.marginal("yes", place) for place in range(len(items)))
    np.testing.assert_allclose(ours["d"].of("yes"), expected, atol=0.005)


def test_a_crf_wins_where_only_the_sequence_tells_and_its_folder_annotates(tmp_path, caplog):
    # Every other noun is an event, and those far from the ends have the same features.
    def sentence(nouns):
        marked = cycle(['<EVENT class="STATE">war</EVENT>', "war"])
        return f"There is {', '.join(islice(marked, nouns))}."

    (tmp_path / "gold").mkdir()
    for number in range(4):
        text = "\n\n".join(map(sentence, range(6, 16)))
        (tmp_path / f"gold/{number}.tml").write_text(f"<TimeML><TEXT>{text}</TEXT></TimeML>")
    with caplog.at_level("INFO", "tempocut"):
        run("train", tmp_path / "gold", "--no-encoder", "--out", tmp_path / "models")
    [ranking] = (line for line in caplog.messages if line.startswith("  event:"))
    assert ranking.startswith("  event: crf")
    assert "logistic" in ranking and "svm" in ranking
    (tmp_path / "new.txt").write_text(f"There is {', '.join(['war'] * 11)}.")
    found = json.loads(run("annotate", tmp_path / "new.txt", "--models", tmp_path / "models"))
    assert [event["start"] for event in found["events"]] == list(range(9, 60, 10))


@pytest.mark.parametrize("learner", ["logistic", "svm", "crf"])
def test_each_learner_can_be_asked_for(write_story, tmp_path, learner):
    for number in range(12):
        gold = write_story(f"gold/{number}.tml").parent
    run("train", gold, "--event-learner", learner, "--no-search", "--out", tmp_path / "models")
    with np.load(tmp_path / "models/event-words.npz") as archive:
        assert bool(json.loads(archive["header"].tobytes())["transitions"]) == (learner == "crf")
    found = annotate(TEXT, models=tmp_path / "models")
    assert [event.text for event in found.events] == ["said", "sell"]


def test_a_folder_neither_trains_nor_scores_what_it_never_marks(write_story, tmp_path):
    gold = write_story().parent
    (tmp_path / "events").mkdir()
    (tmp_path / "events/a.tml").write_text(
        "<TimeML><TEXT>We <EVENT>left</EVENT> yesterday, and may rest now.</TEXT></TimeML>"
    )
    train_models([tmp_path / "events"], tmp_path / "models")
    assert TimeModels.load(tmp_path / "models") == TimeModels.load(SHIPPED)

    def rows(*folders):
        return {row.measure: row for row in evaluate_timeml(folders)}

    assert not any(name.startswith(("time", "links")) for name in rows(tmp_path / "events"))
    alone, together = rows(gold), rows(tmp_path / "events", gold)
    assert (together["time strict"], together["links"]) == (alone["time strict"], alone["links"])
