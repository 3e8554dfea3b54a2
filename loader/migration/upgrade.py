"""From an earlier schema to the present one.

Each step can be killed and repeated, and the version changes last.
"""

from tempocut.common.collector import collector_paused
from tempocut.common.progress import log
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import SCHEMA_VERSION, State, read_state
from tempocut.cypher.job import Job, exclusive_job
from tempocut.cypher.pages import write_synset_pages
from tempocut.cypher.schema import ensure_schema
from tempocut.loader.migration.documents import upgrade_documents
from tempocut.loader.migration.wordnet_values import (
    add_schema_3_values,
    respell_foreign_words,
    restore_relation_types,
    upgrade_wordnet,
)
from tempocut.solver.store.migration import migrate_curation


@collector_paused()
def upgrade(database: Database) -> None:
    """Bring the graph to the present schema, unless another job just has."""
    with exclusive_job(database) as job:
        state = read_state(database)
        if state is None or state.schema >= SCHEMA_VERSION:
            return
        log.warning("Upgrading the graph to schema %s, which is done once", SCHEMA_VERSION)
        # The statements of every later step find runs, models and corrections by their scheme.
        job.write("name_temporal_scheme")
        if state.schema < 2:
            _to_schema_2(job, state)
        # The steps to schema 3.
        if state.run:
            write_synset_pages(job, "write_temporal_scores")
        if state.loaded:
            add_schema_3_values(job, state)
            ensure_schema(database, "indexes")
        job.write("finish_upgrade", version=SCHEMA_VERSION)


def _to_schema_2(job: Job, state: State) -> None:
    migrate_curation(job)
    # The load that completes an unfinished one writes all of the wordnet anew.
    if state.loaded:
        restore_relation_types(job)
        upgrade_wordnet(job, state)
    respell_foreign_words(job)
    upgrade_documents(job)
