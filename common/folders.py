"""Where tempocut keeps its files."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """Return the folder of the local database and results, which `TEMPOCUT_HOME` moves."""
    return _folder(os.environ.get("TEMPOCUT_HOME") or platformdirs.user_data_dir("tempocut"))


def cache_folder() -> Path:
    """Return the folder of downloads and indexes, which `TEMPOCUT_CACHE` moves."""
    return _folder(os.environ.get("TEMPOCUT_CACHE") or platformdirs.user_cache_dir("tempocut"))


def _folder(name: str) -> Path:
    folder = Path(name).expanduser().resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
