"""Results into Neo4j, for `annotate --to-neo4j`."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tempocut.api.connection import connect
from tempocut.common.progress import log
from tempocut.cypher.address import Server
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.job import exclusive_job
from tempocut.loader.texts.identity import SourcedText
from tempocut.loader.texts.layout import text_graph
from tempocut.loader.texts.text_writer import writing_texts
from tempocut.outputs.layouts import TextResult

# The end of a text's `where`, which is the same by whichever path its file is reached.
_PLACE = re.compile(r"(?:, \w+ \d+)?$")


@contextmanager
def graph_sink(server: Server | None) -> Iterator[Callable[[TextResult], None]]:
    """Yield a function that writes a result, and takes its mentions out of the other outputs."""
    with connect(server) as database, exclusive_job(database) as job:
        require_state(database, labels=False)
        with writing_texts(job) as writer:

            def write(result: TextResult) -> None:
                if not result.error:
                    graph = text_graph(result.document, result.record.pop("mentions"))
                    text, place = result.text, _PLACE.findall(result.text.where)[0]
                    writer.add(
                        SourcedText(graph, text.source, place, text.id_given, text.is_read_anew)
                    )

            yield write
    log.info(
        "%s texts written to Neo4j, and %s were there already",
        f"{writer.written:,}",
        f"{writer.unchanged:,}",
    )
