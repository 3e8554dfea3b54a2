"""The Word dashboard: a word's senses, and all that the graph holds about one of them."""

from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

import tempocut
from tempocut.api.connection import connect
from tempocut.common.errors import InputError, TempocutError
from tempocut.cypher.database import Row
from tempocut.cypher.synsets import find_synset
from tempocut.solver.explanation import side_name
from tempocut.workbench.dashboards import charts, names
from tempocut.workbench.dashboards.downloads import csv_response
from tempocut.workbench.dashboards.rendering import PAGE_ROWS, Skip, render
from tempocut.workbench.dashboards.search import read_synsets, suggestions
from tempocut.workbench.dashboards.state import Data

_USES_SHOWN = 8

router = APIRouter()


@router.get("/word")
def word(
    request: Request, data: Data, q: Annotated[str, Query(max_length=1000)] = "", synset: str = ""
) -> Response:
    """Show the senses of the word `q`, and one synset: the one named, or else one of those."""
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    chosen, problem = None, None
    lists = [data.panel(name, word=q) for name in ("senses", "foreign-senses") if q.strip()]
    senses = read_synsets(data, [row["name"] for panel in lists for row in panel.rows])
    if synset or (q.strip() and not senses):
        try:
            with connect(data.server) as database:
                chosen = find_synset(database, synset or q)
        except InputError as error:
            problem = str(error) if synset or "%" in q or q.count(".") > 1 else None
    elif senses:
        # A sense that has a label is the likeliest reason for the visit.
        unlabelled = (data.scheme.background, None)
        chosen = min(senses.values(), key=lambda sense: sense.get(data.scheme.name) in unlabelled)
    if chosen and not senses and chosen.get("lemmas"):
        q = chosen["lemmas"][0]
        lists = [data.panel("senses", word=q)]
        senses = read_synsets(data, [row["name"] for row in lists[0].rows])
    return render(
        request,
        "word.html",
        q=q,
        lists=[panel for panel in lists if panel.rows],
        senses=senses,
        problem=problem,
        suggested=suggestions(data, q) if q.strip() and not chosen and not senses else [],
        **(_about(data, chosen) if chosen else {}),
    )


def _about(data: Data, synset: Row) -> Row:
    id, explanation, unexplained = synset["id"], None, None
    try:
        explanation = _explain(data, id)
    except TempocutError as error:
        # A synset can be read before its scheme is solved, or before a run has reached it.
        unexplained = str(error)
    relations = data.panel("relations", synset=id)
    paths = data.panel("hypernym-paths", synset=id)
    return {
        "synset": synset,
        "words": data.panel("synonyms", synset=id),
        "paths": paths,
        "ancestors": read_synsets(data, [name for row in paths.rows for name in row["path"]]),
        "relations": relations,
        "groups": groupby(sorted(relations.rows, key=names.relation), names.relation),
        "uses": data.panel("concordance", synset=id, skip=0, limit=_USES_SHOWN),
        "explanation": explanation,
        "unexplained": unexplained,
        "pulls": charts.pulls,
        "side_name": side_name,
    }


def _explain(data: Data, synset: str) -> "tempocut.Explanation":
    return tempocut.explain(synset, scheme=data.scheme.name, server=data.server)


@router.get("/uses")
def uses(request: Request, data: Data, synset: str, skip: Skip = 0) -> Response:
    found = data.panel("concordance", synset=synset, skip=skip, limit=PAGE_ROWS)
    return render(request, "uses.html", uses=found, name=synset)


@router.get("/parts/words")
def completions(data: Data, letters: str) -> list[Row]:
    return data.panel("words-starting", letters=letters).rows


@router.get("/parts/related")
def related(request: Request, data: Data, synset: str, relation: str, but: str = "") -> Response:
    """Return the next level of a tree of relations, without the synset `but`."""
    rows = data.panel("relations", synset=synset, relation=relation).rows
    rows = [row for row in rows if row["outgoing"] and row["name"] != but]
    return render(request, "related.html", rows=rows, parent=synset)


@router.get("/parts/neighbours")
def neighbours(data: Data, synset: str) -> list[Row]:
    """Return a synset's neighbours for the graph: those with a label first, hyponyms last."""
    rows = data.panel("relations", synset=synset).rows
    scheme = data.scheme
    found = [
        {key: row[key] for key in ("name", "definition", "outgoing")}
        | {"relation": row["relation"].lower().replace("_", " ")}
        | {"label": charts.cell(row, scheme.name)}
        for row in rows
    ]
    return sorted(
        found, key=lambda row: (row["label"] == scheme.background, "hyponym" in row["relation"])
    )


@router.get("/why.csv")
def pulls_as_csv(data: Data, synset: str) -> Response:
    rows = [
        {"for": step.taken, "against": step.refused, "from": name, "evidence": round(pull, 2)}
        for step in _explain(data, synset).decisions
        for name, pull in charts.pulls(step)
    ]
    return csv_response("why", rows)
