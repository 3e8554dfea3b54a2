"""The minimum cut of an undirected graph between a source and a sink."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.flow.grid import rounded, step_exponent
from tempocut.solver.flow.network import residual_network
from tempocut.solver.flow.problem import Flags, Floats, Records, checked
from tempocut.solver.flow.push_relabel import smallest_source_side
from tempocut.solver.flow.reductions import reduce, unfold


@dataclass(frozen=True, eq=False)
class Cut:
    """Which vertices stay with the source, and the sum of the capacities cut."""

    source_side: Flags
    value: float


def minimum_cut(
    source_capacity: ArrayLike, sink_capacity: ArrayLike, edges: ArrayLike, capacity: ArrayLike
) -> Cut:
    """Find the minimum cut with the smallest source side."""
    problem = checked(source_capacity, sink_capacity, edges, capacity)
    source_side = _solve(*rounded(problem, step_exponent(problem.capacity)))
    return Cut(source_side, _value(*problem, source_side))


def _solve(vertices: Records, edges: Records) -> Flags:
    core, leaves = reduce(vertices, edges)
    network = residual_network(vertices, core)
    source_side: Flags = vertices["pull"] > 0
    source_side[network.members] = smallest_source_side(network)
    unfold(vertices, leaves, source_side)
    return source_side


@compiled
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
        weight = capacity[e]
        value += weight if source_side[edges[e, 0]] != source_side[edges[e, 1]] else 0.0
    return value
