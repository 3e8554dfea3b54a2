"""One minimum cut, arrays in to partition out, beside PyMaxflow, OR-Tools and NetworkX.

The graphs are each method's first cut, over all of WordNet 3.0 with the shipped seeds; then
a noisy grid and a small random graph.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import maxflow
import networkx as nx
import numpy as np
from numpy.typing import NDArray
from ortools.graph.python.max_flow import SimpleMaxFlow
from timing import Job, compare, report, seconds

from tempocut.lexicon.labelling import Labels
from tempocut.solver import minimum_cut
from tempocut.solver.hierarchy import Model
from tempocut.solver.methods.catalogue import learner
from tempocut.solver.seeds import shipped_seeds
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import read_wordnet

Array = NDArray[Any]

# OR-Tools takes only integers, and NetworkX is exact only on them.
INTEGER_SCALE = 2**24
# A seed's capacity: finite for the peers' sake, and more than any synset's edges.
SEED_CAPACITY = 1e4
COPIES = 10
GRID_SIDE, SMALL_SIZE = 400, 300
# A small cut is too quick for the clock, so it is timed this many times over.
SMALL_CUTS = 200


class Graph(NamedTuple):
    source: Array
    sink: Array
    edges: Array
    capacity: Array

    def cost(self, source_side: Array) -> float:
        severed = np.not_equal(*source_side[self.edges.T])
        terminals = np.where(source_side, self.sink, self.source)
        return float(terminals.sum() + self.capacity[severed].sum())


def by_tempocut(graph: Graph) -> Array:
    return minimum_cut(*graph).source_side


def by_pymaxflow(graph: Graph, columns: Array) -> Array:
    network = maxflow.GraphFloat(len(graph.source), len(graph.edges))
    nodes = network.add_nodes(len(graph.source))
    network.add_edges(*columns, graph.capacity, graph.capacity)
    network.add_grid_tedges(nodes, graph.source, graph.sink)
    network.maxflow()
    return ~network.get_grid_segments(nodes)


def by_ortools(graph: Graph) -> Array:
    size = len(graph.source)
    network = SimpleMaxFlow()
    network.add_arcs_with_capacity(*integer_arcs(graph))
    network.solve(size, size + 1)
    return flagged(network.get_source_side_min_cut(), size)


def by_networkx(graph: Graph) -> Array:
    size = len(graph.source)
    network = nx.DiGraph()
    arcs = zip(*(column.tolist() for column in integer_arcs(graph)), strict=True)
    network.add_weighted_edges_from(arcs, "capacity")
    _, (source_side, _) = nx.minimum_cut(network, size, size + 1)
    return flagged(list(source_side), size)


def integer_arcs(graph: Graph) -> tuple[Array, Array, Array]:
    """Tails, heads and capacities, with the source and the sink numbered after the vertices."""
    pull = graph.source - graph.sink
    size, vertices = len(pull), np.arange(len(pull))
    tails = np.concatenate([*graph.edges.T, np.where(pull > 0, size, vertices)])
    heads = np.concatenate([*graph.edges.T[::-1], np.where(pull > 0, vertices, size + 1)])
    capacity = np.concatenate([graph.capacity, graph.capacity, abs(pull)])
    return tails, heads, np.rint(capacity * INTEGER_SCALE).astype(np.int64)


def flagged(nodes: list[int], size: int) -> Array:
    flags = np.zeros(size + 2, np.bool_)
    flags[nodes] = True
    return flags[:size]


def first_cut(model: Model, seeds: Labels) -> Graph:
    cut = model.cuts[0]
    pull = cut.evidence.astype(np.float64)
    pull[np.isin(seeds, cut.source)] = SEED_CAPACITY
    pull[np.isin(seeds, cut.sink)] = -SEED_CAPACITY
    used = cut.weights > 0
    edges, capacity = model.edges[used].astype(np.int64), cut.weights[used].astype(np.float64)
    return Graph(np.maximum(pull, 0), np.maximum(-pull, 0), edges, capacity)


def linked_copies(graph: Graph, rng: np.random.Generator) -> Graph:
    """One vertex in ten is joined to its twin in the next copy."""
    size = len(graph.source)
    linked = np.flatnonzero(rng.random((COPIES - 1) * size) < 0.1)
    copies = [graph.edges + copy * size for copy in range(COPIES)]
    return Graph(
        np.tile(graph.source, COPIES),
        np.tile(graph.sink, COPIES),
        np.concatenate([*copies, np.column_stack([linked, linked + size])]),
        np.concatenate([np.tile(graph.capacity, COPIES), rng.random(len(linked))]),
    )


def noisy_grid(rng: np.random.Generator) -> Graph:
    """Normal pulls and uniform edges, as in an image of pure noise."""
    cells = np.arange(GRID_SIDE**2).reshape(GRID_SIDE, GRID_SIDE)
    pairs = [(cells[:, :-1], cells[:, 1:]), (cells[:-1], cells[1:])]
    edges = np.concatenate([np.column_stack([a.ravel(), b.ravel()]) for a, b in pairs])
    pull = rng.normal(size=cells.size)
    return Graph(np.maximum(pull, 0), np.maximum(-pull, 0), edges, rng.random(len(edges)))


def small_graph(rng: np.random.Generator) -> Graph:
    tails = rng.integers(SMALL_SIZE, size=3 * SMALL_SIZE)
    heads = (tails + rng.integers(1, SMALL_SIZE, len(tails))) % SMALL_SIZE
    edges = np.column_stack([tails, heads])
    return Graph(*rng.random((2, SMALL_SIZE)), edges, rng.random(len(edges)))


def repeated(job: Job) -> Job:
    return lambda: [job() for _ in range(SMALL_CUTS)]


def graphs() -> Iterator[tuple[str, Graph]]:
    wordnet = read_wordnet(wordnet30_path())
    seeds = shipped_seeds(wordnet)
    rng = np.random.default_rng(0)
    mc2 = first_cut(learner("mc2", wordnet)(seeds), seeds)
    yield "mc1", first_cut(learner("mc1", wordnet)(seeds), seeds)
    yield "mc2", mc2
    yield "default", first_cut(learner("default", wordnet)(seeds), seeds)
    yield "random terminals", Graph(*rng.random((2, len(seeds))), mc2.edges, mc2.capacity)
    yield "ten copies of mc2", linked_copies(mc2, rng)
    yield "400 x 400 noisy grid", noisy_grid(rng)
    yield "300 vertices", small_graph(rng)


def main() -> None:
    for name, graph in graphs():
        # PyMaxflow is quickest on edges in this form, and is not charged for making it.
        columns = np.ascontiguousarray(graph.edges.T, np.uint32)
        peers: dict[str, Job] = {
            "PyMaxflow": partial(by_pymaxflow, graph, columns),
            "OR-Tools": partial(by_ortools, graph),
        }
        # This also loads the compiled code before the clock starts.
        cost = graph.cost(by_tempocut(graph))
        for peer, solve in peers.items():
            if not np.isclose(graph.cost(solve()), cost, rtol=1e-7):
                raise SystemExit(f"{peer} and tempocut disagree on {name}")
        work, ours = f"cut: {name}", partial(by_tempocut, graph)
        if len(graph.source) == SMALL_SIZE:
            work, ours = f"{work}, {SMALL_CUTS} times", repeated(ours)
            peers = {peer: repeated(solve) for peer, solve in peers.items()}
        compare(work, ours, peers)
        if name == "mc2":
            report(work, seconds(ours), "NetworkX", seconds(partial(by_networkx, graph)))


if __name__ == "__main__":
    main()
