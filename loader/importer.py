"""The tables as files for Neo4j's importer, the quick way into a database that does not exist."""

import csv
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise, starmap
from pathlib import Path
from typing import Any

from tempocut.loader.graph_tables import GraphTables, Properties

# This character cannot occur in XML or in WordNet's files.
_LIST_SEPARATOR = "\x1f"
_TYPES = {
    str: "string",
    int: "long",
    float: "double",
    bool: "boolean",
    list: "string[]",
    tuple: "string[]",
}
_OPTIONS = (
    "--id-type=actual",
    "--multiline-fields=true",
    "--ignore-empty-strings=true",
    f"--array-delimiter=U+{ord(_LIST_SEPARATOR):04X}",
    "--read-buffer-size=32m",
    "--max-off-heap-memory=1g",
)


def write_importer_files(
    tables: GraphTables, more_nodes: Mapping[str, Properties], folder: Path
) -> list[str]:
    """Write the files into `folder`, and return the arguments for an importer that runs there."""
    nodes = {**tables.nodes, **more_nodes}
    sizes = (len(next(iter(properties.values()))) for properties in nodes.values())
    ids = dict(zip(nodes, starmap(range, pairwise(accumulate(sizes, initial=0))), strict=True))
    arguments = [*_OPTIONS, *(f"--nodes={label}={label}.csv" for label in nodes)]
    for name, links in tables.links.items():
        ends: Properties = {
            ":START_ID": (links.source + ids[links.start].start).tolist(),
            ":END_ID": (links.target + ids["Synset"].start).tolist(),
            ":TYPE": links.type,
        }
        _write(folder / f"{name}.csv", ends, links.properties)
        arguments.append(f"--relationships={name}.csv")
    for label, properties in nodes.items():
        _write(folder / f"{label}.csv", {":ID": ids[label]}, properties)
    return arguments


def _write(path: Path, ids: Mapping[str, Sequence[Any]], properties: Properties) -> None:
    columns: dict[str, Sequence[Any]] = dict(ids)
    for name, column in properties.items():
        kind = next((_TYPES[type(value)] for value in column if value is not None), None)
        if name == ":LABEL":
            columns[name] = column
        elif kind == "string[]":
            columns[f"{name}:{kind}"] = [value and _LIST_SEPARATOR.join(value) for value in column]
        elif kind == "boolean":
            # The importer reads Python's True as false.
            columns[f"{name}:{kind}"] = ["true" if value else "false" for value in column]
        elif kind:
            columns[f"{name}:{kind}"] = column
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(",".join(columns) + "\n")
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerows(zip(*columns.values(), strict=True))
