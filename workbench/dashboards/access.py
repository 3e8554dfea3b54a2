"""Access control: a request needs the token or its cookie, and one of this site's host names."""

import hmac
import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from tempocut.common.atomic import atomic_path
from tempocut.common.folders import home_folder
from tempocut.workbench.dashboards.rendering import render

# These hold no data, and Browser has a login of its own.
_OPEN_PATHS = ("/browser/", "/static/")
_COOKIE_SECONDS = 30 * 86_400
_MOST_MEGABYTES = 4


class AccessControl:
    """Middleware that checks `Host`, `Origin`, size and token, and sets the content policy."""

    def __init__(self, port: int, names: Iterable[str], policy: Callable[[], str]) -> None:
        self.token, self.single_use_token = secrets.token_hex(24), secrets.token_hex(24)
        self._names = {"localhost", *map(str.lower, names)}
        self._policy = policy
        # Browsers share cookies between a host's ports, so the name includes the port.
        self._cookie = f"tempocut-{port}"
        self._cookie_value = hmac.new(_cookie_secret(), self._cookie.encode(), "sha256").hexdigest()

    async def __call__(
        self, request: Request, call_next: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = self._intercept(request) or await call_next(request)
        response.headers["Content-Security-Policy"] = self._policy()
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-cache")
        return response

    def _intercept(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._is_allowed_host(host):
            return PlainTextResponse("This site does not serve that host name; see --host.", 403)
        if origin is not None and origin.partition("://")[2] != host:
            return PlainTextResponse("Requests from other sites are not allowed.", 403)
        # A request is read whole before a page sees it, so its size must be known beforehand.
        if "transfer-encoding" in request.headers:
            return PlainTextResponse("A request must state its Content-Length.", 411)
        if int(request.headers.get("content-length", 0)) > _MOST_MEGABYTES * 2**20:
            return PlainTextResponse(f"A request may be at most {_MOST_MEGABYTES} MB.", 413)
        if request.scope["path"].startswith(_OPEN_PATHS):
            return None
        # Users paste the whole printed address as often as the token at its end.
        token = request.query_params.get("token", "").rpartition("token=")[2].strip()
        if self._accepts_token(token):
            return self._redirect_with_cookie(request) if request.method == "GET" else None
        if _same(request.cookies.get(self._cookie, ""), self._cookie_value):
            # Pages on other ports can send the cookie too, but their Origin gives them away.
            if request.method != "GET" and origin is None:
                return PlainTextResponse("A change needs the token, or an Origin header.", 403)
            return None
        return render(request, "token.html", status_code=401, refused=bool(token))

    def _is_allowed_host(self, host: str) -> bool:
        """Allow our own names and any IP address. Other names could be DNS rebinding."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        return False

    def _accepts_token(self, token: str) -> bool:
        if _same(token, self.single_use_token):
            self.single_use_token = secrets.token_hex(24)
            return True
        return _same(token, self.token)

    def _redirect_with_cookie(self, request: Request) -> Response:
        """Trade the token for a cookie, which keeps it out of the history and of bookmarks."""
        response = RedirectResponse(request.url.remove_query_params("token"), 303)
        response.set_cookie(
            self._cookie, self._cookie_value, _COOKIE_SECONDS, httponly=True, samesite="lax"
        )
        return response


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _cookie_secret() -> bytes:
    """Return the key that signs the cookie. It is stored, so that cookies survive a restart."""
    path = home_folder() / "cookie-secret"
    if not path.is_file():
        with atomic_path(path) as draft:
            draft.touch(0o600)
            draft.write_bytes(secrets.token_bytes(32))
    return path.read_bytes()
