"""`tempocut annotate`."""

from typing import Annotated, Literal

import typer

from tempocut.batch.choices import Format, Per
from tempocut.commands import text_options as options
from tempocut.commands.graph_options import with_server_options
from tempocut.cypher.server import Server

app = typer.Typer()


@app.command()
@with_server_options
def annotate(
    server: Server | None,
    inputs: options.Inputs,
    date: options.Date = None,
    only: Annotated[
        Literal["times"] | None, typer.Option(help="Find only times, which is much faster.")
    ] = None,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="By default, text in a terminal and else jsonl."),
    ] = None,
    out: options.Out = None,
    per: Annotated[Per, typer.Option(help="What each row of a table stands for.")] = Per.TEXT,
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
    to_neo4j: Annotated[
        bool, typer.Option("--to-neo4j", help="Write the texts into the graph, joined to WordNet.")
    ] = False,
) -> None:
    """Find the times, events, links and orientation of texts."""
    from tempocut.batch.running import Output, run
    from tempocut.batch.sources import Reading
    from tempocut.batch.work import Annotating

    run(
        Annotating(models and models.resolve(), only == "times", day_first, to_neo4j),
        inputs,
        Reading(date, day_first, text_column, date_column, id_column, sheet, lines),
        Output(out, format, per, plot, plot_by, to_neo4j, server),
        jobs=jobs,
        scheduler=scheduler,
    )
