"""minimum_cut against brute force, NetworkX and PyMaxflow."""

import itertools
import math
from fractions import Fraction

import maxflow
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.solver import minimum_cut


def severed(side, source, sink, edges, capacity):
    terminals = [sink[v] if inside else source[v] for v, inside in enumerate(side)]
    return terminals + [c for (u, v), c in zip(edges, capacity, strict=True) if side[u] != side[v]]


def brute_force(*problem):
    """The smallest source side of least cost, exactly; None if every cut is infinite."""
    costs = {}
    for side in itertools.product([False, True], repeat=len(problem[0])):
        if math.inf not in (cut := severed(side, *problem)):
            costs[side] = sum(map(Fraction, cut))
    return min(costs, key=lambda side: (costs[side], sum(side)), default=None)


@st.composite
def small_problems(draw, capacities):
    n = draw(st.integers(1, 7))
    edges = draw(st.lists(st.tuples(st.integers(0, n - 1), st.integers(0, n - 1)), max_size=16))
    source, sink, capacity = (
        draw(st.lists(capacities, min_size=size, max_size=size)) for size in (n, n, len(edges))
    )
    return source, sink, edges, capacity


def random_problem(seed, n):
    """Whole capacities, so ties abound, on anything from a forest to a dense graph."""
    rng = np.random.default_rng(seed)
    m = int(n * rng.choice([0.5, 1, 1.5, 3, 10]))
    tails = rng.integers(0, n, m)
    heads = (tails + rng.integers(0, rng.choice([4, 30, n]), m)) % n
    terminals = rng.integers(0, rng.choice([3, 10, 100]), (2, n))
    source, sink = terminals * (rng.random((2, n)) < rng.choice([0.03, 0.5, 1]))
    return source, sink, np.column_stack([tails, heads]), rng.integers(0, rng.choice([3, 20]), m)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(small_problems(st.integers(0, 4) | st.sampled_from([0.1, 0.2, 0.3, 0.7])))
def test_matches_brute_force(problem):
    cut = minimum_cut(*problem)
    side = brute_force(*problem)
    assert cut.value == pytest.approx(math.fsum(severed(side, *problem)), rel=1e-14)


@pytest.mark.parametrize("seed", range(30))
def test_value_is_networkx_maximum_flow(seed):
    source, sink, edges, capacity = problem = random_problem(seed, 80)
    graph = nx.Graph()
    for v in range(len(source)):
        graph.add_edge("source", v, capacity=source[v])
        graph.add_edge(v, "sink", capacity=sink[v])
    for (u, v), c in zip(edges.tolist(), capacity, strict=True):
        graph.add_edge(u, v, capacity=c + graph.get_edge_data(u, v, {}).get("capacity", 0))
    assert minimum_cut(*problem).value == nx.maximum_flow_value(graph, "source", "sink")


@pytest.mark.parametrize("seed", range(300))
def test_matches_pymaxflow(seed):
    source, sink, edges, capacity = problem = random_problem(seed, 10 * (seed + 1))
    graph = maxflow.GraphInt()
    nodes = graph.add_nodes(len(source))
    proper = edges[:, 0] != edges[:, 1]
    graph.add_edges(*edges[proper].T, capacity[proper], capacity[proper])
    # PyMaxflow finds the smallest sink side, so the terminals change places.
    graph.add_grid_tedges(nodes, sink, source)
    cut = minimum_cut(*problem)
    assert cut.value == graph.maxflow()
    assert np.array_equal(cut.source_side, graph.get_grid_segments(nodes))
