"""A wordnet's relations as undirected edges."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from tempocut.solver.hierarchy import Flags
from tempocut.wordnet.model import PRINCETON_TYPES, RELATION_TYPES, Rows, Wordnet


@dataclass(frozen=True, eq=False)
class RelatedPairs:
    """Each related pair once in `edges` (m, 2), and the relations that run along them.

    `source`, `type`, `target` and `edge` have one entry for each relation between two synsets,
    however many of their words it joins.
    """

    edges: Rows
    source: Rows
    type: Rows
    target: Rows
    edge: Rows

    def of_types(self, types: Collection[str]) -> Flags:
        """Say which relations have one of the given types."""
        return _among(types, self.type)


def related_pairs(wordnet: Wordnet, types: Collection[str] = PRINCETON_TYPES) -> RelatedPairs:
    """Collect the pairs that relations of the given types join, leaving out loops."""
    relations = wordnet.relations
    columns = np.stack([relations.source, relations.type, relations.target])
    wanted = _among(types, relations.type)
    # Relations are sorted, so repeats are adjacent.
    distinct = np.diff(columns, axis=1, prepend=-1).any(axis=0)
    source, type_, target = columns[:, wanted & distinct & (relations.source != relations.target)]
    size = len(wordnet.synsets)
    codes = np.minimum(source, target).astype(np.int64) * size + np.maximum(source, target)
    codes, edge = np.unique(codes, return_inverse=True)
    edges = np.stack(np.divmod(codes, size), axis=1).astype(np.int32)
    return RelatedPairs(edges, source, type_, target, edge.astype(np.int32))


def _among(types: Collection[str], column: Rows) -> Flags:
    return np.array([name in types for name in RELATION_TYPES])[column]
