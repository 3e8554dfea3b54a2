"""Reading a wordnet in any format, and reading WordNet 3.0 only once."""

from pathlib import Path
from weakref import WeakValueDictionary

from tempocut.common.errors import InputError
from tempocut.wordnet.lmf.lmf_reader import read_lmf
from tempocut.wordnet.lmf.parser import is_xml
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.wndb.wndb_reader import read_wndb

PRINCETON_CHECKSUM = "4c87f02d6cf63f67cbec166c6f9baa7ef3774b2e00d7044c36e47d1e599a45de"

_in_use: WeakValueDictionary[str, Wordnet] = WeakValueDictionary()


def read_wordnet(path: Path) -> Wordnet:
    """Read the wordnet at `path`: WN-LMF, compressed or not, or WordNet's database files."""
    if not path.exists():
        raise InputError(f"there is no {path}; name a wordnet's folder, zip or WN-LMF file")
    return read_lmf(path) if path.is_file() and is_xml(path) else read_wndb(path)


def princeton(loaded: Wordnet | None = None) -> Wordnet:
    """Return WordNet 3.0. It is read only if it is not `loaded`, and not in memory elsewhere."""
    if loaded and loaded.checksum == PRINCETON_CHECKSUM:
        return loaded
    if (wordnet := _in_use.get(PRINCETON_CHECKSUM)) is None:
        wordnet = _in_use[PRINCETON_CHECKSUM] = read_wndb(wordnet30_path())
    return wordnet
