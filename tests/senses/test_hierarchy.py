import subprocess
import sys
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.common.labels import ATEMPORAL, FUTURE, PAST, PRESENT
from tempocut.common.schemes import TEMPORAL
from tempocut.solver.explanation import reasons_for
from tempocut.solver.hierarchy import (
    Model,
    constraints,
    cut_hierarchy,
    label_synsets,
    labels_and_margins,
    make_cut,
)
from tempocut.solver.preview import preview


def model_of(edges, evidence, weights):
    cuts = map(make_cut, TEMPORAL.splits, np.array(evidence, float), np.array(weights, float))
    return Model(np.array(edges, np.int32).reshape(-1, 2), tuple(cuts))


def brute_force(model, fixed):
    """Try every side for every vertex; of the cheapest cuts, take the smallest source side."""
    labels = np.full(len(fixed), PRESENT)
    active = np.ones(len(fixed), bool)
    for cut in model.cuts:
        inside = active[model.edges].all(axis=1)
        costs = []
        for choice in product([False, True], repeat=len(fixed)):
            side = np.array(choice)
            allowed = (side == np.isin(fixed, cut.source))[active & (fixed >= 0)].all()
            if allowed and not side[~active].any():
                parted = inside & (side[model.edges[:, 0]] != side[model.edges[:, 1]])
                cost = cut.weights[parted].sum() - cut.evidence[side].sum()
                costs.append((cost, side.sum(), choice))
        side = np.array(min(costs)[2])
        settled, label = (~side, cut.sink[0]) if len(cut.source) > 1 else (side, cut.source[0])
        labels[active & settled] = label
        active &= ~settled
    return labels


@st.composite
def problems(draw):
    size = draw(st.integers(1, 6))
    pairs = [(a, b) for a in range(size) for b in range(a + 1, size)]
    edges = [pair for pair in pairs if draw(st.booleans())]

    def table(low, high, width):
        return [[draw(st.integers(low, high)) for _ in range(width)] for _ in TEMPORAL.splits]

    fixed = [draw(st.sampled_from([-1, -1, -1, -1, 0, 1, 2, 3])) for _ in range(size)]
    return model_of(edges, table(-3, 3, size), table(0, 2, len(edges))), np.array(fixed, np.int8)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(problems())
def test_labels_are_the_exact_cuts_and_have_the_top_score(problem):
    model, fixed = problem
    labels, scores = cut_hierarchy(model, fixed)
    assert labels.tolist() == brute_force(model, fixed).tolist()
    assert (labels == fixed)[fixed >= 0].all()
    assert scores.sum(axis=1) == pytest.approx(1)
    assert (scores[np.arange(len(labels)), labels] == scores.max(axis=1)).all()


def test_scores_are_a_softmax_of_the_margins_against_each_label():
    # The fixed neighbour adds 1 towards temporal, and takes 1 from past: margins 4, -2 and 6.
    model = model_of([(0, 1)], [[3, 0], [-1, 0], [6, 0]], [[1], [1], [0]])
    labels, scores = cut_hierarchy(model, np.array([-1, FUTURE], np.int8))
    expected = np.exp([-2, -6, 0, -4])
    assert labels.tolist() == [FUTURE, FUTURE]
    assert scores[0] == pytest.approx(expected / expected.sum())
    assert scores[1].tolist() == [0, 0, 1, 0]


def test_a_constraint_spreads_to_weak_neighbours_only():
    model = model_of([(0, 1), (1, 2)], [[-1, -1, -9], [0] * 3, [0] * 3], [[3, 1]] * 3)
    free, corrected = np.full(3, -1, np.int8), np.array([PAST, -1, -1], np.int8)
    assert cut_hierarchy(model, free)[0].tolist() == [ATEMPORAL] * 3
    assert cut_hierarchy(model, corrected)[0].tolist() == [PAST, PAST, ATEMPORAL]


def labels_of(*labels):
    return np.array(labels, np.int8)


def test_verdicts_ignore_corrections_and_take_a_seeds_held_out_margins():
    model = model_of([(0, 1)], [[-1, -1, 5], [1] * 3, [0] * 3], [[3]] * 3)
    model = replace(model, held_out=np.array([[0, 0, 2], [0, 0, -2], [0, 0, 4]], np.float32))
    labelling = label_synsets(model, labels_of(-1, -1, PAST), labels_of(PAST, -1, -1))
    assert labelling.labels.tolist() == [PAST] * 3
    assert labelling.verdicts.tolist() == [ATEMPORAL, ATEMPORAL, FUTURE]
    expected = np.exp([-2, -4, 0, -2])
    assert labelling.verdict_scores[2] == pytest.approx(expected / expected.sum())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(problems(), st.data())
def test_a_preview_is_what_the_next_solve_changes(problem, data):
    model, seeds = problem
    any_label = st.integers(-1, 3)
    manual = labels_of(*(data.draw(st.just(-1) | any_label) for _ in seeds))
    row, label = data.draw(st.integers(0, len(seeds) - 1)), data.draw(any_label)
    labels = brute_force(model, constraints(seeds, manual))
    shown = preview(model, seeds, manual, None, row, label)
    manual[row] = label
    assert shown.before.tolist() == labels[shown.rows].tolist()
    assert row not in shown.rows
    assert (shown.before != shown.after).all()
    labels[shown.rows], labels[row] = shown.after, shown.label
    assert labels.tolist() == brute_force(model, constraints(seeds, manual)).tolist()


def test_a_correction_puts_in_doubt_the_neighbouring_seeds_of_the_label_it_overturns():
    star = [(0, other) for other in range(1, 6)]
    model = model_of(star, [[0, 0, 0, 0, -2, -90], [0] * 6, [0] * 6], [[1, 2, 1, 1, 1]] * 3)
    seeds, manual = labels_of(PAST, PAST, PAST, FUTURE, 3, 3), np.full(6, -1, np.int8)
    assert preview(model, seeds, manual, None, 0, ATEMPORAL).doubted.tolist() == [2, 1]
    assert preview(model, seeds, manual, None, 0, PAST).doubted.tolist() == []
    manual[1] = PAST
    assert preview(model, seeds, manual, None, 0, ATEMPORAL).doubted.tolist() == [2]
    # Of the atemporal seeds, the last is too sure to be shaken.
    seeds[0] = ATEMPORAL
    assert preview(model, seeds, manual, None, 0, PAST).doubted.tolist() == [4]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(problems())
def test_reasons_add_up_to_the_margin_and_name_no_atemporal_neighbour(problem):
    model, seeds = problem
    labels, margins = labels_and_margins(model, seeds)
    held_out = np.full(margins.shape, 0.5, np.float32)
    expected = np.where(seeds >= 0, held_out, margins)
    for row in range(len(seeds)):
        found = reasons_for(replace(model, held_out=held_out), seeds, labels, row, [])
        assert found[-1].taken == (labels[row],)
        for split, reasons, margin in zip(TEMPORAL.splits, found, expected[:, row], strict=False):
            sign = 1 if reasons.taken == split.source else -1
            assert reasons.margin == pytest.approx(sign * margin)
            assert ATEMPORAL not in [labels[other] for other, _ in reasons.neighbours]


def test_reasons_are_told_in_plain_words():
    model = model_of([(0, 1), (1, 2)], [[-9, 3, -9], [0, 4, 0], [0] * 3], [[2, 3], [1, 1], [0, 0]])
    model.cuts[1].cues.update(former=2.0, of=-0.1)
    seeds = labels_of(PAST, -1, ATEMPORAL)
    labels, _ = cut_hierarchy(model, seeds)
    temporal, past = reasons_for(model, seeds, labels, 1, ["of", "former"])
    assert (temporal.own, temporal.neighbours) == (-2, [(0, 4)])
    assert temporal.summary == (
        "It is judged oriented in time, because of related senses; "
        "its wording alone would make it atemporal."
    )
    assert past.summary == (
        "It is judged clearly past rather than present or future, "
        'because both its wording ("former") and related senses suggest so.'
    )
    (overruled,) = reasons_for(model, seeds, labels, 0, [], ATEMPORAL)
    assert overruled.summary.startswith("The check finds it clearly atemporal, because")


def test_cutting_and_cues_need_no_learning_library():
    code = (
        "import sys, tempocut.solver.hierarchy, tempocut.solver.cue_words;"
        "import tempocut.solver.methods.catalogue, tempocut.solver.preview;"
        "import tempocut.solver.explanation;"
        "sys.exit(bool({'scipy', 'sklearn', 'nltk', 'pyarrow'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
