"""A caller's arrays, checked and brought to the one form that the compiled code takes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tempocut.common.errors import InputError

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
# Unsigned, because Numba tests every signed index for being negative.
Indices = NDArray[np.uint32]
Records = NDArray[Any]

MAX_SIZE = 2**31 - 1


class Problem(NamedTuple):
    """Contiguous, read-only arrays of shapes (n,), (n,), (m, 2) and (m,)."""

    source_capacity: Floats
    sink_capacity: Floats
    edges: NDArray[np.uint64]
    capacity: Floats


def checked(
    source_capacity: ArrayLike, sink_capacity: ArrayLike, edges: ArrayLike, capacity: ArrayLike
) -> Problem:
    """Refuse whatever is not a cut problem, naming the first entry at fault."""
    source = _capacities("source_capacity", source_capacity)
    sink = _capacities("sink_capacity", sink_capacity)
    if len(source) != len(sink):
        raise InputError(
            f"source_capacity has {len(source)} entries and sink_capacity has {len(sink)}; "
            "give one of each for every vertex"
        )
    ends = _edges(edges, len(source))
    weights = _capacities("capacity", capacity)
    if len(ends) != len(weights):
        raise InputError(
            f"edges has {len(ends)} rows and capacity has {len(weights)} entries; "
            "give one capacity for every edge"
        )
    torn = np.isinf(source) & np.isinf(sink)
    if torn.any():
        raise InputError(
            f"vertex {torn.argmax()} has infinite capacity to both the source and the sink; "
            "make one of them finite"
        )
    return frozen(source, sink, ends, weights)


def check_links(problem: Problem, source_side: Flags) -> None:
    """Refuse a problem whose minimum cut severs an infinite edge, as then every cut must."""
    tail_side, head_side = source_side[problem.edges].T
    severed = np.isinf(problem.capacity) & (tail_side != head_side)
    if severed.any():
        raise InputError(
            f"infinite capacities join the source to the sink through edges[{severed.argmax()}]; "
            "make one of them finite"
        )


def frozen(source: Floats, sink: Floats, edges: NDArray[Any], capacity: Floats) -> Problem:
    """Numba compiles anew for each type, layout and writability, so it is shown only one."""
    views: list[NDArray[Any]] = [
        np.require(array, requirements=["C_CONTIGUOUS", "ALIGNED"]).view()
        for array in (source, sink, edges.view(np.uint64), capacity)
    ]
    for view in views:
        view.flags.writeable = False
    return Problem(*views)


def _capacities(name: str, given: ArrayLike) -> Floats:
    values = _numbers(name, given)
    if values.ndim != 1:
        raise InputError(f"{name} has shape {values.shape}; give a one-dimensional array")
    if not values.min(initial=0) >= 0:
        index = np.argmin(values >= 0)
        raise InputError(f"{name}[{index}] is {values[index]}; a capacity must be 0 or more")
    return values.astype(np.float64, copy=False)


def _edges(given: ArrayLike, vertex_count: int) -> NDArray[np.uint64]:
    edges = _numbers("edges", given)
    if edges.shape == (0,):
        edges = edges.reshape(0, 2)
    if edges.shape[1:] != (2,):
        raise InputError(f"edges has shape {edges.shape}; give an array of shape (m, 2)")
    with np.errstate(invalid="ignore"):
        # Seen as unsigned, a negative index is a huge one.
        ends = edges.astype(np.int64, copy=False).view(np.uint64)
    fractional = edges.dtype.kind == "f" and (ends != edges).any()
    if fractional or (ends.size and ends.max() >= vertex_count):
        row = ((ends != edges) | (ends >= vertex_count)).any(axis=1).argmax()
        raise InputError(
            f"edges[{row}] is {edges[row].tolist()}; "
            f"a vertex is a whole number from 0 to n - 1, and n is {vertex_count}"
        )
    return ends


def _numbers(name: str, given: ArrayLike) -> NDArray[Any]:
    try:
        values = np.asarray(given)
        if values.dtype == object:
            values = values.astype(np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} is not an array of numbers: {error}") from error
    if values.dtype.kind not in "biuf":
        raise InputError(f"{name} holds {values.dtype.name} values; give real numbers")
    if values.ndim and len(values) > MAX_SIZE:
        raise InputError(f"{name} has {len(values):,} entries; the limit is {MAX_SIZE:,}")
    return values
