"""A scheme: a set of labels for senses, and the cuts that choose among them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL, COLOURS, FUTURE, LABELS, PAST, PRESENT, Label

DEFAULT_BACKGROUND = "none"
MOST_LABELS = 12
# A label file's word for "no label".
UNCLEAR = "unclear"

_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
# A scheme's name is also the name of its column in exports and review sheets.
_COLUMN = re.compile(
    r"(p|share)_.*|synset|name|pos|seed|lemmas|definition|sense_keys?|manual_label|lexfile|count"
    r"|ili|frames|pronunciations|roles|label|scores|satellite|words?|lang|senses|query|similarity"
    r"|note|rival|uses|why|id|examples|index"
)
_LABEL = re.compile(r"(?=.{1,40}$)[+-]?\w[\w +\-/&'’.,:()]*|[+-]")
# Okabe and Ito's colours, then Paul Tol's: colour-blind readers can tell them apart.
_PALETTE = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"),
    *("#332288", "#882255", "#999933", "#117733", "#aa4499", "#661100"),
)


class Split(NamedTuple):
    """What one cut decides: the numbers of the labels on its source side and on its sink side."""

    name: str
    source: tuple[int, ...]
    sink: tuple[int, ...]


@dataclass(frozen=True)
class Scheme:
    """A set of labels for senses. Make one with `make_scheme`.

    Arrays hold a label as its index in `labels`, and scores in that order. The last label is the
    background: the label of every sense that has no other. Each of `splits` comes after the one
    that it refines. If the scheme `learns_from_decisions`, every correction is also a seed.
    `is_rare` says that nearly every sense is known to have the background label.
    `word_classes` names a shipped file of word lists that the default method uses as features.
    """

    name: str
    labels: tuple[str, ...]
    splits: tuple[Split, ...]
    learns_from_decisions: bool = True
    is_rare: bool = False
    word_classes: str | None = None
    palette: tuple[str, ...] = _PALETTE

    @property
    def background(self) -> str:
        """The label of everything else."""
        return self.labels[-1]

    @property
    def background_number(self) -> int:
        """The background's index in `labels`. Every other label has a lower one."""
        return len(self.labels) - 1

    @property
    def colours(self) -> dict[str, str]:
        """Each label's colour, as in CSS. The background is grey."""
        colours = dict(zip(self.labels[:-1], self.palette, strict=False))
        return {**colours, self.background: COLOURS[Label.ATEMPORAL]}

    def number(self, typed: object) -> int:
        """Return the index of the label that a user typed, in any letter case, or refuse it."""
        name = label_name(typed)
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
    learns_from_decisions=False,
    is_rare=True,
    word_classes="word_classes.toml",
    palette=tuple(COLOURS.values()),
)


def scheme_name(typed: str) -> str:
    """Return a scheme's name in lower case, or raise `InputError` if it cannot be one.

    >>> scheme_name(" Sentiment")
    'sentiment'
    """
    name = typed.strip().lower()
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{typed!r} cannot name a scheme; use up to 40 letters from a to z, digits and "
            "underscores, starting with a letter, as in verb_aspect"
        )
    if _COLUMN.fullmatch(name):
        raise InputError(f"{name!r} names a column of tempocut's tables; choose another name")
    return name


def label_name(typed: object) -> str:
    """Return a label as schemes spell it: in lower case, with single spaces."""
    name = " ".join(unicodedata.normalize("NFKC", str(typed)).lower().split())
    # Tables have an apostrophe before a label such as +effect, so that it is not a formula.
    return name[1:] if name.startswith(("'+", "'-")) else name


def solve_command(scheme: str) -> str:
    """Return the command that solves the scheme with this name, for use in messages."""
    return "`tempocut solve`" if scheme == TEMPORAL.name else f"`tempocut solve --scheme {scheme}`"


def make_scheme(name: str, labels: Iterable[str], background: str | None = None) -> Scheme:
    """Make a user's scheme from its labels, in any letter case and with any repeats.

    `background` is `none` by default, and need not be among `labels`. The first cut separates it
    from the other labels, and each later cut separates one label from those after it. Raises
    `InputError` for a bad name, a bad or misspelt label, or too few or too many labels.

    >>> make_scheme("sentiment", ["Positive", "neutral", "negative"], "neutral").labels
    ('positive', 'negative', 'neutral')
    """
    name, background = scheme_name(name), label_name(background or DEFAULT_BACKGROUND)
    if name == TEMPORAL.name:
        raise InputError("the temporal scheme's labels are fixed; give your scheme another name")
    given = list(dict.fromkeys(map(label_name, labels)))
    others = [label for label in given if label != background]
    for label in (*others, background):
        # \w does not match vowel signs such as Hindi's, so they are left out of the check.
        letters = "".join(it for it in label if not unicodedata.category(it).startswith("M"))
        if label == UNCLEAR or not _LABEL.fullmatch(letters):
            raise InputError(
                f"{label!r} cannot be a label; use up to 40 letters, digits, spaces and marks such "
                f"as - . / ( ), and not the word {UNCLEAR}, which means that a sense has no label"
            )
    if not 1 <= len(others) <= MOST_LABELS:
        raise InputError(
            f"a scheme has 1 to {MOST_LABELS} labels besides its background, {background}, "
            f"but {name} would have {len(others):,}"
        )
    if background not in (*given, DEFAULT_BACKGROUND):
        for meant in get_close_matches(background, others, 1, 0.85):
            if not (background.endswith(meant) or meant.endswith(background)):
                raise InputError(f"the background {background!r} is unknown; is it {meant!r}?")
    last = len(others)
    splits = [Split(others[n], (n,), tuple(range(n + 1, last))) for n in range(last - 1)]
    return Scheme(name, (*others, background), (Split(name, tuple(range(last)), (last,)), *splits))
