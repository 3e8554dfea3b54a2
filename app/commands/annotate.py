"""`tempocut annotate`."""

from typing import Annotated, Literal

import typer

import tempocut
from tempocut.commands.graph_options import with_server_options
from tempocut.commands.text_options import TextOptions, with_text_options
from tempocut.cypher.address import Server
from tempocut.outputs.choices import Format, Per

app = typer.Typer()


@app.command()
@with_server_options
@with_text_options
def annotate(
    server: Server | None,
    texts: TextOptions,
    only: Annotated[
        Literal["times"] | None, typer.Option(help="Find only times, which is much faster.")
    ] = None,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="By default, text in a terminal and else jsonl."),
    ] = None,
    per: Annotated[Per, typer.Option(help="What each row of a table stands for.")] = Per.TEXT,
    to_neo4j: Annotated[
        bool, typer.Option("--to-neo4j", help="Write the texts into the graph, joined to WordNet.")
    ] = False,
) -> None:
    """Find the times, events, links and orientation of texts."""
    shared = texts.keywords(prints=bool(format) or not to_neo4j)
    tempocut.annotate_files(
        only=only, format=format, per=per, to_neo4j=to_neo4j, server=server, **shared
    )
