"""Loading a wordnet, a user's own senses or another language's words into Neo4j."""

from functools import partial
from pathlib import Path

from tempocut.api.connection import connect, is_local, local_server
from tempocut.api.wordnets import open_wordnet
from tempocut.common.collector import collector_paused
from tempocut.common.paths import StrPath
from tempocut.common.progress import log
from tempocut.cypher.address import Server
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.job import exclusive_job
from tempocut.lexicon.foreign_senses import read_foreign_words
from tempocut.lexicon.local_record import forget_local_labels
from tempocut.loader.foreign_words import save_left_over_words, write_foreign_words
from tempocut.loader.own_senses import AddedSenses, add_own_senses
from tempocut.loader.sense_sheet import read_sense_sheet
from tempocut.loader.wordnet_load import Loaded, importer_inputs, load_wordnet
from tempocut.solver.store.local_labels import remember_own_senses
from tempocut.solver.store.pull import PulledGraph, pull_wordnet
from tempocut.wordnet.model import Wordnet


@collector_paused()
def load(
    wordnet: StrPath | None = None, *, replace: bool = False, server: Server | None = None
) -> Loaded:
    """Load a wordnet into Neo4j, without labelling it. Loading the same one again does nothing.

    Arguments:
        wordnet: A folder or zip of WordNet's database files, or a WN-LMF file. By default,
            Princeton's WordNet 3.0, which is downloaded.
        replace: Replace another loaded wordnet. Corrections, texts and other data move over.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `Loaded`, with the wordnet's name and size.

    Raises:
        InputError: The wordnet cannot be read, or another is loaded and `replace` is False.
        DownloadError: WordNet or Neo4j cannot be downloaded.
        DatabaseError: Neo4j cannot be reached, or (`BusyError`) another job is writing.

    Example:
        >>> tempocut.load().synsets
        117659
    """
    return load_read_wordnet(open_wordnet(wordnet), replace=replace, server=server)


def load_read_wordnet(wordnet: Wordnet, *, replace: bool, server: Server | None) -> Loaded:
    """Load a wordnet that is in memory: by the importer if there is no database yet."""
    if is_local(server):
        local_server().create_database(partial(importer_inputs, wordnet))
    with connect(server) as database:
        loaded = load_wordnet(database, wordnet, replace=replace)
        if not loaded.already_there:
            remember_own_senses(database, is_local=is_local(server))
    if is_local(server) and not loaded.already_there:
        forget_local_labels()
    return loaded


@collector_paused()
def load_senses(
    path: StrPath, *, encoding: str | None = None, server: Server | None = None
) -> AddedSenses:
    """Add your own senses to the loaded wordnet, or update them. The next `solve` labels them.

    Arguments:
        path: A table with the columns `words`, `pos` and `definition`. It may also have `examples`,
            and a column of synsets for any relation type, such as `hypernym`.
        encoding: The file's encoding, if not UTF-8, UTF-16 or Windows-1252.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        An `AddedSenses`, with the names of the new senses and of the updated ones.

    Raises:
        InputError: A row is bad. Nothing is written.
        DatabaseError: No wordnet is loaded, or (`BusyError`) another job is writing.

    Example:
        >>> tempocut.load_senses("my-senses.csv").added
        ['retcon.n.01']
    """
    senses = read_sense_sheet(Path(path).expanduser(), encoding)
    with connect(server) as database, exclusive_job(database) as job:
        wordnet = PulledGraph(database, require_state(database, labels=False)).wordnet
        added = add_own_senses(job, wordnet, senses, Path(path).name)
        remember_own_senses(database, is_local=is_local(server))
    return added


def load_words(path: StrPath, *, encoding: str | None = None, server: Server | None = None) -> int:
    """Add another language's words to the loaded wordnet.

    Arguments:
        path: An Open Multilingual Wordnet `.tab` file.
        encoding: The file's encoding, if not UTF-8, UTF-16 or Windows-1252.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        How many senses were loaded. A warning names the file of any that match no synset.

    Raises:
        InputError: The file cannot be read.
        DatabaseError: No wordnet is loaded, or (`BusyError`) another job is writing.

    Example:
        >>> senses = tempocut.load_words("wn-data-fra.tab")
    """
    with connect(server) as database, exclusive_job(database) as job:
        wordnet = pull_wordnet(database, require_state(database, labels=False), relations=False)
        words = read_foreign_words(Path(path).expanduser(), wordnet, encoding)
        write_foreign_words(job, wordnet, words.senses)
    if words.left_over:
        left_over = save_left_over_words(words.left_over, Path(path).stem)
        log.warning(
            "%s senses have no synset in this wordnet; they are listed in %s",
            f"{len(words.left_over):,}",
            left_over,
        )
    return len(words.senses)
