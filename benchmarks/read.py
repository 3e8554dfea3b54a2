"""Reading WordNet 3.0 with its relations, beside NLTK."""

import shutil
import tempfile
from pathlib import Path

from nltk_walk import walk
from timing import compare

from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import read_wordnet

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(wordnet30_path(), scratch, "zip")
        folder = next(Path(scratch).rglob("data.noun")).parent
        peers = {"NLTK": lambda: walk(folder)}
        compare("read WordNet 3.0", lambda: read_wordnet(folder), peers, repeats=3)
