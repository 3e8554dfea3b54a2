"""Building the look-up index."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path

import numpy as np

from tempocut.common.atomic import atomic_path
from tempocut.common.collector import collector_paused
from tempocut.common.errors import TempocutError
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.index_file import FIELD_SEPARATOR, ITEM_SEPARATOR, TABLES
from tempocut.lexicon.inflections import irregular_lemmas
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.local_record import OrientedSynset, labels_digest
from tempocut.lexicon.sense_columns import sense_columns
from tempocut.wordnet.model import NO_ROW, PRINCETON_TYPES, RELATION_TYPES, Wordnet
from tempocut.wordnet.morphology import folded
from tempocut.wordnet.omw import TabWord
from tempocut.wordnet.spellings import as_ids, as_lemma

# Older releases of SQLite take at most 999 values in a statement.
_ROWS_AT_ONCE = 128


def write_index(
    path: Path,
    wordnet: Wordnet,
    labelling: Labelling,
    foreign: Sequence[ForeignSense] = (),
    *,
    own_of: str = "",
) -> None:
    """Index the synsets that have a label.

    `own_of` names the database to which a user added these senses. They are then indexed even if
    they have no label yet.
    """
    with _new_index(path) as index:
        of_synsets, of_senses = _details(wordnet)
        _add_synsets(index, wordnet, labelling, of_synsets, unlabelled=bool(own_of))
        _add_words(index, wordnet, labelling, of_senses)
        _add_names(index, wordnet)
        _add_foreign_words(index, ((it.lemma, wordnet.synsets.id[it.synset]) for it in foreign))
        about = {"title": wordnet.title, "digest": labels_digest(_oriented(wordnet, labelling))}
        about["database"] = own_of
        about["scheme"] = ITEM_SEPARATOR.join([labelling.scheme.name, *labelling.scheme.labels])
        if foreign:
            about["foreign"] = str(len(foreign))
        _insert(index, "about", about.items())


def write_foreign_index(path: Path, words: Iterable[TabWord]) -> None:
    """Index another language's words alone, with WordNet 3.0's ids."""
    with _new_index(path) as index:
        _add_foreign_words(index, ((as_lemma(word.form), word.synset) for word in words))


@contextmanager
def _new_index(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with (
            atomic_path(path) as draft,
            closing(sqlite3.connect(draft)) as index,
            collector_paused(),
        ):
            index.executescript(f"PRAGMA journal_mode = OFF; {TABLES}")
            yield index
            index.commit()
    except sqlite3.OperationalError as error:
        raise TempocutError(
            f"cannot write the look-up index in {path.parent} ({error}); "
            "free some space, or set TEMPOCUT_CACHE to another folder"
        ) from error


def _details(wordnet: Wordnet) -> tuple[list[str], list[str]]:
    """Format the frames, pronunciations and roles of each synset, and of each sense."""
    senses, relations = wordnet.senses, wordnet.relations
    other = relations.take(np.flatnonzero(relations.type >= len(PRINCETON_TYPES)))
    roles: dict[int, list[tuple[int, str]]] = {}
    columns = other.source, other.source_sense, other.type, other.target
    for row, sense, type_, target in zip(*(column.tolist() for column in columns), strict=True):
        role = f"{RELATION_TYPES[type_].lower()} {wordnet.synsets.name[target]}"
        roles.setdefault(row, []).append((sense, role))

    def spelt(*fields: Iterable[str]) -> str:
        cells = _cells(ITEM_SEPARATOR.join(dict.fromkeys(items)) for items in fields)
        return FIELD_SEPARATOR.join(["", *cells]) if any(cells) else ""

    of_synsets, of_senses = [""] * len(wordnet.synsets), [""] * len(senses)
    detailed = list(map(any, zip(senses.frames, senses.pronunciations, strict=True)))
    for row in {*senses.synset[np.array(detailed, bool)].tolist(), *roles}:
        start, end = wordnet.sense_bounds[row : row + 2]
        its_roles = roles.get(row, ())
        of_synsets[row] = spelt(chain(*senses.frames[start:end]), (), (r for _, r in its_roles))
        for sense in range(start, end):
            own = (role for owner, role in its_roles if owner in (sense, NO_ROW))
            of_senses[sense] = spelt(senses.frames[sense], senses.pronunciations[sense], own)
    return of_synsets, of_senses


def _add_synsets(
    index: sqlite3.Connection,
    wordnet: Wordnet,
    labelling: Labelling,
    details: list[str],
    unlabelled: bool,
) -> None:
    columns = sense_columns(wordnet, labelling, FIELD_SEPARATOR, _cells, _joined)
    fields = map(FIELD_SEPARATOR.join, zip(*columns, strict=True))
    rows = zip(
        range(len(wordnet.synsets)), fields, _joined(wordnet.synsets.examples), details, strict=True
    )
    labels = labelling.labels.tolist()
    # Every query joins this table, so a synset that is not in it is never found.
    labelled = (row for row in rows if unlabelled or labels[row[0]] != NO_LABEL)
    _insert(index, "synsets", labelled)


def _add_words(
    index: sqlite3.Connection, wordnet: Wordnet, labelling: Labelling, details: list[str]
) -> None:
    senses, synsets, rows = wordnet.senses, wordnet.synsets, wordnet.senses.synset.tolist()
    lemmas, parts = list(map(as_lemma, senses.lemma)), wordnet.sense_pos
    satellites = [int(synsets.satellite[row]) for row in rows]
    columns = lemmas, parts, senses.rank.tolist(), rows, satellites, senses.count.tolist(), details
    _insert(index, "senses", sorted(zip(*columns, strict=True), key=itemgetter(0)))
    irregulars = irregular_lemmas(wordnet).items()
    _insert(index, "irregulars", ((*form, lemma) for form, bases in irregulars for lemma in bases))
    labels = labelling.labels[senses.synset]
    no_direction = NO_LABEL, labelling.scheme.background_number
    oriented = np.flatnonzero(~np.isin(labels, no_direction)).tolist()
    _insert(index, "oriented", {(lemmas[sense], parts[sense]) for sense in oriented})


def _add_names(index: sqlite3.Connection, wordnet: Wordnet) -> None:
    synsets = wordnet.synsets
    names = [
        *wordnet.row_of_key.items(),
        *((name.lower(), row) for row, name in enumerate(synsets.name)),
        *((as_ids(synset)[0], row) for row, synset in enumerate(synsets.id)),
        *((ili.lower(), row) for row, ili in enumerate(synsets.ili) if ili),
    ]
    _insert(index, "names", sorted(names, key=itemgetter(0)))


def _add_foreign_words(index: sqlite3.Connection, words: Iterable[tuple[str, str]]) -> None:
    _insert(index, "foreign_words", sorted((folded(word), word, synset) for word, synset in words))


def _insert(index: sqlite3.Connection, table: str, rows: Iterable[tuple[object, ...]]) -> None:
    """Insert many rows with each statement, which is twice as fast as `executemany`."""
    remaining = iter(rows)
    while batch := list(islice(remaining, _ROWS_AT_ONCE)):
        places = ",".join([f"({','.join('?' * len(batch[0]))})"] * len(batch))
        index.execute(f"INSERT OR IGNORE INTO {table} VALUES {places}", list(chain(*batch)))


def _oriented(wordnet: Wordnet, labelling: Labelling) -> Iterator[OrientedSynset]:
    for row, label in enumerate(labelling.labels.tolist()):
        if label not in (labelling.scheme.background_number, NO_LABEL):
            yield OrientedSynset(
                wordnet.sense_keys(row) or [wordnet.synsets.id[row]], labelling.scheme.labels[label]
            )


def _cells(texts: Iterable[str]) -> list[str]:
    return [text.replace(FIELD_SEPARATOR, " ") for text in texts]


def _joined(lists: Sequence[Sequence[str]]) -> list[str]:
    return list(map(ITEM_SEPARATOR.join, lists))
