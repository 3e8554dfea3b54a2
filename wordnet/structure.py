"""The shape of a wordnet: its inverse relations, its depth, and what is broken in it."""

from collections.abc import Iterator

import numpy as np

from tempocut.wordnet.model import RELATION_TYPES, Relations, Rows, Senses, Synsets
from tempocut.wordnet.spellings import PARTS_OF_SPEECH

_PAIRS = {
    **{f"{kind}HYPERNYM": f"{kind}HYPONYM" for kind in ("", "INSTANCE_")},
    **{f"{kind}_MERONYM": f"{kind}_HOLONYM" for kind in ("PART", "MEMBER", "SUBSTANCE")},
    **{same: same for same in ("ANTONYM", "ATTRIBUTE", "DERIVATION", "SIMILAR_TO", "VERB_GROUP")},
    "DOMAIN": "DOMAIN_MEMBER",
}
INVERSE_TYPES = {
    **_PAIRS,
    **{back: forth for forth, back in _PAIRS.items()},
    "TROPONYM": "HYPERNYM",
}
UPWARD_TYPES = ("HYPERNYM", "INSTANCE_HYPERNYM")
_NO_DEPTH = -1


def hierarchy_depths(synsets: Synsets, relations: Relations) -> list[int]:
    """Return the length of the longest hypernym chain for nouns, verbs, adjectives and adverbs."""
    depths, pos = _depths(len(synsets), *upward_relations(relations)), np.array(synsets.pos)
    return [int(depths[pos == part].max(initial=0)) for part in PARTS_OF_SPEECH]


def find_problems(synsets: Synsets, senses: Senses, relations: Relations) -> list[str]:
    """Name each problem as the saved query `problems` does, but in a fraction of its time."""
    ids = synsets.id
    wordless = np.flatnonzero(np.bincount(senses.synset, minlength=len(ids)) == 0)
    undefined = (row for row, text in enumerate(synsets.definition) if not text.strip())
    return [
        *(f"no word: {ids[row]}" for row in wordless),
        *(f"no definition: {ids[row]}" for row in undefined),
        *(f"hypernym cycle: {min(ids[r] for r in rows)}" for rows in _cycles(len(ids), relations)),
        *(
            f"missing inverse: {ids[source]} {RELATION_TYPES[type_]} {ids[target]}"
            for source, type_, target in _one_way(len(ids), relations)
        ),
    ]


def upward_relations(relations: Relations) -> tuple[Rows, Rows]:
    """Return the two ends of each relation to a hypernym."""
    upward = relations.of_types(UPWARD_TYPES)
    return relations.source[upward], relations.target[upward]


def _depths(size: int, below: Rows, above: Rows) -> Rows:
    """Return each synset's longest path to a root, or `_NO_DEPTH` if a path reaches a cycle."""
    depths = np.full(size, _NO_DEPTH, np.int32)
    for depth in range(size):
        ready = depths == _NO_DEPTH
        ready[below] = False
        if not ready.any():
            break
        depths[ready] = depth
        below, above = below[~ready[above]], above[~ready[above]]
    return depths


def _cycles(size: int, relations: Relations) -> Iterator[Rows]:
    """Yield each group of synsets that are all hypernyms of one another."""
    below, above = upward_relations(relations)
    if (_depths(size, below, above) != _NO_DEPTH).all():
        return
    from scipy.sparse import coo_array, csgraph

    graph = coo_array((np.ones(len(below)), (below, above)), shape=(size, size))
    _, group = csgraph.connected_components(graph, connection="strong")
    for number in np.unique(group[below][group[below] == group[above]]):
        yield np.flatnonzero(group == number).astype(np.int32)


def _one_way(size: int, relations: Relations) -> list[list[int]]:
    """Return the source, type and target of each relation that lacks its inverse."""
    number = RELATION_TYPES.index
    inverse = np.array([number(INVERSE_TYPES.get(name, name)) for name in RELATION_TYPES])
    plain = np.array([number(name.replace("TROPO", "HYPO")) for name in RELATION_TYPES])
    source, type_, target = relations.source, relations.type, relations.target
    shape = size, len(RELATION_TYPES), size
    present = np.sort(np.ravel_multi_index((source, plain[type_], target), shape))
    wanted = np.ravel_multi_index((target, inverse[type_], source), shape)
    lacking = present.take(np.searchsorted(present, wanted), mode="clip") != wanted
    lacking &= relations.of_types(INVERSE_TYPES)
    return list(np.unique(np.stack([source, type_, target], axis=1)[lacking], axis=0).tolist())
