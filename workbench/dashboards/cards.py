"""A sense as the Review page gets it: with all that a curator needs to decide on it."""

from collections.abc import Mapping

from tempocut.api.connection import connect
from tempocut.cypher.database import Row
from tempocut.solver.store.history import UNDO, HistoryEntry, standing_entries
from tempocut.workbench.dashboards.state import Data


def read_cards(data: Data, reasons: Mapping[str, str]) -> list[Row]:
    """Return the card of each synset, given by id with the reason for showing it."""
    with connect(data.server) as database:
        cards = database.read("read_cards", scheme=data.scheme, ids=list(reasons))
    for card in cards:
        card["stored"] = stored_decision(data, card["id"] if card.pop("hasHistory") else None)
        card["why"] = reasons[card["id"]]
    return cards


def stored_decision(data: Data, id: str | None) -> Row:
    """Return a synset's last history entry, and the entry that an undo would take back."""
    rows = data.panel("history", synset=id).rows if id else []
    history = list(map(_entry, reversed(rows)))
    standing = standing_entries(history)
    return {
        "number": history[-1].number if history else 0,
        "decision": _described(history[-1]) if history else None,
        "undoable": _described(standing[-1]) if standing else None,
    }


def _entry(row: Row) -> HistoryEntry:
    at = row["recorded"] if row["how"] == UNDO else row["at"]
    decided = (row["number"], row["label"], row["by"], row["note"], at)
    return HistoryEntry(*decided, row["how"], row["enteredBy"], row["run"])


def _described(entry: HistoryEntry) -> Row:
    return entry._asdict() | {"summary": entry.summary}
