"""Loading a wordnet: check the database, write, and mark the load as finished last."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tempocut.common.errors import DatabaseError, OptionError
from tempocut.common.progress import log, step
from tempocut.cypher.database import Database, DatabaseFullError
from tempocut.cypher.graph_state import SCHEMA_VERSION, fault, read_state
from tempocut.cypher.job import Job, exclusive_job
from tempocut.cypher.schema import check_schema, ensure_schema
from tempocut.loader.creation import create_links, create_nodes
from tempocut.loader.graph_tables import KEY_OF_LABEL, GraphTables, Properties, graph_tables
from tempocut.loader.importer import write_importer_files
from tempocut.loader.left_over import LeftOverFile
from tempocut.loader.manifest import Manifest, find_links, find_nodes, pack_manifest, read_manifests
from tempocut.loader.own_senses import refit_own_senses
from tempocut.loader.replacing import carry_over, clear_wordnet
from tempocut.loader.source_record import complete_wordnet, record_source, source_record
from tempocut.loader.wordnet_edits import mark_edits, read_edits
from tempocut.wordnet.model import RELATION_TYPES, Wordnet


class OtherWordnetError(OptionError, DatabaseError):
    """The database holds a wordnet that the caller has not asked to replace."""


@dataclass(frozen=True)
class Loaded:
    """What a load did.

    Attributes:
        wordnet, synsets: The wordnet's name and version, and its number of synsets.
        already_there: Whether it was loaded before, so that nothing was written.
        left_over: The file that keeps any of your data that matched no synset of the new wordnet.
    """

    wordnet: str
    synsets: int
    already_there: bool = False
    left_over: Path | None = None


def importer_inputs(wordnet: Wordnet, folder: Path, labels: Properties | None = None) -> list[str]:
    """Write the files that make a new database of the wordnet, for `load_wordnet` to finish.

    `labels` holds more columns for the synsets, of which `:LABEL` is a node label.
    """
    tables = graph_tables(wordnet)
    tables.nodes["Synset"].update(labels or {})
    marks = _description(wordnet) | {"finished": False, "imported": True}
    records: dict[str, Properties] = {
        "Wordnet": {name: [value] for name, value in marks.items()},
        "TempocutManifest": {"checksum": [wordnet.checksum], "data": [pack_manifest(tables)]},
    }
    return write_importer_files(tables, records, folder)


def load_wordnet(database: Database, wordnet: Wordnet, *, replace: bool) -> Loaded:
    """Load `wordnet` into the database, or finish an interrupted load of it."""
    title, synsets = wordnet.title, len(wordnet.synsets)
    if _lacks_newer_data(database, wordnet):
        with exclusive_job(database) as job:
            if _lacks_newer_data(database, wordnet):
                complete_wordnet(job, wordnet)
                log.info("Added what an earlier release left out of %s", title)
    # Check once before taking the lock, because creating the lock's constraint is itself a write.
    if _is_loaded(database, wordnet, replace):
        return Loaded(title, synsets, already_there=True)
    with exclusive_job(database) as job, LeftOverFile(database) as left_over:
        if _is_loaded(database, wordnet, replace):
            return Loaded(title, synsets, already_there=True)
        # The importer wrote all or nothing, so only its indexes can be missing.
        imported = database.read("is_imported", checksum=wordnet.checksum)
        try:
            nodes, links = ([], []) if imported else _write(job, wordnet, left_over)
        except DatabaseFullError as error:
            raise DatabaseFullError(f"{error}. {_size_message(wordnet)}") from error
        with step("Indexing"), ThreadPoolExecutor(1) as pool:
            record = pool.submit(source_record, wordnet)
            ensure_schema(database, "constraints", "indexes")
        refit_own_senses(job, wordnet)
        record_source(job, wordnet, record.result())
        job.write("finish_load", editedNodes=nodes, editedLinks=links)
    return Loaded(title, synsets, left_over=left_over.path)


def _lacks_newer_data(database: Database, wordnet: Wordnet) -> bool:
    partial = [row["checksum"] for row in database.read("find_partial_wordnet")]
    return wordnet.checksum in partial and not fault(read_state(database), labels=False)


def _size_message(wordnet: Wordnet) -> str:
    nodes = len(wordnet.synsets) + len(set(wordnet.senses.lemma))
    links = len(wordnet.senses) + len(wordnet.relations)
    return (
        f"{wordnet.title} needs {nodes:,} nodes and {links:,} relationships; "
        "what was written stays, marked unfinished, and the same load completes it"
    )


def _description(wordnet: Wordnet) -> dict[str, Any]:
    return {
        "name": wordnet.name,
        "version": wordnet.version,
        "checksum": wordnet.checksum,
        "schemaVersion": SCHEMA_VERSION,
    }


def _is_loaded(database: Database, wordnet: Wordnet, replace: bool) -> bool:
    """Tell whether the wordnet is loaded already. Raise an error if it cannot be loaded here."""
    state = read_state(database)
    if state is None:
        _refuse_users_words(database)
    elif state.schema != SCHEMA_VERSION:
        raise DatabaseError(fault(state, labels=False))
    elif state.checksum != wordnet.checksum:
        if not replace:
            raise OtherWordnetError(
                f"the database holds another wordnet ({state.title}, checksum "
                f"{state.checksum[:8]})",
                "add {replace} to put this one in its place",
            )
    elif state.loaded:
        deleted = _missing_parts(database, wordnet)
        if deleted and not replace:
            log.warning(
                "Some %s were deleted; `tempocut load --replace` restores them", ", ".join(deleted)
            )
        if not (deleted and replace):
            return True
    check_schema(database, "lock", "constraints", "indexes")
    return False


def _missing_parts(database: Database, wordnet: Wordnet) -> list[str]:
    (count,) = database.read("count_wordnet")
    stored = {row["type"]: row["count"] for row in database.read("count_relations")}
    wanted = zip(RELATION_TYPES, np.bincount(wordnet.relations.type).tolist(), strict=False)
    return [
        *(part for part in ("synsets", "senses") if count[part] < len(getattr(wordnet, part))),
        *(f"{type_} relations" for type_, number in wanted if stored.get(type_, 0) < number),
    ]


def _refuse_users_words(database: Database) -> None:
    (count,) = database.read("count_wordnet")
    if count["words"] or count["synsets"]:
        raise DatabaseError(
            "the database has :Word or :Synset nodes that tempocut did not load; "
            "relabel them, or use another database"
        )
    for index in database.read("show_indexes"):
        on_ours = KEY_OF_LABEL.keys() & (index["labels"] or ())
        if on_ours and not index["name"].startswith("tempocut_"):
            raise DatabaseError(
                f"the index or constraint {index['name']!r} is on :{min(on_ours)}, which tempocut "
                "needs for itself; drop it, or use another database"
            )


def _refuse_clashing_ids(database: Database, tables: GraphTables, earlier: Manifest) -> None:
    users = find_nodes(database, "Synset").keys() - earlier.keys["Synset"]
    if clashing := users.intersection(tables.keys("Synset")):
        raise DatabaseError(
            f"a user's own :Synset has the id {min(clashing)}, which this wordnet uses; "
            "give it another id"
        )


def _write(job: Job, wordnet: Wordnet, left_over: LeftOverFile) -> tuple[list[str], list[str]]:
    """Write the wordnet, and return the element ids of the edited nodes and the edited links."""
    database, tables = job.database, graph_tables(wordnet)
    earlier = read_manifests(database)
    # An empty database gets its constraints last, which is quicker than checking each node.
    if any(earlier.keys.values()):
        ensure_schema(database, "constraints")
    _refuse_clashing_ids(database, tables, earlier)
    # An unfinished replace has already marked its edits.
    if (state := read_state(database)) and state.loaded:
        mark_edits(job, state.checksum, left_over)
    job.write("begin_load", wordnet=_description(wordnet), manifest=pack_manifest(tables))
    clear_wordnet(job, earlier)
    reused = carry_over(job, wordnet, tables, earlier, left_over)
    old_nodes = [element for of_label in reused.values() for element in of_label.values()]
    edited_nodes = read_edits(database, nodes=old_nodes)
    numbers = create_nodes(job, tables, reused, edited_nodes)
    kept = {link.signature: link.element for link in (find_links(database) if old_nodes else ())}
    edited_links = read_edits(database, links=kept.values())
    create_links(job, tables, numbers, kept, edited_links)
    job.write_columns("forget_sense_keys", {"element": list(reused["Synset"].values())})
    if missing := _missing_parts(database, wordnet):
        raise DatabaseError(
            f"Neo4j holds fewer {', '.join(missing)} than were written, so the load stays "
            "unfinished; run it again"
        )
    return list(edited_nodes), list(edited_links)
