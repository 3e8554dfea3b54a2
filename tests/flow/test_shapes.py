"""Long, thin and lopsided graphs, whose cuts are known and whose work must not be quadratic."""

import numpy as np
import pytest

from tempocut.solver import minimum_cut
from tempocut.solver.flow import push_relabel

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


@pytest.mark.parametrize("edges", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize(("source", "sink"), TERMINALS.values(), ids=TERMINALS)
def test_strong_edges_keep_the_graph_whole(edges, source, sink, monkeypatch):
    rounds = []
    global_relabel = push_relabel._global_relabel

    def counted(*arguments):
        rounds.append(1)
        return global_relabel(*arguments)

    monkeypatch.setattr(push_relabel, "_global_relabel", counted)
    cut = minimum_cut(source, sink, edges, np.full(len(edges), N))
    assert (cut.source_side == (source.sum() > sink.sum())).all()
    assert cut.value == pytest.approx(min(source.sum(), sink.sum()))
    # The work between two global relabels is linear.
    assert len(rounds) < 2 * N**0.5
