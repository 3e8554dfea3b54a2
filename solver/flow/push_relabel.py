"""Push-relabel (Goldberg and Tarjan 1988), in waves from the highest label down.

The terminals are implicit: a node starts with its pull as its excess, and a negative excess is a
deficit, which takes flow as the sink would. A label is a lower bound on the number of residual arcs
from a node to a deficit. The number of nodes stands for "no such path", and also ends each list.
"""

from typing import Any, NamedTuple

import numpy as np

from tempocut.solver.flow.compiled import compiled, inlined
from tempocut.solver.flow.problem import Flags, Indices, Integers, Records

# Above every label.
NO_PATH = 2**31 - 1
# The fixed cost of a relabel, in units of one scanned arc.
RELABEL_COST = 4
# The most sweeps before the first global relabel, and the most relabels of a node in one sweep.
SWEEPS, RELABELS_PER_SWEEP = 6, 4
# Sweeping continues only while at least one node in this many loses all its excess.
SWEEP_PATIENCE = 12

ARC = np.dtype([("head", np.uint32), ("reverse", np.uint32), ("residual", np.int64)])


class Network(NamedTuple):
    """Node i is the i-th member, and its arcs are `arcs[first[i]:first[i + 1]]`."""

    first: Indices
    arcs: Records
    pull: Integers


class Preflow(NamedTuple):
    """The network, and each node's excess, label and current arc.

    `feeder[a]` is the head of arc a if the reverse arc has residual capacity, else the node count.
    It lets the global relabel search backwards without reading the much larger `arcs`.
    """

    first: Indices
    arcs: Records
    feeder: Indices
    excess: Integers
    label: Indices
    current: Indices


def residual_network(vertices: Records, members: Indices, edges: Records) -> Network:
    """Number the members, and give every edge an arc each way."""
    size = len(members)
    network = Network(
        np.empty(size + 1, np.uint32), np.empty(2 * len(edges), ARC), np.empty(size, np.int64)
    )
    _add_arcs(vertices, members, edges, np.empty(len(vertices), np.uint32), *network)
    return network


@compiled
def _add_arcs(
    vertices: Records,
    members: Indices,
    edges: Records,
    node: Indices,
    first: Indices,
    arcs: Records,
    pull: Integers,
) -> None:
    first[0] = start = 0
    for i, v in enumerate(members):
        # first[i + 1] starts at node i's first arc, and ends past its last.
        node[v], pull[i], first[i + 1] = i, vertices[v].pull, start
        start += vertices[v].degree
    free = first[1:]
    for edge in edges:
        u, v = node[edge.tail], node[edge.head]
        out, back = free[u], free[v]
        free[u], free[v] = out + 1, back + 1
        arcs[out].head, arcs[out].reverse, arcs[out].residual = v, back, edge.capacity
        arcs[back].head, arcs[back].reverse, arcs[back].residual = u, out, edge.capacity


def smallest_source_side(first: Indices, arcs: Records, pull: Integers) -> tuple[Flags, int]:
    """Flag the nodes on the source side of every minimum cut, and count the global relabels.

    The arrays are overwritten.
    """
    source_side, feeder = np.empty(len(pull), np.bool_), np.empty(len(arcs), np.uint32)
    node_lists = np.empty((5, len(pull) + 1), np.uint32)
    return source_side, _cut(first, arcs, pull, feeder, node_lists, source_side)


@compiled
def _cut(
    first: Indices,
    arcs: Records,
    pull: Integers,
    feeder: Indices,
    node_lists: Indices,
    source_side: Flags,
) -> int:
    label, current, queue = node_lists[0], node_lists[1], node_lists[2]
    size, balance = len(pull), 0
    for v in range(size):
        balance += pull[v]
    # Edges are undirected, so flow may start at either terminal; the weaker has less to move.
    from_source = balance <= 0
    for v in range(size):
        pull[v] *= 1 if from_source else -1
    for a in range(len(arcs)):
        feeder[a] = arcs[a].head
    flow = Preflow(first, arcs, feeder, pull, label, current)
    rounds = _maximum_preflow(flow, queue, node_lists[3], node_lists[4])
    for v in range(size):
        source_side[v] = flow.excess[v] > 0 if from_source else label[v] < size
    if from_source:
        _spread(first, arcs, source_side, queue)
    return rounds


@inlined
def _maximum_preflow(
    flow: Preflow, queue: Indices, next_active: Indices, first_active: Indices
) -> int:
    """Move excess until none can reach a deficit, leave the labels exact, and count the rounds."""
    size = len(flow.excess)
    _sweep(flow)
    rounds = 0
    while True:
        rounds += 1
        labelled = _global_relabel(flow, queue)
        highest = _list_active(flow, queue[:labelled], next_active, first_active)
        if not highest:
            return rounds
        # Do about as much work between global relabels as one global relabel costs.
        budget = 1 + size // 8 + labelled * len(flow.arcs) // (2 * size + 1)
        _discharge_in_waves(flow, next_active, first_active, highest, budget)


@inlined
def _push(flow: Preflow, v: int, a: int) -> bool:
    """Send what the arc can take of v's excess, and say whether that makes its head active."""
    arc, excess = flow.arcs[a], flow.excess
    w, amount = arc.head, min(excess[v], arc.residual)
    arc.residual -= amount
    flow.arcs[arc.reverse].residual += amount
    flow.feeder[a], flow.feeder[arc.reverse] = w, v if arc.residual else len(excess)
    excess[v] -= amount
    excess[w] += amount
    flow.label[w] = max(flow.label[w], np.uint32(excess[w] >= 0))
    return bool((excess[w] > 0) & (excess[w] <= amount))


@inlined
def _relabel(flow: Preflow, v: int) -> None:
    """Lift v just above its lowest residual neighbour, whose first arc becomes the current one."""
    size = len(flow.excess)
    # Packing the label and the arc into one integer lets `min` find both without branching.
    lowest = (size - 1) << 32
    for a in range(flow.first[v], flow.first[v + 1]):
        arc = flow.arcs[a]
        lowest = min(lowest, (flow.label[arc.head] | NO_PATH * (arc.residual == 0)) << 32 | a)
    flow.label[v], flow.current[v] = (lowest >> 32) + 1, lowest & 0xFFFFFFFF


@inlined
def _is_admissible(flow: Preflow, v: int, a: int) -> bool:
    return bool((flow.arcs[a].residual > 0) & (flow.label[flow.arcs[a].head] < flow.label[v]))


@inlined
def _sweep(flow: Preflow) -> None:
    """Discharge the nodes in index order, back and forth, while labels are still rough.

    Most excess has a deficit close by, and this finds it at a fraction of the cost of a wave.
    """
    size = len(flow.excess)
    for i in range(size):
        flow.label[i] = flow.excess[i] >= 0
    for sweep in range(SWEEPS):
        drained = 0
        for i in range(size):
            v: Any = np.uint32(size - 1 - i if sweep % 2 else i)
            if flow.excess[v] <= 0:
                continue
            for _ in range(RELABELS_PER_SWEEP):
                _relabel(flow, v)
                if flow.label[v] == size:
                    break
                _push(flow, v, flow.current[v])
                if flow.excess[v] == 0:
                    drained += 1
                    break
        if drained * SWEEP_PATIENCE < size:
            return


@inlined
def _global_relabel(flow: Preflow, queue: Indices) -> int:
    """Make every label exact, and queue the nodes that have a path to a deficit, nearest first."""
    first, feeder, label, size = flow.first, flow.feeder, flow.label, len(flow.excess)
    # Writing always and advancing the count conditionally avoids an unpredictable branch.
    others = 0
    for v in range(size):
        label[v] = size * (flow.excess[v] >= 0)
        queue[np.uint32(others)] = v
        others += flow.excess[v] >= 0
    label[size] = 0
    labelled = 0
    if others * 2 < size:
        # Most nodes have a deficit, so find the next layer by scanning the few that do not.
        for v in queue[:others]:
            for a in range(first[v], first[v + 1]):
                if (label[flow.arcs[a].head] == 0) & (flow.arcs[a].residual > 0):
                    label[v], queue[np.uint32(labelled)] = 1, v
                    labelled += 1
                    break
    else:
        for v in range(size):
            queue[np.uint32(labelled)] = v
            labelled += label[v] == 0
    scanned = 0
    while scanned < labelled:
        v = queue[np.uint32(scanned)]
        scanned += 1
        further = label[v] + 1
        for a in range(first[v], first[v + 1]):
            w = feeder[a]
            queue[np.uint32(labelled)] = w
            labelled += label[w] == size
            label[w] = min(label[w], further)
    return labelled


@inlined
def _list_active(
    flow: Preflow, labelled: Indices, next_active: Indices, first_active: Indices
) -> int:
    """List the nodes with excess by label, and return the highest such label."""
    for v in range(len(first_active)):
        flow.current[v], first_active[v] = flow.first[v], len(flow.excess)
    highest = 0
    for v in labelled:
        if flow.excess[v] > 0:
            highest = flow.label[v]
            next_active[v], first_active[highest] = first_active[highest], v
    return highest


@inlined
def _discharge_in_waves(
    flow: Preflow, next_active: Indices, first_active: Indices, highest: int, budget: int
) -> None:
    """Discharge active nodes until none is left or the budget of work is spent.

    A relabelled node waits for the next wave, so excess that is trapped cannot hold up the rest.
    """
    first, label, size = flow.first, flow.label, len(flow.excess)

    def activate(v: int) -> None:
        next_active[v], first_active[label[v]] = first_active[label[v]], v

    level, next_wave = highest, 0
    while level and budget > 0:
        budget -= 1
        v = first_active[np.uint32(level)]
        if v == size:
            level -= 1
            if not level:
                level, next_wave = next_wave, 0
            continue
        first_active[np.uint32(level)] = next_active[v]
        for a in range(flow.current[v], first[v + 1]):
            if _is_admissible(flow, v, a):
                if _push(flow, v, a):
                    activate(flow.arcs[a].head)
                if flow.excess[v] == 0:
                    flow.current[v] = a
                    break
        else:
            _relabel(flow, v)
            budget -= RELABEL_COST + first[v + 1] - first[v]
            if label[v] < size:
                activate(v)
                next_wave = max(next_wave, label[v])


@inlined
def _spread(first: Indices, arcs: Records, reached: Flags, queue: Indices) -> None:
    """Flag every node that residual arcs lead to from a flagged one."""
    queued = 0
    for v in range(len(reached)):
        queue[np.uint32(queued)] = v
        queued += reached[v]
    scanned = 0
    while scanned < queued:
        v = queue[np.uint32(scanned)]
        scanned += 1
        for a in range(first[v], first[v + 1]):
            w = arcs[a].head
            is_new = (arcs[a].residual > 0) & ~reached[w]
            reached[w] |= is_new
            queue[np.uint32(queued)] = w
            queued += is_new
