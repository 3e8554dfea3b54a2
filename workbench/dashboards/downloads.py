"""A saved query's rows as a CSV file."""

import io

from fastapi import APIRouter, Request, Response

import tempocut
from tempocut.common.errors import InputError
from tempocut.cypher.database import Row
from tempocut.cypher.library import saved_queries
from tempocut.files.tables import write_delimited
from tempocut.workbench.dashboards.state import Data, without_paging

router = APIRouter()


@router.get("/rows/{name}.csv")
def rows_as_csv(request: Request, data: Data, name: str) -> Response:
    """Return every row that matches the filters, however few of them a page shows."""
    if name not in saved_queries():
        raise InputError(f"there is no saved query {name!r}")
    parameters = without_paging(name, request.query_params)
    return csv_response(name, tempocut.query(name, parameters, server=data.server))


def csv_response(name: str, rows: list[Row]) -> Response:
    """Return rows as the download `NAME.csv`."""
    out = io.StringIO(newline="")
    write_delimited(out, [*map(list, rows[:1]), *(list(row.values()) for row in rows)])
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    # Without the mark, Excel takes UTF-8 for the local code page.
    return Response(out.getvalue().encode("utf-8-sig"), media_type="text/csv", headers=headers)
