"""Rounding capacities to integers: whole steps of a grid whose step is a power of two.

If the capacities span too wide a range for one grid, `capped` and `restricted` give equivalent
problems with a narrower range.
"""

import math
import sys
from typing import NamedTuple

import numpy as np

from tempocut.solver.flow.compiled import compiled, compiled_sums
from tempocut.solver.flow.problem import Flags, Floats, Problem, Records, frozen

VERTEX = np.dtype(
    [
        ("pull", np.int64),  # source capacity less sink capacity
        ("weight", np.int64),  # the sum of its edges' capacities
        ("degree", np.uint32),
        ("neighbours", np.uint32),  # the XOR of their indices, so a leaf's one neighbour
    ]
)
EDGE = np.dtype([("tail", np.uint32), ("head", np.uint32), ("capacity", np.int64)])

# All the edges together come to at most 2**EDGE_BITS steps.
EDGE_BITS = 60
# A pull this strong outweighs every edge, so a stronger one would change nothing.
MAX_PULL = 2.0 ** (EDGE_BITS + 1)
# A grid is fine enough if the harmonic mean of the pulls and edges is 2**FINE_BITS steps or more.
FINE_BITS = 24
# No sum of capacities is this many times the largest, so dividing by it keeps sums finite.
HEADROOM = 2.0**35


class Grid(NamedTuple):
    """Its step is 2 ** `exponent`. `fine` means that small capacities survive rounding too."""

    exponent: int
    fine: bool


def choose_grid(problem: Problem) -> Grid:
    """Return the finest grid on which no flow overflows. An infinite edge makes it not `fine`."""
    largest, mean = _extent(problem.source_capacity, problem.sink_capacity, problem.capacity)
    bits = math.frexp(max(largest, math.ulp(0)))[1] + len(problem.capacity).bit_length()
    exponent = bits - EDGE_BITS
    return Grid(exponent, largest < math.inf and mean >= math.ldexp(1, exponent + FINE_BITS))


def rounded(problem: Problem, exponent: int) -> tuple[Records, Records]:
    """Return the problem as VERTEX and EDGE records, without loops or edges of zero capacity."""
    vertices = np.empty(len(problem.source_capacity), VERTEX)
    edges = np.empty(len(problem.edges), EDGE)
    # Two factors, because their product can be beyond the range of a float.
    half = exponent // 2
    scale = (2.0**-half, 2.0 ** (half - exponent))
    return vertices, edges[: _round(*problem, scale, vertices, edges)]


@compiled_sums
def _extent(source: Floats, sink: Floats, capacity: Floats) -> tuple[float, float]:
    """Return the largest edge, and the harmonic mean of the pulls and edges that are not 0."""
    count, reciprocals = 0, 0.0
    for v in range(len(source)):
        pull = abs(source[v] - sink[v])
        count += pull > 0
        reciprocals += 1 / pull if pull > 0 else 0.0
    # Non-negative floats sort as their bit patterns do, and integer comparisons can be vectorised.
    bits, largest = capacity.view(np.int64), 0
    for e in range(len(capacity)):
        count += capacity[e] > 0
        reciprocals += 1 / capacity[e] if capacity[e] > 0 else 0.0
        largest = max(largest, bits[e])
    return np.int64(largest).view(np.float64), count / reciprocals if reciprocals else math.inf


@compiled
def _round(
    source_capacity: Floats,
    sink_capacity: Floats,
    ends: Records,
    capacity: Floats,
    scale: tuple[float, float],
    vertices: Records,
    edges: Records,
) -> int:
    for v in range(len(vertices)):
        source = source_capacity[v] * scale[0] * scale[1]
        sink = sink_capacity[v] * scale[0] * scale[1]
        if source + sink < MAX_PULL:
            pull = np.int64(np.rint(source)) - np.int64(np.rint(sink))
        else:
            difference = (source_capacity[v] - sink_capacity[v]) * scale[0] * scale[1]
            pull = np.int64(np.rint(min(max(difference, -MAX_PULL), MAX_PULL)))
        vertex = vertices[v]
        vertex.pull, vertex.weight, vertex.degree, vertex.neighbours = pull, 0, 0, 0
    count = 0
    for e in range(len(ends)):
        u, v = ends[e, 0], ends[e, 1]
        steps = np.int64(np.rint(capacity[e] * scale[0] * scale[1]))
        if u == v or steps == 0:
            continue
        edge = edges[np.uint32(count)]
        edge.tail, edge.head, edge.capacity = u, v, steps
        count += 1
        for end, other in ((u, v), (v, u)):
            vertex = vertices[end]
            vertex.weight += steps
            vertex.degree += 1
            vertex.neighbours ^= other
    return count


def capped(problem: Problem) -> Problem:
    """Cap the edges that are too large to be in any minimum cut, including infinite ones."""
    parts = [
        *_netted(problem.source_capacity, problem.sink_capacity),
        np.where(problem.edges[:, 0] == problem.edges[:, 1], 0, problem.capacity),
    ]
    finite = np.concatenate([part[np.isfinite(part)] for part in parts])
    unit = HEADROOM if finite.max(initial=0) > sys.float_info.max / HEADROOM else 1
    source, sink, capacity = (part / unit for part in parts)
    # Each of the three is at least the value of some cut, if any cut is finite.
    affordable = min(source.sum(), sink.sum(), (finite / unit).sum())
    ceiling = max(2 * affordable, math.ulp(0))
    return frozen(source, sink, problem.edges, np.minimum(capacity, ceiling))


def restricted(problem: Problem, source_side: Flags, undecided: Flags) -> Problem:
    """Keep the undecided vertices. An edge to a decided one becomes an edge to its terminal."""
    ends = problem.edges.view(np.int64)
    size = len(undecided)

    def tie_to(side: Flags) -> Floats:
        weights = np.where(side[ends[:, ::-1]], problem.capacity[:, np.newaxis], 0)
        return np.bincount(ends.ravel(), weights.ravel(), size)[undecided].astype(np.float64)

    source, sink = _netted(tie_to(source_side), tie_to(~source_side & ~undecided))
    source += problem.source_capacity[undecided]
    sink += problem.sink_capacity[undecided]
    inner = undecided[ends].all(axis=1)
    renumbered = np.cumsum(undecided) - 1
    return frozen(source, sink, renumbered[ends[inner]], problem.capacity[inner])


def _netted(source: Floats, sink: Floats) -> tuple[Floats, Floats]:
    """Subtract the part of a vertex's terminal capacities that is cut whichever side it is on."""
    shared = np.minimum(np.minimum(source, sink), sys.float_info.max)
    return source - shared, sink - shared
