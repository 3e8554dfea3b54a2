"""How strongly the two ends of each edge might pull on each other."""

import numpy as np

from tempocut.solver.hierarchy import Flags, Floats
from tempocut.solver.learning.pairs import Pairs
from tempocut.wordnet.model import Wordnet

# What the sender of an arc is to its receiver. Of several relations, the later kind wins.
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
_SYMMETRIC = {
    "ANTONYM": "antonym",
    **dict.fromkeys(["ALSO_SEE", "ATTRIBUTE", "VERB_GROUP", "ENTAILS", "CAUSES"], "kindred"),
    **dict.fromkeys(["DERIVED_FROM", "PARTICIPLE_OF"], "pertainym"),
    "DERIVATION": "derivation",
}
_UPWARDS = ("HYPERNYM", "INSTANCE_HYPERNYM")
_DOWNWARDS = ("HYPONYM", "TROPONYM", "INSTANCE_HYPONYM")


class Ties:
    """Every edge as two arcs: arc `2e` carries a pull to edge `e`'s first end, `2e + 1` back.

    `kind` indexes `KINDS`. `closeness` falls with the receiver's number of arcs of that kind, and
    with the sender's degree, because a hub says little of any one neighbour.
    """

    def __init__(self, wordnet: Wordnet, pairs: Pairs) -> None:
        self.receiver, self.sender = pairs.edges.ravel(), pairs.edges[:, ::-1].ravel()
        self.degree = np.bincount(self.receiver, minlength=len(wordnet.synsets))
        self.kind = np.zeros(len(self.receiver), np.int8)
        arc = 2 * pairs.edge + (pairs.source > pairs.target)
        similar = pairs.of_types(["SIMILAR_TO"])
        satellite = np.array(wordnet.synsets.satellite, np.bool_)[pairs.source]
        relations = [
            *((pairs.of_types([name]), kind, kind) for name, kind in _SYMMETRIC.items()),
            (pairs.of_types(_UPWARDS), "hypernym", "hyponym"),
            (pairs.of_types(_DOWNWARDS), "hyponym", "hypernym"),
            (similar, "kindred", "kindred"),
            (similar & satellite, "cluster head", "satellite"),
        ]
        for chosen, there, back in relations:
            for arcs, kind in ((arc[chosen], there), (arc[chosen] ^ 1, back)):
                self.kind[arcs] = np.maximum(self.kind[arcs], KINDS.index(kind))
        self._group = self.kind.astype(np.int64) * len(self.degree) + self.receiver
        alike = np.bincount(self._group)[self._group]
        self.closeness: Floats = alike**-0.5 * self.degree[self.sender] ** -0.25

    def pulls(self, beliefs: Floats) -> Floats:
        """Sum each arc's belief times its closeness, giving an array of shape (kinds, n)."""
        size = len(KINDS) * len(self.degree)
        sums = np.bincount(self._group, self.closeness * beliefs, size)
        return sums.astype(np.float64, copy=False).reshape(len(KINDS), -1)

    def undirected(self, pulls: Floats, fixed: Flags) -> Floats:
        """Give each edge one weight, from the pull of each kind: the mean of its two arcs'.

        Beside one fixed end, only the arc to the free end can matter, so that is the weight.
        """
        arcs = (pulls[self.kind] * self.closeness).reshape(-1, 2)
        free = ~fixed[self.receiver].reshape(-1, 2)
        share = np.where(free[:, 0] == free[:, 1], 0.5, free[:, 0])
        weights: Floats = share * arcs[:, 0] + (1 - share) * arcs[:, 1]
        return weights
