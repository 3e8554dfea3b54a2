"""Long, thin and lopsided graphs, whose cuts are known and whose work must not be quadratic."""

import numpy as np
import pytest

from tempocut.solver import minimum_cut
from tempocut.solver.flow.fixed_point import choose_grid, rounded
from tempocut.solver.flow.problem import checked
from tempocut.solver.flow.push_relabel import residual_network, smallest_source_side
from tempocut.solver.flow.reductions import reduce

N = 40_000
VERTICES = np.arange(N)
PATH = np.column_stack([VERTICES[:-1], VERTICES[1:]])
SHAPES = {
    "path": PATH,
    "doubled path": np.r_[PATH, PATH],
    "cycle": np.r_[PATH, [[0, N - 1]]],
    "grid": np.r_[PATH, np.column_stack([VERTICES[:-200], VERTICES[200:]])],
    "star": PATH * [0, 1],
    "wheel": np.r_[PATH, PATH * [0, 1]],
}
TERMINALS = {
    "random": np.random.default_rng(0).random((2, N)),
    "one source": (N * 0.9 * (VERTICES == 0), np.ones(N)),
    "one sink": (np.ones(N), N * 0.9 * (VERTICES == 0)),
    "halves": (VERTICES < N // 2, VERTICES >= N // 2),
    "scattered sinks": (199 * (VERTICES == 0), VERTICES % 200 == 5),
}


def global_relabels(*arrays):
    problem = checked(*arrays)
    vertices, edges = rounded(problem, choose_grid(problem).exponent)
    members, core, _ = reduce(vertices, edges)
    return smallest_source_side(*residual_network(vertices, members, core))[1]


@pytest.mark.parametrize("edges", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize(("source", "sink"), TERMINALS.values(), ids=TERMINALS)
def test_strong_edges_keep_the_graph_whole(edges, source, sink):
    problem = source, sink, edges, np.full(len(edges), N)
    cut = minimum_cut(*problem)
    assert (cut.source_side == (source.sum() > sink.sum())).all()
    assert cut.value == pytest.approx(min(source.sum(), sink.sum()))
    # The work between two global relabels is linear.
    assert global_relabels(*problem) < 2 * N**0.5
