"""`tempocut browse` and `query`."""

import json
import webbrowser
from typing import Annotated, Any

import typer

from tempocut.commands.options import RowsFormat, with_server_options
from tempocut.commands.printing import RowFormat, print_rows, print_table
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.cypher.address import Server

app = typer.Typer()


@app.command()
@with_server_options
def browse(
    server: Server | None,
    open_: Annotated[bool, typer.Option("--open/--no-open", help="Open a web browser.")] = True,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 7480, or else any free port.")
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    browser_uri: Annotated[
        str | None,
        typer.Option(help="Neo4j's Bolt address for your web browser, if it differs from --uri."),
    ] = None,
) -> None:
    """Serve the dashboards and Neo4j Browser until Ctrl-C."""
    from tempocut.workbench.site import serve_site

    def announce(url: str, single_use_url: str) -> None:
        print(url, flush=True)
        log.info("Serving until Ctrl-C. Anyone who has that address can correct labels.")
        if open_:
            webbrowser.open(single_use_url)

    serve_site(server, host, port, browser_uri, announce)


@app.command()
@with_server_options
def query(
    server: Server | None,
    cypher: Annotated[
        str | None,
        typer.Argument(metavar="NAME|CYPHER", help="Leave it out to list the saved queries."),
    ] = None,
    param: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A parameter; may be repeated.")
    ] = None,
    format: RowsFormat = RowFormat.TABLE,
    write: Annotated[bool, typer.Option("--write", help="Let it change the database.")] = False,
    show: Annotated[
        bool, typer.Option("--show", help="Print a saved query, to paste into Browser.")
    ] = False,
) -> None:
    """Run a saved query or your own Cypher."""
    from tempocut.api.query import pasteable_query, running_query
    from tempocut.cypher.library import find_saved_query, saved_queries

    if cypher is None:
        rows = [
            (name, " ".join(f"{key}={value!r}" for key, value in q.parameters.items()), q.question)
            for name, q in saved_queries().items()
        ]
        print_table(["name", "parameters", "question"], rows)
        return
    saved = find_saved_query(cypher)
    parameters: dict[str, Any] = {}
    for name, equals, value in (pair.partition("=") for pair in param or ()):
        if not equals:
            raise InputError(f"--param {name} has no value; write it as --param {name}=VALUE")
        # A saved query knows its parameters' types.
        parameters[name.strip().removeprefix("$")] = value if saved else _json_or_text(value)
    if show:
        print(pasteable_query(cypher, parameters, server))
        return
    with running_query(cypher, parameters, write=write, server=server) as result:
        print_rows(list(result.keys()), map(list, result), format)


def _json_or_text(value: str) -> Any:
    try:
        # NaN and Infinity stay text, since they are also English words.
        return json.loads(value, parse_constant=str)
    except ValueError:
        return value
