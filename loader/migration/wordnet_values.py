"""An earlier schema's wordnet brought to what a load gives now, with users' edits left alone."""

from tempocut.common.progress import step
from tempocut.cypher.database import BATCH_ROWS, Row
from tempocut.cypher.graph_state import State, warn_if_partial
from tempocut.cypher.job import Columns, Job
from tempocut.lexicon.inflections import inflected_forms
from tempocut.lexicon.princeton import PRINCETON_CHECKSUM, princeton
from tempocut.lexicon.repairs import repair_stored
from tempocut.loader.graph_tables import Properties, sense_properties, synset_properties
from tempocut.loader.source_record import complete_wordnet, structure_record
from tempocut.solver.store.pull import pull_wordnet
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import as_lemma


def upgrade_wordnet(job: Job, state: State) -> None:
    """Mend definitions, ILIs, names, ranks and counts."""
    stored = pull_wordnet(job.database, state, relations=False)
    repaired = repair_stored(stored)
    # Names come before ranks: a name is known to be unedited by its agreeing with the old ranks.
    _mend_synsets(job, stored, repaired)
    _mend_senses(job, stored, repaired)


def widen_wordnet(job: Job, state: State) -> None:
    """Store today's inflected forms, and add the rest of the source or say how to add it."""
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


def _mend_synsets(job: Job, stored: Wordnet, repaired: Wordnet) -> None:
    mends = _differences(synset_properties(stored), synset_properties(repaired))
    columns: Columns = {
        "id": [stored.synsets.id[row] for row in mends],
        "properties": list(mends.values()),
    }
    with step("Mending synsets", len(mends)) as advance:
        job.write_columns("update_synsets", columns, advance, overlap=True)


def _mend_senses(job: Job, stored: Wordnet, repaired: Wordnet) -> None:
    mends = _differences(sense_properties(stored), sense_properties(repaired))
    ids, senses = stored.synsets.id, stored.senses
    rows = [(ids[senses.synset[row]], senses.lemma[row], mend) for row, mend in mends.items()]
    # In one commit: half of the ranks or counts could not be told from users' edits.
    batches = [{"senses": rows[at : at + BATCH_ROWS]} for at in range(0, len(rows), BATCH_ROWS)]
    job.write("update_senses", each=batches)


def _differences(old: Properties, new: Properties) -> dict[int, Row]:
    differences: dict[int, Row] = {}
    for name in new:
        for row, (before, after) in enumerate(zip(old[name], new[name], strict=True)):
            if before != after:
                differences.setdefault(row, {})[name] = after
    return differences
