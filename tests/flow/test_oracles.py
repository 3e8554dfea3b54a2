"""minimum_cut against brute force, NetworkX and PyMaxflow."""

import itertools
import math
import sys
from fractions import Fraction

import maxflow
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.common.errors import InputError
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


def assert_matches_brute_force(problem):
    side = brute_force(*problem)
    if side is None:
        with pytest.raises(InputError, match="infinite"):
            minimum_cut(*problem)
        return
    cut = minimum_cut(*problem)
    assert tuple(cut.source_side) == side
    assert cut.value == pytest.approx(sum(map(float, severed(side, *problem))), rel=1e-14, abs=0)


@pytest.mark.parametrize("unit", [1, 0.25, 5e-324, 2.0**1021])
@settings(derandomize=True, deadline=None, max_examples=120)
@given(data=st.data())
def test_ties_and_hard_constraints_match_brute_force(unit, data):
    capacities = st.sampled_from([0, unit, unit, 2 * unit, 3 * unit, 4 * unit, math.inf])
    assert_matches_brute_force(data.draw(small_problems(capacities)))


@pytest.mark.parametrize("decades", [1, 15, 300])
@pytest.mark.parametrize("infinite", [0, 0.15])
def test_huge_ranges_match_brute_force(decades, infinite):
    rng = np.random.default_rng(decades)
    for _ in range(100):
        n, m = rng.integers(1, 7), rng.integers(0, 12)
        kinds = rng.choice([0, 1, np.inf], 2 * n + m, p=[0.2, 0.8 - infinite, infinite])
        values = kinds * 10 ** rng.uniform(-decades, decades, len(kinds))
        source, sink, capacity = np.split(values, [n, 2 * n])
        assert_matches_brute_force((source, sink, rng.integers(0, n, (m, 2)), capacity))


@pytest.mark.parametrize("huge", [1e9, 1e18, 1e300, sys.float_info.max, math.inf])
@pytest.mark.parametrize("seed", range(10))
def test_huge_capacities_do_not_blur_small_ones(seed, huge):
    source, sink, edges, capacity = random_problem(seed, 500)

    def constrained(strength):
        # The first ten are held by the source, the next ten by the sink, and five follow each.
        links = [(v, v + 20) for v in range(5, 15)]
        return minimum_cut(
            np.r_[[strength] * 10, source[10:]],
            np.r_[sink[:10], [strength] * 10, sink[20:]],
            np.r_[edges, links],
            np.r_[capacity, [strength] * 10],
        )

    cut, expected = constrained(huge), constrained(1e5)
    assert np.array_equal(cut.source_side, expected.source_side)
    assert cut.value == expected.value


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
