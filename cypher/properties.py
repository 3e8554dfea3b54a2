"""The properties and labels that tempocut writes on a wordnet. Any other is a user's."""

from dataclasses import fields

from tempocut.common.labels import LABELS
from tempocut.common.schemes import TEMPORAL
from tempocut.wordnet.model import Synsets

# What a load takes from the wordnet's files. A node's first property is its key.
SYNSET_PROPERTIES = tuple(column.name for column in fields(Synsets))
WORD_PROPERTIES = ("lemma", "forms", "lookupForms")
SENSE_DETAILS = ("frames", "pronunciations", "varieties")
SENSE_PROPERTIES = ("key", "form", "rank", "count", "position", "forms", *SENSE_DETAILS)
RELATION_PROPERTIES = ("kind", "fromWord", "toWord")

# The temporal scheme's properties of a synset. `property_name` gives another scheme's.
SCORE_PROPERTIES = tuple(f"p{label.title()}" for label in LABELS)
RESULT_PROPERTIES = ("temporal", "temporalScore", "seedLabel", "methodLabel", "methodScore")
MANUAL_PROPERTIES = ("manualLabel", "manualBy", "manualNote", "manualAt")
SOLVED_LABELS = tuple(label.title() for label in LABELS)


def property_name(scheme: str, temporal_name: str) -> str:
    """Return a scheme's name for one of the temporal scheme's properties.

    >>> [property_name("mood", name) for name in ("temporal", "temporalScore", "manualLabel")]
    ['mood', 'moodScore', 'moodManualLabel']
    """
    if scheme == TEMPORAL.name:
        return temporal_name
    suffix = temporal_name.removeprefix(TEMPORAL.name)
    return scheme + suffix[:1].upper() + suffix[1:]


def score_properties(scheme: str) -> tuple[str, ...]:
    """Return where a scheme's scores are: the temporal scheme's four numbers, or else one list."""
    return SCORE_PROPERTIES if scheme == TEMPORAL.name else (f"{scheme}Scores",)


def solved_properties(scheme: str) -> tuple[str, ...]:
    """Return the properties that a solve writes. They are not moved to a new wordnet."""
    return (*(property_name(scheme, name) for name in RESULT_PROPERTIES), *score_properties(scheme))


def run_list_property(scheme: str, label: str) -> str:
    """Return the property in which a `:Run` lists the synsets that have a label."""
    return str(label) if scheme == TEMPORAL.name else f"labelled_{label}"
