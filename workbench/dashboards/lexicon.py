"""The Overview and Word dashboards."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

import tempocut
from tempocut.common.errors import InputError
from tempocut.common.labels import COLOURS, LABELS, Label
from tempocut.cypher.database import Row
from tempocut.workbench.dashboards import charts, names
from tempocut.workbench.dashboards.downloads import csv_response
from tempocut.workbench.dashboards.rendering import render, totals
from tempocut.workbench.dashboards.state import Data

PAGE_ROWS = 50
_ORIENTED = LABELS[:-1]
_MOST_NEIGHBOURS = 30

Skip = Annotated[int, Query(ge=0, lt=2**31)]

router = APIRouter()


@router.get("/")
def start() -> Response:
    return RedirectResponse("/overview")


@router.get("/overview")
def overview(
    request: Request, data: Data, by: Literal["senses", "frequency"] = "senses"
) -> Response:
    if message := data.fault(labels=True):
        return render(request, "message.html", message=message)
    measure = "counts" if by == "senses" else "uses"
    parts, fields = data.panel(f"{measure}-by-pos"), data.panel(f"{measure}-by-lexfile")

    def oriented(row: Row) -> int:
        return sum(row[label] for label in _ORIENTED)

    return render(
        request,
        "overview.html",
        by=by,
        totals=totals(parts.rows),
        parts=parts,
        parts_chart=charts.label_bars(
            sorted(parts.rows, key=oriented, reverse=True),
            _ORIENTED,
            lambda row: names.part_of_speech(row["pos"]),
            lambda row, label: data.url("/senses", label=label, pos=row["pos"]),
        ),
        fields=fields,
        fields_chart=charts.label_bars(
            sorted(filter(oriented, fields.rows), key=oriented, reverse=True),
            _ORIENTED,
            lambda row: names.semantic_field(row["lexfile"]),
            lambda row, label: data.url("/senses", label=label, lexfile=row["lexfile"]),
        ),
        cite=data.panel("cite"),
    )


@router.get("/senses")
def senses(
    request: Request,
    data: Data,
    label: Label = Label.FUTURE,
    pos: str = "",
    lexfile: str = "",
    skip: Skip = 0,
) -> Response:
    found = data.panel(
        "labelled", label=label.value, pos=pos, lexfile=lexfile, skip=skip, limit=PAGE_ROWS
    )
    return render(request, "senses.html", found=found, **found.parameters)


@router.get("/word")
def word(request: Request, data: Data, q: str = "", synset: str = "") -> Response:
    if message := data.fault(labels=True):
        return render(request, "message.html", message=message)
    english, foreign = data.panel("senses", word=q), data.panel("foreign-senses", word=q)
    rows = [*english.rows, *foreign.rows]
    # The sense that points somewhere is the likeliest reason for the visit.
    chosen = min(rows, key=lambda row: row["temporal"] == Label.ATEMPORAL, default=None)
    explanation, problem = None, None
    if name := synset or (chosen["name"] if chosen else q.strip()):
        try:
            explanation = tempocut.explain(name, server=data.server)
        except InputError as error:
            problem = str(error) if synset or rows or "." in q or "%" in q else None
    return render(
        request,
        "word.html",
        q=q,
        english=english,
        foreign=foreign,
        problem=problem,
        explanation=explanation,
        pulls=explanation and list(map(charts.pull_bars, explanation.decisions)),
        around=explanation
        and data.panel("neighbourhood", synset=explanation.synset["id"], limit=_MOST_NEIGHBOURS),
    )


@router.get("/parts/words")
def completions(data: Data, letters: str) -> list[Row]:
    return data.panel("words-starting", letters=letters).rows


@router.get("/parts/neighbours")
def neighbours(data: Data, synset: str) -> Row:
    """Return a synset and its neighbours as nodes and edges."""
    rows = data.panel("neighbourhood", synset=synset, limit=_MOST_NEIGHBOURS).rows
    centre, related = rows[0]["synset"], [row for row in rows if row["neighbour"]]
    return {
        "shown": rows[0]["shown"],
        "nodes": [
            {
                "id": node["id"],
                "name": node.get("name", node["id"]),
                "label": node.get("temporal"),
                "definition": node.get("definition", ""),
                "colour": COLOURS.get(node.get("temporal"), COLOURS[Label.ATEMPORAL]),
            }
            for node in [centre, *(row["neighbour"] for row in related)]
        ],
        "edges": [
            {
                "id": " ".join(sorted([centre["id"], row["neighbour"]["id"]])),
                "source": centre["id"],
                "target": row["neighbour"]["id"],
                "relation": row["relation"]["type"].lower().replace("_", " "),
                "cut": row["temporal"] != centre.get("temporal"),
            }
            for row in related
        ],
    }


@router.get("/why.csv")
def pulls_as_csv(data: Data, synset: str) -> Response:
    drawn = map(charts.pull_bars, tempocut.explain(synset, server=data.server).decisions)
    rows = [
        {"towards": chart["sides"][1]["name"], "from": name, "pull": pull}
        for chart in drawn
        for name, pull in zip(chart["names"], chart["values"], strict=True)
    ]
    return csv_response("why", rows)
