"""Recognising a source of texts, even through another path or after it was moved."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from tempocut.cypher.job import Job
from tempocut.loader.texts.layout import checksum_of, short_hash

STANDARD_INPUT = "standard input"


@dataclass(frozen=True)
class KnownSource:
    """A `:TempocutSource`. Keys are made from `origin`, its first name, which never changes."""

    origin: str
    name: str
    path: str = ""
    checksum: str = ""


class SourceRegister:
    """The sources that one job has read from."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._known = {STANDARD_INPUT: KnownSource(STANDARD_INPUT, STANDARD_INPUT)}
        self.former_names: dict[str, str] = {}

    def __getitem__(self, name: str) -> KnownSource:
        return self._known[name]

    def register(self, names: Iterable[str]) -> None:
        """Find each source in the graph, or put it there. A file's name is its real path."""
        files = [name for name in dict.fromkeys(names) if name not in self._known]
        if not files:
            return
        fresh = list(map(_describe, files))
        checksums = list({source.checksum for source in fresh})
        rows = self._job.database.read("find_sources", names=files, checksums=checksums)
        stored = [KnownSource(**row) for row in rows]
        by_name, origins = {old.name: old for old in stored}, {old.origin for old in stored}
        by_checksum = defaultdict(list)
        for old in stored:
            by_checksum[old.checksum].append(old)
        for source in fresh:
            same = by_checksum[source.checksum]
            if named := by_name.get(source.name):
                known = replace(source, origin=named.origin)
            elif linked := next((old for old in same if _is_same_file(old, source)), None):
                known = linked
            elif moved := next((old for old in same if not Path(old.path).exists()), None):
                same.remove(moved)
                self.former_names[source.name] = moved.name
                known = replace(source, origin=moved.origin)
            elif source.origin in origins:
                # The file that first had this name was moved away.
                known = replace(source, origin=short_hash(source.name, source.checksum))
            else:
                known = source
            if Path(source.path).stat().st_nlink > 1:
                same.append(known)
            self._known[source.name] = known
        self._job.write_columns(
            "write_sources", {"source": [asdict(self._known[n]) for n in files]}
        )


def _describe(name: str) -> KnownSource:
    # A workbook's name may end in a sheet's, as in `posts.xlsx#March`.
    path = Path(name)
    while "#" in path.name and not path.is_file():
        path = path.with_name(path.name.rpartition("#")[0])
    with path.open("rb") as file:
        contents = hashlib.file_digest(file, "sha256").hexdigest()
    return KnownSource(name, name, str(path), checksum_of(contents, name.removeprefix(str(path))))


def _is_same_file(first: KnownSource, second: KnownSource) -> bool:
    try:
        return Path(first.path).samefile(second.path)
    except OSError:
        return False
