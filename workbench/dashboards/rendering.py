"""Pages from templates."""

import operator
import re
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlencode

import jinja2
from fastapi import Query, Request, Response
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.common.wording import counted
from tempocut.timeml.formats.pieces import pieces
from tempocut.workbench.dashboards import charts, names

PAGE_ROWS = 50
# An installed package has a `docs/` that holds this one file.
_GLOSSARY = Path(__file__).resolve().parents[2] / "docs" / "glossary.md"

Skip = Annotated[int, Query(ge=0, lt=2**31)]


def render(request: Request, template: str, *, status_code: int = 200, **values: Any) -> Response:
    """Return a page, or the part of one that a script asked for."""
    login = request.app.state.workbench.browser_login()
    scheme = getattr(request.state, "scheme", TEMPORAL)
    shared = {"request": request, "login": login, "url": partial(scheme_url, scheme)}
    shared |= {"scheme": scheme, "labels": scheme.labels, "colours": scheme.colours}
    shared["schemes"] = getattr(request.state, "schemes", {scheme.name: scheme})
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


@cache
def _glossary() -> dict[str, str]:
    """Return the explanation of each term in the manual's glossary, as HTML."""
    _, *parts = re.split(r"^## (.+)$", _GLOSSARY.read_text("utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[::2], map(MarkdownIt().render, parts[1::2]), strict=True))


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
_TEMPLATES.globals |= {"glossary": _glossary, "pieces": pieces}
_TEMPLATES.tests["holding"] = operator.contains
_TEMPLATES.filters |= {
    "thousands": "{:,}".format,
    "counted": counted,
    "share": _share,
    "cell": charts.cell,
    "size": charts.Bar.size,
    "part_of_speech": names.part_of_speech,
    "semantic_field": names.semantic_field,
    "file_name": names.file_name,
}
