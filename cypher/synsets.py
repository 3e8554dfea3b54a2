"""Finding synsets in the database: by a name that a user gives, or by a user's query."""

from collections.abc import Iterator, Sequence
from typing import Any

from neo4j.graph import Node, Path, Relationship

from tempocut.common.errors import InputError
from tempocut.cypher.database import Database, Row
from tempocut.wordnet.spellings import as_ids, as_lemma, as_sense_key, as_sense_number, bare

_MOST_SUGGESTED = 8


def find_synset(database: Database, name: str) -> Row:
    """Return the properties of the one synset with this id, sense key, NLTK name or ILI."""
    name = bare(name)
    found = database.read("find_synsets", names=[name, *as_ids(name)], key=as_sense_key(name))
    if not found and (sense := as_sense_number(name)):
        ranked = database.read("find_senses", lemma=sense.lemma, pos=sense.pos)
        place = sense.pick([row["synset"]["satellite"] for row in ranked])
        found = [] if place is None else [ranked[place]]
    if len(found) == 1:
        return dict(found[0]["synset"])
    meant = found or database.read("find_senses", lemma=as_lemma(name), pos=None)
    names = ", ".join(row["synset"]["name"] for row in meant[:_MOST_SUGGESTED])
    raise InputError(
        f"{name!r} does not name one synset; give "
        + (f"a name such as {names}" if names else "an id, a sense key or a name like dog.n.01")
    )


def describe_synsets(database: Database, ids: Sequence[str]) -> list[Row]:
    """Return the id, name and definition of each synset, in order."""
    return database.read("describe_synsets", ids=ids) if ids else []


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
