"""The site of `tempocut browse`: the dashboards, and Neo4j Browser with them in its guide."""

import mimetypes
import socket
from collections.abc import Callable, Iterator
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from zipfile import ZipFile

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from tempocut.api.connection import Connection
from tempocut.common.errors import BusyError, InputError, OptionError, TempocutError
from tempocut.common.maven import fetch_jars, pinned_jars
from tempocut.cypher.address import Server
from tempocut.server.browser import browser_folder, content_security_policy
from tempocut.timeml.formats import page
from tempocut.workbench.dashboards import (
    curating,
    downloads,
    overview,
    search,
    teaching,
    texts,
    word,
)
from tempocut.workbench.dashboards.access import AccessControl
from tempocut.workbench.dashboards.rendering import render
from tempocut.workbench.dashboards.state import Workbench
from tempocut.workbench.guide import browser_pages

# Bookmarks need the same port every time.
_USUAL_PORT = 7480
_SECONDS_TO_FINISH = 2
_STATIC = Path(__file__).with_name("dashboards") / "static"
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}


def serve_site(
    server: Server | None,
    host: str,
    port: int | None,
    browser_uri: str | None,
    announce: Callable[[str, str], None],
) -> None:
    """Serve until Ctrl-C. A server that is down is reported on the pages.

    `announce` is called with the site's address and a single-use address. Pass the second to any
    web browser that we start, because other users of the machine can read its command line.
    """
    with _listen(host, port) as listener, Connection(server) as connection:
        # Without this, each response waits 40 ms for the client to acknowledge its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address, port = listener.getsockname()[:2]
        bound = ip_address(address)
        name = "localhost" if bound.is_loopback or bound.is_unspecified else host
        name = f"[{name}]" if ":" in name else name
        workbench = Workbench(connection, browser_uri)
        access = AccessControl(
            port,
            {host, *([] if bound.is_loopback else [socket.gethostname(), socket.getfqdn()])},
            lambda: content_security_policy(workbench.browser_login()["dbms"].rpartition("@")[2]),
        )
        config = uvicorn.Config(
            _application(workbench, access),
            log_level="warning",
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        root = f"http://{name}:{port}/?token="
        announce(root + access.token, root + access.single_use_token)
        workbench.warm_up()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        cause = f"cannot listen on {host}, port {port} ({error.strerror})"
        raise OptionError(cause, "give another {port} or {host}") from error


def _application(workbench: Workbench, access: AccessControl) -> FastAPI:
    # Python reads file types from the Windows registry, which often calls scripts text/plain.
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app = FastAPI(openapi_url=None)
    for error in (TempocutError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _error_response)
    app.state.workbench = workbench
    app.middleware("http")(access)
    for views in (overview, word, search, curating, teaching, texts, downloads):
        app.include_router(views.router)

    shared = {
        "document.css": page.style(),
        "document.js": (page.ASSETS / "document.js").read_text("utf-8"),
        **dict(_libraries()),
    }
    for name, text in shared.items():
        app.get(f"/static/{name}")(_file(text, _MEDIA_TYPES[Path(name).suffix]))
    app.mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True))
    browser = browser_folder(browser_pages(dashboards=True)) / "browser"
    app.mount("/browser", StaticFiles(directory=browser, html=True))
    return app


def _libraries() -> Iterator[tuple[str, str]]:
    jars = pinned_jars("dashboards")
    for jar, path in zip(jars, fetch_jars(jars, "the dashboards' scripts"), strict=True):
        _, name, version = jar.coordinates.split(":")
        with ZipFile(path) as archive:
            script = archive.read(f"META-INF/resources/webjars/{name}/{version}/dist/{name}.min.js")
        yield f"{name}-{version}.js", script.decode()


def _file(text: str, media_type: str) -> Callable[[], Response]:
    headers = {"Cache-Control": "max-age=3600"}
    return lambda: Response(text, media_type=media_type, headers=headers)


def _error_response(request: Request, error: Exception) -> Response:
    """Return an error's message: as a page for a visitor, and as plain text for a script."""
    status, message = 503, str(error)
    if isinstance(error, RequestValidationError):
        problem = error.errors()[0]
        status, message = 400, f"{problem['loc'][-1]}: {problem['msg']}"
    elif isinstance(error, HTTPException):
        status = error.status_code
        message = "there is no page at this address" if status in (404, 405) else error.detail
    elif isinstance(error, InputError | BusyError):
        status = 409 if isinstance(error, BusyError) else 400
    if request.method == "GET" and not request.url.path.startswith("/parts/"):
        return render(request, "message.html", status_code=status, message=message)
    return Response(message, status, media_type="text/plain")
