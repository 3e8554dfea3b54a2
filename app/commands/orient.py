"""`tempocut orient`."""

from typing import Any

import typer

import tempocut
from tempocut.commands.text_options import with_text_options
from tempocut.options import OrientOptions

app = typer.Typer()


@app.command()
@with_text_options(OrientOptions)
def orient(options: dict[str, Any]) -> None:
    """Say which way in time each text points."""
    tempocut.orient_files(**options)
