"""Equivalent problems with a narrower range of capacities, for when one grid cannot hold it."""

import math
import sys

import numpy as np

from tempocut.solver.flow.problem import Flags, Floats, Problem, frozen

# No sum of capacities is this many times the largest, so dividing by it keeps sums finite.
HEADROOM = 2.0**35


def capped(problem: Problem) -> Problem:
    """Lower the edges that no minimum cut could afford, infinite ones included."""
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
    """Keep the undecided vertices. An edge to any other becomes an edge to that one's terminal."""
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
    """Take away what a vertex pays on either side."""
    shared = np.minimum(np.minimum(source, sink), sys.float_info.max)
    return source - shared, sink - shared
