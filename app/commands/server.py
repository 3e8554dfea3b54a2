"""`tempocut server`."""

from pathlib import Path
from typing import Annotated

import typer

import tempocut

# As init scripts and systemctl give it.
_NOT_RUNNING = 3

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
    """Say whether it runs, and where. The exit code is 3 if it does not."""
    from tempocut.api.connection import local_server

    local = local_server()
    if process := local.process():
        print(f"running as process {process.pid}")
        print(f"Bolt: {local.uri}\nBrowser: {local.browser_url}")
    else:
        print("not running")
    print(f"Files: {local.home}")
    if not process:
        raise typer.Exit(_NOT_RUNNING)


@server_app.command()
def password() -> None:
    """Print the password of its user, neo4j."""
    from tempocut.api.connection import local_server

    print(local_server().password())


@server_app.command()
def backup(file: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Write the whole database to a file. The server pauses meanwhile."""
    print(f"Backup: {tempocut.backup(file)}")


@server_app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `server backup` wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Discard the database that is there.")
    ] = False,
) -> None:
    """Make a backup the database."""
    tempocut.restore(file, replace=replace)
    print(f"Restored {file}")
