"""A labelled sense, as a look-up gives it and as a row of the TSV export."""

import re
from collections import namedtuple
from functools import cache
from typing import Any, NamedTuple, cast

from tempocut.common.labels import Label
from tempocut.common.schemes import TEMPORAL, Scheme

_SATELLITE_NAME = re.compile(r".*\.s\.\d+")


def is_satellite(name: str) -> bool:
    """Tell whether a synset's name is that of a satellite adjective."""
    return _SATELLITE_NAME.fullmatch(name) is not None


class Sense(NamedTuple):
    """A synset with its label. The four scores sum to 1, and the label's is the highest.

    They are NaN in an export of a run that stored none. `count` is the uses of all its words in a
    tagged corpus. In a scheme of your own, such as `sentiment`, the fields `sentiment`,
    `p_positive` and so on take the place of the temporal ones; `label` and `scores` serve for all.

    The last three fields are those of the word that was looked up, and no table export has them:
    its verb frames, its pronunciations, and its relations of the types that Princeton's WordNet
    lacks, as in `agent teacher.n.01`. A synset that is found by name has no pronunciations.
    """

    synset: str
    name: str
    pos: str
    temporal: Label
    p_past: float
    p_present: float
    p_future: float
    p_atemporal: float
    seed: bool
    lemmas: tuple[str, ...]
    definition: str
    sense_keys: tuple[str, ...]
    manual_label: Label | None
    lexfile: str | None
    count: int  # type: ignore[assignment]
    ili: str | None
    frames: tuple[str, ...] = ()
    pronunciations: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()

    @property
    def satellite(self) -> bool:
        """Whether it is a satellite adjective."""
        return is_satellite(self.name)

    @property
    def label(self) -> str:
        """Its label, in whichever scheme."""
        return self[3]

    @property
    def scores(self) -> tuple[float, ...]:
        """Its score for each of the scheme's labels, such as past, present, future, atemporal."""
        return cast("tuple[float, ...]", self[4:-_FIELDS_AFTER_SCORES])


_FIELDS_AFTER_SCORES = len(Sense._fields) - Sense._fields.index("seed")


def sense_fields(scheme: Scheme) -> tuple[str, ...]:
    """Return the names of a sense's fields in a scheme, as tables spell them."""
    scores = (f"p_{label}" for label in scheme.labels)
    return (*Sense._fields[:3], scheme.name, *scores, *Sense._fields[-_FIELDS_AFTER_SCORES:])


@cache
def sense_type(scheme: Scheme) -> type[Sense]:
    """Return `Sense`, or the like of it with the fields of a user's scheme."""
    if scheme == TEMPORAL:
        return Sense
    # A label such as "+effect" is no name in Python, so its field is numbered instead.
    fields = namedtuple("Sense", sense_fields(scheme), rename=True, defaults=((), (), ()))  # type: ignore[misc]
    members = {name: vars(Sense)[name] for name in ("satellite", "label", "scores")}
    members |= {"__slots__": (), "__reduce__": lambda self: (_unpickled, (scheme, *self))}
    return type("Sense", (fields,), members)


def _unpickled(scheme: Scheme, *fields: Any) -> Sense:
    return sense_type(scheme)._make(fields)


class WordSense(NamedTuple):
    """One sense of a word, with how often the word was tagged with it in SemCor."""

    sense: Sense
    tag_count: int
    examples: tuple[str, ...]
