"""The Texts dashboard: the stored texts, one of them whole, and a pasted one."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse

import tempocut
from tempocut.api.connection import connect
from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS
from tempocut.loader.texts.stored import read_document
from tempocut.timeml.formats.page import to_article
from tempocut.workbench.dashboards import charts, names
from tempocut.workbench.dashboards.lexicon import PAGE_ROWS, Skip
from tempocut.workbench.dashboards.rendering import render, totals
from tempocut.workbench.dashboards.state import Data

_MOST_SOURCES = 12
_MOST_PASTED = 200_000

router = APIRouter()


@router.get("/texts")
def texts(
    request: Request,
    data: Data,
    text: str = "",
    source: str = "",
    orientation: str = "",
    first: str = "",
    last: str = "",
    skip: Skip = 0,
) -> Response:
    sources = data.panel("texts-by-source")
    if not sources.rows:
        return render(request, "texts.html", sources=sources)
    filters = {"text": text, "source": source, "orientation": orientation}
    filters |= {"first": first, "last": last}
    days = data.panel("texts-over-time", source=source)
    dated = [row for row in days.rows if row["day"][0].isdigit()]
    within = [row for row in dated if first <= row["day"] <= (last or row["day"])]
    return render(
        request,
        "texts.html",
        filters=filters,
        totals=totals(within if first or last else days.rows),
        sources=sources,
        sources_chart=charts.label_bars(
            sources.rows[:_MOST_SOURCES],
            LABELS,
            lambda row: names.file_name(row["source"]),
            lambda row, label: data.url("/texts", source=row["source"], orientation=label),
        ),
        days=days,
        days_chart=charts.label_bars(
            charts.by_period(within),
            LABELS,
            lambda row: row["period"],
            lambda row, label: data.url(
                "/texts",
                filters,
                orientation=label,
                first=min(row["days"], default=""),
                last=max(row["days"], default=""),
            ),
            upright=True,
        ),
        found=data.panel("find-texts", **filters, skip=skip, limit=PAGE_ROWS),
    )


@router.get("/texts/{key}")
def stored_text(request: Request, data: Data, key: str) -> Response:
    with connect(data.server) as database:
        document = read_document(database, key)
    if document is None:
        raise InputError(f"no stored text has the key {key}")
    timeline = data.panel("timeline", document=key)
    return render(request, "text.html", article=to_article(document, {}), timeline=timeline)


@router.get("/annotate")
def paste(request: Request) -> Response:
    return render(request, "annotate.html", most=_MOST_PASTED)


@router.post("/annotate")
def annotate(
    text: Annotated[str, Body(max_length=_MOST_PASTED)], date: Annotated[str, Body()] = ""
) -> Response:
    return HTMLResponse(to_article(tempocut.annotate(text, date=date or None), {}))
