"""`tempocut build`, `load`, `solve` and `export`."""

from pathlib import Path
from typing import Annotated

import typer

from tempocut.api.results import Solved
from tempocut.commands import graph_options as options
from tempocut.commands.printing import print_table
from tempocut.common.errors import InputError
from tempocut.cypher.server import Server
from tempocut.lexicon.formats import ExportFormat

app = typer.Typer()

_MOST_CHANGES_SHOWN = 100


@app.command()
@options.with_server_options
def build(
    server: Server | None,
    wordnet: options.Wordnet = None,
    seeds: options.Seeds = None,
    method: options.Method = None,
    out: Annotated[Path | None, typer.Option(help="Write the labels here too, as TSV.")] = None,
    no_neo4j: Annotated[
        bool, typer.Option("--no-neo4j", help="Go from files to --out, with no server.")
    ] = False,
    replace: options.Replace = False,
) -> None:
    """Load WordNet into Neo4j and label every sense."""
    from tempocut.api.building import build

    solved = build(
        wordnet,
        seeds=seeds,
        method=method or "default",
        out=out,
        neo4j=not no_neo4j,
        replace=replace,
        server=server,
    )
    _report(solved)


@app.command()
@options.with_server_options
def load(
    server: Server | None,
    wordnet: options.Wordnet = None,
    replace: options.Replace = False,
    words: Annotated[
        Path | None,
        typer.Option(help="An Open Multilingual Wordnet .tab file, to add to the loaded wordnet."),
    ] = None,
) -> None:
    """Load a wordnet, or another language's words, into Neo4j."""
    from tempocut.api.loading import load, load_words

    if words and not words.is_file():
        raise InputError(f"there is no file {words}")
    if wordnet or replace or not words:
        loaded = load(wordnet, replace=replace, server=server)
        verb = "is already loaded" if loaded.already_there else "is loaded"
        print(f"{loaded.wordnet} {verb}: {loaded.synsets:,} synsets.")
    if words:
        print(f"{load_words(words, server=server):,} senses of {words.name} are loaded.")


@app.command()
@options.with_server_options
def solve(
    server: Server | None,
    seeds: options.Seeds = None,
    method: options.Method = None,
    within: Annotated[
        str | None,
        typer.Option(metavar="CYPHER", help="Solve only the synsets that this query returns."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")
    ] = False,
) -> None:
    """Pull the graph, cut it, and write back the labels that differ."""
    from tempocut.api.solving import solve

    _report(solve(seeds=seeds, method=method, within=within, dry_run=dry_run, server=server))


@app.command()
@options.with_server_options
def export(
    server: Server | None,
    out: Annotated[Path, typer.Option(help="The file to write; gzipped if it ends in .gz.")],
    format: Annotated[ExportFormat, typer.Option(case_sensitive=False)] = ExportFormat.TSV,
) -> None:
    """Write the labels in Neo4j to a file."""
    from tempocut.api.exporting import export

    export(out, format=format, server=server)


def _report(solved: Solved) -> None:
    print(", ".join(f"{count:,} {label}" for label, count in solved.counts.items()))
    tally = f"{solved.written:,} synsets written, {len(solved.changes):,} labels changed"
    if solved.run:
        print(f"Run {solved.run} ({solved.method}): {tally}.")
    elif not solved.out:
        print(f"Dry run ({solved.method}); a real one would have {tally}.")
    if solved.changes:
        shown = solved.changes[:_MOST_CHANGES_SHOWN]
        rows = [(change.name, change.before, change.after, change.definition) for change in shown]
        print_table(["name", "before", "after", "definition"], rows)
        if more := len(solved.changes) - len(shown):
            where = "; `tempocut query run-diff` lists them all" if solved.run else ""
            print(f"and {more:,} more{where}")
    if solved.out:
        print(f"Labels: {solved.out}")
    if solved.browser_url:
        print(f"Browser: {solved.browser_url}")
        print("Log in as neo4j with the password that `tempocut server password` prints.")
