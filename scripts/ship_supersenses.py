"""Remake the shipped table of word classes from WordNet 3.0.

uv run scripts/ship_supersenses.py timeml/events/supersenses.tsv.gz
"""

import gzip
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import read_wordnet

_CREDIT = "# Derived from WordNet 3.0, copyright 2006 by Princeton University, under its licence."
_EVENT_FILES = ("noun.act", "noun.event", "noun.process", "noun.phenomenon")
_GRADES = 4


def table_rows(wordnet: Wordnet) -> Iterator[str]:
    """Yield a row for each class: N or V, lexicographer file, likeness to an event, lemmas.

    The file is that of the commonest sense. A noun's likeness is the share of its uses that name
    events, from 0 to 4, with a `v` if it is also a verb.
    """
    senses, synsets = wordnet.senses, wordnet.synsets
    uses = defaultdict(list)
    columns = senses.lemma, senses.synset.tolist(), senses.rank.tolist(), senses.count.tolist()
    for lemma, synset, rank, count in zip(*columns, strict=True):
        if synsets.pos[synset] in "nv" and lemma.isalpha():
            uses[synsets.pos[synset], lemma].append(
                (rank, count + 1, synsets.lexfile[synset] or "")
            )
    classes = defaultdict(list)
    for (pos, lemma), found in sorted(uses.items()):
        likeness = ""
        if pos == "n":
            as_event = sum(count for _, count, lexfile in found if lexfile in _EVENT_FILES)
            grade = math.ceil(_GRADES * as_event / sum(count for _, count, _ in found))
            likeness = f"{grade}{'v' if ('v', lemma) in uses else ''}"
        classes[pos.upper(), min(found)[2], likeness].append(lemma)
    for names, lemmas in sorted(classes.items()):
        yield "\t".join((*names, " ".join(lemmas)))


if __name__ == "__main__":
    rows = (_CREDIT, *table_rows(read_wordnet(wordnet30_path())), "")
    Path(sys.argv[1]).write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))
