"""`tempocut solve`."""

import json
from collections import Counter
from dataclasses import asdict
from typing import Annotated

import typer

from tempocut.api.results import Cause, Solved
from tempocut.commands import graph_options as options
from tempocut.commands.option_groups import Encoding
from tempocut.commands.printing import print_table, printable
from tempocut.cypher.address import Server

app = typer.Typer()

_MOST_CHANGES_SHOWN = 100
_COUNTED_AS = {
    Cause.CORRECTED: "corrected",
    Cause.CLEARED: "cleared",
    Cause.SEED: "by their own seeds",
    Cause.SPREAD: "spread from corrections",
    Cause.RELEARNED: "by learning anew",
}


@app.command()
@options.with_server_options
def solve(
    server: Server | None,
    scheme: options.SchemeName = "temporal",
    seeds: options.Seeds = None,
    background: options.Background = None,
    method: options.Method = None,
    within: Annotated[
        str | None,
        typer.Option(metavar="CYPHER", help="Solve only the synsets that this query returns."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")
    ] = False,
    drop: Annotated[
        bool,
        typer.Option("--drop", help="Remove your scheme, after saving its seeds and decisions."),
    ] = False,
    format: options.Format = options.ResultFormat.TEXT,
    encoding: Encoding = None,
    nltk_names: options.Numbering = None,
) -> None:
    """Pull the graph, cut it, and write back the labels that differ."""
    if drop:
        from tempocut.api.drop import drop_scheme

        if seeds or background or method or within or dry_run:
            raise typer.BadParameter("--drop takes only --scheme")
        left_over = drop_scheme(scheme, server=server)
        as_json = json.dumps({"dropped": scheme, "left_over": str(left_over)})
        print(as_json if format is options.ResultFormat.JSON else f"Dropped the scheme {scheme}.")
        return
    from tempocut.api.solve import solve

    solved = solve(
        scheme=scheme,
        seeds=seeds,
        background=background,
        method=method,
        within=within,
        dry_run=dry_run,
        encoding=encoding,
        nltk_names=nltk_names,
        server=server,
    )
    report_run(solved, format)


def report_run(solved: Solved, format: options.ResultFormat) -> None:
    """Print what a solve or a build did."""
    if format is options.ResultFormat.JSON:
        print(json.dumps(asdict(solved), default=str))
        return
    print(", ".join(f"{count:,} {label}" for label, count in solved.counts.items()))
    tally = f"{_many(solved.written, 'synset')} written"
    if solved.run != 1:
        tally += f", {_many(len(solved.changes), 'label')} changed"
    if causes := Counter(change.cause for change in solved.changes):
        tally += f" ({', '.join(f'{n:,} {_COUNTED_AS[cause]}' for cause, n in causes.items())})"
    recipe = printable(f"{solved.method}; seeds: {solved.seeds}")
    is_own = solved.scheme != "temporal"
    if solved.run:
        print(f"Run {solved.run}{f' of {solved.scheme}' * is_own} ({recipe}): {tally}.")
    elif not solved.out:
        print(f"Dry run ({recipe}); a real one would have {tally}.")
    if shown := solved.changes[:_MOST_CHANGES_SHOWN]:
        rows = [(c.name, c.before, c.after, c.cause, c.definition) for c in shown]
        print_table(["name", "before", "after", "cause", "definition"], rows)
        if more := len(solved.changes) - len(shown):
            diff = f"`tempocut query run-diff{f' --param scheme={solved.scheme}' * is_own}`"
            where = diff if solved.run else "--format json"
            print(f"and {more:,} more; {where} lists them all")
    if solved.out:
        print(f"Labels: {solved.out}")
    if solved.browser_url:
        print(f"Browser: {solved.browser_url}")
        print("Log in as neo4j with the password that `tempocut server password` prints.")


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
