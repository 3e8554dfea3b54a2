"""`tempocut orient`."""

from typing import Annotated, Literal

import typer

from tempocut.batch.choices import Format, Per
from tempocut.commands.text_options import TextOptions, with_text_options

app = typer.Typer()


@app.command()
@with_text_options
def orient(
    texts: TextOptions,
    format: Annotated[
        Literal["csv", "tsv", "jsonl", "parquet", "xlsx", "text"] | None,
        typer.Option(case_sensitive=False, help="By default, text in a terminal and else csv."),
    ] = None,
    per: Annotated[
        Literal["text", "sentence"], typer.Option(help="What each row stands for.")
    ] = "text",
) -> None:
    """Say which way in time each text points."""
    from tempocut.batch.work import Orienting

    texts.run(
        Orienting(texts.models, texts.day_first), Format(format) if format else None, Per(per)
    )
