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
    """The relationships of one type, from rows of the nodes `start` to rows of the synsets."""

    type: str
    start: str
    source: Rows
    target: Rows
    properties: Properties


@dataclass(frozen=True, eq=False)
class GraphTables:
    """The nodes by label, and the relationships."""

    nodes: dict[str, Properties]
    links: list[Links]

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
        "SENSE",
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
    return GraphTables(nodes, [sense_links, *_relation_links(wordnet)])


def _present(column: list[Any]) -> list[Any]:
    # The importer drops what is empty, so Bolt must too.
    return [value or None for value in column]


def _relation_links(wordnet: Wordnet) -> list[Links]:
    # NO_ROW, as an index, picks the None.
    lemmas = np.array([*wordnet.senses.lemma, None], object)
    kinds = np.array(DOMAIN_KINDS, object)
    links = []
    for number in np.unique(wordnet.relations.type).tolist():
        relations = wordnet.relations.take(np.flatnonzero(wordnet.relations.type == number))
        columns = {
            "kind": kinds[relations.kind].tolist(),
            "fromWord": lemmas[relations.source_sense].tolist(),
            "toWord": lemmas[relations.target_sense].tolist(),
        }
        used = {name: column for name, column in columns.items() if any(column)}
        links.append(
            Links(RELATION_TYPES[number], "Synset", relations.source, relations.target, used)
        )
    return links
