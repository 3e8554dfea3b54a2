"""From a graph of synsets to labels, by minimum cuts."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tempocut.solver.flow.cut import MinimumCut, minimum_cut

__all__ = ["MinimumCut", "minimum_cut"]


def __getattr__(name: str) -> object:
    # Numba is slow to load, so it waits until a cut is asked for.
    if name in __all__:
        return getattr(import_module("tempocut.solver.flow.cut"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
