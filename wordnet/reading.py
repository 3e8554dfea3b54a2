"""Reading a wordnet in whichever format it comes."""

from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.wndb import read_wndb


def read_wordnet(path: Path) -> Wordnet:
    """Read the wordnet at `path`."""
    if not path.exists():
        raise InputError(f"there is no {path}; name a wordnet's folder, zip or WN-LMF file")
    return read_wndb(path)
