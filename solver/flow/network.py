"""The residual network of the vertices that still have edges."""

from typing import NamedTuple

import numpy as np

from tempocut.solver.flow.compiled import compiled
from tempocut.solver.flow.problem import Indices, Integers, Records

ARC = np.dtype([("head", np.uint32), ("reverse", np.uint32), ("residual", np.int64)])


class Network(NamedTuple):
    """Node i is vertex `members[i]`, and its arcs are `arcs[first[i]:first[i + 1]]`."""

    members: Indices
    pull: Integers
    first: Indices
    arcs: Records


def residual_network(vertices: Records, edges: Records) -> Network:
    """Number the vertices that have edges, and give every edge an arc each way."""
    room = min(len(vertices), 2 * len(edges)) + 1
    members, first = np.empty(room, np.uint32), np.zeros(room + 1, np.uint32)
    pull = np.empty(room, np.int64)
    arcs = np.empty(2 * len(edges), ARC)
    size = _link(vertices, edges, np.empty(len(vertices), np.uint32), members, pull, first, arcs)
    return Network(members[:size], pull[:size], first[: size + 1], arcs)


@compiled
def _link(
    vertices: Records,
    edges: Records,
    node: Indices,
    members: Indices,
    pull: Integers,
    first: Indices,
    arcs: Records,
) -> int:
    size = start = 0
    for v in range(len(vertices)):
        node[v] = size
        # first[i + 1] starts at node i's first arc, and ends past its last.
        members[size], pull[size], first[size + 1] = v, vertices[v].pull, start
        start += vertices[v].degree
        size += vertices[v].degree != 0
    for e in range(len(edges)):
        edge = edges[e]
        u, v = node[edge.tail], node[edge.head]
        out, back = first[u + 1], first[v + 1]
        first[u + 1], first[v + 1] = out + 1, back + 1
        arcs[out].head, arcs[out].reverse, arcs[out].residual = v, back, edge.capacity
        arcs[back].head, arcs[back].reverse, arcs[back].residual = u, out, edge.capacity
    return size
