"""Which labels a look-up or a tagger uses: an export's, a user's scheme's, or the shipped ones."""

import time
from functools import lru_cache
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.folders import cache_folder
from tempocut.common.paths import StrPath
from tempocut.common.schemes import TEMPORAL, scheme_name
from tempocut.cypher.address import Server, named_server
from tempocut.lexicon.cache import open_lexicon
from tempocut.lexicon.local_record import local_scheme_path

# Look-ups in a loop ask a user's own server for its last run at most this often.
_CACHE_SECONDS = 5


def labels_file(
    scheme: str, labels: StrPath | None = None, server: Server | None = None
) -> StrPath | None:
    """Return what to give `open_lexicon`: an export, or None for the shipped temporal labels.

    With no `labels`, a user's scheme has those of its last run. The local server need not be
    running for that. Raises `InputError` for an unknown scheme, or an export of another one.
    """
    if scheme == TEMPORAL.name or (name := scheme_name(scheme)) == TEMPORAL.name:
        return labels
    if labels is not None:
        if (held := open_lexicon(labels).scheme.name) != name:
            raise InputError(f"{labels} has the labels of {held}, not of {name}; give another file")
        return labels
    server = server or named_server()
    if server and not getattr(server, "is_local", False):
        return export_of_last_run(name, server, int(time.monotonic() // _CACHE_SECONDS))
    if not (path := local_scheme_path(name)).is_file():
        _export(name, path, server)
    return path


@lru_cache(8)
def export_of_last_run(scheme: str, server: Server, period: int) -> Path:
    """Return a cached export from a user's own server. It is checked whenever `period` changes."""
    from tempocut.api.connection import connect
    from tempocut.cypher.graph_state import require_state
    from tempocut.cypher.stored_schemes import find_scheme

    with connect(server) as database:
        state = require_state(database, labels=True, scheme=find_scheme(database, scheme))
        (found,) = database.read("read_run", scheme=state.scheme, number=state.run)
    folder = cache_folder() / "schemes"
    path = folder / f"{scheme}.{found['run']['time'].to_native():%Y%m%d%H%M%S%f}.tsv"
    if not path.is_file():
        for old in folder.glob(f"{scheme}.*"):
            old.unlink(missing_ok=True)
        _export(scheme, path, server)
    return path


def _export(scheme: str, path: Path, server: Server | None) -> None:
    from tempocut.api.connection import local_server
    from tempocut.api.export import export

    if not (server or local_server().has_database):
        raise InputError(
            f"there is no database, and so no scheme {scheme}; give an export of it as the labels"
        )
    path.parent.mkdir(exist_ok=True)
    export(path, scheme=scheme, server=server)
