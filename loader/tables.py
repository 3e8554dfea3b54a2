"""A wordnet as the graph's nodes and relationships. Both ways of loading read these tables."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from tempocut.wordnet.model import DOMAIN_KINDS, RELATION_TYPES, Rows, Wordnet

# A column for each property. None means that the property is absent.
Properties = dict[str, list[Any]]

KEY_OF_LABEL = {"Synset": "id", "Word": "lemma"}


@dataclass(frozen=True, eq=False)
class Links:
    """Relationships from rows of the nodes `start` to rows of the synsets."""

    type: list[str]
    start: str
    source: Rows
    target: Rows
    properties: Properties


@dataclass(frozen=True, eq=False)
class GraphTables:
    """The nodes by label, and the relationships: `senses` and `relations`."""

    nodes: dict[str, Properties]
    links: dict[str, Links]

    def keys(self, label: str) -> list[str]:
        """Return what identifies each node with this label."""
        return self.nodes[label][KEY_OF_LABEL[label]]


def graph_tables(wordnet: Wordnet) -> GraphTables:
    """Lay a wordnet out as tables."""
    synsets, senses = wordnet.synsets, wordnet.senses
    row_of_lemma = {lemma: row for row, lemma in enumerate(dict.fromkeys(senses.lemma))}
    forms_of: dict[str, list[str]] = {}
    for lemma, forms in zip(senses.lemma, senses.forms, strict=True):
        if forms:
            forms_of[lemma] = sorted({*forms, *forms_of.get(lemma, ())})
    nodes: dict[str, Properties] = {
        "Synset": {
            "id": synsets.id,
            "name": synsets.name,
            "pos": synsets.pos,
            "satellite": synsets.satellite,
            "lexfile": synsets.lexfile,
            "lemmas": _present(synsets.lemmas),
            "definition": _present(synsets.definition),
            "examples": _present(synsets.examples),
            "ili": synsets.ili,
        },
        "Word": {"lemma": list(row_of_lemma), "forms": list(map(forms_of.get, row_of_lemma))},
    }
    sense_links = Links(
        ["SENSE"] * len(senses),
        "Word",
        np.fromiter(map(row_of_lemma.__getitem__, senses.lemma), np.int32),
        senses.synset,
        {
            "key": senses.key,
            "form": senses.form,
            "rank": senses.rank.tolist(),
            "count": senses.count.tolist(),
            "position": senses.position,
            "forms": _present(senses.forms),
        },
    )
    return GraphTables(nodes, {"senses": sense_links, "relations": _relation_links(wordnet)})


def _present(column: list[Any]) -> list[Any]:
    # The importer drops what is empty, so Bolt must too.
    return [value or None for value in column]


def _relation_links(wordnet: Wordnet) -> Links:
    # In this order a relation and its reverse share a batch, which then writes each node once.
    relations = wordnet.relations
    relations = relations.take(
        np.argsort(np.minimum(relations.source, relations.target), stable=True)
    )
    # NO_ROW, as an index, picks the None.
    lemmas = np.array([*wordnet.senses.lemma, None], object)
    properties = {
        "kind": np.array(DOMAIN_KINDS, object)[relations.kind].tolist(),
        "fromWord": lemmas[relations.source_sense].tolist(),
        "toWord": lemmas[relations.target_sense].tolist(),
    }
    types = np.array(RELATION_TYPES, object)[relations.type].tolist()
    return Links(types, "Synset", relations.source, relations.target, properties)
