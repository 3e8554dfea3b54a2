"""Push-relabel (Goldberg and Tarjan 1988), in waves from the highest label down.

The terminals are implicit: a node starts with its pull as its excess, and a negative excess is a
deficit, which takes flow as the sink would. A label is a lower bound on the number of residual arcs
from a node to a deficit. The number of nodes stands for "no such path", and also ends each list.
"""

import numpy as np

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.flow.network import Network
from tempocut.solver.flow.problem import Flags, Indices, Integers, Records

# The work of a relabel beyond scanning its arcs, counted in arcs.
RELABEL_COST = 4


def smallest_source_side(network: Network) -> Flags:
    """Flag the nodes that are on the source side of every minimum cut. Uses the network up."""
    # Edges are undirected, so flow may start at either terminal; the weaker has less to move.
    from_source = network.pull.sum() <= 0
    excess = network.pull if from_source else -network.pull
    reaches_deficit = _maximum_preflow(network.first, network.arcs, excess)
    if not from_source:
        return reaches_deficit
    reached = excess > 0
    _spread(network.first, network.arcs, reached, np.empty(len(excess) + 1, np.uint32))
    return reached


def _maximum_preflow(first: Indices, arcs: Records, excess: Integers) -> Flags:
    """Move excess until none can reach a deficit, and flag the nodes that still can."""
    size = len(excess)
    label, current, queue, next_active, first_active = np.empty((5, size + 1), np.uint32)
    while True:
        labelled = _global_relabel(first, arcs, excess, label, queue)
        # Let the labels go stale for about as long as it takes to renew them.
        budget = 1 + size // 8 + labelled * len(arcs) // (2 * size + 1)
        first_active.fill(size)
        highest = _activate(
            first, excess, label, current, next_active, first_active, queue[:labelled]
        )
        if not highest:
            return label[:size] < size
        _discharge(first, arcs, excess, label, current, next_active, first_active, highest, budget)


@compiled
def _global_relabel(
    first: Indices, arcs: Records, excess: Integers, label: Indices, queue: Indices
) -> int:
    """Make every label exact, and queue the nodes that have a path to a deficit but no deficit."""
    size = len(excess)
    others = 0
    for v in range(size):
        label[v] = 0 if excess[v] < 0 else size
        queue[others] = v
        others += excess[v] >= 0
    # Most nodes have a deficit, so the first layer is quicker found from the other end.
    labelled = 0
    for i in range(others):
        v = queue[i]
        for a in range(first[v], first[v + 1]):
            if (label[arcs[a].head] == 0) & (arcs[a].residual > 0):
                label[v] = 1
                queue[labelled] = v
                labelled += 1
                break
    scanned = 0
    while scanned < labelled:
        v = queue[scanned]
        scanned += 1
        for a in range(first[v], first[v + 1]):
            w = arcs[a].head
            if label[w] == size and arcs[arcs[a].reverse].residual > 0:
                label[w] = label[v] + 1
                queue[labelled] = w
                labelled += 1
    return labelled


@compiled
def _activate(
    first: Indices,
    excess: Integers,
    label: Indices,
    current: Indices,
    next_active: Indices,
    first_active: Indices,
    labelled: Indices,
) -> int:
    """List the nodes with excess by label, and return the highest such label."""
    highest = 0
    for v in labelled:
        current[v] = first[v]
        if excess[v] > 0:
            highest = label[v]
            next_active[v], first_active[highest] = first_active[highest], v
    return highest


@compiled
def _discharge(
    first: Indices,
    arcs: Records,
    excess: Integers,
    label: Indices,
    current: Indices,
    next_active: Indices,
    first_active: Indices,
    highest: int,
    budget: int,
) -> None:
    """Discharge active nodes until none is left or the budget of work is spent.

    A relabelled node waits for the next wave, so excess that is trapped cannot hold up the rest.
    """
    size = len(excess)

    def activate(v: int) -> None:
        next_active[v], first_active[label[v]] = first_active[label[v]], v

    def push(v: int, a: int) -> None:
        arc = arcs[a]
        w, amount = arc.head, min(excess[v], arc.residual)
        arc.residual -= amount
        arcs[arc.reverse].residual += amount
        excess[v] -= amount
        excess[w] += amount
        if 0 < excess[w] <= amount:
            if label[w] == 0:
                label[w], current[w] = 1, first[w]
            activate(w)

    def relabel(v: int) -> None:
        lowest = size - 1
        for a in range(first[v], first[v + 1]):
            neighbour = label[arcs[a].head]
            lowest = min(lowest, neighbour if arcs[a].residual > 0 else size)
        label[v], current[v] = lowest + 1, first[v]

    level, next_wave = highest, 0
    while level and budget > 0:
        budget -= 1
        v = first_active[level]
        if v == size:
            level -= 1
            if not level:
                level, next_wave = next_wave, 0
            continue
        first_active[level] = next_active[v]
        for a in range(current[v], first[v + 1]):
            if (arcs[a].residual > 0) & (label[arcs[a].head] < level):
                push(v, a)
                if excess[v] == 0:
                    current[v] = a
                    break
        else:
            relabel(v)
            budget -= RELABEL_COST + first[v + 1] - first[v]
            if label[v] < size:
                activate(v)
                next_wave = max(next_wave, label[v])


@compiled
def _spread(first: Indices, arcs: Records, reached: Flags, stack: Indices) -> None:
    """Flag every node that residual arcs lead to from a flagged one."""
    height = 0
    for v in range(len(reached)):
        stack[height] = v
        height += reached[v]
    while height:
        height -= 1
        v = stack[height]
        for a in range(first[v], first[v + 1]):
            w = arcs[a].head
            if arcs[a].residual > 0 and not reached[w]:
                reached[w] = True
                stack[height] = w
                height += 1
