"""The minimum cut of an undirected graph between a source and a sink."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from tempocut.solver.flow.compiled import compiled_sums
from tempocut.solver.flow.fixed_point import capped, choose_grid, restricted, rounded
from tempocut.solver.flow.problem import (
    Flags,
    Floats,
    Integers,
    Problem,
    Records,
    check_infinite_edges,
    checked,
)
from tempocut.solver.flow.push_relabel import residual_network, smallest_source_side
from tempocut.solver.flow.reductions import reduce, unfold


@dataclass(frozen=True, eq=False)
class MinimumCut:
    """Which vertices stay with the source, and the sum of the capacities cut."""

    source_side: Flags
    value: float


def minimum_cut(
    source_capacity: ArrayLike, sink_capacity: ArrayLike, edges: ArrayLike, capacity: ArrayLike
) -> MinimumCut:
    """Find the minimum cut, breaking ties in favour of the smallest source side.

    Vertex v is joined to the source by `source_capacity[v]` and to the sink by `sink_capacity[v]`,
    both of shape (n,). `edges`, of shape (m, 2), are undirected and have `capacity`, of shape (m,).
    An infinite capacity is never cut. Raises InputError for bad arrays, or if no cut is finite.

    >>> cut = minimum_cut([3, 0, 0], [0, 0, 3], [[0, 1], [1, 2]], [2, 1])
    >>> cut.source_side.tolist(), cut.value
    ([True, True, False], 1.0)
    """
    problem = checked(source_capacity, sink_capacity, edges, capacity)
    exponent, fine = choose_grid(problem)
    if fine:
        source_side = _solve(*rounded(problem, exponent))
    else:
        source_side = _solve_on_finer_grids(problem)
        check_infinite_edges(problem, source_side)
    return MinimumCut(source_side, _value(*problem, source_side))


def _solve_on_finer_grids(problem: Problem) -> Flags:
    """Decide the vertices that rounding cannot affect, then solve the rest on a finer grid.

    A vertex's pull is its source capacity less its sink capacity, and raising pulls can only
    enlarge the source side. So solving with every pull lowered by its largest possible rounding
    error, and again with it raised, brackets the true source side.
    """
    source_side = np.zeros(len(problem.source_capacity), np.bool_)
    unplaced = np.arange(len(source_side))
    last_exponent = math.inf
    while True:
        problem = capped(problem)
        exponent, fine = choose_grid(problem)
        if fine or exponent >= last_exponent:
            source_side[unplaced] = _solve(*rounded(problem, exponent))
            return source_side
        error = 1 + np.bincount(problem.edges.view(np.int64).ravel(), minlength=len(unplaced))
        surely, possibly = (_solve_shifted(problem, exponent, shift) for shift in (-error, error))
        source_side[unplaced[surely]] = True
        undecided = possibly & ~surely
        problem, unplaced = restricted(problem, surely, undecided), unplaced[undecided]
        last_exponent = exponent


def _solve_shifted(problem: Problem, exponent: int, shift: Integers) -> Flags:
    vertices, edges = rounded(problem, exponent)
    vertices["pull"] += shift
    return _solve(vertices, edges)


def _solve(vertices: Records, edges: Records) -> Flags:
    members, core, leaves = reduce(vertices, edges)
    core_side, _ = smallest_source_side(*residual_network(vertices, members, core))
    return unfold(vertices, leaves, members, core_side)


@compiled_sums
def _value(
    source_capacity: Floats,
    sink_capacity: Floats,
    edges: Records,
    capacity: Floats,
    source_side: Flags,
) -> float:
    value = 0.0
    for v in range(len(source_side)):
        source, sink = source_capacity[v], sink_capacity[v]
        value += sink if source_side[v] else source
    for e in range(len(edges)):
        if source_side[edges[e, 0]] != source_side[edges[e, 1]]:
            value += capacity[e]
    return value
