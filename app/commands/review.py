"""`tempocut review`."""

from typing import Annotated

import typer

from tempocut.commands.graph_options import SchemeName, with_server_options
from tempocut.commands.printing import RowFormat
from tempocut.commands.query import Format, print_rows
from tempocut.cypher.address import Server

app = typer.Typer()

# These columns are for a spreadsheet, and for `correct --file` to read back.
_SHEET_ONLY = ("words", "label", "note", "examples", "sense_key", "ili", "synset")


@app.command()
@with_server_options
def review(
    server: Server | None,
    scheme: SchemeName = "temporal",
    limit: Annotated[int, typer.Option(min=0)] = 25,
    sample: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Draw a blind sample instead, whose answers give precision and recall.",
        ),
    ] = None,
    format: Format = RowFormat.TABLE,
) -> None:
    """List the senses whose labels are most worth a look; as CSV, a sheet for correct --file."""
    from tempocut.api.review import review

    rows = review(scheme=scheme, limit=limit, sample=sample, server=server)
    header = list(rows[0]) if rows else ["name", "label", "definition"]
    if format is RowFormat.TABLE:
        header = [*(key for key in header if key not in (*_SHEET_ONLY, "definition")), "definition"]
    print_rows(header, ([row[key] for key in header] for row in rows), format)
