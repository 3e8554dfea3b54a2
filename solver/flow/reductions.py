"""Exact reductions, which leave push-relabel only the core of a graph that is nearly a tree.

A leaf folds into its neighbour: it passes on as much of its pull as its edge carries. A vertex
whose pull outweighs all its edges is settled, and each of those edges becomes a pull on the other
end. Either step makes room for more of both. Neither needs adjacency lists.
"""

import numpy as np
from numpy.typing import NDArray

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.flow.problem import Flags, Indices, Records

# A vertex's state in one pass. All but OPEN are also the sign of the pull that its edges leave.
SINK, GONE, SOURCE, OPEN = -1, 0, 1, 2
States = NDArray[np.int8]

# A pass earns another by dropping one edge for this many records read, which keeps time linear.
PATIENCE = 16


def reduce(vertices: Records, edges: Records) -> tuple[Records, Indices]:
    """Shrink the graph in place; return the edges left, and the leaves in order of folding.

    A vertex that has left the graph has degree 0.
    """
    leaves = np.empty(len(vertices) + 1, np.uint32)
    states = np.empty(len(vertices), np.int8)
    folded, found = 0, _find_leaves(vertices, leaves)
    while True:
        folded = _fold_leaves(vertices, leaves, folded, found)
        _settle(vertices, states)
        kept, found = _drop_edges(vertices, edges, states, leaves, folded)
        dropped, edges = len(edges) - kept, edges[:kept]
        if dropped * PATIENCE <= len(vertices) + kept:
            return edges, leaves[:folded]


@compiled
def unfold(vertices: Records, leaves: Indices, source_side: Flags) -> None:
    """Place each folded leaf, given the side of every other vertex."""
    for i in range(len(leaves) - 1, -1, -1):
        leaf = vertices[leaves[i]]
        tug = leaf.weight if source_side[leaf.neighbours] else -leaf.weight
        source_side[leaves[i]] = leaf.pull + tug > 0


@compiled
def _find_leaves(vertices: Records, leaves: Indices) -> int:
    found = 0
    for v in range(len(vertices)):
        # Always writing, and only sometimes counting, spares a branch that cannot be predicted.
        leaves[found] = v
        found += vertices[v].degree == 1
    return found


@compiled
def _fold_leaves(vertices: Records, leaves: Indices, folded: int, found: int) -> int:
    while folded < found:
        v = leaves[folded]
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
        leaves[found] = leaf.neighbours
        found += parent.degree == 1
    return folded


@compiled
def _settle(vertices: Records, states: States) -> None:
    for v in range(len(vertices)):
        vertex = vertices[v]
        # The sink side takes the ties.
        side = (vertex.pull > vertex.weight) - (vertex.pull <= -vertex.weight)
        states[v] = (side + OPEN * (side == 0)) * (vertex.degree != 0)
        vertex.degree *= side == 0


@compiled
def _drop_edges(
    vertices: Records, edges: Records, states: States, leaves: Indices, found: int
) -> tuple[int, int]:
    """Keep the edges between open vertices, and list the new leaves."""
    kept = 0
    for e in range(len(edges)):
        tail, head, capacity = edges[e].tail, edges[e].head, edges[e].capacity
        edges[kept] = edges[e]
        both = states[tail] * states[head]
        kept += both == OPEN * OPEN
        if abs(both) == OPEN * SOURCE:
            v, settled = (tail, head) if states[tail] == OPEN else (head, tail)
            vertex = vertices[v]
            vertex.pull += states[settled] * capacity
            vertex.weight -= capacity
            vertex.degree -= 1
            vertex.neighbours ^= settled
            leaves[found] = v
            found += vertex.degree == 1
    return kept, found
