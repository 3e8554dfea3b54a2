"""A wordnet's relations as undirected edges, and each edge as two weighted arcs."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tempocut.lexicon.vectors.encoder import Vectors, unit_length
from tempocut.solver.hierarchy import Flags, Floats
from tempocut.wordnet.model import PRINCETON_TYPES, RELATION_TYPES, Rows, Wordnet
from tempocut.wordnet.structure import UPWARD_TYPES

# How an arc's sender is related to its receiver. If several kinds apply, the later one is used.
KINDS = (
    "other",
    "antonym",
    "kindred",
    "hypernym",
    "hyponym",
    "cluster head",
    "satellite",
    "pertainym",
    "derivation",
)
ANTONYM = KINDS.index("antonym")
_SYMMETRIC = {
    "ANTONYM": "antonym",
    **dict.fromkeys(["ALSO_SEE", "ATTRIBUTE", "VERB_GROUP", "ENTAILS", "CAUSES"], "kindred"),
    **dict.fromkeys(["DERIVED_FROM", "PARTICIPLE_OF"], "pertainym"),
    "DERIVATION": "derivation",
}
_DOWNWARD_TYPES = ("HYPONYM", "TROPONYM", "INSTANCE_HYPONYM")
# How much a neighbour's vector counts in an average, besides its closeness. Other kinds count 1.
_SMOOTHING = {"other": 0.3, "antonym": 2, "cluster head": 2, "pertainym": 2, "derivation": 2}
_NEIGHBOURS_SHARE, _SMOOTHING_ROUNDS = 0.8, 4
_COLUMNS_AT_ONCE = 32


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
        return np.array([name in types for name in RELATION_TYPES])[self.type]


def related_pairs(wordnet: Wordnet, types: Collection[str] = PRINCETON_TYPES) -> RelatedPairs:
    """Collect the pairs that relations of the given types join, leaving out loops."""
    relations = wordnet.relations
    columns = np.stack([relations.source, relations.type, relations.target])
    wanted = relations.of_types(types)
    # Relations are sorted, so repeats are adjacent.
    distinct = np.diff(columns, axis=1, prepend=-1).any(axis=0)
    source, type_, target = columns[:, wanted & distinct & (relations.source != relations.target)]
    size = len(wordnet.synsets)
    codes = np.minimum(source, target).astype(np.int64) * size + np.maximum(source, target)
    codes, edge = np.unique(codes, return_inverse=True)
    edges = np.stack(np.divmod(codes, size), axis=1).astype(np.int32)
    return RelatedPairs(edges, source, type_, target, edge.astype(np.int32))


class Arcs:
    """Every edge as two arcs: arc `2e` leads to edge `e`'s first end, `2e + 1` back.

    `kind` indexes `KINDS`. `closeness` is lower if the receiver has many arcs of that kind. It is
    also lower if the sender has many neighbours, because a hub says little about any one of them.
    """

    def __init__(self, wordnet: Wordnet, pairs: RelatedPairs) -> None:
        self.edges = pairs.edges
        self.receiver, self.sender = pairs.edges.ravel(), pairs.edges[:, ::-1].ravel()
        self.degree = np.bincount(self.receiver, minlength=len(wordnet.synsets))
        self.kind = np.zeros(len(self.receiver), np.int8)
        arc = 2 * pairs.edge + (pairs.source > pairs.target)
        similar = pairs.of_types(["SIMILAR_TO"])
        satellite = np.array(wordnet.synsets.satellite, np.bool_)[pairs.source]
        relations = [
            *((pairs.of_types([name]), kind, kind) for name, kind in _SYMMETRIC.items()),
            (pairs.of_types(UPWARD_TYPES), "hypernym", "hyponym"),
            (pairs.of_types(_DOWNWARD_TYPES), "hyponym", "hypernym"),
            (similar, "kindred", "kindred"),
            (similar & satellite, "cluster head", "satellite"),
        ]
        for chosen, there, back in relations:
            for arcs, kind in ((arc[chosen], there), (arc[chosen] ^ 1, back)):
                self.kind[arcs] = np.maximum(self.kind[arcs], KINDS.index(kind))
        self._group = self.kind.astype(np.int64) * len(self.degree) + self.receiver
        alike = np.bincount(self._group)[self._group]
        self.closeness: Floats = alike**-0.5 * self.degree[self.sender] ** -0.25

    def sum_by_kind(self, votes: Floats) -> Floats:
        """Sum each arc's vote times its closeness at its receiver: shape (kinds, n)."""
        size = len(KINDS) * len(self.degree)
        sums = np.bincount(self._group, self.closeness * votes, size)
        return sums.astype(np.float64, copy=False).reshape(len(KINDS), -1)

    def smooth(self, vectors: Vectors, antonym_sign: int) -> Vectors:
        """Mix each synset's vector with its neighbours', a few relations deep, at length 1.

        An `antonym_sign` of 1 keeps what antonyms share, such as their topic. One of -1 keeps what
        tells them apart.
        """
        weights = np.array([_SMOOTHING.get(kind, 1) for kind in KINDS])[self.kind] * self.closeness
        weights *= _NEIGHBOURS_SHARE / np.bincount(self.receiver, weights)[self.receiver]
        weights[self.kind == ANTONYM] *= antonym_sign
        entries = weights.astype(np.float32), (self.receiver, self.sender)
        averaging = sparse.csr_array(entries, (len(vectors), len(vectors)))
        smoothed = np.empty_like(vectors)
        # A few columns at a time fit the CPU's cache, and need little memory.
        for first in range(0, vectors.shape[1], _COLUMNS_AT_ONCE):
            own = vectors[:, first : first + _COLUMNS_AT_ONCE].copy()
            # Scaling once here is equivalent to scaling `own` in every round, and quicker.
            mixed = own / (1 - _NEIGHBOURS_SHARE)
            for _ in range(_SMOOTHING_ROUNDS):
                mixed = averaging @ mixed
                mixed += own
            smoothed[:, first : first + _COLUMNS_AT_ONCE] = mixed
        return unit_length(smoothed)

    def undirected(self, attraction: Floats, fixed: Flags) -> Floats:
        """Give each edge one weight, from the attraction of each kind: the mean of its two arcs'.

        If one end has a fixed label, only the arc to the other end matters, so its weight is used.
        """
        arcs = (attraction[self.kind] * self.closeness).reshape(-1, 2)
        free = ~fixed[self.receiver].reshape(-1, 2)
        share = np.where(free[:, 0] == free[:, 1], 0.5, free[:, 0])
        weights: Floats = share * arcs[:, 0] + (1 - share) * arcs[:, 1]
        return weights
