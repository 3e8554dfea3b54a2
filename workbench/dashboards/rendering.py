"""Pages from templates."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from tempocut.common.labels import COLOURS, LABELS
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.database import Row
from tempocut.workbench.dashboards import names


def render(request: Request, template: str, *, status_code: int = 200, **values: Any) -> Response:
    """Return a page, or the part of one that a script asked for."""
    login = request.app.state.workbench.browser_login()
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
