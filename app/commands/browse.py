"""`tempocut browse`."""

import webbrowser
from typing import Annotated

import typer

from tempocut.commands.options import with_server_options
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
