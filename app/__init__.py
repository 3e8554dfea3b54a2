"""Which way words and texts point in time.

Each name is imported when it is first used, so that a look-up does not wait for spaCy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tempocut.api.annotation import annotate as annotate
    from tempocut.api.building import build as build
    from tempocut.api.correcting import correct as correct
    from tempocut.api.explaining import explain as explain
    from tempocut.api.exporting import export as export
    from tempocut.api.loading import load as load
    from tempocut.api.loading import load_words as load_words
    from tempocut.api.lookup import lookup as lookup
    from tempocut.api.orientation import Orientation as Orientation
    from tempocut.api.orientation import orient as orient
    from tempocut.api.querying import query as query
    from tempocut.api.solving import solve as solve
    from tempocut.common.errors import DatabaseError as DatabaseError
    from tempocut.common.errors import DownloadError as DownloadError
    from tempocut.common.errors import InputError as InputError
    from tempocut.common.errors import TempocutError as TempocutError
    from tempocut.common.labels import Label as Label
    from tempocut.cypher.server import Server as Server
    from tempocut.lexicon.sense import Sense as Sense

_MODULE_OF = {
    "annotate": "api.annotation",
    "build": "api.building",
    "correct": "api.correcting",
    "explain": "api.explaining",
    "export": "api.exporting",
    "load": "api.loading",
    "load_words": "api.loading",
    "lookup": "api.lookup",
    "orient": "api.orientation",
    "Orientation": "api.orientation",
    "query": "api.querying",
    "solve": "api.solving",
    "DatabaseError": "common.errors",
    "DownloadError": "common.errors",
    "InputError": "common.errors",
    "TempocutError": "common.errors",
    "Label": "common.labels",
    "Server": "cypher.server",
    "Sense": "lexicon.sense",
}


def __getattr__(name: str) -> object:
    if name == "solver":
        return import_module(f"{__name__}.solver")
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
    return found


def __dir__() -> list[str]:
    return sorted(_MODULE_OF)
