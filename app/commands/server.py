"""`tempocut server`."""

from pathlib import Path
from typing import Annotated

import typer

import tempocut

# The exit code that init scripts and systemctl use for a stopped service.
_NOT_RUNNING = 3

app = typer.Typer(name="server", help="Manage the local Neo4j.", no_args_is_help=True)


@app.command()
def start() -> None:
    """Start the local server, and leave it running."""
    from tempocut.api.connection import local_server

    local_server().start()
    status()


@app.command()
def stop() -> None:
    """Stop the local server. Its data is kept."""
    from tempocut.api.connection import local_server

    print("stopped" if local_server().stop() else "not running")


@app.command()
def status() -> None:
    """Say whether the local server is running, and where. The exit code is 3 if it is not."""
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


@app.command()
def password() -> None:
    """Print the local server's password, for the user neo4j."""
    from tempocut.api.connection import local_server

    print(local_server().password())


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Write the whole database to a file. The server pauses meanwhile."""
    print(f"Backup: {tempocut.backup(file)}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `server backup` wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Discard the existing database.")
    ] = False,
) -> None:
    """Restore the database from a backup."""
    tempocut.restore(file, replace=replace)
    print(f"Restored {file}")
