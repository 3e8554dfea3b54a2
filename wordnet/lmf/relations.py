"""The relations of a WN-LMF file as columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import compress, repeat

import numpy as np

from tempocut.wordnet.lmf.relation_names import INVERSES, RELATIONS, VERB_TYPES
from tempocut.wordnet.model import DOMAIN_KINDS, NO_ROW, RELATION_TYPES, Relations, Rows

_FORWARD = {name: number for number, name in enumerate(RELATIONS)}
_BACKWARD = {name: _FORWARD[inverse] for name, inverse in INVERSES.items()}
_TYPE = np.array([RELATION_TYPES.index(name) for name, _ in RELATIONS.values()], np.int32)
_KIND = np.array([DOMAIN_KINDS.index(kind) for _, kind in RELATIONS.values()], np.int32)
_VERB_TYPE = np.array([RELATION_TYPES.index(VERB_TYPES.get(t, t)) for t in RELATION_TYPES])


def link(
    written: Sequence[str],
    synset_of: Mapping[str, int],
    sense_of: Mapping[str, int],
    parts_of_speech: Sequence[str],
    left_out: Counter[str],
) -> Relations:
    """Resolve relations, given as owner, name and target in turn, and add missing inverses.

    `synset_of` gives the synset's row for the id of a synset or of a sense.
    """
    owners, names, targets = (written[at::3] for at in range(3))
    synsets = np.stack([_rows(synset_of, owners), _rows(synset_of, targets)])
    senses = np.stack([_rows(sense_of, owners), _rows(sense_of, targets)])
    senses[:, (senses == NO_ROW).any(axis=0)] = NO_ROW
    forward, backward = _rows(_FORWARD, names), _rows(_BACKWARD, names)

    has_ends = (synsets != NO_ROW).all(axis=0)
    has_type = (forward != NO_ROW) | (backward != NO_ROW)
    left_out.update(
        f"relations of the type {name[:40]!r}, which WN-LMF does not define"
        for name in compress(names, ~has_type)
    )
    left_out["relations with an end outside the lexicon"] = int((has_type & ~has_ends).sum())

    both_ways = np.hstack(
        [np.vstack([forward, synsets, senses]), np.vstack([backward, synsets[::-1], senses[::-1]])]
    )
    name, source, target, source_sense, target_sense = both_ways[
        :, np.tile(has_ends, 2) & (both_ways[0] != NO_ROW)
    ]
    from_verb = (np.array(parts_of_speech) == "v")[source]
    types = np.where(from_verb, _VERB_TYPE[_TYPE[name]], _TYPE[name])
    return Relations(source, types, target, _KIND[name], source_sense, target_sense)


def _rows(row_of: Mapping[str, int], names: Sequence[str]) -> Rows:
    return np.fromiter(map(row_of.get, names, repeat(NO_ROW)), np.int32, len(names))
