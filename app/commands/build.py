"""`tempocut build`."""

from pathlib import Path
from typing import Annotated

import typer

from tempocut.commands import graph_options as options
from tempocut.commands.option_groups import Encoding
from tempocut.commands.solve import report_run
from tempocut.cypher.address import Server

app = typer.Typer()


@app.command()
@options.with_server_options
def build(
    server: Server | None,
    wordnet: options.Wordnet = None,
    scheme: options.SchemeName = "temporal",
    seeds: options.Seeds = None,
    background: options.Background = None,
    method: options.Method = None,
    out: Annotated[Path | None, typer.Option(help="Write the labels here too, as TSV.")] = None,
    no_neo4j: Annotated[
        bool, typer.Option("--no-neo4j", help="Go from files to --out, with no server.")
    ] = False,
    replace: options.Replace = False,
    format: options.Format = options.ResultFormat.TEXT,
    encoding: Encoding = None,
    nltk_names: options.Numbering = None,
) -> None:
    """Load WordNet into Neo4j and label every sense."""
    from tempocut.api.build import build

    solved = build(
        wordnet,
        scheme=scheme,
        seeds=seeds,
        background=background,
        method=method,
        out=out,
        neo4j=not no_neo4j,
        replace=replace,
        encoding=encoding,
        nltk_names=nltk_names,
        server=server,
    )
    report_run(solved, format)
