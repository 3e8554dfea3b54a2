"""Finding WordNet's database files in a folder, a zip or a jar."""

import zipfile
import zlib
from importlib.resources.abc import Traversable
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.wordnet.unpacking import require_size

FILE_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_REQUIRED = [f"{kind}.{suffix}" for kind in ("data", "index") for suffix in FILE_SUFFIXES.values()]
_OPTIONAL = [*(f"{suffix}.exc" for suffix in FILE_SUFFIXES.values()), "cntlist.rev", "lexnames"]
# Where WordNet's own archives and NLTK's data folder keep the files.
_USUAL_PLACES = (
    ".",
    "dict",
    "wordnet",
    "wordnet.zip",
    "corpora/wordnet",
    "corpora/wordnet.zip",
)


def read_database_files(path: Path) -> dict[str, bytes]:
    """Return the contents of the database files at `path`, by file name."""
    for place in (path / usual for usual in _USUAL_PLACES):
        if (place / "data.noun").is_file():
            files = filter(Path.is_file, place.iterdir())
            return _read(path, place, {file.name: file.stat().st_size for file in files})
        if place.is_file():
            return _read_archive(place)
    raise InputError(f"{path} holds no wordnet: name the folder or zip that has data.noun in it")


def _read_archive(path: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            found = [m.filename for m in members if Path(m.filename).name == "data.noun"]
            if len(found) != 1:
                raise InputError(f"{path} must hold one data.noun, and holds {len(found)}")
            folder = found[0].removesuffix("data.noun")
            sizes = {m.filename.removeprefix(folder): m.file_size for m in members}
            return _read(path, zipfile.Path(archive, folder), sizes)
    # A password or an unknown compression method raises RuntimeError.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(
            f"{path} is not a complete zip ({error}); name a wordnet's folder, zip or WN-LMF file"
        ) from error


def _read(path: Path, folder: Traversable, sizes: dict[str, int]) -> dict[str, bytes]:
    if missing := [name for name in _REQUIRED if name not in sizes]:
        raise InputError(f"{path} lacks {', '.join(missing)}; copy the whole wordnet again")
    present = [name for name in _REQUIRED + _OPTIONAL if name in sizes]
    require_size(path, sum(sizes[name] for name in present))
    contents = {}
    for name in present:
        with folder.joinpath(name).open("rb") as file:
            # A zip may hold more than it says.
            read = file.read(sizes[name] + 1)
        contents[name] = read.replace(b"\r\n", b"\n") if b"\r" in read else read
    return contents
