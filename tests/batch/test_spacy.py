"""The spaCy component in other processes, and saved."""

import datetime as dt
import subprocess
import sys

import spacy

import tempocut.spacy_component  # noqa: F401

SPAWNED = """
import datetime, multiprocessing, spacy, tempocut.spacy_component

if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    nlp = spacy.blank("en")
    nlp.add_pipe("tempocut", config={"date": datetime.date(2021, 3, 10)})
    dated = nlp.make_doc("See you tomorrow.")
    dated._.date = datetime.date(2020, 1, 1)
    for doc in nlp.pipe(["See you tomorrow.", dated], n_process=2, batch_size=1):
        print(doc.spans["times"][0]._.time["value"])
"""


def test_spawned_processes_take_dates(tmp_path):
    (script := tmp_path / "spawned.py").write_text(SPAWNED)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["2021-03-11", "2020-01-02"]


def test_a_pipeline_and_a_dated_document_are_saved(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("tempocut", config={"date": "2021-03-10"})
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    doc = loaded.make_doc("See you tomorrow.")
    doc._.date = dt.datetime(2020, 1, 1, 9)
    copy = spacy.tokens.Doc(loaded.vocab).from_bytes(loaded(doc).to_bytes())
    assert copy._.date == "2020-01-01T09:00:00"
    assert copy.spans["times"][0]._.time["value"] == "2020-01-02"
