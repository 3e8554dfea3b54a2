"""The wordnet that a job names, and the files that it writes."""

import os
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.progress import step
from tempocut.resources.wordnet30 import wordnet30_path
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.reading import read_wordnet

StrPath = str | os.PathLike[str]


def open_wordnet(path: StrPath | None) -> Wordnet:
    """Read the wordnet at `path`, or Princeton's 3.0."""
    source = Path(path).expanduser() if path else wordnet30_path()
    with step("Reading the wordnet"):
        return read_wordnet(source)


def output_path(out: StrPath, *inputs: StrPath | None) -> Path:
    """Refuse, before any slow work, an output that cannot be written or that is an input."""
    path = Path(out).expanduser()
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise InputError(f"cannot write {path}; name a file in a folder that exists")
    if any(source and path.resolve() == Path(source).expanduser().resolve() for source in inputs):
        raise InputError(f"{path} is an input of this job; write to another file")
    return path
