"""Score the default method on schemes like those that users make, with and without the cuts' edges.

uv run scripts/score_schemes.py [MICRO-WNOP.tsv]

The file has the columns synset, label (positive, negative or neutral) and score.
"""

import csv
import sys
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import KFold

from tempocut.common.schemes import TEMPORAL, Scheme, make_scheme
from tempocut.experiments.senses.parts import part_of
from tempocut.lexicon.cache import SHIPPED_LABELS
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.lexicon.shipped import read_shipped
from tempocut.solver.hierarchy import label_synsets
from tempocut.solver.label_files import read_label_file
from tempocut.solver.methods.default import DefaultMethod
from tempocut.solver.teaching import Teacher
from tempocut.wordnet.model import RELATION_TYPES

ROOT = Path(__file__).parents[1]
wordnet, shipped = read_shipped(SHIPPED_LABELS)
BLANK = np.full_like(shipped.labels, NO_LABEL)


def solve(scheme: Scheme, seeds: Labels) -> list[Labelling]:
    """Label with the edges, and without."""
    method = DefaultMethod(wordnet, scheme)
    return [label_synsets(method.fit(seeds, with_edges=it), seeds, BLANK) for it in (True, False)]


def show(title: str, figures: object) -> None:
    cut, alone = np.mean(np.reshape(np.asarray(figures), (-1, 2)), axis=0)
    print(f"{title:<48} {100 * cut:5.1f}   with no edges {100 * alone:5.1f}", flush=True)


def macro_f1(scheme: Scheme, seeds: Labels, gold: Labels) -> list[float]:
    scored = (gold != NO_LABEL) & (seeds == NO_LABEL)
    found = (it.labels[scored] for it in solve(scheme, seeds))
    return [f1_score(gold[scored], labels, average="macro") for labels in found]


def cross_validate(scheme: Scheme, path: Path) -> None:
    """Seed with one fifth of a file, and then with four fifths."""
    gold = read_label_file(wordnet, path, scheme).spread(len(BLANK))
    rows = np.flatnonzero(gold != NO_LABEL)
    for parts in reversed(list(zip(*KFold(shuffle=True, random_state=0).split(rows), strict=True))):
        seeded = (np.isin(np.arange(len(gold)), rows[part]) for part in parts)
        figures = [macro_f1(scheme, np.where(it, gold, BLANK), gold) for it in seeded]
        show(f"{scheme.name}, {len(parts[0])} seeds: macro F1", figures)


def sentiment(path: Path) -> None:
    scheme = make_scheme("sentiment", ["positive", "negative"], "neutral")
    files = ROOT / "tests/senses/sentiment-seeds.csv", path
    seeds, gold = (read_label_file(wordnet, it, scheme).spread(len(BLANK)) for it in files)
    show("sentiment, 30 seeds: macro F1", macro_f1(scheme, seeds, gold))
    with path.open(encoding="utf-8") as file:
        records = list(csv.DictReader(file, delimiter="\t"))
    rows, rated = [wordnet.row_of_id[it["synset"]] for it in records], solve(scheme, seeds)
    scores = [float(it["score"]) for it in records]
    show(
        "  r, times 100", [np.corrcoef(it.scores[rows] @ [1, -1, 0], scores)[0, 1] for it in rated]
    )
    relations = wordnet.relations
    pairs = np.stack([relations.source, relations.target])
    pairs = np.unique(pairs[:, relations.type == RELATION_TYPES.index("ANTONYM")], axis=1)
    ends = [it.labels[pairs] for it in rated]
    show("  antonyms with one pole", [(a == b)[(a < 2) & (b < 2)].mean() for a, b in ends])
    cross_validate(scheme, path)


def teaching(start: int) -> list[float]:
    """Simulate active learning, answering from the shipped labels. The test part is not used."""
    scheme, gold = make_scheme("rare", TEMPORAL.labels, TEMPORAL.background), shipped.labels
    usable = np.array([part_of(id) != "test" for id in wordnet.synsets.id])
    known, teacher, random = BLANK.copy(), Teacher(wordnet, scheme), np.random.default_rng(start)
    for label in range(len(scheme.labels)):
        known[random.choice(np.flatnonzero(usable & (gold == label)), 10, replace=False)] = label
    for _ in range(15):
        asked = teacher.next_round(known, 20, np.flatnonzero(~usable).tolist()).questions
        known[asked] = gold[asked]
    found = (it.labels[usable] for it in solve(scheme, known))
    return [f1_score(gold[usable], it, labels=[0, 1, 2], average="micro") for it in found]


for given in sys.argv[1:]:
    sentiment(Path(given))
for name, labels in (("effect", "helps harms neither"), ("aspect", "state activity change")):
    verbs = make_scheme(name, labels.split(), labels.split()[-1])
    cross_validate(verbs, ROOT / "experiments/senses/verbs.tsv")
show("rare, 40 seeds and 300 answers: F1", [teaching(start) for start in range(10, 15)])
