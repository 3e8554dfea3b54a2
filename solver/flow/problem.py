"""Validating a caller's arrays, and converting them to the types that the compiled code takes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tempocut.common.errors import InputError
from tempocut.solver.flow.compiled import compiled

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
    """Return the arrays as a `Problem`, or raise InputError naming the first invalid entry."""
    source = _capacities("source_capacity", source_capacity)
    sink = _capacities("sink_capacity", sink_capacity)
    if len(source) != len(sink):
        raise InputError(
            f"source_capacity has {len(source)} entries and sink_capacity has {len(sink)}; "
            "give one of each for every vertex"
        )
    pairs = _pairs(edges)
    weights = _capacities("capacity", capacity)
    if len(pairs) != len(weights):
        raise InputError(
            f"edges has {len(pairs)} rows and capacity has {len(weights)} entries; "
            "give one capacity for every edge"
        )
    problem = frozen(source, sink, _as_indices(pairs), weights)
    if not _is_valid(*problem[:2], problem.edges.ravel(), problem.capacity):
        raise InputError(_first_fault(problem, pairs))
    return problem


def check_infinite_edges(problem: Problem, source_side: Flags) -> None:
    """Raise InputError if the minimum cut has an infinite edge, which means no cut is finite."""
    tail_side, head_side = source_side[problem.edges].T
    severed = np.isinf(problem.capacity) & (tail_side != head_side)
    if severed.any():
        raise InputError(
            f"infinite capacities join the source to the sink through edges[{severed.argmax()}]; "
            "make one of them finite"
        )


def frozen(source: Floats, sink: Floats, edges: NDArray[Any], capacity: Floats) -> Problem:
    """Make the arrays contiguous and read-only, since Numba recompiles for each kind of array."""
    views: list[NDArray[Any]] = []
    for array in (source, sink, edges.view(np.uint64), capacity):
        views.append(np.ascontiguousarray(array).view())
        views[-1].setflags(write=False)
    return Problem(*views)


@compiled
def _is_valid(source: Floats, sink: Floats, ends: Records, capacity: Floats) -> bool:
    faults = 0
    for v in range(len(source)):
        signed = (source[v] >= 0) & (sink[v] >= 0)
        faults += (not signed) | ((source[v] == np.inf) & (sink[v] == np.inf))
    for e in range(len(capacity)):
        faults += not capacity[e] >= 0
    for i in range(len(ends)):
        faults += ends[i] >= np.uint64(len(source))
    return faults == 0


def _first_fault(problem: Problem, pairs: NDArray[Any]) -> str:
    for name in ("source_capacity", "sink_capacity", "capacity"):
        values = getattr(problem, name)
        if not (values >= 0).all():
            index = np.argmin(values >= 0)
            return f"{name}[{index}] is {values[index]:g}; a capacity must be 0 or more"
    size = len(problem.source_capacity)
    if (outside := (problem.edges >= size).any(axis=1)).any():
        return (
            f"edges[{outside.argmax()}] is {pairs[outside.argmax()].tolist()}; "
            f"a vertex is a whole number from 0 to n - 1, and n is {size}"
        )
    torn = np.isinf(problem.source_capacity) & np.isinf(problem.sink_capacity)
    return (
        f"vertex {torn.argmax()} has infinite capacity to both the source and the sink; "
        "make one of them finite"
    )


def _capacities(name: str, given: ArrayLike) -> Floats:
    values = _numbers(name, given)
    if values.ndim != 1:
        raise InputError(f"{name} has shape {values.shape}; give a one-dimensional array")
    return values.astype(np.float64, copy=False)


def _pairs(given: ArrayLike) -> NDArray[Any]:
    edges = _numbers("edges", given)
    if edges.shape == (0,):
        edges = edges.reshape(0, 2)
    if edges.shape[1:] != (2,):
        raise InputError(f"edges has shape {edges.shape}; give an array of shape (m, 2)")
    return edges


def _as_indices(pairs: NDArray[Any]) -> Integers:
    """Convert to integers. A fraction becomes -1, which fails the later, unsigned range check."""
    if pairs.dtype.kind == "f":
        pairs = np.where(
            (np.floor(pairs) == pairs) & (np.abs(pairs) < np.float64(MAX_SIZE)), pairs, -1
        )
    return pairs.astype(np.int64, copy=False)


def _numbers(name: str, given: ArrayLike) -> NDArray[Any]:
    try:
        values = np.asarray(given)
        if values.dtype.kind == "O":
            values = values.astype(np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} is not an array of numbers: {error}") from error
    if values.dtype.kind not in "biuf":
        raise InputError(f"{name} holds {values.dtype.name} values; give real numbers")
    if values.ndim and len(values) > MAX_SIZE:
        raise InputError(f"{name} has {len(values):,} entries; the limit is {MAX_SIZE:,}")
    return values
