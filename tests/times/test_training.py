import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tempocut.common.errors import InputError
from tempocut.timeml.annotations import Document, Time
from tempocut.timeml.times import TimeTagger, train_time_models


def annotated(text, extent=None, kind="DATE"):
    if extent is None:
        return Document("d", text)
    start = text.index(extent)
    return Document("d", text, times=[Time("t1", start, start + len(extent), extent, kind, "X")])


def trained(folder, documents):
    train_time_models(documents * 6, folder)
    return TimeTagger(folder)


def test_doubtful_words_follow_the_training_data(tmp_path):
    recent, annual = "A recent poll agrees.", "The annual fair is here."
    for wanted, other, extent in ((recent, annual, "recent"), (annual, recent, "annual")):
        tagger = trained(tmp_path, [annotated(wanted, extent), annotated(other)])
        assert [time.text for time in tagger.find(wanted)] == [extent]
        assert tagger.find(other) == []


def test_the_type_follows_the_training_data(tmp_path):
    cases = {"We run 4 flights a day.": "SET", "She stayed 1 hour, or maybe a day.": "DURATION"}
    cases |= {"Room 5 took a day.": "DURATION"}
    tagger = trained(tmp_path, [annotated(text, "a day", kind) for text, kind in cases.items()])
    assert {text: tagger.find(text)[-1].type for text in cases} == cases


def test_no_training_can_veto_a_plain_expression(tmp_path):
    tagger = trained(tmp_path, [annotated("See you tomorrow at 3 pm.")])
    assert tagger.find("See you tomorrow at 3 pm.", "2021-03-10")[0].value == "2021-03-11T15:00"


@pytest.mark.parametrize("contents", [None, "not json", "[]", '{"format": 0}'])
def test_unusable_models_name_the_mend(tmp_path, contents):
    if contents:
        (tmp_path / "times.json").write_text(contents)
    with pytest.raises(InputError, match="tempocut train"):
        TimeTagger(tmp_path)


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_an_older_releases_models_still_decide(tmp_path, release):
    """Release 0.2.0 wrote these same weights into `format2`."""
    weights = {"words=recent": 0.5, "words=annual": 0.2, "after=fair": -0.3}
    stored = {"format": 1, "extent": weights, "types": {"DURATION+SET": {"before=flights": 1.0}}}
    (tmp_path / "times.json").write_text(json.dumps(stored))
    folder = tmp_path if release == "0.1.0" else Path(__file__).with_name("format2")
    text = "A recent poll, the annual fair. We run 4 flights a day. Room 5 took a day."
    found = [(time.text, time.type) for time in TimeTagger(folder).find(text)]
    assert found == [("recent", "DATE"), ("a day", "SET"), ("a day", "DURATION")]


def test_training_replaces_an_older_releases_models(tmp_path):
    shutil.copy(Path(__file__).with_name("format2") / "times.npz", tmp_path)
    tagger = trained(
        tmp_path, [annotated("A recent poll agrees."), annotated("An annual fair.", "annual")]
    )
    assert tagger.find("A recent poll agrees.") == []


def test_finding_times_imports_no_numpy():
    code = "import sys, tempocut; tempocut.annotate('Due on Friday at 5.', only='times'); "
    assert (
        subprocess.run([sys.executable, "-c", code + "sys.exit('numpy' in sys.modules)"]).returncode
        == 0
    )
