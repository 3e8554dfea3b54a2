import numpy as np
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from typer.testing import CliRunner

from tempocut import InputError, annotate, orient
from tempocut.api.text_models import train_models
from tempocut.cli import app
from tempocut.timeml.learning.adapting import TrainingSet, adapt
from tempocut.timeml.learning.linear import Classifier, Values

THINGS = ["mill", "farm", "ship", "mine", "bank", "shop", "dock", "yard", "mast", "barn"]
# This user counts an open order as future, which the shipped model calls present.
FRAMES = {
    "The order for the {} is open.": "Future",
    "Our order for a new {} is still open.": "future",
    "We sold the {} last year.": "past",
    "The {} is very busy now.": " PRESENT",
}
ROWS = [(frame.format(thing), label) for thing in THINGS for frame, label in FRAMES.items()]


def table(path, rows, header="Text;Label"):
    path.write_text("\n".join([header, *map(";".join, rows)]), "utf-8")
    return path


def test_a_table_teaches_its_own_labels_and_nothing_else_changes(tmp_path):
    path, out = table(tmp_path / "own.csv", [*ROWS, ("No label yet.", "")]), tmp_path / "models"
    result = CliRunner().invoke(app, ["train", "--sentences", str(path), "--out", str(out)])
    _, header, accuracy, *_ = map(str.split, result.stdout.splitlines())
    assert header == ["measure", "before", "after"]
    assert float(accuracy[1]) <= 75 and float(accuracy[2]) == 100
    text = "The order for the crane is open."
    assert [orient(text, models=at).orientation for at in (None, out)] == ["present", "future"]
    assert orient("how to fold a shirt", models=out).orientation == "atemporal"
    ours, shipped = (annotate("We will sell it in May.", models=at) for at in (out, None))
    assert (ours.times, ours.events, ours.links) == (shipped.times, shipped.events, shipped.links)


def test_the_score_after_is_not_that_of_the_rows_learnt(tmp_path):
    labels = np.random.default_rng(0).choice(["past", "future"], len(ROWS))
    rows = [(text, label) for (text, _), label in zip(ROWS, labels, strict=True)]
    accuracy, *_ = train_models([], tmp_path / "out", sentences=table(tmp_path / "a.csv", rows * 5))
    assert accuracy.after < 70


@pytest.mark.parametrize(
    ("rows", "header", "message"),
    [
        (ROWS[:8] * 9, "text;label", "too few rows: 8 different"),
        ([(text, "past") for text, _ in ROWS], "text;label", "second label"),
        ([*ROWS, ("It is so.", "forward")], "text;label", "line 42: 'forward' is not a label"),
        ([(*row, "soon") for row in ROWS], "text;label;date", "line 2: .*soon"),
        (ROWS, "text;class", "no column 'label'"),
    ],
)
def test_a_bad_table_is_named_and_writes_nothing(tmp_path, rows, header, message):
    with pytest.raises(InputError, match=message):
        train_models([], tmp_path / "models", sentences=table(tmp_path / "own.csv", rows, header))
    assert [path.name for path in tmp_path.iterdir()] == ["own.csv"]


def test_there_must_be_something_to_train_on(tmp_path):
    with pytest.raises(InputError, match="no folder of TimeML"):
        train_models([], tmp_path / "models")


def test_adapting_an_empty_model_is_scikit_learns_regression():
    random = np.random.default_rng(0)
    answers = random.integers(3, size=200)
    items = [[f"hint {(answer + (random.random() < 0.3)) % 3}"] for answer in answers]
    values = Values(["size 0"], (answers + random.normal(size=200)).astype(np.float32)[:, None])
    empty = Classifier({"d": ["a", "b", "c"]}, [], np.zeros((1, 3), np.float32), {})
    ours = adapt(empty, TrainingSet(items, values, np.eye(3)[answers]), {"hint": 0.4, "size": 0.4})
    named = DictVectorizer(sparse=False).fit_transform(dict.fromkeys(item, 1) for item in items)
    matrix = np.hstack([named, values.numbers])
    theirs = LogisticRegression(C=0.4, fit_intercept=False).fit(matrix, answers)
    found = ours.predict(items, values=values)["d"].probabilities
    np.testing.assert_allclose(found, theirs.predict_proba(matrix), atol=0.005)
