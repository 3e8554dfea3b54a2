"""A saved query's rows as a CSV file."""

import io
from collections.abc import Iterable

from fastapi import APIRouter, Request, Response

from tempocut.api.query import running_query
from tempocut.common.errors import InputError
from tempocut.cypher.database import Row
from tempocut.cypher.library import saved_queries
from tempocut.cypher.plain_values import caption
from tempocut.files.tables import write_delimited
from tempocut.workbench.dashboards.state import Data, without_paging

router = APIRouter()


@router.get("/rows/{name}.csv")
def rows_as_csv(request: Request, data: Data, name: str) -> Response:
    """Return every row that matches the filters, however few of them a page shows."""
    if name not in saved_queries():
        raise InputError(f"there is no saved query {name!r}")
    parameters = without_paging(name, request.query_params)
    with running_query(name, parameters, write=False, server=data.server) as result:
        return _download(name, [result.keys(), *result.values()])


def csv_response(name: str, rows: list[Row]) -> Response:
    """Return rows as the download `NAME.csv`."""
    return _download(name, [*rows[:1], *(row.values() for row in rows)])


def _download(name: str, table: list[Iterable[object]]) -> Response:
    out = io.StringIO(newline="")
    write_delimited(out, (list(map(caption, row)) for row in table))
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    # Without the mark, Excel takes UTF-8 for the local code page.
    return Response(out.getvalue().encode("utf-8-sig"), media_type="text/csv", headers=headers)
