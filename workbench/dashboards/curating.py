"""The Review and Runs dashboards: decisions, their previews and history, and solving."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response

import tempocut
from tempocut.api.connection import connect
from tempocut.common.errors import DatabaseError, InputError
from tempocut.cypher.database import Row
from tempocut.cypher.synsets import find_synset
from tempocut.solver.store.corrections import count_corrections
from tempocut.workbench.dashboards.cards import read_cards, stored_decision
from tempocut.workbench.dashboards.rendering import Skip, render
from tempocut.workbench.dashboards.solving import SolveStatus
from tempocut.workbench.dashboards.state import Data

LIST_LENGTH = 100
# How many of the seeds that a correction puts in doubt are offered for review next.
_DOUBTED_SEEDS_OFFERED = 2

Text = Annotated[str, Body(max_length=10_000)]
Curator = Annotated[str, Body(max_length=200, pattern=r"\S")]
EntryNumber = Annotated[int, Body(ge=0)]
RunNumber = Annotated[int, Query(gt=-(2**31), lt=2**31)]

router = APIRouter()


@router.get("/review")
def review(request: Request, data: Data, synset: str = "") -> Response:
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    mode = "teach" if data.scheme.learns_from_decisions else "review"
    first = None
    if synset:
        with connect(data.server) as database:
            id = find_synset(database, synset)["id"]
        (first,) = read_cards(data, {id: "you asked for it"})
    source = None
    if mode == "review":
        message, source = data.fault(labels=True), data.panel("review", limit=LIST_LENGTH)
    return render(request, "review.html", mode=mode, first=first, message=message, source=source)


@router.get("/parts/decision")
def decision(data: Data, synset: str) -> Row:
    return stored_decision(data, synset)


@router.get("/parts/sense")
def sense(request: Request, data: Data, synset: str) -> Row:
    explanation = None
    # A new sense, like a new scheme, has no label to explain until the next solve.
    with suppress(InputError, DatabaseError):
        explanation = tempocut.explain(synset, scheme=data.scheme.name, server=data.server)
    history = data.panel("history", synset=synset)
    page = render(request, "sense.html", explanation=explanation, history=history)
    return {"stored": stored_decision(data, synset), "html": page.body}


@router.get("/parts/preview")
def preview(request: Request, data: Data, synset: str, label: str = "") -> Response:
    outcome = tempocut.preview(synset, label or None, scheme=data.scheme.name, server=data.server)
    doubted = [seed.synset for seed in outcome.doubted[:_DOUBTED_SEEDS_OFFERED]]
    cards = read_cards(data, dict.fromkeys(doubted, "a seed that your correction puts in doubt"))
    return render(request, "preview.html", preview=outcome, label=label, next=cards)


@router.get("/parts/totals")
def totals(data: Data) -> Row:
    with connect(data.server) as database:
        in_force, waiting = count_corrections(database, data.scheme)
    return {"in_force": in_force, "waiting": waiting}


@router.post("/corrections")
def correct(
    data: Data,
    synset: Text,
    seen: EntryNumber,
    by: Curator,
    label: Annotated[str | None, Body()] = None,
    note: Text = "",
) -> Row:
    scheme = data.scheme.name
    tempocut.correct(synset, label, by=by, note=note, scheme=scheme, seen=seen, server=data.server)
    return stored_decision(data, synset)


@router.post("/undo")
def undo(data: Data, synset: Text, entry: EntryNumber, by: Curator) -> Row:
    tempocut.undo(synset, by=by, scheme=data.scheme.name, entry=entry, server=data.server)
    return stored_decision(data, synset)


@router.post("/solve")
def start_solve(data: Data) -> SolveStatus:
    return data.workbench.solves.request(data.scheme.name)


@router.get("/parts/solve")
def solve_status(data: Data, ticket: int) -> SolveStatus:
    if not 0 <= ticket < len(data.workbench.solves.statuses):
        raise InputError("the site was restarted during the solve; solve again")
    return data.workbench.solves.statuses[ticket]


@router.get("/runs")
def runs(
    request: Request,
    data: Data,
    before: RunNumber = -1,
    after: RunNumber = 0,
    skip: Skip = 0,
) -> Response:
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    listed, changes, difference, problem = data.panel("runs"), None, None, None
    if listed.rows[1:] or before > 0:
        try:
            scheme = data.scheme.name
            changes = tempocut.compare_runs(before, after, scheme=scheme, server=data.server)
            difference = data.panel("run-diff", before=before, after=after)
        except (InputError, DatabaseError) as error:
            problem = str(error)
    last = listed.rows[0]["run"] if listed.rows else 0
    return render(
        request,
        "runs.html",
        runs=listed,
        before=before if before > 0 else last + before,
        after=after if after > 0 else last + after,
        changes=changes,
        difference=difference,
        problem=problem,
        in_force=data.panel("corrections", skip=skip, limit=LIST_LENGTH),
        history=data.panel("history", synset="", limit=LIST_LENGTH),
    )
