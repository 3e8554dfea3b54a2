"""Users' names for synsets: which NLTK numbering they follow, and what to say of unknown ones."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from tempocut.common.errors import OptionError
from tempocut.wordnet.spellings import NltkNames, as_sense_key, as_sense_number, bare

Synset = TypeVar("Synset")

_NOT_A_LETTER = re.compile(r"[\W_]+")


class SynsetMention(NamedTuple):
    """What one row of a user's file says of its synset.

    `names` are its sense key, ILI, id and NLTK name, whichever it has, the most stable
    first. `where` starts a message about it, as in `seeds.csv, line 3`.
    """

    where: str
    names: Sequence[str]
    definition: str = ""


class NameResolver(ABC, Generic[Synset]):
    """Anything that finds synsets by name, in whatever form it holds them."""

    @abstractmethod
    def readings(self, name: str) -> dict[NltkNames, Synset]:
        """Return what an NLTK name means in each numbering that has it, the new first."""

    @abstractmethod
    def _fitting(self, name: str) -> Sequence[Synset]: ...

    @abstractmethod
    def _definition(self, synset: Synset) -> str: ...

    def numberings(
        self, mentions: Sequence[SynsetMention], given: NltkNames | None = None
    ) -> list[NltkNames | None]:
        """Return the numbering for each row of a file, or refuse a file where that is unclear.

        A row's own key, id or definition decides. Other rows follow `given`, or else the rows
        that were decided, if those agree.
        """
        if not any(_names_a_satellite(name) for mention in mentions for name in mention.names):
            return [given] * len(mentions)
        own = list(map(self._evident_numbering, mentions))
        evident = set(filter(None, own))
        common = given or (evident.pop() if len(evident) == 1 else None)
        if not common:
            self._require_one_reading(
                mention for mention, found in zip(mentions, own, strict=True) if not found
            )
        return [found or common for found in own]

    def _evident_numbering(self, mention: SynsetMention) -> NltkNames | None:
        for name in filter(_names_a_satellite, mention.names):
            readings = self.readings(name)
            if readings.get(NltkNames.OLD) == readings.get(NltkNames.NEW):
                continue
            others = (other for other in mention.names if not as_sense_number(bare(other)))
            named = next(filter(None, map(self._fitting, others)), ())
            fitting = [numbering for numbering, synset in readings.items() if synset in named] or [
                numbering
                for numbering, synset in readings.items()
                if _same_definition(mention.definition, self._definition(synset))
            ]
            if len(fitting) == 1:
                return fitting[0]
        return None

    def _require_one_reading(self, mentions: Iterable[SynsetMention]) -> None:
        for mention in mentions:
            if not any(map(_names_a_satellite, mention.names)):
                continue
            name = next(filter(self._fitting, mention.names), "")
            synsets = list(self.readings(name).values())
            if synsets and synsets[0] != synsets[-1]:
                new, old = map(self._definition, synsets)
                raise OptionError(
                    f"{mention.where}: {name} means {old!r} in NLTK before 3.9.2, but {new!r} "
                    "since then and in tempocut",
                    "say which with {nltk_names} old or new, or give sense keys",
                )


def _names_a_satellite(name: str) -> bool:
    sense = as_sense_number(bare(name)) if "." in name or "#" in name else None
    return bool(sense and sense.satellite)


def _same_definition(written: str, definition: str) -> bool:
    """Compare definitions by prefix, as a user's copy may be cut short or include the examples."""
    first, second = (_NOT_A_LETTER.sub("", text.lower()) for text in (written, definition))
    return bool(first and second) and (first.startswith(second) or second.startswith(first))


def unknown_name(name: str, title: str) -> str:
    """Say that the wordnet with this title, such as `WordNet 3.0`, has no such synset."""
    if as_sense_key(bare(name)):
        return f"{title} has no sense key {name!r}, which may be another version's"
    return f"{title} has no synset {name!r}"


def warn_of_old_reading(name: str, other_name: str, other_definition: str) -> None:
    """Show the synset that `name` means in the old numbering, where the new one was taken."""
    # Imported here, since importing `logging` slows a look-up in a new process by a tenth.
    from tempocut.common.progress import log

    log.warning(
        "In NLTK before 3.9.2, %s means another synset, which is %s here: %s",
        name,
        other_name,
        other_definition,
    )
