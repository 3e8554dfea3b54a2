"""`tempocut build`, `load`, `solve` and `export`."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

import tempocut
from tempocut.api.results import Cause, Solved
from tempocut.commands import options
from tempocut.commands.printing import print_table, printable
from tempocut.common.errors import InputError
from tempocut.common.wording import counted, first_few
from tempocut.cypher.address import Server
from tempocut.lexicon.export_formats import ExportFormat

app = typer.Typer()

_NAMES_SHOWN = 10
_MOST_CHANGES_SHOWN = 100
_CAUSE_NAMES = {
    Cause.CORRECTED: "corrected",
    Cause.CLEARED: "cleared",
    Cause.NEW: "new",
    Cause.SEED: "by new or removed seeds",
    Cause.SPREAD: "spread from corrections",
    Cause.RELEARNED: "by retraining",
}


@app.command()
@options.with_server_options
def build(
    server: Server | None,
    wordnet: options.Wordnet = None,
    scheme: options.SchemeName = "temporal",
    seeds: options.Seeds = None,
    background: options.Background = None,
    method: options.Method = None,
    out: Annotated[Path | None, typer.Option(help="Also export the labels to this file.")] = None,
    no_neo4j: Annotated[
        bool, typer.Option("--no-neo4j", help="Use no server, and only write the labels to --out.")
    ] = False,
    replace: options.Replace = False,
    format: options.ReportFormat = "text",
    encoding: options.Encoding = None,
    nltk_names: options.Numbering = None,
) -> None:
    """Load WordNet into Neo4j and label every sense."""
    solved = tempocut.build(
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
    _report_run(solved, format)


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
    senses: Annotated[
        Path | None,
        typer.Option(
            help="A spreadsheet of your own senses, to add or update. Its columns are words, pos, "
            "definition, and optionally examples and relation types such as hypernym."
        ),
    ] = None,
    encoding: options.Encoding = None,
    format: options.ReportFormat = "text",
) -> None:
    """Load a wordnet, your own senses or another language's words."""
    for file in (words, senses):
        if file and not file.is_file():
            raise InputError(f"there is no file {file}")
    result: dict[str, Any] = {}

    def report(facts: dict[str, Any], sentence: str) -> None:
        result.update(facts)
        if format == "text":
            print(printable(sentence))

    if wordnet or replace or not (words or senses):
        loaded = tempocut.load(wordnet, replace=replace, server=server)
        verb = "is already loaded" if loaded.already_there else "is loaded"
        report(asdict(loaded), f"{loaded.wordnet} {verb}: {loaded.synsets:,} synsets.")
    if words:
        foreign = tempocut.load_words(words, encoding=encoding, server=server)
        report({"foreign_senses": foreign}, f"{foreign:,} senses of {words.name} are loaded.")
    if senses:
        names = asdict(tempocut.load_senses(senses, encoding=encoding, server=server))
        for what, listed in names.items():
            shown = f": {first_few(listed, _NAMES_SHOWN)}" if listed else ""
            report({what: listed}, f"{len(listed):,} {what}{shown}.")
        report({}, "Run `tempocut solve` to label them. Add `--scheme NAME` for your own scheme.")
    if format == "json":
        print(json.dumps(result, default=str))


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
        typer.Option("--drop", help="Remove your scheme, after saving its seeds and corrections."),
    ] = False,
    format: options.ReportFormat = "text",
    encoding: options.Encoding = None,
    nltk_names: options.Numbering = None,
) -> None:
    """Label every synset in Neo4j, from the seeds and corrections."""
    if drop:
        if seeds or background or method or within or dry_run:
            raise typer.BadParameter("--drop takes only --scheme")
        left_over = tempocut.drop_scheme(scheme, server=server)
        as_json = json.dumps({"dropped": scheme, "left_over": str(left_over)})
        print(as_json if format == "json" else f"Dropped the scheme {scheme}.")
        return
    solved = tempocut.solve(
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
    _report_run(solved, format)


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
            help="By default, the file's name decides: .csv is csv, .xml is lmf, .dic is liwc, "
            "and any other is tsv.",
        ),
    ] = None,
    run: Annotated[
        int | None, typer.Option(metavar="N", help="Export this run instead of the last one.")
    ] = None,
    lang: Annotated[
        str | None,
        typer.Option(help="For the formats words and liwc: the only language, such as fra."),
    ] = None,
) -> None:
    """Write the labels in Neo4j to a file, by sense or by word."""
    tempocut.export(out, scheme=scheme, format=format, run=run, lang=lang, server=server)


def _report_run(solved: Solved, format: str) -> None:
    """Print what a solve or a build did."""
    if format == "json":
        print(json.dumps(asdict(solved), default=str))
        return
    print(", ".join(f"{count:,} {label}" for label, count in solved.counts.items()))
    tally = f"{counted(solved.written, 'synset')} written"
    if solved.previous_run:
        tally += f", {counted(len(solved.changes), 'label')} changed"
    if causes := Counter(change.cause for change in solved.changes):
        tally += f" ({', '.join(f'{n:,} {_CAUSE_NAMES[cause]}' for cause, n in causes.items())})"
    recipe = printable(f"{solved.method}; seeds: {solved.seeds}")
    is_own = solved.scheme != "temporal"
    if solved.run:
        print(f"Run {solved.run}{f' of {solved.scheme}' * is_own} ({recipe}): {tally}.")
    elif not solved.out:
        print(f"Dry run ({recipe}); a real one would have {tally}.")
    if shown := solved.changes[:_MOST_CHANGES_SHOWN]:
        rows = [(c.name, c.before or "", c.after, c.cause, c.definition) for c in shown]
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
