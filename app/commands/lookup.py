"""`tempocut lookup`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tempocut.commands.printing import print_json, print_table
from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS

app = typer.Typer()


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
        print_json(sense._asdict() for sense in senses)
    elif senses:
        rows = (
            [it.synset, it.name, it.temporal, *map("{:.2f}".format, it.scores), it.definition]
            for it in senses
        )
        print_table(["synset", "name", "temporal", *LABELS, "definition"], rows)
    if not senses:
        raise InputError(
            f"no sense fits {text[:80]!r}; give one word or phrase of the wordnet, an id such as "
            "15155891-n, a sense key or a name such as tomorrow.n.01"
        )
