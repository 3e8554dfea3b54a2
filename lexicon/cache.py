"""Opening a lexicon or foreign words, whose index is built in the cache on first use."""

import hashlib
import os
import sqlite3
import stat
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.folders import cache_folder, home_folder
from tempocut.common.paths import StrPath
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.index_file import INDEX_FORMAT, IndexFile

SHIPPED_LABELS = Path(__file__).with_name("default_labels.npz")

# Writes an index at the given path.
Writer = Callable[[Path], None]

_FILES_KEPT_OPEN = 8
_INDEXES_KEPT = 6
_building = threading.Lock()


def open_lexicon(labels: StrPath | None = None, *, own_senses: bool = False) -> Lexicon:
    """Return the lexicon of the shipped labels, or of an export's current contents.

    With `own_senses`, the shipped one also has the senses that the user has added to a graph.
    """
    if labels is not None:
        return _export_lexicon(*_path_and_identity(labels, "one that `tempocut export` wrote"))
    with suppress(OSError):
        if own_senses and os.access(path := own_senses_index(), os.R_OK):
            return _with_own_senses(*_path_and_identity(path, "another"))
    return _shipped_lexicon()


@lru_cache(1)
def open_index(path: Path) -> Lexicon:
    """Return the lexicon of an index whose file never changes."""
    _path_and_identity(path, "each worker access to it")
    return Lexicon(IndexFile(path), _shipped_lexicon)


def own_senses_index() -> Path:
    """Return the path of the index of a user's own senses. Each load and solve rewrites it."""
    return _own_senses_index(os.environ.get("TEMPOCUT_HOME"))


# Finding the home folder would take longer than a look-up.
@cache
def _own_senses_index(home: str | None) -> Path:
    return home_folder() / f"own-senses-{INDEX_FORMAT}.sqlite"


def open_foreign_words(words: StrPath, encoding: str | None = None) -> IndexFile:
    """Return the index of an Open Multilingual Wordnet file, rebuilt if the file has changed."""
    return _foreign_index(*_path_and_identity(words, "an Open Multilingual Wordnet file"), encoding)


def shipped_index() -> Path:
    """Return the path of the shipped labels' index, which is never evicted from the cache."""
    return _index_path(SHIPPED_LABELS, "labels")


def _path_and_identity(path: StrPath, wanted: str) -> tuple[str, tuple[int, ...]]:
    """Return a file's path, and an identity that changes whenever the file does."""
    # Making a Path would cost more than the look-up itself.
    path = os.path.expanduser(path)  # noqa: PTH111
    try:
        status = os.stat(path)  # noqa: PTH116
    except FileNotFoundError:
        status = None
    if not status or not stat.S_ISREG(status.st_mode):
        raise InputError(f"there is no file {path}; give {wanted}")
    identity = status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return path, identity


@cache
def _shipped_lexicon() -> Lexicon:
    return Lexicon(_shipped_index_file())


@lru_cache(1)
def _with_own_senses(path: str, identity: tuple[int, ...]) -> Lexicon:
    try:
        return Lexicon(_shipped_index_file(), own=IndexFile(Path(path)))
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} is damaged; delete it and run `tempocut solve`") from error


def _shipped_index_file() -> IndexFile:
    def read() -> Writer:
        from tempocut.lexicon.index_writer import write_index
        from tempocut.lexicon.shipped import read_shipped

        wordnet, labelling = read_shipped(SHIPPED_LABELS)
        return lambda index: write_index(index, wordnet, labelling)

    return _open(SHIPPED_LABELS, "labels", read)


@lru_cache(_FILES_KEPT_OPEN)
def _export_lexicon(labels: str, identity: tuple[int, ...]) -> Lexicon:
    def read() -> Writer:
        from tempocut.lexicon.exports.export_reader import read_export
        from tempocut.lexicon.index_writer import write_index

        export = read_export(Path(labels))
        return lambda index: write_index(index, *export)

    return Lexicon(_open(Path(labels), "labels", read), _shipped_lexicon)


@lru_cache(_FILES_KEPT_OPEN)
def _foreign_index(words: str, identity: tuple[int, ...], encoding: str | None) -> IndexFile:
    def read() -> Writer:
        from tempocut.lexicon.index_writer import write_foreign_index
        from tempocut.wordnet.omw import read_tab

        found = read_tab(Path(words), encoding)
        return lambda index: write_foreign_index(index, found)

    return _open(Path(words), "words", read, encoding or "")


def _open(source: Path, kind: str, read: Callable[[], Writer], encoding: str = "") -> IndexFile:
    index = _index_path(source, kind + encoding)
    with suppress(sqlite3.DatabaseError):
        return IndexFile(index)

    from filelock import FileLock

    from tempocut.common.progress import step

    index.parent.mkdir(exist_ok=True)
    with _building, FileLock(index.with_name("building.lock")):
        # Another process may have built it during the wait.
        with suppress(sqlite3.DatabaseError):
            return IndexFile(index)
        write = read()
        if _index_path(source, kind + encoding) != index:
            raise InputError(f"{source} changed while it was being read; try again")
        with step(f"Indexing the {kind} for look-ups (once)"):
            write(index)
        _evict(index.parent)
        return IndexFile(index)


def _index_path(source: Path, read_as: str) -> Path:
    with source.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(read_as.encode())
    return cache_folder() / "lookup" / f"{INDEX_FORMAT}-{digest.hexdigest()[:24]}.sqlite"


def _evict(folder: Path) -> None:
    """Delete the temporary folders of killed builds, and the least recently used indexes."""
    import shutil

    for draft in filter(Path.is_dir, folder.iterdir()):
        shutil.rmtree(draft, ignore_errors=True)
    others = set(folder.glob("*.sqlite")) - {shipped_index()}
    by_last_use = sorted(others, key=lambda index: index.stat().st_atime)
    for index in by_last_use[:-_INDEXES_KEPT]:
        # Windows will not delete an index that some process has open.
        with suppress(OSError):
            index.unlink()
