"""WN-LMF's names for relations, and a file's relations as columns."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import compress, repeat

import numpy as np
from numpy.typing import NDArray

from tempocut.wordnet.model import (
    DOMAIN_KINDS,
    NO_ROW,
    OTHER_TYPES,
    RELATION_TYPES,
    Relations,
    Rows,
)

# Each name's type and domain kind. The first name of a type is the one to write.
RELATIONS: dict[str, tuple[str, str | None]] = {
    "hyponym": ("HYPONYM", None),
    "hypernym": ("HYPERNYM", None),
    "similar": ("SIMILAR_TO", None),
    "attribute": ("ATTRIBUTE", None),
    "also": ("ALSO_SEE", None),
    "pertainym": ("DERIVED_FROM", None),
    "domain_topic": ("DOMAIN", "topic"),
    "domain_region": ("DOMAIN", "region"),
    "exemplifies": ("DOMAIN", "usage"),
    "has_domain_topic": ("DOMAIN_MEMBER", "topic"),
    "has_domain_region": ("DOMAIN_MEMBER", "region"),
    "is_exemplified_by": ("DOMAIN_MEMBER", "usage"),
    "antonym": ("ANTONYM", None),
    "anto_gradable": ("ANTONYM", None),
    "anto_simple": ("ANTONYM", None),
    "anto_converse": ("ANTONYM", None),
    "derivation": ("DERIVATION", None),
    "instance_hyponym": ("INSTANCE_HYPONYM", None),
    "instance_hypernym": ("INSTANCE_HYPERNYM", None),
    "mero_part": ("PART_MERONYM", None),
    "holo_part": ("PART_HOLONYM", None),
    "mero_member": ("MEMBER_MERONYM", None),
    "holo_member": ("MEMBER_HOLONYM", None),
    "mero_substance": ("SUBSTANCE_MERONYM", None),
    "holo_substance": ("SUBSTANCE_HOLONYM", None),
    "entails": ("ENTAILS", None),
    "causes": ("CAUSES", None),
    "participle": ("PARTICIPLE_OF", None),
    **{type_.lower(): (type_, None) for type_ in OTHER_TYPES},
}
# What a type is called when it starts from a verb.
VERB_TYPES = {"HYPONYM": "TROPONYM", "SIMILAR_TO": "VERB_GROUP"}

_PAIRS = {
    "hypernym": "hyponym",
    "instance_hypernym": "instance_hyponym",
    "domain_topic": "has_domain_topic",
    "domain_region": "has_domain_region",
    "exemplifies": "is_exemplified_by",
    "mero_part": "holo_part",
    "mero_member": "holo_member",
    "mero_substance": "holo_substance",
}
# A file may give only one direction of these.
INVERSES = {
    **_PAIRS,
    **{second: first for first, second in _PAIRS.items()},
    "is_entailed_by": "entails",
    "is_caused_by": "causes",
}

# The names that are written as a `relType` on senses, and on synsets. Any other is a `dc:type`,
# which is also how Open English WordNet writes its semantic roles.
_ROLES = "body_part|by_means_of|destination|event|material|property|state|undergoer|uses|vehicle"
_SENSES_ONLY = "pertainym|derivation|participle|.*_aspect_.*|(has_)?(metaphor|metonym)"
_EITHER = "antonym|also|similar|other|(has_)?(feminine|masculine|young|diminutive|augmentative)"
ON_SENSES = {
    name
    for name, (_, kind) in RELATIONS.items()
    if kind or re.fullmatch(f"{_SENSES_ONLY}|{_EITHER}", name)
}
ON_SYNSETS = {name for name in RELATIONS if not re.fullmatch(f"{_SENSES_ONLY}|{_ROLES}", name)}
NAME_NUMBERS = {name: number for number, name in enumerate(RELATIONS)}
_BACKWARD = {name: NAME_NUMBERS[inverse] for name, inverse in INVERSES.items()}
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
    forward, backward = _rows(NAME_NUMBERS, names), _rows(_BACKWARD, names)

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
    types, kinds = types_and_kinds(name, (np.array(parts_of_speech) == "v")[source])
    return Relations(source, types, target, kinds, source_sense, target_sense)


def types_and_kinds(names: Rows, from_verb: NDArray[np.bool_]) -> tuple[Rows, Rows]:
    """Return the graph's types and domain kinds for relations given by their `NAME_NUMBERS`."""
    return np.where(from_verb, _VERB_TYPE[_TYPE[names]], _TYPE[names]), _KIND[names]


def _rows(row_of: Mapping[str, int], names: Sequence[str]) -> Rows:
    return np.fromiter(map(row_of.get, names, repeat(NO_ROW)), np.int32, len(names))
