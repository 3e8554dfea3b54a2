"""WN-LMF's names for relations, and the relation types that they stand for."""

import re

from tempocut.wordnet.model import OTHER_TYPES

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
