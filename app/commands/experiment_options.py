"""What `evaluate sentences` and `evaluate relations` share."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from tempocut.commands.printing import print_table

Corpora = Annotated[
    list[Path], Argument(metavar="CORPUS...", help="Folders of TimeML that people annotated.")
]
Lexicons = Annotated[
    list[str] | None,
    Option(
        "--lexicon",
        metavar="METHOD",
        help="A method, or none. Repeatable.",
        show_default="none, twnl, twnp, twnh, mc2, default",
    ),
]
Format = Annotated[Literal["table", "json"], Option("--format")]


def print_figures(title: str, rows: Sequence[Mapping[str, object]]) -> None:
    """Print rows that have the same keys as a table under its title."""
    print(title)
    print_table([key.replace("_", " ") for key in rows[0]], (list(row.values()) for row in rows))
