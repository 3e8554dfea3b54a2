"""A wordnet as the graph's nodes and relationships. Both ways of loading read these tables."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from tempocut.cypher.properties import SENSE_DETAILS, SENSE_PROPERTIES, SYNSET_PROPERTIES
from tempocut.lexicon.inflections import inflected_forms
from tempocut.wordnet.model import DOMAIN_KINDS, RELATION_TYPES, Rows, Wordnet

# A column for each property. None means that the property is absent.
Properties = dict[str, list[Any]]

KEY_OF_LABEL = {"Synset": "id", "Word": "lemma"}
_MAY_BE_EMPTY = ("lemmas", "definition", "examples")


@dataclass(frozen=True, eq=False)
class Links:
    """Relationships from nodes labelled `start` to synsets. `source` and `target` are rows."""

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
    senses, words = wordnet.senses, word_properties(wordnet)
    words["lookupForms"] = list(map(inflected_forms(wordnet).get, words["lemma"]))
    row_of_lemma = {lemma: row for row, lemma in enumerate(words["lemma"])}
    sense_links = Links(
        ["SENSE"] * len(senses),
        "Word",
        np.fromiter(map(row_of_lemma.__getitem__, senses.lemma), np.int32),
        senses.synset,
        sense_properties(wordnet),
    )
    return GraphTables(
        {"Synset": synset_properties(wordnet), "Word": words},
        {"senses": sense_links, "relations": _relation_links(wordnet)},
    )


def synset_properties(wordnet: Wordnet) -> Properties:
    """Return the synsets' properties."""
    columns = {name: getattr(wordnet.synsets, name) for name in SYNSET_PROPERTIES}
    return columns | {name: _empty_as_none(columns[name]) for name in _MAY_BE_EMPTY}


def word_properties(wordnet: Wordnet) -> Properties:
    """Return the properties that the source gives its words."""
    senses, forms_of = wordnet.senses, dict[str, list[str]]()
    for lemma, forms in zip(senses.lemma, senses.forms, strict=True):
        if forms:
            forms_of[lemma] = sorted({*forms, *forms_of.get(lemma, ())})
    lemmas = list(dict.fromkeys(senses.lemma))
    return {"lemma": lemmas, "forms": list(map(forms_of.get, lemmas))}


def sense_properties(wordnet: Wordnet) -> Properties:
    """Return the senses' properties."""
    columns = {name: getattr(wordnet.senses, name) for name in SENSE_PROPERTIES}
    return columns | {
        "rank": columns["rank"].tolist(),
        "count": columns["count"].tolist(),
        **{name: _empty_as_none(columns[name]) for name in ("forms", *SENSE_DETAILS)},
    }


def _empty_as_none(column: list[Any]) -> list[Any]:
    # The importer omits empty values, so a load over Bolt must too.
    return [value or None for value in column]


def _relation_links(wordnet: Wordnet) -> Links:
    # This order puts a relation and its reverse in one batch, so each node is written only once.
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
