"""Exact reductions, which leave push-relabel only the core of a graph that is nearly a tree.

A vertex's pull is its source capacity less its sink capacity. A leaf folds into its neighbour: it
passes on as much of its pull as its edge carries. A vertex whose pull outweighs all its edges is
settled, and each of those edges becomes a pull on the other end. Either step may allow further
ones. Neither needs adjacency lists.
"""

import numpy as np
from numpy.typing import NDArray

from tempocut.solver.flow.compiled import compiled, inlined
from tempocut.solver.flow.problem import Flags, Indices, Records

# A vertex's state in one pass. The first three are also the sign of the pull that its edges add
# to its neighbours.
SINK, GONE, SOURCE, OPEN = -1, 0, 1, 2
States = NDArray[np.int8]

# Passes continue while more than one edge becomes a pull for every this many edges kept.
PATIENCE = 3


def reduce(vertices: Records, edges: Records) -> tuple[Indices, Records, Indices]:
    """Shrink the graph in place; return its vertices and edges, and the leaves in order of folding.

    A vertex that has left the graph has degree 0.
    """
    room = len(vertices) + 1
    members, leaves = np.empty(room, np.uint32), np.empty(room, np.uint32)
    states, loose = np.empty(room, np.int8), np.empty(len(edges), edges.dtype)
    size, kept, folded = _reduce(vertices, edges, members, leaves, states, loose)
    return members[:size], edges[:kept], leaves[:folded]


def unfold(vertices: Records, leaves: Indices, core: Indices, core_side: Flags) -> Flags:
    """Return the side of every vertex, given those of the vertices in the core."""
    source_side = np.empty(len(vertices), np.bool_)
    _unfold(vertices, leaves, core, core_side, source_side)
    return source_side


@compiled
def _reduce(
    vertices: Records,
    edges: Records,
    members: Indices,
    leaves: Indices,
    states: States,
    loose: Records,
) -> tuple[int, int, int]:
    # A literal 0 would have Numba compile each callee twice.
    folded = found = size = int(np.intp(0))
    for v in range(len(vertices)):
        # Writing always and advancing the count conditionally avoids an unpredictable branch.
        leaves[np.uint32(found)] = members[np.uint32(size)] = v
        found += vertices[v].degree == 1
        size += vertices[v].degree != 0
    while True:
        folded = _fold_leaves(vertices, leaves, folded, found)
        size = _settle(vertices, members[:size], states)
        kept, loosened = _drop_edges(edges, states, loose)
        found = _turn_into_pulls(vertices, loose[:loosened], states, leaves, folded)
        edges = edges[:kept]
        if loosened * PATIENCE <= kept:
            return size, kept, folded


@compiled
def _unfold(
    vertices: Records, leaves: Indices, core: Indices, core_side: Flags, source_side: Flags
) -> None:
    for v in range(len(vertices)):
        source_side[v] = vertices[v].pull > 0
    for i in range(len(core)):
        source_side[core[i]] = core_side[i]
    for i in range(len(leaves) - 1, -1, -1):
        leaf = vertices[leaves[i]]
        tug = leaf.weight * (2 * source_side[leaf.neighbours] - 1)
        source_side[leaves[i]] = leaf.pull + tug > 0


@inlined
def _fold_leaves(vertices: Records, leaves: Indices, folded: int, found: int) -> int:
    while folded < found:
        v = leaves[np.uint32(folded)]
        folded += 1
        leaf = vertices[v]
        if leaf.degree == 0:
            continue
        leaf.degree = 0
        parent = vertices[leaf.neighbours]
        parent.pull += min(max(leaf.pull, -leaf.weight), leaf.weight)
        parent.weight -= leaf.weight
        parent.degree -= 1
        parent.neighbours ^= v
        leaves[np.uint32(found)] = leaf.neighbours
        found += parent.degree == 1
    return folded


@inlined
def _settle(vertices: Records, members: Indices, states: States) -> int:
    """Set the members' states, move the open ones to the front, and count those."""
    size = 0
    for v in members:
        vertex = vertices[v]
        # The sink side takes the ties.
        side = (vertex.pull > vertex.weight) - (vertex.pull <= -vertex.weight)
        states[v] = (side + OPEN * (side == 0)) * (vertex.degree != 0)
        vertex.degree *= side == 0
        members[np.uint32(size)] = v
        size += vertex.degree != 0
    return size


@inlined
def _drop_edges(edges: Records, states: States, loose: Records) -> tuple[int, int]:
    """Keep the edges between open vertices, and set aside those from open to settled ones."""
    kept = loosened = 0
    for e in range(len(edges)):
        both = states[edges[e].tail] * states[edges[e].head]
        loose[np.uint32(loosened)] = edges[e]
        edges[np.uint32(kept)] = edges[e]
        kept += both == OPEN * OPEN
        loosened += abs(both) == OPEN * SOURCE
    return kept, loosened


@inlined
def _turn_into_pulls(
    vertices: Records, loose: Records, states: States, leaves: Indices, found: int
) -> int:
    """Add each loose edge to the pull of its open end, and list the new leaves."""
    for edge in loose:
        v = edge.tail if states[edge.tail] == OPEN else edge.head
        settled = np.uint32(edge.tail ^ edge.head ^ v)
        vertex = vertices[v]
        vertex.pull += states[settled] * edge.capacity
        vertex.weight -= edge.capacity
        vertex.degree -= 1
        vertex.neighbours ^= settled
        leaves[np.uint32(found)] = v
        found += vertex.degree == 1
    return found
