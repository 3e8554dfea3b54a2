"""The graph pulled into a `Wordnet`, the same as the one that its files give."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.common.progress import step
from tempocut.cypher.database import Database, Row
from tempocut.cypher.pages import read_synset_pages
from tempocut.cypher.state import State
from tempocut.wordnet.model import (
    DOMAIN_KINDS,
    NO_ROW,
    RELATION_TYPES,
    Relations,
    Rows,
    Senses,
    Synsets,
    Wordnet,
    assemble,
)


def pull_wordnet(database: Database, state: State) -> Wordnet:
    """Return the wordnet as it stands in the database, with what users added to it."""
    with step("Pulling the graph", 3) as advance, collector_paused():
        synsets = pull_synsets(database)
        row_of = {synset: row for row, synset in enumerate(synsets.id)}
        advance(1)
        senses = _senses(read_synset_pages(database, "pull_senses"), synsets, row_of)
        advance(1)
        relations = _relations(pull_relation_groups(database), senses, row_of)
        return assemble(state.name, state.version, state.checksum, synsets, senses, relations)


def pull_synsets(database: Database) -> Synsets:
    """Return the synsets with their glosses."""
    pages = read_synset_pages(database, "pull_synsets")
    plain = ("id", "name", "pos", "satellite", "lemmas", "definition", "examples")
    return Synsets(
        **{name: _column(pages, name) for name in plain},
        lexfile=_optional(pages, "lexfile"),
        ili=_optional(pages, "ili"),
    )


def pull_relation_groups(database: Database) -> list[Row]:
    """Return the relations, as columns for each type and kind."""
    return read_synset_pages(database, "pull_relations", types=RELATION_TYPES)


def _column(pages: Sequence[Row], name: str) -> list[Any]:
    return list(chain.from_iterable(page[name] for page in pages))


def _optional(pages: Sequence[Row], name: str) -> list[str | None]:
    return [value or None for value in _column(pages, name)]


def _rows(ids: Sequence[str], row_of: dict[str, int]) -> Rows:
    return np.fromiter(map(row_of.__getitem__, ids), np.int32, len(ids))


def _senses(pages: Sequence[Row], synsets: Synsets, row_of: dict[str, int]) -> Senses:
    synset, forms = _rows(_column(pages, "synset"), row_of), _column(pages, "form")
    senses = Senses(
        synset=synset,
        lemma=list(map(str.lower, forms)),
        form=forms,
        key=_optional(pages, "key"),
        rank=np.array(_column(pages, "rank"), np.int32),
        count=np.array(_column(pages, "count"), np.int32),
        position=_optional(pages, "position"),
        forms=list(map(tuple, _column(pages, "forms"))),
    )
    lemmas = map(synsets.lemmas.__getitem__, synset.tolist())
    places = [
        listed.index(form) if form in listed else len(listed)
        for listed, form in zip(lemmas, forms, strict=True)
    ]
    return senses.take(np.lexsort([np.array(places), synset]))


def _relations(groups: Sequence[Row], senses: Senses, row_of: dict[str, int]) -> Relations:
    pairs = zip(senses.synset.tolist(), senses.lemma, strict=True)
    sense_of = {pair: sense for sense, pair in enumerate(pairs)}

    def ends(group: Row, end: str, words: str) -> tuple[Rows, Rows]:
        rows = _rows(group[end], row_of)
        if not group["betweenWords"]:
            return rows, np.full_like(rows, NO_ROW)
        found = map(sense_of.get, zip(rows.tolist(), group[words], strict=True), repeat(NO_ROW))
        return rows, np.fromiter(found, np.int32)

    blocks = [np.empty((6, 0), np.int32)]
    for group in groups:
        source, source_sense = ends(group, "source", "fromWord")
        target, target_sense = ends(group, "target", "toWord")
        kind = DOMAIN_KINDS.index(group["kind"]) if group["kind"] in DOMAIN_KINDS else 0
        types = np.full_like(source, RELATION_TYPES.index(group["type"]))
        kinds = np.full_like(source, kind)
        blocks.append(np.stack([source, types, target, kinds, source_sense, target_sense]))
    return Relations(*np.concatenate(blocks, axis=1))
