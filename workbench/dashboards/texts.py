"""The Texts dashboard: the stored texts, one of them whole, and a pasted one."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.responses import HTMLResponse

import tempocut
from tempocut.api.connection import connect
from tempocut.common.errors import InputError
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.database import Row
from tempocut.loader.texts.stored import read_document
from tempocut.timeml.formats.link_words import RELATIONS
from tempocut.timeml.formats.page import to_article
from tempocut.timeml.language import foreign_language
from tempocut.workbench.dashboards import charts, names
from tempocut.workbench.dashboards.rendering import PAGE_ROWS, Skip, render
from tempocut.workbench.dashboards.search import read_synsets
from tempocut.workbench.dashboards.state import Data

_MOST_SOURCES = 12
_MOST_PASTED = 200_000

Day = Annotated[str, Query(pattern=r"^(\d{4}-\d\d-\d\d)?$")]
Unit = Literal["texts", "words"]

router = APIRouter()


class _Mention(NamedTuple):
    start: int
    end: int
    sense: Row
    label: str | None


@router.get("/texts")
def texts(
    request: Request,
    data: Data,
    count: Unit = "texts",
    source: str = "",
    first: Day = "",
    last: Day = "",
    text: Annotated[str, Query(max_length=200)] = "",
    orientation: str = "",
    whole: bool = False,
    label: str = "",
    skip: Skip = 0,
) -> Response:
    """Count the texts by their orientation, or their words by the labels of their senses."""
    sources = names.file_names(row["source"] for row in data.panel("texts-by-source").rows)
    if not sources:
        return render(request, "texts.html")
    count = count if data.scheme == TEMPORAL else "words"
    dates: Row = {"first": first, "last": last}
    scope: Row = {"source": source, **dates}
    listed: Row = {"orientation": orientation, "whole": int(whole)} if count == "texts" else {}
    label = data.scheme.labels[data.scheme.number(label)] if label and count == "words" else ""

    def url(chosen: str, **narrower: str) -> str:
        if count == "texts":
            return data.url("/texts", scope | narrower, orientation=chosen, whole=1) + "#texts"
        return data.url("/texts", scope | narrower, count=count, label=chosen) + "#texts"

    listed |= {"text": text, "wordLabel": label, "skip": skip, "limit": PAGE_ROWS}
    queries = {f"{count}-over-time": scope, f"{count}-by-source": dates}
    queries["find-texts"] = scope | listed
    if count == "words":
        queries["used-senses"] = scope | {"wordLabel": label, "limit": 10}
    days, by_source, found, *used = data.panels(queries)
    dated = [row for row in days.rows if row["day"][0].isdigit()]
    return render(
        request,
        "texts.html",
        count=count,
        sources=sources,
        scope=scope,
        unsolved=data.fault(labels=True),
        label=label,
        label_url=url,
        totals=charts.totals(days.rows, data.scheme),
        undated=sum(charts.totals(days.rows[len(dated) :], data.scheme).values()),
        days=days,
        day_bars=charts.bars(
            charts.by_period(dated, data.scheme),
            data.scheme,
            lambda row: row["period"],
            lambda row, chosen: url(
                chosen, first=min(row["days"], default=""), last=max(row["days"], default="")
            ),
        ),
        by_source=by_source,
        source_bars=charts.bars(
            by_source.rows[:_MOST_SOURCES],
            data.scheme,
            lambda row: sources.get(row["source"]) or str(row["source"]),
            lambda row, chosen: url(chosen, source=row["source"]),
        ),
        used=used and used[0],
        found=found,
    )


@router.get("/after")
def after(
    request: Request, data: Data, day: Day = "", source: str = "", skip: Skip = 0
) -> Response:
    """List the events that lie after a day: by default, after the day of the latest text."""
    days = [row["day"] for row in data.panel("texts-over-time", source=source).rows]
    day = day or max((each for each in days if each[0].isdigit()), default=str(date.today()))
    return render(
        request,
        "after.html",
        relation_words=RELATIONS,
        sources=names.file_names(row["source"] for row in data.panel("texts-by-source").rows),
        found=data.panel("after", date=day, source=source, skip=skip, limit=PAGE_ROWS),
    )


@router.get("/texts/{key}")
def stored_text(request: Request, data: Data, key: str, count: Unit = "texts") -> Response:
    """Show a text with its times and events, or with the senses of its words."""
    with connect(data.server) as database:
        document = read_document(database, key)
    if document is None:
        raise InputError(f"no stored text has the key {key}")
    if count == "texts" and data.scheme == TEMPORAL:
        timeline = data.panel("timeline", document=key)
        return render(request, "text.html", article=to_article(document, {}), panel=timeline)
    words = data.panel("text-words", document=key)
    mentions = [
        _Mention(row["start"], row["end"], row, charts.cell(row, data.scheme.name))
        for row in words.rows
    ]
    return render(
        request,
        "text.html",
        document=document,
        panel=words,
        text=document.text,
        mentions=mentions,
    )


@router.get("/annotate")
def paste(request: Request, _: Data) -> Response:
    return render(request, "annotate.html", most=_MOST_PASTED)


@router.post("/annotate")
def annotate(
    request: Request,
    data: Data,
    text: Annotated[str, Body(max_length=_MOST_PASTED)],
    date: Annotated[str, Body()] = "",
) -> Response:
    """Return a pasted text with its times and events or, in a user's scheme, its words' labels."""
    if language := foreign_language(text):
        raise InputError(
            f"This text is not in English (its language code is {language}), "
            "and tempocut annotates only English."
        )
    if data.scheme == TEMPORAL:
        return HTMLResponse(to_article(tempocut.annotate(text, date=date or None), {}))
    words = tempocut.tag(text, scheme=data.scheme.name, server=data.server).words
    senses = read_synsets(data, [word.synset for word in words])
    mentions = [_Mention(w.start, w.end, senses.get(w.synset, {}), w.label) for w in words]
    return render(request, "labelled_words.html", text=text, mentions=mentions)
