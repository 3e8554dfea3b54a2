"""WN-LMF in the graph: its optional columns, and its ILIs."""

from pathlib import Path

import numpy as np

import tempocut
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import read_state
from tempocut.solver.store.pull import pull_wordnet
from tempocut.wordnet.reading import read_wordnet

TINY = Path(__file__).parents[1] / "lexicon" / "tiny.xml"
ONE_SYNSET = """<?xml version="1.0" encoding="UTF-8"?>
<LexicalResource><Lexicon id="{id}" label="{id}" language="en" email="" license="" version="1">
<LexicalEntry id="{id}-w"><Lemma writtenForm="{word}" partOfSpeech="n"/>
<Sense id="{id}-s" synset="{id}-1"/></LexicalEntry>
<Synset id="{id}-1" ili="i42" partOfSpeech="n"/>
</Lexicon></LexicalResource>"""


def test_missing_values_do_not_misalign_the_pulled_columns(own):
    tempocut.load(TINY, server=own.server)
    with Database(own.server) as database:
        pulled = pull_wordnet(database, read_state(database))
    read = read_wordnet(TINY)
    assert None in read.synsets.ili and any(read.synsets.ili)
    for table in ("synsets", "senses", "relations"):
        np.testing.assert_equal(vars(getattr(pulled, table)), vars(getattr(read, table)))


def test_with_no_sense_keys_a_correction_moves_by_ili(own, tmp_path):
    for name, word in [("old", "morrow"), ("new", "tomorrow")]:
        (tmp_path / f"{name}.xml").write_text(ONE_SYNSET.format(id=name, word=word))
    tempocut.load(tmp_path / "old.xml", server=own.server)
    tempocut.correct("I42", "future", server=own.server)
    assert tempocut.load(tmp_path / "new.xml", replace=True, server=own.server).left_over is None
    assert own.value("MATCH (s:Synset) RETURN [s.id, s.manualLabel]") == ["new-1", "future"]


def test_a_graph_of_an_earlier_release_is_completed_and_keeps_its_edits(own, caplog):
    tempocut.load(TINY, server=own.server)
    own.cypher("MATCH ()-[r:SENSE {form: 'look ahead'}]->() SET r.frames = ['mine']")
    whole = own.dump()
    own.cypher("MATCH ()-[r:AGENT|UNDERGOER]->() DELETE r")
    own.cypher("MATCH ()-[r {form: 'foresee'}]->() REMOVE r.frames, r.pronunciations, r.varieties")
    own.cypher("MATCH (manifest:TempocutManifest) REMOVE manifest.whole")
    assert own.cypher("frames", word="foresees") == []
    assert "run `tempocut load --wordnet FILE`" in caplog.text
    assert tempocut.load(TINY, server=own.server).already_there
    assert own.dump() == whole and len(own.cypher("frames", word="foresees")) == 2
