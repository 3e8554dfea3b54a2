"""`tempocut server` and `browse`."""

import webbrowser
from typing import Annotated

import typer

from tempocut.commands.graph_options import with_server_options
from tempocut.common.progress import log
from tempocut.cypher.server import Server

app = typer.Typer()
server_app = typer.Typer(help="Manage the local Neo4j.", no_args_is_help=True)
app.add_typer(server_app, name="server")


@server_app.command()
def start() -> None:
    """Start it, and leave it running."""
    from tempocut.api.connection import local_server

    local_server().start()
    status()


@server_app.command()
def stop() -> None:
    """Stop it. Its data stays."""
    from tempocut.api.connection import local_server

    print("stopped" if local_server().stop() else "not running")


@server_app.command()
def status() -> None:
    """Say whether it runs, and where."""
    from tempocut.api.connection import local_server

    local = local_server()
    if process := local.process():
        print(f"running as process {process.pid}")
        print(f"Bolt: {local.uri}\nBrowser: {local.browser_url}")
    else:
        print("not running")
    print(f"Files: {local.home}")


@server_app.command()
def password() -> None:
    """Print the password of its user, neo4j."""
    from tempocut.api.connection import local_server

    print(local_server().password())


@app.command()
@with_server_options
def browse(
    server: Server | None,
    open_: Annotated[bool, typer.Option("--open/--no-open", help="Open a web browser.")] = True,
    port: Annotated[int, typer.Option(help="With your own server: Browser's port.")] = 0,
    host: Annotated[str, typer.Option(help="With your own server: where to listen.")] = "127.0.0.1",
) -> None:
    """Open Neo4j Browser with the guide and dashboards."""
    from tempocut.api.browsing import browser

    with browser(server, host, port) as (url, serve):
        print(url, flush=True)
        if server is None:
            log.info("Log in with the password that `tempocut server password` prints.")
        else:
            log.info("Serving Browser until Ctrl-C.")
        if open_:
            webbrowser.open(url)
        serve()
