"""The Overview dashboard, and the lists of synsets that it leads to."""

from operator import itemgetter
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tempocut.cypher.database import Row
from tempocut.workbench.dashboards import charts, names
from tempocut.workbench.dashboards.rendering import PAGE_ROWS, Skip, render
from tempocut.workbench.dashboards.state import Data

router = APIRouter()


@router.get("/")
def start(data: Data) -> Response:
    return RedirectResponse(data.url("/overview"))


@router.get("/overview")
def overview(
    request: Request, data: Data, by: Literal["senses", "frequency"] = "senses", other: str = ""
) -> Response:
    """Show how a scheme's labels are spread, alone and among the labels of the `other` scheme."""
    if message := data.fault(labels=True):
        return render(request, "message.html", message=message)
    measure = "counts" if by == "senses" else "uses"
    parts, fields = data.panel(f"{measure}-by-pos"), data.panel(f"{measure}-by-lexfile")
    shown = data.scheme.labels[:-1]

    def bars(rows: list[Row], column: str, name: charts.Namer) -> list[charts.Bar]:
        found = charts.bars(
            rows,
            data.scheme,
            lambda row: name(row[column]),
            lambda row, label: data.url("/senses", label=label, **{column: row[column]}),
        )
        return sorted(found, key=lambda bar: -bar.size(shown))

    others = [name for name in data.schemes if name != data.scheme.name]
    other = other if other in others else next(iter(others), "")
    crossed = data.panel("crossed", otherScheme=other) if other else None
    among = {row["otherLabel"]: row for row in crossed.rows} if crossed else {}
    other_labels = data.schemes[other].labels if other else ()
    return render(
        request,
        "overview.html",
        by=by,
        totals=charts.totals(parts.rows, data.scheme),
        synsets=charts.totals(data.panel("counts-by-pos").rows, data.scheme),
        parts=parts,
        part_bars=bars(parts.rows, "pos", names.part_of_speech),
        fields=fields,
        field_bars=bars(fields.rows, "lexfile", names.semantic_field),
        others=others,
        other=other,
        crossed=crossed,
        crossed_bars=charts.bars(
            [among[label] for label in other_labels if label in among],
            data.scheme,
            itemgetter("otherLabel"),
            lambda row, label: data.url(
                "/senses", label=label, other=other, other_label=row["otherLabel"]
            ),
        ),
        accuracy=data.panel("accuracy"),
        cite=data.panel("cite"),
    )


@router.get("/glossary")
def terms(request: Request, _: Data) -> Response:
    return render(request, "glossary.html")


@router.get("/senses")
def senses(
    request: Request,
    data: Data,
    label: str = "",
    pos: str = "",
    lexfile: str = "",
    other: str = "",
    other_label: str = "",
    skip: Skip = 0,
) -> Response:
    label = data.scheme.labels[data.scheme.number(label) if label else 0]
    filters: Row = {"label": str(label), "pos": pos, "lexfile": lexfile}
    filters |= {"otherScheme": other, "otherLabel": other_label}
    found = data.panel("labelled", **filters, skip=skip, limit=PAGE_ROWS)
    return render(request, "senses.html", found=found, **filters)
