"""Saving the nodes that carry users' data and are about to be deleted or overwritten."""

import json
import os
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from tempocut.common.folders import home_folder
from tempocut.common.progress import log
from tempocut.cypher.database import BATCH_ROWS, Database, Row

_OPENING, _CLOSING = b'{"format": 1, "nodes": [', b"\n]}\n"


class LeftOverFile:
    """One job's file, created under a unique name at the first save.

    It is valid JSON after each save. Leaving the `with` block tells the user where it is.
    """

    def __init__(self, database: Database) -> None:
        self.path: Path | None = None
        self._database = database
        self._saved: Counter[str] = Counter()
        self._corrected = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.path:
            log.warning(
                "Saved in %s: %s%s",
                self.path,
                "; ".join(f"{count:,} {what}" for what, count in self._saved.items()),
                f" ({self._corrected:,} of them corrected)" if self._corrected else "",
            )

    def save(self, elements: Sequence[str], what: str, *, relationships: bool = True) -> None:
        """Write the nodes to disk. `what` describes them in the message, after their count."""
        for start in range(0, len(elements), BATCH_ROWS):
            batch = elements[start : start + BATCH_ROWS]
            nodes = self._database.read(
                "describe_nodes", element=batch, withRelationships=relationships
            )
            self._append(nodes)
            self._saved[what] += len(nodes)
            self._corrected += sum(map(_is_corrected, nodes))

    def _append(self, nodes: list[Row]) -> None:
        lines = ",".join("\n" + json.dumps(node, ensure_ascii=False, default=str) for node in nodes)
        if self.path:
            start, lead = self.path.stat().st_size - len(_CLOSING), b","
        else:
            handle, name = tempfile.mkstemp(".json", "left-over-", home_folder())
            os.close(handle)
            self.path, start, lead = Path(name), 0, _OPENING
        with self.path.open("r+b") as file:
            file.seek(start)
            file.write(lead + lines.encode() + _CLOSING)
            file.flush()
            os.fsync(file.fileno())


def _is_corrected(node: Row) -> bool:
    """Tell whether a node has a correction in any scheme."""
    return any(name == "manualLabel" or name.endswith("ManualLabel") for name in node["properties"])
