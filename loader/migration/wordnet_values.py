"""Updating an earlier schema's wordnet to what a load gives now, without undoing users' edits."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.common.progress import step
from tempocut.cypher.database import BATCH_ROWS, Row
from tempocut.cypher.graph_state import State, warn_if_partial
from tempocut.cypher.job import Columns, Job
from tempocut.lexicon.inflections import inflected_forms
from tempocut.loader.graph_tables import Properties, sense_properties, synset_properties
from tempocut.loader.manifest import Signature, find_links, read_manifests
from tempocut.loader.source_record import complete_wordnet, structure_record
from tempocut.solver.store.pull import pull_wordnet
from tempocut.wordnet.model import Synsets, Wordnet, numbered
from tempocut.wordnet.princeton import with_ilis, wordnet30_path
from tempocut.wordnet.ranks import nltk_names, with_usage
from tempocut.wordnet.reading import PRINCETON_CHECKSUM, princeton
from tempocut.wordnet.spellings import as_lemma
from tempocut.wordnet.wndb.archive import read_database_files
from tempocut.wordnet.wndb.glosses import split_gloss
from tempocut.wordnet.wndb.lines import read_data_lines

# If more than this share of the relations have the wrong type, it was a bug and not a user's edit.
_SUSPECT_SHARE = 0.25
_OFFSET_ID = re.compile(r"\d{8}-[nvar]")
_QUOTED = re.compile(r'"([^"]*)"')
# One sense in six has a count in WordNet 3.0. If at most this share do, users set them.
_SHARE_OF_EDITED_COUNTS = 0.001


def upgrade_wordnet(job: Job, state: State) -> None:
    """Repair definitions, ILIs, names, ranks and counts."""
    stored = pull_wordnet(job.database, state, relations=False)
    repaired = repair_stored(stored)
    # Write names before ranks, because a name counts as unedited only if it matches the old ranks.
    _repair_synsets(job, stored, repaired)
    _repair_senses(job, stored, repaired)


def add_schema_3_values(job: Job, state: State) -> None:
    """Store the inflected forms. Add what the old load left out, or tell the user how to."""
    is_princeton = state.checksum == PRINCETON_CHECKSUM
    stored = pull_wordnet(job.database, state, relations=not is_princeton)
    lemmas = list(dict.fromkeys(stored.senses.lemma))
    forms = list(map(inflected_forms(stored).get, lemmas))
    with step("Storing the words' forms", len(lemmas)) as advance:
        columns: Columns = {"lemma": lemmas, "lookupForms": forms}
        job.write_columns("write_lookup_forms", columns, advance, overlap=True)
    if is_princeton:
        complete_wordnet(job, princeton())
    else:
        job.write("update_manifest", checksum=state.checksum, values=structure_record(stored))
        warn_if_partial(job.database)


def respell_foreign_words(job: Job) -> None:
    """Spell other languages' lemmas as look-ups do, with straight apostrophes."""
    (found,) = job.database.read("list_foreign_words")
    words = zip(found["elements"], found["lemmas"], map(as_lemma, found["lemmas"]), strict=True)
    job.update("update_nodes", {e: {"lemma": new} for e, old, new in words if new != old})


def _repair_synsets(job: Job, stored: Wordnet, repaired: Wordnet) -> None:
    repairs = _differences(synset_properties(stored), synset_properties(repaired))
    columns: Columns = {
        "id": [stored.synsets.id[row] for row in repairs],
        "properties": list(repairs.values()),
    }
    with step("Repairing synsets", len(repairs)) as advance:
        job.write_columns("update_synsets", columns, advance, overlap=True)


def _repair_senses(job: Job, stored: Wordnet, repaired: Wordnet) -> None:
    repairs = _differences(sense_properties(stored), sense_properties(repaired))
    ids, senses = stored.synsets.id, stored.senses
    rows = [(ids[senses.synset[row]], senses.lemma[row], repair) for row, repair in repairs.items()]
    # Use one commit. After a partial write, our changes would look like users' edits.
    batches = [{"senses": rows[at : at + BATCH_ROWS]} for at in range(0, len(rows), BATCH_ROWS)]
    job.write("update_senses", each=batches)


def _differences(old: Properties, new: Properties) -> dict[int, Row]:
    differences: dict[int, Row] = {}
    for name in new:
        for row, (before, after) in enumerate(zip(old[name], new[name], strict=True)):
            if before != after:
                differences.setdefault(row, {})[name] = after
    return differences


def restore_relation_types(job: Job) -> None:
    """Restore each relation's type from the manifest, if many types are wrong.

    In schema 1, Neo4j 5.26.0 to 5.26.3 and 2025.01 to 2025.02 gave many relations the type of the
    first one written.
    """
    signatures = read_manifests(job.database).signatures
    missing = {signature for signature in signatures if signature[0] != "SENSE"}
    stored = Counter({row["type"]: row["count"] for row in job.database.read("count_relations")})
    shortfall = (Counter(signature[0] for signature in missing) - stored).total()
    if not job.write("mark_mistyped", suspected=shortfall > _SUSPECT_SHARE * len(missing)):
        return
    strays: dict[Signature, list[str]] = defaultdict(list)
    for link in find_links(job.database):
        if link.signature in missing:
            missing.remove(link.signature)
        elif link.signature[0] != "SENSE":
            strays[link.signature[1:]].append(link.element)
    repairs = [(strays[lost[1:]].pop(), lost[0]) for lost in missing if strays[lost[1:]]]
    columns: Columns = {"element": [it for it, _ in repairs], "type": [it for _, it in repairs]}
    with step("Restoring the relations' types", len(repairs)) as advance:
        job.write_columns("retype_links", columns, advance, split_by="type")


@collector_paused()
def repair_stored(stored: Wordnet) -> Wordnet:
    """Return the wordnet as today's readers give it, row for row, with users' edits left alone.

    Only `definition`, `examples`, `ili` and `name` of synsets, and `rank` and `count` of senses,
    change, and only where they hold what release 0.1 read. Repairing twice changes nothing more.
    """
    synsets, senses = stored.synsets, stored.senses
    # An id in WN-LMF cannot start with a digit.
    if any(map(_OFFSET_ID.fullmatch, synsets.id)):
        return replace(stored, synsets=replace(_with_clean_glosses(synsets), ili=_ilis(stored)))
    uncounted = np.count_nonzero(senses.count) <= _SHARE_OF_EDITED_COUNTS * len(senses)
    word = numbered(zip(senses.lemma, stored.sense_pos, strict=True))
    senses = with_usage(senses, word, ranks=True, counts=bool(uncounted))
    kinds = np.where(synsets.satellite, "s", synsets.pos).tolist()
    before, after = (nltk_names(synsets.id, kinds, each) for each in (stored.senses, senses))
    names = [
        new if name == old else name
        for name, old, new in zip(synsets.name, before, after, strict=True)
    ]
    return replace(stored, synsets=replace(synsets, name=names), senses=senses)


def _ilis(stored: Wordnet) -> list[str | None]:
    synsets = stored.synsets
    source = princeton().synsets if stored.checksum == PRINCETON_CHECKSUM else with_ilis(synsets)
    ili_of = dict(zip(source.id, source.ili, strict=True))
    return [ili or ili_of.get(synset) for synset, ili in zip(synsets.id, synsets.ili, strict=True)]


def _with_clean_glosses(synsets: Synsets) -> Synsets:
    """Fix badly split glosses. They are matched by text, so other editions are fixed too."""
    repairs: dict[str, list[tuple[list[str], str, list[str]]]] = {}
    for gloss in read_data_lines(read_database_files(wordnet30_path())).gloss:
        if (old := _split_as_in_schema_1(gloss)) != (new := split_gloss(gloss)):
            repairs.setdefault(old[0], []).append((old[1], *new))
    definitions, examples = list(synsets.definition), list(synsets.examples)
    for row, stored in enumerate(synsets.definition):
        for old_examples, definition, new_examples in repairs.get(stored, ()):
            definitions[row] = definition
            if examples[row] == old_examples:
                examples[row] = new_examples
    return replace(synsets, definition=definitions, examples=examples)


def _split_as_in_schema_1(gloss: str) -> tuple[str, list[str]]:
    pieces = _QUOTED.split(gloss)
    return "".join(pieces[::2]).strip("; "), pieces[1::2]
