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
from tempocut.wordnet.numbering import warn_of_old_reading
from tempocut.wordnet.spellings import POS_NAMED, NltkNames, parse_nltk_names

if TYPE_CHECKING:
    from tempocut.lexicon.vectors.senses import MeaningSearch


# With more queries than this, it is quicker to read the whole index into memory.
_MANY_QUERIES = 40_000


class LookedUp(NamedTuple):
    """A `query` from a file, and the `senses` that it found, which may be none."""

    query: str
    senses: list[Sense]


class SimilarSense(NamedTuple):
    """A `sense`, and its cosine `similarity` to a text: 1 at most, and about 0 if unrelated."""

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
    """Find the senses of a word or a synset, with their labels. This needs no running server.

    The first call ever downloads WordNet and builds an index.

    Arguments:
        query: A word or phrase in any inflection or letter case; a synset's name, id, ILI or sense
            key; or an NLTK `Synset` or `Lemma`.
        scheme: The name of the label scheme. Your own has the labels of its last run.
        pos: Keep only this part of speech: n, v, a, r, or s for satellite adjectives.
        labels: An export to take the senses and labels from, instead of the shipped ones.
        words: An Open Multilingual Wordnet file, whose words are tried before English ones.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        encoding: The encoding of `words`, if not UTF-8, UTF-16 or Windows-1252.
        server: Where your own scheme is. By default `NEO4J_URI`, or else the local database.

    Returns:
        Each `Sense`, or an empty list. Nouns come first, then verbs, adjectives and adverbs, each
        with the commonest sense first.

    Raises:
        InputError: The scheme or part of speech is unknown, or a file cannot be read.
        DownloadError: WordNet cannot be downloaded.

    Example:
        >>> tempocut.lookup("tomorrow")[0].label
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

    Arguments:
        file: One query on each line, or a table with a column of words and optionally `pos`.
        scheme: The name of the label scheme. Your own has the labels of its last run.
        pos: Keep only this part of speech: n, v, a, r, or s for satellite adjectives.
        labels: An export to take the senses and labels from, instead of the shipped ones.
        words: An Open Multilingual Wordnet file, whose words are tried before English ones.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        encoding: The file's encoding, if not UTF-8, UTF-16 or Windows-1252.
        server: Where your own scheme is. By default `NEO4J_URI`, or else the local database.

    Returns:
        A `LookedUp` for each line or row, in order.

    Raises:
        InputError: As for `lookup`, or the file has names such as `early.s.03` and neither its
            other columns nor `nltk_names` show how they are numbered.

    Example:
        >>> [(it.query, it.senses[0].name) for it in tempocut.lookup_file("words.txt")]
        [('tomorrow', 'tomorrow.n.01'), ('geese', 'goose.n.01')]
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
    """Find the senses that are nearest in meaning to an English text.

    Arguments:
        text: A word, a phrase or a description.
        limit: How many senses to return.
        scheme: The name of the label scheme. Your own has the labels of its last run.
        pos: Keep only this part of speech: n, v, a, r, or s for satellite adjectives.
        labels: An export to take the senses and labels from, instead of the shipped ones.
        server: Where your own scheme is. By default `NEO4J_URI`, or else the local database.

    Returns:
        Each `SimilarSense`, nearest first.

    Raises:
        InputError: The text has no word, or an option is not valid.
        DownloadError: The sentence encoder, which the first call fetches, cannot be downloaded.

    Example:
        >>> tempocut.lookup_like("the day after today", pos="n")[0].sense.name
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
    """Tell whether a sense has a part of speech. `s` means satellite adjectives."""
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
