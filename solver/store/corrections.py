"""Reading the linguists' corrections, and naming those that are mistyped."""

import difflib
from collections.abc import Mapping

import numpy as np

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme, label_name
from tempocut.common.wording import first_few
from tempocut.cypher.database import Database
from tempocut.cypher.properties import property_name
from tempocut.cypher.stored_schemes import list_schemes, scheme_properties
from tempocut.cypher.synsets import describe_synsets
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.store.runs import unpack_pairs


def pull_corrections(
    database: Database, row_of_id: Mapping[str, int], scheme: Scheme = TEMPORAL
) -> Labels:
    """Return each synset's correction or `NO_LABEL`, and refuse one that is not a label."""
    manual = np.full(len(row_of_id), NO_LABEL, np.int8)
    misspelt = []
    for group in database.read("pull_corrections", scheme=scheme):
        if label_name(group["label"]) in scheme.labels:
            rows = [row_of_id[id] for id in group["id"] if id in row_of_id]
            manual[rows] = scheme.number(group["label"])
        else:
            synsets = describe_synsets(database, group["id"])
            misspelt += [f"{group['label']!r} on {synset['name']}" for synset in synsets]
    if misspelt:
        option = "" if scheme == TEMPORAL else f" --scheme {scheme.name}"
        raise InputError(
            f"{property_name(scheme.name, 'manualLabel')} is {first_few(misspelt)}; make it "
            f"{', '.join(scheme.labels[:-1])} or {scheme.background}, "
            f"or clear it with `tempocut correct SYNSET --clear{option}`"
        )
    return manual


def count_corrections(database: Database, scheme: Scheme) -> tuple[int, int]:
    """Return how many corrections there are, and how many have changed since the last run."""
    groups = database.read("pull_corrections", scheme=scheme)
    now = {(id, label_name(group["label"])) for group in groups for id in group["id"]}
    runs = database.read("read_used_corrections", scheme=scheme)
    used = {pair for run in runs for pair in unpack_pairs(run["data"])}
    return len(now), len({id for id, _ in now ^ used})


def warn_of_stray_corrections(database: Database, scheme: Scheme = TEMPORAL) -> None:
    """Warn of corrections that were set on a word, or under a misspelt property name."""
    (known,) = database.read("list_property_keys")
    right = property_name(scheme.name, "manualLabel")
    in_use = {key for name in list_schemes(database) for key in scheme_properties(name)}
    misspelt = [
        key
        for key in known["keys"]
        if key not in in_use and difflib.get_close_matches(key.lower(), [right.lower()], 1, 0.85)
    ]
    if strays := database.read("find_stray_corrections", scheme=scheme, misspelt=misspelt):
        named = first_few([f"{stray['key']} on {stray['name']}" for stray in strays])
        log.warning("Not used: %s. A correction is %s on a synset.", named, right)
