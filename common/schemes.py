"""A scheme: a set of labels for senses, and the cuts that choose among them."""

from dataclasses import dataclass
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL, FUTURE, LABELS, PAST, PRESENT


class Split(NamedTuple):
    """What one cut decides: the numbers of the labels on its source side and on its sink side."""

    name: str
    source: tuple[int, ...]
    sink: tuple[int, ...]


@dataclass(frozen=True)
class Scheme:
    """A set of labels for senses.

    Arrays hold a label as its index in `labels`, and scores in that order. The last label is the
    background: the label of every sense that has no other. Each of `splits` comes after the one
    that it refines.
    """

    name: str
    labels: tuple[str, ...]
    splits: tuple[Split, ...]

    @property
    def background(self) -> str:
        """The label of everything else."""
        return self.labels[-1]

    def number(self, typed: object) -> int:
        """Return the index of the label that a user typed, in any letter case, or refuse it."""
        name = str(typed).strip().lower()
        if name not in self.labels:
            choices = f"{', '.join(self.labels[:-1])} or {self.background}"
            raise InputError(f"{typed!r} is not a label; give {choices}")
        return self.labels.index(name)


TEMPORAL = Scheme(
    "temporal",
    LABELS,
    (
        Split("temporal", (PAST, PRESENT, FUTURE), (ATEMPORAL,)),
        Split("past", (PAST,), (PRESENT, FUTURE)),
        Split("future", (FUTURE,), (PRESENT,)),
    ),
)
