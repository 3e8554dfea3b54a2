"""Results into Neo4j, for `annotate --to-neo4j`."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tempocut.api.connection import connect, is_local
from tempocut.common.folders import cache_folder
from tempocut.common.progress import log, step
from tempocut.common.wording import counted
from tempocut.cypher.address import Server
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.job import exclusive_job
from tempocut.lexicon.index_file import INDEX_FORMAT
from tempocut.lexicon.index_writer import write_index
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.loader.texts.identity import SourcedText
from tempocut.loader.texts.layout import text_graph
from tempocut.loader.texts.text_writer import writing_texts
from tempocut.outputs.layouts import TextResult
from tempocut.solver.store.local_labels import remember_own_senses
from tempocut.solver.store.pull import pull_wordnet
from tempocut.wordnet.reading import PRINCETON_CHECKSUM

# The ", line 3" that ends a text's `where`. Unlike the rest, it does not depend on the file's path.
_PLACE = re.compile(r"(?:, \w+ \d+)?$")


def index_graph_senses(server: Server | None) -> Path | None:
    """Return a cached index of the graph's senses, among which the tagger must choose.

    For WordNet 3.0 it is None, since the shipped index and that of the user's own senses will do.
    """
    with connect(server) as database:
        state = require_state(database, labels=False)
        if state.checksum == PRINCETON_CHECKSUM:
            remember_own_senses(database, is_local=is_local(server))
            return None
        own = sorted(
            (it["id"], sorted(it["lemmas"])) for it in database.read("describe_own_senses")
        )
        place = _digest("local" if is_local(server) else database.server.uri)
        folder = cache_folder() / "graphs"
        path = folder / f"{place}.{_digest((INDEX_FORMAT, state.checksum, own))}.sqlite"
        if not path.is_file():
            folder.mkdir(exist_ok=True)
            for old in folder.glob(f"{place}.*"):
                old.unlink(missing_ok=True)
            wordnet = pull_wordnet(database, state, relations=False)
            none = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
            labelling = Labelling(none, np.full((len(none), 4), np.nan), none, none)
            with step(f"Indexing the senses of {state.title} (once)"):
                write_index(path, wordnet, labelling, own_of=place)
    return path


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


@contextmanager
def graph_sink(server: Server | None) -> Iterator[Callable[[TextResult], None]]:
    """Yield a function that writes a result to Neo4j, and removes `mentions` from its record."""
    with connect(server) as database, exclusive_job(database) as job:
        require_state(database, labels=False)
        with writing_texts(job) as writer:

            def write(result: TextResult) -> None:
                if not result.error:
                    graph = text_graph(result.document, result.record.pop("mentions"))
                    text, place = result.text, _PLACE.findall(result.text.where)[0]
                    writer.add(
                        SourcedText(graph, text.source, place, text.id_given, text.reader_changed)
                    )

            yield write
    written, unchanged = counted(writer.written, "text"), f"{writer.unchanged:,}"
    log.info("%s written to Neo4j, and %s there already", written, unchanged)
