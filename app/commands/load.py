"""`tempocut load`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from tempocut.commands import graph_options as options
from tempocut.commands.option_groups import Encoding
from tempocut.commands.printing import printable
from tempocut.common.errors import InputError
from tempocut.cypher.address import Server

app = typer.Typer()

_NAMES_SHOWN = 10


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
            "definition, and if you like examples and relation types such as hypernym."
        ),
    ] = None,
    encoding: Encoding = None,
    format: options.Format = options.ResultFormat.TEXT,
) -> None:
    """Load a wordnet, your own senses or another language's words into Neo4j."""
    from tempocut.api.load import load, load_senses, load_words

    for file in (words, senses):
        if file and not file.is_file():
            raise InputError(f"there is no file {file}")
    result: dict[str, Any] = {}

    def report(facts: dict[str, Any], sentence: str) -> None:
        result.update(facts)
        if format is options.ResultFormat.TEXT:
            print(printable(sentence))

    if wordnet or replace or not (words or senses):
        loaded = load(wordnet, replace=replace, server=server)
        verb = "is already loaded" if loaded.already_there else "is loaded"
        report(asdict(loaded), f"{loaded.wordnet} {verb}: {loaded.synsets:,} synsets.")
    if words:
        foreign = load_words(words, encoding=encoding, server=server)
        report({"foreign_senses": foreign}, f"{foreign:,} senses of {words.name} are loaded.")
    if senses:
        names = asdict(load_senses(senses, encoding=encoding, server=server))
        for what, listed in names.items():
            more = f" and {len(listed) - _NAMES_SHOWN:,} more" if listed[_NAMES_SHOWN:] else ""
            shown = f": {', '.join(listed[:_NAMES_SHOWN])}{more}" if listed else ""
            report({what: listed}, f"{len(listed):,} {what}{shown}.")
        report({}, "Run `tempocut solve` to label them, and `solve --scheme NAME` for your own.")
    if format is options.ResultFormat.JSON:
        print(json.dumps(result, default=str))
