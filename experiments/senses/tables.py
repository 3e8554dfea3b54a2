"""The experiments. Each turns a study into tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from tempocut.common.bootstrap import estimate
from tempocut.common.labels import ATEMPORAL, FUTURE, LABELS, ORIENTED, PAST, PRESENT
from tempocut.common.progress import log, step
from tempocut.common.schemes import TEMPORAL, Split
from tempocut.experiments.senses.scoring import (
    Measures,
    agreement,
    confusions,
    direction_measures,
    temporal_measures,
)
from tempocut.experiments.senses.study import Cell, Gold, ResultTable, Study
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Floats, cut_labels
from tempocut.solver.learning.folds import FOLDS, stratified_folds
from tempocut.solver.learning.svm import count_words, cross_validate
from tempocut.solver.methods.default import DefaultMethod
from tempocut.solver.methods.published import PublishedMethods
from tempocut.solver.seeds import FEWEST_SEEDS
from tempocut.wordnet.model import Rows

_MEASURES = ("accuracy", "precision", "recall", "F1")
_CURVE_METHODS = ("default", "mc2", "twnh")
_CURVE_SIZES = (100, 200, 400, 800, 1264)
# The paper's five classifiers, in the order of its table.
CLASSIFIERS = (
    *TEMPORAL.splits[:2],
    Split("present", (PRESENT,), (PAST, FUTURE)),
    Split("future", (FUTURE,), (PAST, PRESENT)),
    Split("present/future", (PRESENT,), (FUTURE,)),
)


def classifiers(study: Study) -> Iterator[ResultTable]:
    """The gloss classifiers, cross-validated on the seeds."""
    words = count_words(study.wordnet)
    rows = [(split.name, *cross_validate(words, study.seeds, split)) for split in CLASSIFIERS]
    title = "The SVM on balanced sets of seeds, 10-fold"
    yield ResultTable("classifiers", title, ["classifier", "synsets", "accuracy", "F1"], rows)


def relations(study: Study) -> Iterator[ResultTable]:
    """MC2's relation weights for each cut."""
    tables = PublishedMethods(study.wordnet).relation_weights(study.seeds)
    rows = [
        (split.name, name, *counted, counted.weight)
        for split, table in zip(TEMPORAL.splits, tables, strict=True)
        for name, counted in table.items()
    ]
    columns = ["cut", "relation", "same", "different", "weight"]
    yield ResultTable("relations", "MC2's relation weights", columns, rows, digits=2)


def raters(study: Study) -> Iterator[ResultTable]:
    """Agreement among the gold file's raters, alone and with each system as an extra rater."""
    file = study.gold_file
    ratings = file.ratings if file.ratings.shape[1] else file.labels[:, None]
    panels = {"raters alone": ratings} if ratings.shape[1] > 1 else {}
    for name, labels in study.systems.items():
        panels[f"with {name}"] = np.column_stack([ratings, labels[file.rows]])
    sizes = range(1, ratings.shape[1] + 2)
    rows = []
    for name, panel in panels.items():
        *figures, majorities = agreement(panel)
        rows.append([name, *figures, *(majorities.get(size, 0.0) for size in sizes)])
    columns = ["panel", "items", "free kappa", "fixed kappa", *(f"majority {n}" for n in sizes)]
    title = "Agreement, unweighted, and per cent of items by size of majority"
    yield ResultTable("agreement", title, columns, rows, digits=2)


def senses(study: Study) -> Iterator[ResultTable]:
    """Every system's scores at both levels, and for each direction."""
    gold = study.gold
    tables = {name: gold.confusions(labels) for name, labels in study.systems.items()}
    for level, title, measure in [
        ("temporal", "Temporal against atemporal", temporal_measures),
        ("oriented", "Past, present and future together", direction_measures),
    ]:
        rows = [[name, *_estimates(measure(table))] for name, table in tables.items()]
        yield ResultTable(level, f"{title}, with 95% intervals", ["system", *_MEASURES], rows)
    rows = [
        [name, *(estimate(direction_measures(table, (label,)).f1) for label in ORIENTED)]
        for name, table in tables.items()
    ]
    yield ResultTable("directions", "F1 of each direction", ["system", *LABELS[:ATEMPORAL]], rows)


def edges(study: Study) -> Iterator[ResultTable]:
    """The default method with and without edges, on the gold rows and on held-out seeds."""
    gold, seeds = study.gold, study.seeds
    cut, method = study.label("default", seeds), DefaultMethod(study.wordnet)
    rows = _with_and_without_edges("gold", gold, cut, *guess_without_edges(method, seeds))

    known, fold_of = np.flatnonzero(seeds != NO_LABEL).astype(np.int32), stratified_folds(seeds)
    if np.bincount(seeds[known]).min() > FEWEST_SEEDS:
        cut, evidence, directions = seeds.copy(), np.zeros(len(seeds)), seeds.copy()
        with step("Cross-validating the default method", FOLDS) as advance:
            for held in (fold_of == fold for fold in range(FOLDS)):
                kept = seeds.copy()
                kept[held] = NO_LABEL
                cut[held] = study.label("default", kept)[held]
                alone = guess_without_edges(method, kept)
                evidence[held], directions[held] = alone[0][held], alone[1][held]
                advance(1)
        unweighted = Gold(known, seeds[known], np.ones(len(known)))
        rows += _with_and_without_edges(
            f"seeds, {FOLDS}-fold", unweighted, cut, evidence, directions
        )
    title = "The cut's gain over no edges at the best threshold, with paired intervals"
    yield ResultTable("edges", title, ["rows", "system", *_MEASURES[1:]], rows)


def curve(study: Study) -> Iterator[ResultTable]:
    """F1 from nested training sets, half of each oriented and half atemporal."""
    gold, seeds = study.gold, study.seeds
    halves = [_stratified_shuffle(seeds, labels) for labels in (ORIENTED, [ATEMPORAL])]
    largest = 2 * min(map(len, halves))
    methods = [method for method in _CURVE_METHODS if method in study.methods] or study.methods
    sizes = [size for size in _CURVE_SIZES if size < largest] + [largest]
    rows: list[list[Cell]] = []
    with step("Drawing the learning curve", len(sizes)) as advance:
        for size in sizes:
            chosen = np.concatenate([half[: size // 2] for half in halves])
            some = np.full_like(seeds, NO_LABEL)
            some[chosen] = seeds[chosen]
            if np.bincount(seeds[chosen], minlength=len(LABELS)).min() < FEWEST_SEEDS:
                log.info("A balanced set of %s seeds leaves a class with too few", size)
                continue
            tables = (gold.confusions(study.label(method, some)) for method in methods)
            rows.append([size, *(estimate(direction_measures(table).f1) for table in tables)])
            advance(1)
    yield ResultTable("curve", "F1 by number of seeds, in balanced sets", ["seeds", *methods], rows)


def counts(study: Study) -> Iterator[ResultTable]:
    """How many synsets each system gives each label."""
    rows = [
        [name, *np.bincount(labels, minlength=len(LABELS)).tolist()]
        for name, labels in study.systems.items()
    ]
    yield ResultTable("counts", "Synsets of each class", ["system", *LABELS], rows)


EXPERIMENTS: dict[str, Callable[[Study], Iterator[ResultTable]]] = {
    "classifiers": classifiers,
    "relations": relations,
    "agreement": raters,
    "senses": senses,
    "edges": edges,
    "curve": curve,
    "counts": counts,
}
NEED_SCORED_ROWS = ("senses", "edges", "curve")


def _estimates(measures: Measures) -> list[Cell]:
    samples = (measures.accuracy, measures.precision, measures.recall, measures.f1)
    return [estimate(each) for each in samples]


def _with_and_without_edges(
    name: str, gold: Gold, cut: Labels, evidence: Floats, directions: Labels
) -> list[list[Cell]]:
    alone = at_best_threshold(evidence[gold.rows], directions[gold.rows], gold.labels, gold.weights)
    tables = gold.confusions(cut), confusions(gold.labels, alone, gold.weights)
    ours, theirs = (
        np.array([m.precision, m.recall, m.f1]) for m in map(direction_measures, tables)
    )
    systems = {"default": ours, "no edges": theirs, "difference": ours - theirs}
    return [[name, system, *map(estimate, samples)] for system, samples in systems.items()]


def _stratified_shuffle(seeds: Labels, labels: Sequence[int]) -> Rows:
    """Shuffle the seeds of some classes, so that every prefix has the same class proportions."""
    random = np.random.default_rng(0)
    classes = [random.permutation(np.flatnonzero(seeds == label)) for label in labels]
    places = np.concatenate([np.arange(len(rows)) / len(rows) for rows in classes])
    return np.concatenate(classes)[np.argsort(places, kind="stable")].astype(np.int32)


def guess_without_edges(method: DefaultMethod, seeds: Labels) -> tuple[Floats, Labels]:
    """Refit every feature with no edges. Return the evidence for temporal, and the direction."""
    model = method.fit(seeds, with_edges=False)
    first, *later = model.cuts
    all_temporal = replace(first, evidence=np.ones_like(first.evidence))
    directions = cut_labels(
        replace(model, cuts=(all_temporal, *later)), np.full_like(seeds, NO_LABEL)
    )
    return first.evidence.astype(np.float64), directions


def at_best_threshold(
    evidence: Floats, directions: Labels, gold: Labels, weights: Floats
) -> Labels:
    """Label by the threshold that has the best F1 on the gold rows, which favours this baseline."""
    order = np.argsort(-evidence, kind="stable")
    hits = np.cumsum((weights * (directions == gold))[order])
    f1 = hits / (np.cumsum(weights[order]) + weights[gold != ATEMPORAL].sum())
    # A threshold cannot separate rows with equal evidence.
    f1[:-1][np.diff(evidence[order]) == 0] = -1
    labels = directions.copy()
    labels[evidence < evidence[order[f1.argmax()]]] = ATEMPORAL
    return labels
