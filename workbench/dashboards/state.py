"""What the pages share: one connection, recent queries' rows, and the background solves."""

import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any
from urllib.parse import urlencode, urlsplit

from fastapi import Depends, Request

import tempocut
from tempocut.api.connection import Connection, connect, local_server
from tempocut.api.query import running_query
from tempocut.common.errors import TempocutError
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.database import Row
from tempocut.cypher.graph_state import fault, read_state
from tempocut.cypher.library import SavedQuery, saved_queries
from tempocut.cypher.plain_values import plain
from tempocut.cypher.stored_schemes import find_scheme, list_schemes
from tempocut.server.settings import Ports
from tempocut.workbench.dashboards.rendering import scheme_url
from tempocut.workbench.dashboards.solving import SolveQueue

_QUERY_CACHE_SIZE = 256
_SLOW_QUERIES = ("counts-by-pos", "counts-by-lexfile", "uses-by-pos", "uses-by-lexfile")
_NO_PAGING = {"skip": 0, "limit": 10**9}


def without_paging(name: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Return the parameters with which a saved query gives all of its rows."""
    taken = saved_queries()[name].examples
    return {**parameters, **{key: value for key, value in _NO_PAGING.items() if key in taken}}


def _with_scheme(query: SavedQuery, parameters: Mapping[str, Any]) -> Mapping[str, Any]:
    return parameters if query.scheme == TEMPORAL else {**parameters, "scheme": query.scheme.name}


@dataclass(frozen=True)
class Panel:
    """A saved query's rows, which a chart or a table shows."""

    query: SavedQuery
    parameters: Mapping[str, Any]
    rows: list[Row]
    workbench: "Workbench"

    @property
    def cypher(self) -> str:
        return self.query.filled(self.parameters)

    @property
    def csv_url(self) -> str:
        filters = {key: value for key, value in self.parameters.items() if key not in _NO_PAGING}
        return f"/rows/{self.query.name}.csv?{urlencode(_with_scheme(self.query, filters))}"

    @cached_property
    def total(self) -> int:
        """How many rows match the filters, on this page and on all others."""
        used = self.query.bind(self.parameters)[1]
        if not used.get("skip") and len(self.rows) < used.get("limit", len(self.rows) + 1):
            return len(self.rows)
        text, values = self.query.bind(without_paging(self.query.name, self.parameters))
        (row,) = self.workbench.rows(f"CALL () {{\n{text}\n}} RETURN count(*) AS total", values)
        return int(row["total"])


@dataclass
class Workbench:
    """The site's state. `browser_uri` is the server's address for Browser, if it differs."""

    server: Connection
    browser_uri: str | None

    def __post_init__(self) -> None:
        self._cached_rows = lru_cache(_QUERY_CACHE_SIZE)(self._rows)
        self._version: object = None
        self.solves = SolveQueue(self.server)

    def browser_login(self) -> dict[str, str]:
        """Return what Browser's login form is filled in with."""
        server = self.server
        uri = urlsplit(self.browser_uri or (local_server().uri if server.is_local else server.uri))
        address = uri.netloc.rpartition("@")[2] + ("" if uri.port else f":{Ports.bolt}")
        # Browser does not support +ssc. The web browser decides which certificates it trusts.
        login = {"dbms": f"{uri.scheme.replace('+ssc', '+s')}://{server.username}@{address}"}
        return login | ({"db": server.database} if server.database else {})

    def rows(self, query: str, parameters: Mapping[str, Any]) -> list[Row]:
        """Return a query's rows, from the cache if the database has not changed since it ran."""
        with connect(self.server) as database, database.session() as session:
            session.run("RETURN 1").consume()
            # A restore restarts the server and reuses transaction numbers, so track launches too.
            version = (self.server.launch, session.last_bookmarks().raw_values)
        if version != self._version:
            self._version = version
            self._cached_rows.cache_clear()
        return self._cached_rows(version, query, **parameters)

    def warm_up(self) -> None:
        """Fill the caches in the background with the slow results that the first pages need."""

        def work() -> None:
            data = PageData(self, TEMPORAL, {})
            with suppress(TempocutError):
                for name in _SLOW_QUERIES:
                    data.panel(name)
                for first in data.panel("labelled", limit=1).rows:
                    tempocut.preview(first["name"], None, server=self.server)

        threading.Thread(target=work, daemon=True).start()

    def _rows(self, _: object, name: str, /, **parameters: Any) -> list[Row]:
        # No warnings here: the pages report an unfinished graph themselves.
        with running_query(name, parameters, write=False, server=self.server, warn=False) as rows:
            return [plain(dict(record)) for record in rows]


@dataclass(frozen=True)
class PageData:
    """The graph as one request sees it: in the scheme that its `?scheme=` names."""

    workbench: Workbench
    scheme: Scheme
    schemes: Mapping[str, Scheme]

    @property
    def server(self) -> Connection:
        return self.workbench.server

    def panel(self, name: str, /, **parameters: Any) -> Panel:
        """Run a saved query. Its scheme is this request's, unless `scheme=` gives another."""
        query = saved_queries()[name].for_scheme(parameters.pop("scheme", self.scheme))
        rows = self.workbench.rows(name, _with_scheme(query, parameters))
        return Panel(query, parameters, rows, self.workbench)

    def panels(self, queries: Mapping[str, Row]) -> list[Panel]:
        """Run saved queries with their parameters at once, since Neo4j gives each only one core."""
        with ThreadPoolExecutor(len(queries)) as pool:
            return list(pool.map(lambda name: self.panel(name, **queries[name]), queries))

    def fault(self, *, labels: bool) -> str | None:
        """Return a message if the wordnet is incomplete or, with `labels`, if its labels are."""
        with connect(self.server) as database:
            return fault(read_state(database, self.scheme), labels=labels)

    def url(self, path: str, given: Mapping[str, Any] | None = None, /, **changes: Any) -> str:
        """Return an address that stays in this scheme."""
        return scheme_url(self.scheme, path, given, **changes)


def _page_data(request: Request, scheme: str = TEMPORAL.name) -> PageData:
    workbench: Workbench = request.app.state.workbench
    with connect(workbench.server) as database:
        request.state.schemes = schemes = list_schemes(database)
        request.state.scheme = schemes.get(scheme) or find_scheme(database, scheme)
    return PageData(workbench, request.state.scheme, schemes)


Data = Annotated[PageData, Depends(_page_data)]
