"""The labels in Neo4j, as a file."""

from tempocut.api.connection import connect
from tempocut.common.collector import collector_paused
from tempocut.common.errors import DatabaseError
from tempocut.common.paths import StrPath, output_path
from tempocut.common.progress import step
from tempocut.common.schemes import TEMPORAL, scheme_name
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import read_state, require_state, warn_if_partial
from tempocut.cypher.stored_schemes import find_scheme
from tempocut.lexicon.export_formats import ExportFormat, export_format
from tempocut.lexicon.exports.export_writer import WORD_LISTS, require_word_list, write_export
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.solver.store.pull import pull_wordnet
from tempocut.solver.store.synset_labels import run_labelling
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import as_lemma


@collector_paused()
def export(
    out: StrPath,
    *,
    scheme: str = TEMPORAL.name,
    format: str | None = None,
    run: int | None = None,
    lang: str | None = None,
    server: Server | None = None,
) -> None:
    """Write the wordnet with its labels to a file. If that fails, no partial file is left.

    Arguments:
        out: The file to write. It is gzipped if its name ends in `.gz`.
        scheme: The name of the label scheme.
        format: tsv, csv, words, liwc, tempowordnet or lmf. By default, the file's name decides.
        run: The number of an earlier run, to export instead of the last.
        lang: For the formats words and liwc, the only language to export, such as "fra".
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Raises:
        InputError: The scheme, run or format is unknown, or the file cannot be written.
        DatabaseError: Neo4j cannot be reached, or the scheme has not been solved.

    Example:
        >>> tempocut.export("temporal.dic")
    """
    path = output_path(out)
    format = export_format(path, format, scheme_name(scheme))
    require_word_list(format, lang)
    with connect(server) as database:
        state = require_state(database, labels=True, scheme=find_scheme(database, scheme))
        wordnet = pull_wordnet(database, state, relations=format == ExportFormat.LMF)
        if format == ExportFormat.LMF:
            warn_if_partial(database)
        labelling = run_labelling(database, state, wordnet, run)
        has_words = format in (*WORD_LISTS, ExportFormat.LMF)
        foreign = _pull_foreign_words(database, wordnet) if has_words else []
        if read_state(database, state.scheme) != state:
            raise DatabaseError("another job changed the labels meanwhile; export again")
    with step(f"Writing {path}"):
        write_export(path, wordnet, labelling, format, foreign=foreign, lang=lang)


def _pull_foreign_words(database: Database, wordnet: Wordnet) -> list[ForeignSense]:
    senses = sorted(
        ForeignSense(as_lemma(form), words["lang"], wordnet.row_of_id[synset], form)
        for words in database.read("pull_foreign_words")
        for form, synset in zip(words["form"], words["synset"], strict=True)
    )
    return list({sense[:3]: sense for sense in senses}.values())
