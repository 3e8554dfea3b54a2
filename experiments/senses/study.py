"""What the experiments share: the data, each method's labels, and the form of a result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tempocut.common.bootstrap import Estimate
from tempocut.common.progress import log
from tempocut.experiments.senses.scoring import confusions
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Floats, cut_labels
from tempocut.solver.label_files import LabelFile
from tempocut.solver.methods.catalogue import Learner, learner
from tempocut.wordnet.model import Rows, Wordnet

Cell = str | int | float | Estimate | None


class ResultTable(NamedTuple):
    """One table of an experiment. `digits` is how many decimals are worth printing."""

    name: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    digits: int = 1


class Gold(NamedTuple):
    """The rows that are scored, with their labels and weights."""

    rows: Rows
    labels: Labels
    weights: Floats

    def confusions(self, system: Labels) -> Floats:
        """Return the resampled confusion tables of a labelling of every synset."""
        return confusions(self.labels, system[self.rows], self.weights)


@dataclass(frozen=True, eq=False)
class Study:
    """A gold file, seeds that share no synset with it, and the systems to compare.

    `from_files` holds labellings that were read from files.
    """

    wordnet: Wordnet
    gold_file: LabelFile
    seeds: Labels
    methods: Sequence[str]
    from_files: Mapping[str, Labels]
    _learners: dict[str, Learner] = field(default_factory=dict, init=False)

    @cached_property
    def gold(self) -> Gold:
        """The gold rows that have a label and a weight."""
        file = self.gold_file
        scored = np.flatnonzero((file.labels != NO_LABEL) & (file.weights > 0))
        return Gold(file.rows[scored], file.labels[scored], file.weights[scored])

    @cached_property
    def systems(self) -> dict[str, Labels]:
        """Each system's label for every synset."""
        labels = {}
        for method in self.methods:
            log.info("Labelling by %s", method)
            labels[method] = self.label(method, self.seeds)
        return labels | dict(self.from_files)

    def label(self, method: str, seeds: Labels) -> Labels:
        """Run a method from the given seeds."""
        if method not in self._learners:
            self._learners[method] = learner(method, self.wordnet)
        return cut_labels(self._learners[method](seeds), seeds)
