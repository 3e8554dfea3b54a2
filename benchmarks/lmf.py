"""Reading a WN-LMF file beside wn: `benchmarks/lmf.py [FILE]`.

With no file it reads the WN-LMF export of WordNet 3.0.
"""

import sys
import tempfile
from pathlib import Path

import wn
from timing import compare

from tempocut.lexicon.cache import SHIPPED_LABELS
from tempocut.lexicon.exports.export_writer import write_export
from tempocut.lexicon.shipped import read_shipped
from tempocut.wordnet.reading import read_wordnet


def add_to_wn(path: Path, scratch: Path) -> None:
    # A new database each time, or wn would skip a lexicon that it has.
    wn.config.data_directory = tempfile.mkdtemp(dir=scratch)
    wn.add(path, progress_handler=None)


def main(scratch: Path) -> None:
    if sys.argv[1:]:
        path = Path(sys.argv[1])
    else:
        path = scratch / "wordnet30.xml.gz"
        write_export(path, *read_shipped(SHIPPED_LABELS))
    compare(
        f"read {path.name}",
        lambda: read_wordnet(path),
        {"wn.add": lambda: add_to_wn(path, scratch)},
        repeats=2,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
