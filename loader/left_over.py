"""Saving the nodes that carry users' data and are about to be deleted."""

import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tempocut.common.folders import home_folder
from tempocut.common.progress import log
from tempocut.cypher.database import Database


def save_left_over(database: Database, elements: Sequence[str], what: str) -> Path | None:
    """Write the nodes, with their relationships, to a new file, and tell the user its name."""
    if not elements:
        return None
    nodes = database.read("describe_nodes", element=elements)
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", dir=home_folder(), prefix="left-over-", suffix=".json", delete=False
    ) as file:
        json.dump({"format": 1, "nodes": nodes}, file, ensure_ascii=False, indent=1, default=str)
        file.flush()
        os.fsync(file.fileno())
    corrected = sum("manualLabel" in node["properties"] for node in nodes)
    log.warning(
        "Users' data on %s %s%s has no place now; it is saved in %s",
        f"{len(nodes):,}",
        what,
        f", {corrected:,} of them corrected," if corrected else "",
        file.name,
    )
    return Path(file.name)
