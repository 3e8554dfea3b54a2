"""Standard input and other pipes as files, which can be read twice."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PIPE = "standard input"


@contextmanager
def rereadable(given: Path) -> Iterator[Path]:
    """Yield a copy of a pipe, a device or standard input (`-`), and any other path as it is."""
    is_standard_input = str(given) == "-"
    if not is_standard_input and (given.is_file() or given.is_dir() or not given.exists()):
        yield given
        return
    with tempfile.TemporaryDirectory(prefix="tempocut-") as folder:
        with (copy := Path(folder, PIPE)).open("wb") as out:
            if is_standard_input:
                shutil.copyfileobj(sys.stdin.buffer, out)
            else:
                with given.open("rb") as pipe:
                    shutil.copyfileobj(pipe, out)
        yield copy


def is_piped(path: Path) -> bool:
    """Say whether a file is a copy that `rereadable` made."""
    return path.stem == PIPE and path.parent.name.startswith("tempocut-")


def shown(path: Path) -> str:
    """Name a file for a message. The temporary path of a pipe's copy would mean nothing."""
    return PIPE if is_piped(path) else str(path)
