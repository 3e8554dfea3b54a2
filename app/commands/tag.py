"""`tempocut tag`."""

from typing import Any

import typer

import tempocut
from tempocut.commands.graph_options import with_server_options
from tempocut.commands.text_options import with_text_options
from tempocut.cypher.address import Server
from tempocut.options import TagOptions

app = typer.Typer()


@app.command()
@with_server_options
@with_text_options(TagOptions)
def tag(server: Server | None, options: dict[str, Any]) -> None:
    """Give each word of texts its sense, and count a scheme's labels."""
    tempocut.tag_files(server=server, **options)
