"""Push-relabel."""

import numpy as np
from numpy.typing import NDArray

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.flow.network import Network
from tempocut.solver.flow.problem import Flags, Indices, Records

Integers = NDArray[np.int64]


def smallest_source_side(network: Network) -> Flags:
    """Which nodes are on the source side of every minimum cut."""
    size = len(network.pull)
    excess = -network.pull
    label, current, queue = (np.empty(size + 1, np.uint32) for _ in range(3))
    while True:
        reached = _global_relabel(network.first, network.arcs, excess, label, queue)
        if not _sweep(network.first, network.arcs, excess, label, current, queue[:reached]):
            return label[:size] < size


@compiled
def _global_relabel(
    first: Indices, arcs: Records, excess: Integers, label: Indices, queue: Indices
) -> int:
    size = len(excess)
    reached = 0
    for v in range(size):
        label[v] = 0 if excess[v] < 0 else size
        queue[reached] = v
        reached += excess[v] < 0
    done = 0
    while done < reached:
        v = queue[done]
        done += 1
        for a in range(first[v], first[v + 1]):
            w = arcs[a].head
            if label[w] == size and arcs[arcs[a].reverse].residual > 0:
                label[w] = label[v] + 1
                queue[reached] = w
                reached += 1
    return reached


@compiled
def _sweep(
    first: Indices,
    arcs: Records,
    excess: Integers,
    label: Indices,
    current: Indices,
    queue: Indices,
) -> bool:
    moved = False
    for i in range(len(queue) - 1, -1, -1):
        v = queue[i]
        for a in range(first[v], first[v + 1]):
            if excess[v] <= 0:
                break
            arc = arcs[a]
            if arc.residual > 0 and label[arc.head] < label[v]:
                amount = min(excess[v], arc.residual)
                arc.residual -= amount
                arcs[arc.reverse].residual += amount
                excess[v] -= amount
                excess[arc.head] += amount
                moved = True
    return moved
