"""`tempocut orient`."""

from typing import Annotated, Literal

import typer

from tempocut.batch.choices import Format, Per
from tempocut.commands import text_options as options

app = typer.Typer()


@app.command()
def orient(
    inputs: options.Inputs,
    date: options.Date = None,
    format: Annotated[
        Literal["csv", "tsv", "jsonl", "parquet", "xlsx", "text"] | None,
        typer.Option(case_sensitive=False, help="By default, text in a terminal and else csv."),
    ] = None,
    out: options.Out = None,
    per: Annotated[
        Literal["text", "sentence"], typer.Option(help="What each row stands for.")
    ] = "text",
    text_column: options.TextColumn = None,
    date_column: options.DateColumn = None,
    id_column: options.IdColumn = None,
    sheet: options.Sheet = None,
    lines: options.Lines = False,
    day_first: options.DayFirst = None,
    plot: options.Plot = None,
    plot_by: options.PlotBy = None,
    models: options.Models = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Say whether each text is about the past, present, future or no time."""
    from tempocut.batch.running import Output, run
    from tempocut.batch.sources import Reading
    from tempocut.batch.work import Orienting

    run(
        Orienting(models and models.resolve(), day_first),
        inputs,
        Reading(date, day_first, text_column, date_column, id_column, sheet, lines),
        Output(out, Format(format) if format else None, Per(per), plot, plot_by),
        jobs=jobs,
        scheduler=scheduler,
    )
