"""A wordnet as columns. Rows refer to each other by position."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import count
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.int32]

# The relations of Princeton's WordNet.
_PRINCETON_TYPES = """HYPONYM HYPERNYM TROPONYM SIMILAR_TO ATTRIBUTE ALSO_SEE DERIVED_FROM DOMAIN
DOMAIN_MEMBER ANTONYM DERIVATION INSTANCE_HYPONYM INSTANCE_HYPERNYM PART_MERONYM PART_HOLONYM
MEMBER_MERONYM MEMBER_HOLONYM SUBSTANCE_MERONYM SUBSTANCE_HOLONYM ENTAILS CAUSES VERB_GROUP
PARTICIPLE_OF"""
# WN-LMF's other relations, starting with Open English WordNet's semantic roles.
_OTHER_TYPES = """AGENT BODY_PART BY_MEANS_OF DESTINATION EVENT INSTRUMENT LOCATION MATERIAL
PROPERTY RESULT STATE UNDERGOER USES VEHICLE SIMPLE_ASPECT_IP SIMPLE_ASPECT_PI SECONDARY_ASPECT_IP
SECONDARY_ASPECT_PI METAPHOR HAS_METAPHOR METONYM HAS_METONYM FEMININE HAS_FEMININE MASCULINE
HAS_MASCULINE YOUNG HAS_YOUNG DIMINUTIVE HAS_DIMINUTIVE AUGMENTATIVE HAS_AUGMENTATIVE BE_IN_STATE
CLASSIFIED_BY CLASSIFIES CO_AGENT_INSTRUMENT CO_AGENT_PATIENT CO_AGENT_RESULT CO_INSTRUMENT_AGENT
CO_INSTRUMENT_PATIENT CO_INSTRUMENT_RESULT CO_PATIENT_AGENT CO_PATIENT_INSTRUMENT CO_RESULT_AGENT
CO_RESULT_INSTRUMENT CO_ROLE DIRECTION EQ_SYNONYM HOLO_LOCATION HOLO_PORTION HOLONYM IN_MANNER
INVOLVED INVOLVED_AGENT INVOLVED_DIRECTION INVOLVED_INSTRUMENT INVOLVED_LOCATION INVOLVED_PATIENT
INVOLVED_RESULT INVOLVED_SOURCE_DIRECTION INVOLVED_TARGET_DIRECTION IR_SYNONYM IS_SUBEVENT_OF
MANNER_OF MERO_LOCATION MERO_PORTION MERONYM PATIENT RESTRICTED_BY RESTRICTS ROLE SOURCE_DIRECTION
STATE_OF SUBEVENT TARGET_DIRECTION OTHER"""
PRINCETON_TYPES, OTHER_TYPES = tuple(_PRINCETON_TYPES.split()), tuple(_OTHER_TYPES.split())
RELATION_TYPES = PRINCETON_TYPES + OTHER_TYPES
DOMAIN_KINDS = (None, "topic", "region", "usage")
NO_ROW = -1
ENGLISH = "eng"

_NOUNS = """Tops act animal artifact attribute body cognition communication event feeling food group
location motive object person phenomenon plant possession process quantity relation shape state
substance time"""
_VERBS = """body change cognition communication competition consumption contact creation emotion
motion perception possession social stative weather"""

# The lexicographer files, in the order of their numbers in sense keys and data files.
LEXFILES = (
    "adj.all",
    "adj.pert",
    "adv.all",
    *(f"noun.{name}" for name in _NOUNS.split()),
    *(f"verb.{name}" for name in _VERBS.split()),
    "adj.ppl",
)


@dataclass(frozen=True, eq=False)
class _Table:
    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def take(self, rows: NDArray[Any]) -> Self:
        """Return the given rows, in the given order."""
        if np.array_equal(rows, np.arange(len(self))):
            return self
        wanted = rows.tolist()
        columns: list[Any] = [getattr(self, column.name) for column in fields(self)]
        return type(self)(
            *(
                column[rows] if isinstance(column, np.ndarray) else [column[row] for row in wanted]
                for column in columns
            )
        )


@dataclass(frozen=True, eq=False)
class Synsets(_Table):
    """One row a synset. `pos` is n, v, a or r; `lemmas` have spaces and their written case."""

    id: list[str]
    name: list[str]
    pos: list[str]
    satellite: list[bool]
    lexfile: list[str | None]
    lemmas: list[list[str]]
    definition: list[str]
    examples: list[list[str]]
    ili: list[str | None]


@dataclass(frozen=True, eq=False)
class Senses(_Table):
    """One row for each word of each synset.

    `lemma` is `form` in lower case. `key` is None where the source has no sense keys. `rank`
    counts from 1 within the lemma's part of speech, and `forms` are its irregular inflections
    there. `frames` are a verb's, as in `Somebody ----s something`. `varieties` has the dialect of
    each pronunciation, such as `GB` or an empty string, and is empty if none has a dialect.
    """

    synset: Rows
    lemma: list[str]
    form: list[str]
    key: list[str | None]
    rank: Rows
    count: Rows
    position: list[str | None]
    forms: list[tuple[str, ...]] = field(default_factory=list)
    frames: list[tuple[str, ...]] = field(default_factory=list)
    pronunciations: list[tuple[str, ...]] = field(default_factory=list)
    varieties: list[tuple[str, ...]] = field(default_factory=list)

    def __post_init__(self) -> None:
        for column in (self.forms, self.frames, self.pronunciations, self.varieties):
            column.extend([()] * (len(self) - len(column)))


@dataclass(frozen=True, eq=False)
class Relations(_Table):
    """One row for each directed relation between two synsets.

    `type` indexes `RELATION_TYPES` and `kind` indexes `DOMAIN_KINDS`. The two sense columns are
    `NO_ROW` unless the relation holds between two words.
    """

    source: Rows
    type: Rows
    target: Rows
    kind: Rows
    source_sense: Rows
    target_sense: Rows

    def of_types(self, types: Collection[str]) -> NDArray[np.bool_]:
        """Say which relations have one of the given types."""
        return np.array([name in types for name in RELATION_TYPES])[self.type]


@dataclass(frozen=True, eq=False)
class Wordnet:
    """A whole wordnet. Make one with `assemble`, which puts its rows in their one fixed order."""

    name: str
    version: str
    checksum: str
    synsets: Synsets
    senses: Senses
    relations: Relations

    @property
    def title(self) -> str:
        """The name and version, as in `WordNet 3.0`."""
        return f"{self.name} {self.version}".strip()

    @property
    def language(self) -> str:
        """Its code in ISO 639-3, or `und` if it is unknown. Only English has sense keys."""
        return ENGLISH if any(self.senses.key) else "und"

    @cached_property
    def row_of_id(self) -> dict[str, int]:
        """The row of the synset with each id."""
        return dict(zip(self.synsets.id, range(len(self.synsets)), strict=True))

    @cached_property
    def row_of_key(self) -> dict[str, int]:
        """The row of the synset with each sense key."""
        pairs = zip(self.senses.key, self.senses.synset.tolist(), strict=True)
        return {key: row for key, row in pairs if key}

    @cached_property
    def sense_bounds(self) -> list[int]:
        """The senses of synset `i` are the rows from `sense_bounds[i]` to `sense_bounds[i + 1]`."""
        bounds = np.searchsorted(self.senses.synset, np.arange(len(self.synsets) + 1))
        return list(bounds.tolist())

    @cached_property
    def sense_pos(self) -> list[str]:
        """Each sense's part of speech."""
        return list(map(self.synsets.pos.__getitem__, self.senses.synset.tolist()))

    @property
    def synset_counts(self) -> NDArray[np.int64]:
        """How often each synset is used in a tagged corpus: the sum of its senses' counts."""
        counts = np.bincount(self.senses.synset, self.senses.count, len(self.synsets))
        return counts.astype(np.int64)

    def sense_keys(self, row: int) -> list[str]:
        """Return a synset's sense keys, in the order of its lemmas."""
        start, end = self.sense_bounds[row : row + 2]
        return [key for key in self.senses.key[start:end] if key]


def assemble(
    name: str, version: str, checksum: str, synsets: Synsets, senses: Senses, relations: Relations
) -> Wordnet:
    """Sort synsets by id, senses by synset and relations by their columns, dropping repeats.

    The order makes every result the same whether the wordnet came from files or from Neo4j.
    The senses of one synset must come in the order of its lemmas.
    """
    synset_order = np.array(sorted(range(len(synsets)), key=synsets.id.__getitem__), np.int32)
    new_synset = _inverse(synset_order)
    sense_order = np.argsort(new_synset[senses.synset], kind="stable")
    new_sense = _inverse(sense_order)
    senses = replace(senses, synset=new_synset[senses.synset]).take(sense_order)
    columns = np.stack(
        [
            new_synset[relations.source],
            relations.type,
            new_synset[relations.target],
            relations.kind,
            new_sense[relations.source_sense],
            new_sense[relations.target_sense],
        ]
    ).astype(np.int32)
    # Two keys sort in a third of the time of six.
    shape = len(synsets), len(RELATION_TYPES), len(synsets), len(DOMAIN_KINDS)
    between_senses = (columns[4].astype(np.int64) << 32) + columns[5]
    columns = columns[:, np.lexsort([between_senses, np.ravel_multi_index(columns[:4], shape)])]
    distinct = np.diff(columns, axis=1, prepend=NO_ROW).any(axis=0)
    relations = Relations(*np.ascontiguousarray(columns[:, distinct]))
    return Wordnet(name, version, checksum, synsets.take(synset_order), senses, relations)


def numbered(items: Iterable[object]) -> Rows:
    """Number the distinct items from 0, in order of appearance, and return each item's number."""
    number: dict[object, int] = defaultdict(count().__next__)
    return np.fromiter(map(number.__getitem__, items), np.int32)


def _inverse(order: NDArray[Any]) -> Rows:
    # The spare last place lets NO_ROW, as an index, map to itself.
    inverse = np.full(len(order) + 1, NO_ROW, np.int32)
    inverse[order] = np.arange(len(order))
    return inverse
