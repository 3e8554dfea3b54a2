"""Writes that leave either the old contents or the whole of the new."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tempocut.common.errors import InputError


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a path to make a file or folder at; it becomes `target` if the block succeeds."""
    target = target.resolve()
    if not target.parent.is_dir():
        raise InputError(f"cannot write {target}: there is no folder {target.parent}")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tempocut-") as scratch:
        draft = Path(scratch, target.name)
        yield draft
        if target.is_file():
            shutil.copymode(target, draft)
        elif target.exists() and not draft.is_dir():
            raise InputError(f"cannot write {target}: it is not a plain file")
        draft.replace(target)
