"""Reading the graph from Neo4j into a `Wordnet`, equal to the one that its files give."""

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from itertools import chain, repeat
from typing import Any

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.common.progress import log, step
from tempocut.common.wording import counted
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import State
from tempocut.cypher.job import Job
from tempocut.cypher.pages import read_synset_pages
from tempocut.solver.store.fingerprints import graph_fingerprint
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
from tempocut.wordnet.spellings import OWN_PREFIX, as_ids, as_sense_key, as_sense_number, bare
from tempocut.wordnet.structure import find_problems, hierarchy_depths


class PulledGraph:
    """The graph as it stands, with what users added to it.

    Its `fingerprint` costs much less than its `wordnet`, which a solve needs only to learn.
    The senses have their frames and pronunciations only with `details`.
    """

    def __init__(
        self, database: Database, state: State, *, relations: bool = True, details: bool = False
    ) -> None:
        self._state = state
        with (
            step("Pulling the graph"),
            collector_paused(),
            ThreadPoolExecutor(2) as pool,
        ):
            # The server reads the next part while we convert the previous one.
            pulling = pool.submit(pull_synsets, database)
            senses = pool.submit(read_synset_pages, database, "pull_senses", details=details)
            groups = pool.submit(pull_relation_groups, database) if relations else None
            synsets = pulling.result()
            by_id = sorted(range(len(synsets)), key=synsets.id.__getitem__)
            self.synsets = synsets.take(np.array(by_id, np.int32))
            self.row_of_id = {synset: row for row, synset in enumerate(self.synsets.id)}
            self.senses = _senses(senses.result(), self.row_of_id)
            every_group = groups.result() if groups else []
            self._groups = [group for group in every_group if group["type"] in RELATION_TYPES]
            self.unknown_relations = [
                f"{source} {group['type']} {target}"
                for group in every_group
                if group["type"] not in RELATION_TYPES
                for source, target in zip(group["source"], group["target"], strict=True)
            ]
            self.relations = _relations(self._groups, self.row_of_id)

    @cached_property
    def fingerprint(self) -> str:
        """What `wordnet_fingerprint` gives for `wordnet`."""
        return graph_fingerprint(self.synsets, self.senses, self.relations)

    @cached_property
    def wordnet(self) -> Wordnet:
        with collector_paused():
            senses = _in_order_of_lemmas(self.senses, self.synsets)
            relations = _between_senses(self.relations, self._groups, senses)
            return _assemble(self._state, self.synsets, senses, relations)


def report_problems(database: Database, job: Job | None, graph: PulledGraph) -> None:
    """Warn of the problems that users' edits have caused since the last solve, and record them."""
    found = {*find_problems(graph.synsets, graph.senses, graph.relations)}
    found.update(f"unknown relation type: {relation}" for relation in graph.unknown_relations)
    for known in database.read("read_problems"):
        edited = found.difference(known["ofSource"])
        if new := len(edited.difference(known["seen"])):
            log.warning(
                "Warning: the graph has %s%s; `tempocut query problems` lists them",
                counted(new, "new problem"),
                f" ({len(edited):,} in all)" if len(edited) > new else "",
            )
        depths = hierarchy_depths(graph.synsets, graph.relations)
        if job and (edited, depths) != (set(known["seen"]), known["depths"]):
            values = {"seenProblems": sorted(edited), "depths": depths}
            job.write("update_manifest", checksum=known["checksum"], values=values)


def pull_wordnet(database: Database, state: State, *, relations: bool = True) -> Wordnet:
    """Return the wordnet as it stands in the database, with what users added to it."""
    return PulledGraph(database, state, relations=relations, details=relations).wordnet


def pull_own_senses(database: Database, state: State) -> Wordnet:
    """Return only the senses that users added, without their relations."""
    page: Row = {"first": OWN_PREFIX, "last": f"{OWN_PREFIX[:-1]}."}
    synsets = _synsets(database.read("pull_synsets", **page))
    row_of = {synset: row for row, synset in enumerate(synsets.id)}
    senses = _senses(database.read("pull_senses", details=True, **page), row_of)
    return _assemble(state, synsets, _in_order_of_lemmas(senses, synsets), _relations([], row_of))


def pull_named_part(database: Database, state: State, names: Collection[str]) -> Wordnet:
    """Return only the synsets and senses that are needed to resolve these names."""
    keys, ids, lemmas = set(), set(), set()
    for name in map(bare, names):
        if key := as_sense_key(name):
            keys.add(key)
        elif sense := as_sense_number(name):
            lemmas.add((sense.lemma, sense.pos))
        else:
            ids.update([name, *as_ids(name)])
    named = database.read("pull_named_senses", keys=list(keys), lemmas=list(lemmas))
    synsets = _synsets(
        database.read(
            "pull_named_synsets", ids=list({*ids, *_column(named, "synset")}), ilis=[*ids]
        )
    )
    row_of = {synset: row for row, synset in enumerate(synsets.id)}
    return _assemble(state, synsets, _senses(named, row_of), _relations([], row_of))


def pull_synsets(database: Database) -> Synsets:
    """Return the synsets with their glosses."""
    return _synsets(read_synset_pages(database, "pull_synsets"))


def pull_relation_groups(database: Database) -> list[Row]:
    """Return the relations, as columns for each type and kind."""
    return read_synset_pages(database, "pull_relations")


def _assemble(state: State, synsets: Synsets, senses: Senses, relations: Relations) -> Wordnet:
    return assemble(state.name, state.version, state.checksum, synsets, senses, relations)


def _column(pages: Sequence[Row], name: str) -> list[Any]:
    return list(chain.from_iterable(page[name] for page in pages))


def _optional(pages: Sequence[Row], name: str) -> list[str | None]:
    return [value or None for value in _column(pages, name)]


def _rows(ids: Sequence[str], row_of: dict[str, int]) -> Rows:
    return np.fromiter(map(row_of.__getitem__, ids), np.int32, len(ids))


def _synsets(pages: Sequence[Row]) -> Synsets:
    plain = ("id", "name", "pos", "satellite", "lemmas", "definition", "examples")
    return Synsets(
        **{name: _column(pages, name) for name in plain},
        lexfile=_optional(pages, "lexfile"),
        ili=_optional(pages, "ili"),
    )


def _senses(pages: Sequence[Row], row_of: dict[str, int]) -> Senses:
    forms = _column(pages, "form")
    senses = Senses(
        synset=_rows(_column(pages, "synset"), row_of),
        lemma=list(map(str.lower, forms)),
        form=forms,
        key=_optional(pages, "key"),
        rank=np.array(_column(pages, "rank"), np.int32),
        count=np.array(_column(pages, "count"), np.int32),
        position=_optional(pages, "position"),
        forms=list(map(tuple, _column(pages, "forms"))),
    )
    if details := [detail for page in pages for detail in page.get("details", ())]:
        pairs = zip(_column(pages, "synset"), forms, strict=True)
        sense_of = {pair: sense for sense, pair in enumerate(pairs)}
        columns = senses.frames, senses.pronunciations, senses.varieties
        for synset, form, *lists in details:
            for column, items in zip(columns, lists, strict=True):
                column[sense_of[synset, form]] = tuple(items)
    return senses


def _in_order_of_lemmas(senses: Senses, synsets: Synsets) -> Senses:
    lemmas = map(synsets.lemmas.__getitem__, senses.synset.tolist())
    places = [
        listed.index(form) if form in listed else len(listed)
        for listed, form in zip(lemmas, senses.form, strict=True)
    ]
    return senses.take(np.lexsort([np.array(places), senses.synset]))


def _relations(groups: Sequence[Row], row_of: dict[str, int]) -> Relations:
    """Return the relations between synsets. `_between_senses` adds which words they join."""
    sizes = np.array([len(group["source"]) for group in groups], int)
    types = [RELATION_TYPES.index(group["type"]) for group in groups]
    kinds = [DOMAIN_KINDS.index(g["kind"]) if g["kind"] in DOMAIN_KINDS else 0 for g in groups]
    return Relations(
        source=_rows(_column(groups, "source"), row_of),
        type=np.array(types, np.int32).repeat(sizes),
        target=_rows(_column(groups, "target"), row_of),
        kind=np.array(kinds, np.int32).repeat(sizes),
        source_sense=np.full(sizes.sum(), NO_ROW, np.int32),
        target_sense=np.full(sizes.sum(), NO_ROW, np.int32),
    )


def _between_senses(relations: Relations, groups: Sequence[Row], senses: Senses) -> Relations:
    pairs = zip(senses.synset.tolist(), senses.lemma, strict=True)
    sense_of = {pair: sense for sense, pair in enumerate(pairs)}
    sizes = np.array([len(group["source"]) for group in groups], int)
    between_words = np.array([group["betweenWords"] for group in groups], bool).repeat(sizes)
    worded = [group for group in groups if group["betweenWords"]]

    def senses_at(synsets: Rows, words: str) -> Rows:
        ends = zip(synsets[between_words].tolist(), _column(worded, words), strict=True)
        found = np.full_like(synsets, NO_ROW)
        found[between_words] = list(map(sense_of.get, ends, repeat(NO_ROW)))
        return found

    return replace(
        relations,
        source_sense=senses_at(relations.source, "fromWord"),
        target_sense=senses_at(relations.target, "toWord"),
    )
