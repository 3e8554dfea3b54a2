"""`tempocut export`."""

from pathlib import Path
from typing import Annotated

import typer

from tempocut.commands import graph_options as options
from tempocut.cypher.address import Server
from tempocut.lexicon.export_formats import ExportFormat

app = typer.Typer()


@app.command()
@options.with_server_options
def export(
    server: Server | None,
    out: Annotated[Path, typer.Option(help="The file to write; gzipped if it ends in .gz.")],
    scheme: options.SchemeName = "temporal",
    format: Annotated[
        ExportFormat | None,
        typer.Option(
            case_sensitive=False,
            help="By default csv for .csv, lmf for .xml, liwc for .dic, and else tsv.",
        ),
    ] = None,
    run: Annotated[
        int | None, typer.Option(metavar="N", help="An earlier run's labels, not the last's.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(help="Keep words or liwc to one language, such as eng or fra.")
    ] = None,
) -> None:
    """Write the labels in Neo4j to a file, by sense or by word."""
    from tempocut.api.export import export

    export(out, scheme=scheme, format=format, run=run, lang=lang, server=server)
