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
    """A synset with its label.

    In your own scheme, fields such as `sentiment` and `p_positive` replace the temporal ones. The
    properties `label` and `scores` work in every scheme.

    Attributes:
        synset, name, ili: Its id, its name such as `dog.n.01`, and its interlingual index.
        pos, lexfile: Its part of speech (n, v, a or r), and its class such as `noun.time`.
        temporal: Its label.
        p_past, p_present, p_future, p_atemporal: Its scores. They sum to 1, and the label's is the
            highest. They are NaN in an export of an earlier run.
        seed, manual_label: Whether it is a seed, and its correction if it has one.
        lemmas, sense_keys, definition: Its words, their keys, and what they mean.
        count: How often its words have this sense in a tagged corpus.
        frames, pronunciations: Those of the word that was looked up. Table exports have none.
        roles: That word's relations of types that Princeton's WordNet lacks, such as `agent
            teacher.n.01`. Table exports have none.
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
    """Return `Sense`, or a similar class with the fields of a user's scheme."""
    if scheme == TEMPORAL:
        return Sense
    # A label such as "+effect" is not a Python identifier, so its field is numbered instead.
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
