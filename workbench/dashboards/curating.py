"""The Review dashboard: the queue, previews, corrections, solving and runs."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response

import tempocut
from tempocut.common.labels import Label
from tempocut.workbench.dashboards.rendering import render
from tempocut.workbench.dashboards.state import Data, SolveStatus

_LIST_LENGTH = 100

Text = Annotated[str, Body(max_length=10_000)]
RunNumber = Annotated[int, Query(gt=-(2**31), lt=2**31)]

router = APIRouter()


@router.get("/review")
def review(request: Request, data: Data, synset: str = "") -> Response:
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    return render(
        request,
        "review.html",
        message=data.fault(labels=True),
        queue=data.panel("review", limit=_LIST_LENGTH),
        synset=synset,
    )


@router.get("/parts/sense")
def sense(request: Request, data: Data, synset: str) -> Response:
    explanation = tempocut.explain(synset, server=data.server)
    history = data.panel("history", synset=explanation.synset["id"], limit=_LIST_LENGTH)
    return render(request, "sense.html", explanation=explanation, history=history)


@router.get("/parts/preview")
def preview(request: Request, data: Data, synset: str, label: Label | None = None) -> Response:
    outcome = tempocut.preview(synset, label, server=data.server)
    return render(request, "preview.html", preview=outcome, label=label)


@router.get("/parts/waiting")
def waiting(data: Data) -> int:
    """Return how many corrections no solve has applied yet."""
    return sum(not row["applied"] for row in data.panel("corrections").rows)


@router.post("/corrections")
def correct(
    data: Data,
    synset: Text,
    label: Annotated[Label | None, Body()] = None,
    by: Text = "",
    note: Text = "",
) -> str:
    return tempocut.correct(synset, label, by=by, note=note, server=data.server)


@router.post("/undo")
def undo(data: Data, synset: Text, by: Text = "") -> str:
    return tempocut.undo(synset, by=by, server=data.server).name


@router.post("/solve")
def start_solve(data: Data) -> SolveStatus:
    return data.workbench.start_solve()


@router.get("/parts/solve")
def solve_status(data: Data) -> SolveStatus:
    return data.workbench.solving


@router.get("/runs")
def runs(request: Request, data: Data, before: RunNumber = -1, after: RunNumber = 0) -> Response:
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    listed, changes, difference, problem = data.panel("runs"), None, None, None
    if listed.rows[1:] or before > 0:
        try:
            changes = tempocut.compare_runs(before, after, server=data.server)
            difference = data.panel("run-diff", before=before, after=after)
        except tempocut.InputError as error:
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
        history=data.panel("history", synset="", limit=_LIST_LENGTH),
    )
