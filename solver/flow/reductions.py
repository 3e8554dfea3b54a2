"""Exact reductions, which leave push-relabel only the core of a graph that is nearly a tree.

A leaf folds into its neighbour: it passes on as much of its pull as its edge carries. A vertex
whose pull outweighs all its edges is settled, and each of those edges becomes a pull on the other
end. Either step makes room for more of both. Neither needs adjacency lists.
"""

import numpy as np

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.flow.problem import Flags, Indices, Records

# Stop once a pass keeps this share of its edges, so that all the passes take linear time.
STALLED = 0.9


def reduce(vertices: Records, edges: Records) -> tuple[Records, Indices]:
    """Shrink the graph in place; return the edges left, and the leaves in order of folding.

    A vertex that has left the graph has degree 0.
    """
    leaves = np.empty(len(vertices) + 1, np.uint32)
    folded, found = 0, _find_leaves(vertices, leaves)
    while True:
        folded = _fold_leaves(vertices, leaves, folded, found)
        before = len(edges)
        kept, found = _drop_edges(vertices, edges, leaves, folded)
        edges = edges[:kept]
        if kept >= STALLED * before:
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
def _drop_edges(vertices: Records, edges: Records, leaves: Indices, found: int) -> tuple[int, int]:
    """Drop the edges of folded leaves and of settled vertices, and list the new leaves."""
    live = 0
    for e in range(len(edges)):
        edge = edges[e]
        alive = (vertices[edge.tail].degree != 0) & (vertices[edge.head].degree != 0)
        edges[live] = edge
        live += alive
    kept = 0
    for e in range(live):
        edge = edges[e]
        tail, head = vertices[edge.tail], vertices[edge.head]
        # 1 if settled on the source side, -1 if on the sink side, which takes the ties.
        tail_side = (tail.pull > tail.weight) - (tail.pull <= -tail.weight)
        head_side = (head.pull > head.weight) - (head.pull <= -head.weight)
        if tail_side | head_side:
            for v, other, side in (
                (edge.tail, edge.head, head_side),
                (edge.head, edge.tail, tail_side),
            ):
                vertex = vertices[v]
                vertex.pull += side * edge.capacity
                vertex.weight -= edge.capacity
                vertex.degree -= 1
                vertex.neighbours ^= other
                leaves[found] = v
                found += vertex.degree == 1
        else:
            edges[kept] = edge
            kept += 1
    return kept, found
