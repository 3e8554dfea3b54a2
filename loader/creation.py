"""Writing the tables over Bolt, reusing the nodes and relationships that hold users' data."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from tempocut.common.progress import step
from tempocut.cypher.database import Row
from tempocut.cypher.job import Job
from tempocut.loader.graph_tables import GraphTables, Properties
from tempocut.loader.manifest import Signature, link_signatures
from tempocut.loader.wordnet_edits import with_edits

# Neo4j's internal node ids, which are valid only while this job holds the lock.
NodeIds = NDArray[np.int64]


def create_nodes(
    job: Job, tables: GraphTables, reused: Mapping[str, Mapping[int, str]], edits: Row
) -> dict[str, NodeIds]:
    """Write the nodes and return their ids. Rows in `reused` update an existing node."""
    numbers = {}
    for label, properties in tables.nodes.items():
        old = reused[label]
        kept = job.write_columns("reuse_nodes", _updates(properties, old, edits), label=label)
        found = numbers[label] = np.empty(len(tables.keys(label)), np.int64)
        new = np.setdiff1d(np.arange(len(found)), list(old))
        with step(f"Writing {label.lower()}s", len(new)) as advance:
            created = job.write_columns(
                f"create_{label.lower()}s", _omit(properties, old), advance, overlap=True
            )
        found[[*old, *new]] = [number for batch in kept + created for number in batch["numbers"]]
    return numbers


def create_links(
    job: Job,
    tables: GraphTables,
    numbers: Mapping[str, NodeIds],
    kept: Mapping[Signature, str],
    edits: Row,
) -> None:
    """Write the relationships. Those whose signature is in `kept` update an existing one."""
    total = sum(len(links.source) for links in tables.links.values())
    with step("Writing senses and relations", total) as advance:
        for name, links in tables.links.items():
            signatures = link_signatures(tables, links) if kept else ()
            old = {row: kept[sign] for row, sign in enumerate(signatures) if sign in kept}
            job.write_columns("update_links", _updates(links.properties, old, edits), advance)
            ends: Properties = {
                "type": links.type,
                "source": numbers[links.start][links.source].tolist(),
                "target": numbers["Synset"][links.target].tolist(),
            }
            columns = _omit(ends | links.properties, old)
            job.write_columns(f"create_{name}", columns, advance, overlap=True, split_by="type")


def _updates(properties: Properties, old: Mapping[int, str], edits: Row) -> Properties:
    maps = [
        with_edits({name: column[row] for name, column in properties.items()}, edits.get(element))
        for row, element in old.items()
    ]
    return {"element": list(old.values()), "properties": maps}


def _omit(properties: Properties, rows: Mapping[int, str]) -> Properties:
    if not rows:
        return properties
    return {
        name: [value for row, value in enumerate(column) if row not in rows]
        for name, column in properties.items()
    }
