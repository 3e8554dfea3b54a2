"""Remake the linear orientation model on top of the encoder, which takes a minute.

uv run scripts/fit_orientation.py TimeBank AQUAINT silver ewt-sentences.tsv nltk_data
"""

import random
import sys
from pathlib import Path

from tempocut.timeml.orientation import labelled
from tempocut.timeml.orientation.orienter import MODEL, SHIPPED
from tempocut.timeml.orientation.public_texts import read_public_texts
from tempocut.timeml.orientation.training import fit_stage

if __name__ == "__main__":
    random.seed(0)
    public = read_public_texts(map(Path, sys.argv[1:]))
    sentences, fragments = (
        list(map(labelled.randomly_undated, labelled.real_sentences(part, public)))
        for part in ("calibration", "fragments")
    )
    sentences += filter(labelled.is_reserved_for_linear_stage, labelled.written_texts())
    fit_stage(sentences, fragments).save(SHIPPED, MODEL)
