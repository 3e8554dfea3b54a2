"""What a load records of its source, and adding to an older graph what its load left out."""

import numpy as np

from tempocut.common.progress import step
from tempocut.cypher.database import Row
from tempocut.cypher.job import Job
from tempocut.cypher.properties import SENSE_DETAILS
from tempocut.loader.graph_tables import graph_tables
from tempocut.loader.manifest import pack_manifest
from tempocut.loader.own_senses import merge_relations
from tempocut.loader.wordnet_edits import pack_originals
from tempocut.wordnet.matching import synsets_since_princeton
from tempocut.wordnet.model import OTHER_TYPES, RELATION_TYPES, Wordnet
from tempocut.wordnet.reading import PRINCETON_CHECKSUM
from tempocut.wordnet.structure import find_problems, hierarchy_depths


def structure_record(wordnet: Wordnet) -> Row:
    """Return the facts about a wordnet that the saved queries `problems` and `similarity` use."""
    return {
        "relationTypes": RELATION_TYPES,
        "sourceProblems": find_problems(wordnet.synsets, wordnet.senses, wordnet.relations),
        "depths": hierarchy_depths(wordnet.synsets, wordnet.relations),
    }


def source_record(wordnet: Wordnet) -> Row:
    """Return the manifest's properties, once all of the wordnet is in the graph."""
    return structure_record(wordnet) | {"originals": pack_originals(wordnet), "whole": True}


def record_source(job: Job, wordnet: Wordnet, record: Row) -> None:
    """Mark the synsets that WordNet 3.0 lacks, and store the `source_record`."""
    if wordnet.checksum != PRINCETON_CHECKSUM:
        job.write_columns("mark_new_synsets", {"id": synsets_since_princeton(wordnet)})
    job.write("update_manifest", checksum=wordnet.checksum, values=record)


def complete_wordnet(job: Job, wordnet: Wordnet) -> None:
    """Add frames, pronunciations, WN-LMF's other relations and the marks of new synsets."""
    tables, ids, senses = graph_tables(wordnet), wordnet.synsets.id, wordnet.senses
    job.write("update_manifest", checksum=wordnet.checksum, values={"data": pack_manifest(tables)})
    details = zip(*(tables.links["senses"].properties[name] for name in SENSE_DETAILS), strict=True)
    rows = [
        [ids[row], lemma, *lists]
        for row, lemma, lists in zip(senses.synset.tolist(), senses.lemma, details, strict=True)
        if any(lists)
    ]
    with step("Adding verb frames and pronunciations", len(rows)) as advance:
        job.write_columns("add_sense_details", {"rows": rows}, advance, overlap=True)
    links = tables.links["relations"]
    relations = [
        {"source": ids[links.source[at]], "type": links.type[at], "target": ids[links.target[at]]}
        | {name: column[at] for name, column in links.properties.items()}
        for at in np.flatnonzero(np.isin(links.type, OTHER_TYPES)).tolist()
    ]
    merge_relations(job, relations)
    record_source(job, wordnet, source_record(wordnet))
