"""`tempocut lookup`."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS, Label
from tempocut.lexicon.sense import Sense

app = typer.Typer()

_COLOURS = {Label.PAST: "blue", Label.PRESENT: "green", Label.FUTURE: "red"}
_NARROWEST_DEFINITION = 40


class Format(StrEnum):
    """How to print the senses."""

    TABLE = "table"
    JSON = "json"


@app.command()
def lookup(
    query: Annotated[
        list[str],
        typer.Argument(
            metavar="WORD|ID",
            help="A word or phrase, or a synset's id, ILI, sense key or NLTK name.",
        ),
    ],
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.TABLE,
    pos: Annotated[str | None, typer.Option(help="Only this part of speech: n, v, a or r.")] = None,
    labels: Annotated[
        Path | None, typer.Option(help="An export to use in place of the shipped labels.")
    ] = None,
) -> None:
    """Show a word's senses with their labels. Needs no server."""
    from tempocut.api.lookup import lookup

    text = " ".join(query)
    senses = lookup(text, pos=pos, labels=labels)
    if format is Format.JSON:
        print(json.dumps([sense._asdict() for sense in senses], indent=2))
    elif senses:
        typer.echo("\n".join(_table(senses)))
    if not senses:
        raise InputError(
            f"no sense fits {text[:80]!r}; give one word or phrase of the wordnet, an id such as "
            "15155891-n, a sense key or a name such as tomorrow.n.01"
        )


def _table(senses: Sequence[Sense]) -> Iterator[str]:
    header = ["synset", "name", "temporal", *LABELS]
    rows = [
        [sense.synset, sense.name, sense.temporal, *(f"{score:.2f}" for score in sense.scores)]
        for sense in senses
    ]
    widths = [max(map(len, column)) + 2 for column in zip(header, *rows, strict=True)]
    yield typer.style("".join(map(str.ljust, header, widths)) + "definition", bold=True)
    for row, sense in zip(rows, senses, strict=True):
        cells = typer.style("".join(map(str.ljust, row, widths)), fg=_COLOURS.get(sense.temporal))
        yield cells + _fitted(sense.definition, sum(widths))


def _fitted(definition: str, indent: int) -> str:
    """Wrap a definition for a terminal: beside its row if there is room, else below it."""
    if not sys.stdout.isatty():
        return definition
    columns = shutil.get_terminal_size().columns
    if columns - indent >= _NARROWEST_DEFINITION:
        return ("\n" + " " * indent).join(textwrap.wrap(definition, columns - indent))
    return "\n" + textwrap.fill(definition, columns, initial_indent="  ", subsequent_indent="  ")
