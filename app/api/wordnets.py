"""The wordnet that a job names."""

from pathlib import Path

from tempocut.common.paths import StrPath
from tempocut.common.progress import step
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import read_wordnet


def open_wordnet(path: StrPath | None) -> Wordnet:
    """Read the wordnet at `path`, or Princeton's 3.0."""
    source = Path(path).expanduser() if path else wordnet30_path()
    with step("Reading the wordnet"):
        return read_wordnet(source)
