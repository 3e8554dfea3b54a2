"""Pages from templates, and errors as plain messages."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse

from tempocut.common.errors import BusyError, InputError, TempocutError
from tempocut.common.labels import COLOURS, LABELS
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.database import Row
from tempocut.workbench.dashboards import names


def render(request: Request, template: str, *, status_code: int = 200, **values: Any) -> Response:
    """Return a page, or the part of one that a script asked for."""
    login = request.app.state.workbench.browser_login
    scheme = getattr(request.state, "scheme", TEMPORAL)
    shared = {"request": request, "login": login, "url": partial(scheme_url, scheme)}
    shared |= {"scheme": scheme, "labels": scheme.labels}
    html = _TEMPLATES.get_template(template).render(shared | values)
    return HTMLResponse(html, status_code)


def scheme_url(
    scheme: Scheme, path: str, given: Mapping[str, Any] | None = None, /, **changes: Any
) -> str:
    """Return an address with the parameters that are not empty, the scheme among them."""
    merged = {"scheme": scheme.name, **(given or {}), **changes}
    if merged["scheme"] == TEMPORAL.name or path.startswith("/browser/"):
        del merged["scheme"]
    parameters = {name: value for name, value in merged.items() if value}
    return f"{path}?{urlencode(parameters)}" if parameters else path


def totals(rows: Iterable[Row]) -> dict[str, int]:
    """Add up rows that have a column for each label."""
    listed = list(rows)
    return {label: sum(row.get(label, 0) for row in listed) for label in LABELS}


def add_error_pages(app: FastAPI) -> None:
    """Answer each fault that a user can mend with its message."""

    def explain(request: Request, error: Exception) -> Response:
        status, message = 503, str(error)
        if isinstance(error, RequestValidationError):
            problem = error.errors()[0]
            status, message = 400, f"{problem['loc'][-1]}: {problem['msg']}"
        elif isinstance(error, InputError | BusyError):
            status = 409 if isinstance(error, BusyError) else 400
        is_page = request.method == "GET" and not request.url.path.startswith("/parts/")
        if is_page:
            return render(request, "message.html", status_code=status, message=message)
        return Response(message, status, media_type="text/plain")

    app.add_exception_handler(TempocutError, explain)
    app.add_exception_handler(RequestValidationError, explain)


def _share(part: float, whole: float) -> str:
    share = part / whole if whole else 0
    return f"{share:.2%}" if 0 < share < 0.01 else f"{share:.1%}"


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals |= {"colours": COLOURS}
_TEMPLATES.filters |= {
    "thousands": "{:,}".format,
    "share": _share,
    "part_of_speech": names.part_of_speech,
    "semantic_field": names.semantic_field,
    "file_name": names.file_name,
}
