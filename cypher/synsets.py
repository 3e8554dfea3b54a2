"""Finding synsets in the database: by a name that a user gives, or by a user's query."""

from collections.abc import Iterator, Sequence
from typing import Any

from neo4j.graph import Node, Path, Relationship

from tempocut.common.errors import InputError
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import read_state
from tempocut.wordnet.numbering import unknown_name, warn_of_old_reading
from tempocut.wordnet.spellings import (
    NltkNames,
    as_ids,
    as_lemma,
    as_sense_key,
    as_sense_number,
    bare,
)

_MOST_SUGGESTED = 8
_ANY_NAME = "an id, a sense key or a name like dog.n.01"


def find_synset(database: Database, name: str, nltk_names: NltkNames | None = None) -> Row:
    """Return the properties of the one synset with this id, sense key, NLTK name or ILI.

    If a name means different synsets in NLTK's old and new numbering, and `nltk_names` is None,
    it uses the new numbering and warns.
    """
    name = bare(name)
    found = _by_sense_number(database, name, nltk_names) or database.read(
        "find_synsets", names=[name, *as_ids(name)], key=as_sense_key(name)
    )
    if len(found) == 1:
        return dict(found[0]["synset"])
    sense = as_sense_number(name)
    word = sense.lemma if sense else as_lemma(name.partition("%")[0])
    meant = found or database.read("find_senses", lemma=word, pos=None)
    names = ", ".join(row["synset"].get("name", "") for row in meant[:_MOST_SUGGESTED])
    state = read_state(database)
    title = state.title if state else "the database"
    raise InputError(
        (f"{name!r} fits several synsets" if found else unknown_name(name, title))
        + (f"; give a name such as {names}" if names else f"; give {_ANY_NAME}")
    )


def _by_sense_number(database: Database, name: str, nltk_names: NltkNames | None) -> list[Row]:
    if not (sense := as_sense_number(name)):
        return []
    ranked = database.read("find_senses", lemma=sense.lemma, pos=sense.pos)
    satellites = [bool(row["synset"].get("satellite")) for row in ranked]
    if nltk_names is None and (old := sense.old_reading(satellites)) is not None:
        other = ranked[old]["synset"]
        warn_of_old_reading(name, other["name"], other.get("definition", ""))
    place = sense.pick(satellites, nltk_names)
    return [] if place is None else [ranked[place]]


def describe_synsets(database: Database, ids: Sequence[str]) -> list[Row]:
    """Return the id, name and definition of each synset, in order."""
    return database.read("describe_synsets", ids=list(ids)) if ids else []


def synsets_returned_by(database: Database, query: str) -> set[str]:
    """Return the ids of the synsets that a query returns: as nodes, paths, ids or names."""
    with database.session() as session:
        names = set(_names_in(session.run(query).values()))
    found = database.read("find_synset_ids", names=list(names))
    if not found:
        raise InputError("that query returns no synset; return synsets, their ids or paths")
    return {row["id"] for row in found}


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Node):
        if "Synset" in value.labels:
            yield value["id"]
    elif isinstance(value, Path | Relationship):
        yield from _names_in(value.nodes)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _names_in(item)
