"""Looking senses up by word, name or meaning, with no server."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from tempocut.api.scheme_labels import labels_file
from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.common.paths import StrPath
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.address import Server
from tempocut.lexicon.cache import open_foreign_words, open_lexicon
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.sense import Sense
from tempocut.wordnet.name_messages import warn_of_old_reading
from tempocut.wordnet.spellings import POS_NAMED, NltkNames, parse_nltk_names

if TYPE_CHECKING:
    from tempocut.lexicon.vectors.senses import MeaningSearch


# Past this many, reading the whole index is quicker than asking it for each.
_MANY_QUERIES = 40_000


class LookedUp(NamedTuple):
    """A query from a file, with the senses that it found, if any."""

    query: str
    senses: list[Sense]


class SimilarSense(NamedTuple):
    """A sense, with the cosine between its meaning and a text's: 1 at most, 0 if unrelated."""

    sense: Sense
    similarity: float


@runtime_checkable
class NltkLemma(Protocol):
    """What a look-up needs of NLTK's `Lemma`."""

    def key(self) -> str: ...


@runtime_checkable
class NltkSynset(Protocol):
    """What a look-up needs of NLTK's `Synset`."""

    def lemmas(self) -> Iterable[NltkLemma]: ...

    def offset(self) -> int: ...


def lookup(
    query: str | NltkSynset | NltkLemma,
    *,
    scheme: str = TEMPORAL.name,
    pos: str | None = None,
    labels: StrPath | None = None,
    words: StrPath | None = None,
    nltk_names: str | None = None,
    encoding: str | None = None,
    server: Server | None = None,
) -> list[Sense]:
    """Return the labelled senses that `query` names, or an empty list.

    `query` is a word or phrase (inflected or not, in any case), a synset's id, ILI, sense key or
    NLTK name, or an NLTK `Synset` or `Lemma`. A word's senses come as nouns, verbs, adjectives
    and adverbs, each commonest first; `pos` keeps one of those, or the satellites. `labels` is an
    export to use in place of the shipped labels. `words` is an Open Multilingual Wordnet file, in
    `encoding`, whose words are tried first. `nltk_names` says how a satellite's name is numbered.
    A `scheme` of your own has the labels of its last run, in `server` or the local database.
    The first call ever downloads WordNet and builds an index.

    >>> lookup("tomorrow")[0].temporal
    <Label.FUTURE: 'future'>
    """
    lexicon = open_lexicon(labels_file(scheme, labels, server), own_senses=True)
    numbering = parse_nltk_names(nltk_names) if nltk_names else None
    if not isinstance(query, str):
        # Offsets and names differ between NLTK's releases and wordnets; sense keys do not.
        senses = lexicon.with_keys(_sense_keys(query))
    elif words is None and "." not in query and "#" not in query:
        senses = lexicon.find(query)
    else:
        senses = _find(lexicon, query, numbering, words, encoding)
        old = lexicon.readings(query).get(NltkNames.OLD)
        if old and not numbering and old not in senses:
            warn_of_old_reading(query, old.name, f"{old.definition} ({old.label})")
    return list(senses) if pos is None else _in_pos(senses, _parse_pos(pos))


@collector_paused()
def lookup_file(
    file: StrPath,
    *,
    scheme: str = TEMPORAL.name,
    pos: str | None = None,
    labels: StrPath | None = None,
    words: StrPath | None = None,
    nltk_names: str | None = None,
    encoding: str | None = None,
    server: Server | None = None,
) -> list[LookedUp]:
    """Look up each line of a file, or each row of a table, as `lookup` does.

    A table's `pos` column narrows its rows. A file of satellites' names is refused if neither its
    sense keys, its definitions nor `nltk_names` say how they are numbered.
    """
    from tempocut.files.pipes import rereadable
    from tempocut.lexicon.query_files import read_queries

    wanted, given = _parse_pos(pos), parse_nltk_names(nltk_names)
    with rereadable(Path(file).expanduser()) as path:
        rows = read_queries(path, encoding)
    lexicon = open_lexicon(labels_file(scheme, labels, server), own_senses=True)
    if len(rows) > _MANY_QUERIES:
        lexicon = lexicon.in_memory()
    numberings = lexicon.numberings([row.mention for row in rows], given)
    entries = []
    for row, numbering in zip(rows, numberings, strict=True):
        query = row.mention.names[0]
        senses = _find(lexicon, query, numbering, words, encoding)
        entries.append(LookedUp(query, _in_pos(senses, wanted, POS_NAMED.get(row.pos.lower()))))
    return entries


def lookup_like(
    text: str,
    *,
    limit: int = 20,
    scheme: str = TEMPORAL.name,
    pos: str | None = None,
    labels: StrPath | None = None,
    server: Server | None = None,
) -> list[SimilarSense]:
    """Return the `limit` senses that are nearest in meaning to an English text, nearest first.

    The other options are as for `lookup`. The first call ever downloads a sentence encoder, and
    raises `DownloadError` if it cannot. A text with no word raises `InputError`.

    >>> lookup_like("the day after this one", pos="n")[0].sense.name
    'tomorrow.n.01'
    """
    if limit < 1:
        raise InputError(f"the limit must be 1 or more, not {limit}")
    wanted = _parse_pos(pos)
    senses, search = _searchable(open_lexicon(labels_file(scheme, labels, server), own_senses=True))
    found = (SimilarSense(senses[row], cosine) for row, cosine in search.nearest(text))
    return list(islice((it for it in found if not wanted or _has_pos(it.sense, wanted)), limit))


@lru_cache(1)
def _searchable(lexicon: Lexicon) -> tuple[list[Sense], "MeaningSearch"]:
    # Imported late, because looking up a word needs no NumPy.
    from tempocut.lexicon.vectors.senses import MeaningSearch

    senses = lexicon.all_senses()
    return senses, MeaningSearch((sense.lemmas, sense.definition) for sense in senses)


def _find(
    lexicon: Lexicon,
    query: str,
    numbering: NltkNames | None,
    words: StrPath | None,
    encoding: str | None,
) -> tuple[Sense, ...]:
    if words is not None and (ids := open_foreign_words(words, encoding).foreign_synsets(query)):
        return lexicon.with_princeton_ids(ids)
    if numbering and (sense := lexicon.readings(query).get(numbering)):
        return (sense,)
    return lexicon.find(query)


def _parse_pos(pos: str | None) -> str | None:
    """Return the letter of the part of speech that a user named, if any."""
    if pos is None:
        return None
    if (name := str(pos).strip().lower()) not in POS_NAMED:
        raise InputError(f"{pos!r} is not a part of speech; give n, v, a, r or s")
    return POS_NAMED[name]


def _has_pos(sense: Sense, pos: str) -> bool:
    """Tell whether a sense is in a part of speech, of which satellites are one."""
    return sense.satellite if pos == "s" else sense.pos == pos


def _in_pos(senses: Sequence[Sense], *parts: str | None) -> list[Sense]:
    for pos in parts:
        if pos:
            senses = [sense for sense in senses if _has_pos(sense, pos)]
    return list(senses)


def _sense_keys(query: object) -> list[str]:
    if isinstance(query, NltkSynset):
        return [lemma.key() for lemma in query.lemmas()]
    if isinstance(query, NltkLemma):
        return [query.key()]
    raise InputError(
        f"cannot look up a value of type {type(query).__name__}; give text or an NLTK Synset"
    )
