"""A labelled sense, as a look-up gives it and as a row of the TSV export."""

import re
from typing import NamedTuple

from tempocut.common.labels import Label

_SATELLITE_NAME = re.compile(r".*\.s\.\d+")


class Sense(NamedTuple):
    """A synset with its label. The four scores sum to 1, and the label's is the highest.

    They are NaN in an export of a run that stored none. `count` is the uses of all its words in a
    tagged corpus.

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
        return _SATELLITE_NAME.fullmatch(self.name) is not None

    @property
    def scores(self) -> tuple[float, float, float, float]:
        """The scores for past, present, future and atemporal."""
        return self.p_past, self.p_present, self.p_future, self.p_atemporal


class WordSense(NamedTuple):
    """One sense of a word, with how often the word was tagged with it in SemCor."""

    sense: Sense
    tag_count: int
    examples: tuple[str, ...]
