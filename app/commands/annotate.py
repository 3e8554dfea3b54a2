"""`tempocut annotate`."""

from typing import Any

import typer

import tempocut
from tempocut.commands.graph_options import with_server_options
from tempocut.commands.text_options import with_text_options
from tempocut.cypher.address import Server
from tempocut.options import AnnotateOptions

app = typer.Typer()


@app.command()
@with_server_options
@with_text_options(AnnotateOptions)
def annotate(server: Server | None, options: dict[str, Any]) -> None:
    """Find the times, events, links and orientation of texts."""
    tempocut.annotate_files(server=server, **options)
