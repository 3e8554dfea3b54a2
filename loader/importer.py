"""The tables as files for Neo4j's importer, the quick way into a database that does not exist."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tempocut.loader.tables import GraphTables, Properties

# Neither XML nor WordNet's files can hold it.
_LIST_SEPARATOR = "\x1f"
_TYPES = {str: "string", int: "long", bool: "boolean", list: "string[]", tuple: "string[]"}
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
    arguments, first_id, next_id = list(_OPTIONS), {}, 0
    for label, properties in {**tables.nodes, **more_nodes}.items():
        first_id[label] = next_id
        next_id += len(next(iter(properties.values())))
        _write(folder / f"{label}.csv", {":ID": range(first_id[label], next_id)}, properties)
        arguments.append(f"--nodes={label}={label}.csv")
    for name, links in tables.links.items():
        ends: Properties = {
            ":START_ID": (links.source + first_id[links.start]).tolist(),
            ":END_ID": (links.target + first_id["Synset"]).tolist(),
            ":TYPE": links.type,
        }
        _write(folder / f"{name}.csv", ends, links.properties)
        arguments.append(f"--relationships={name}.csv")
    return arguments


def _write(path: Path, ids: Mapping[str, Sequence[Any]], properties: Properties) -> None:
    columns: dict[str, Sequence[Any]] = dict(ids)
    for name, column in properties.items():
        kind = next((_TYPES[type(value)] for value in column if value is not None), None)
        if kind == "string[]":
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
