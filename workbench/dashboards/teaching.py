"""What Review asks next, in any scheme, and the page that starts a scheme with no file."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from tempocut.cypher.database import Row
from tempocut.workbench.dashboards.cards import read_cards
from tempocut.workbench.dashboards.curating import LIST_LENGTH
from tempocut.workbench.dashboards.state import Data

router = APIRouter()


@router.post("/parts/queue")
def queue(request: Request, data: Data, skip: set[str], sample: Annotated[bool, Body()]) -> Row:
    """Return the cards of the senses to ask about, leaving out those in `skip`."""
    rows = data.panel("review", limit=LIST_LENGTH + len(skip)).rows
    reasons = {
        row["synset"]: row["why"] + (f"; perhaps {row['rival']}" if row["rival"] else "")
        for row in [row for row in rows if row["synset"] not in skip][:LIST_LENGTH]
    }
    return {"cards": read_cards(data, reasons), "html": ""}
