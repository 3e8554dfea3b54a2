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
        int | None, typer.Option(min=0, max=65535, help="By default 7480, or any if that is taken.")
    ] = None,
    host: Annotated[str, typer.Option(help="Where to listen.")] = "127.0.0.1",
    browser_uri: Annotated[
        str | None,
        typer.Option(help="The server's Bolt address as your web browser reaches it, if another."),
    ] = None,
) -> None:
    """Serve the dashboards and Neo4j Browser until Ctrl-C."""
    from tempocut.workbench.site import serve_site

    def announce(url: str, single_use_url: str) -> None:
        print(url, flush=True)
        log.info("Serving until Ctrl-C. Keep that address to yourself: it lets one correct labels.")
        if open_:
            webbrowser.open(single_use_url)

    serve_site(server, host, port, browser_uri, announce)
