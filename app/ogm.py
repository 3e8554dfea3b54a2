"""Synsets and words as py2neo objects, for notebooks. It needs the extra `tempocut[py2neo]`.

py2neo saves an object by writing back all that it once read, which would undo a solve or a
colleague's correction made since. These classes save only the properties that were set.
"""

from typing import Any

from py2neo import Graph
from py2neo.ogm import Model, Property, Repository

from tempocut.api.connection import running_server
from tempocut.cypher.address import Server
from tempocut.cypher.database import statement

__all__ = ["Synset", "Word", "open_repository"]


class _Property(Property):  # type: ignore[misc]
    def __set__(self, instance: "_Stored", value: Any) -> None:
        super().__set__(instance, value)
        instance.__dict__.setdefault("_changes", {})[self.key] = value


class _Stored(Model):  # type: ignore[misc]
    def __db_push__(self, transaction: Any) -> None:
        key = self.__primarykey__
        changes = self.__dict__.pop("_changes", {})
        name = f"update_{self.__primarylabel__.lower()}"
        transaction.run(statement(name), key=self.__node__[key], changes=changes)

    def _related(self, type_: str, model: type["_Stored"], *, outgoing: bool = True) -> list[Any]:
        node = self.__node__
        links = node.graph.match((node, None) if outgoing else (None, node), type_)
        ranked = sorted(links, key=lambda link: link["rank"] or 0)
        others = dict.fromkeys(link.end_node if outgoing else link.start_node for link in ranked)
        return [model.wrap(other) for other in others if other.has_label(model.__primarylabel__)]


class Synset(_Stored):
    """A synset with its label and scores. The `manual` properties are the linguist's to set."""

    __primarykey__ = "id"

    id = _Property()
    name = _Property()
    pos = _Property()
    satellite = _Property()
    lexfile = _Property()
    lemmas = _Property()
    definition = _Property()
    examples = _Property()
    ili = _Property()
    temporal = _Property()
    p_past = _Property("pPast")
    p_present = _Property("pPresent")
    p_future = _Property("pFuture")
    p_atemporal = _Property("pAtemporal")
    seed_label = _Property("seedLabel")
    manual_label = _Property("manualLabel")
    manual_by = _Property("manualBy")
    manual_note = _Property("manualNote")

    @property
    def words(self) -> list["Word"]:
        """The words that have this sense."""
        return self._related("SENSE", Word, outgoing=False)

    def related(self, relation: str) -> list["Synset"]:
        """Return the synsets that a relation leads to, such as HYPERNYM or ANTONYM."""
        return self._related(relation.upper(), Synset)


class Word(_Stored):
    """A word, whose `lemma` is in lower case."""

    __primarykey__ = "lemma"

    lemma = _Property()
    forms = _Property()

    @property
    def synsets(self) -> list[Synset]:
        """Its senses, by rank."""
        return self._related("SENSE", Synset)


def open_repository(server: Server | None = None) -> Repository:
    """Return py2neo's repository for `server`: by default `NEO4J_URI`, or else the local one."""
    server = running_server(server)
    graph = Graph(server.uri, auth=(server.username, server.password), name=server.database)
    return Repository.wrap(graph)
