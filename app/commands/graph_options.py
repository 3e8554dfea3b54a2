"""The options that the commands on the graph share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tempocut.commands.option_groups import option_group
from tempocut.cypher.address import Server, named_server
from tempocut.wordnet.spellings import NltkNames


class ResultFormat(StrEnum):
    """How to print what a job did."""

    TEXT = "text"
    JSON = "json"


Format = Annotated[ResultFormat, typer.Option(case_sensitive=False, help="json is for scripts.")]
Wordnet = Annotated[
    Path | None,
    typer.Option(help="A folder or zip of database files, or a WN-LMF file. By default, 3.0."),
]
# Text, not paths: ./shipped must stay the name of a file.
Seeds = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FILE|shipped",
        help="A table of synsets and labels, or shipped; repeat it for both. "
        "By default, the last run's.",
    ),
]
SchemeName = Annotated[
    str, typer.Option(metavar="NAME", help="The scheme to work on; `query schemes` lists them.")
]
Background = Annotated[
    str | None,
    typer.Option(
        metavar="LABEL", help="Your scheme's label for everything else. By default, none."
    ),
]
Method = Annotated[
    str | None,
    typer.Option(
        help="default, mc1, mc2, svm, rules, twnl, twnp or twnh. By default, the last run's."
    ),
]
Replace = Annotated[
    bool,
    typer.Option("--replace", help="Take another wordnet's place, keeping what users attached."),
]
Synset = Annotated[str, typer.Argument(help="An id, a sense key, an NLTK name or an ILI.")]
Numbering = Annotated[
    NltkNames | None,
    typer.Option(
        case_sensitive=False,
        help="How names such as early.s.03 are numbered: old is NLTK before 3.9.2.",
    ),
]


def _server(
    uri: Annotated[
        str | None,
        typer.Option(help="Your own server, in place of the local one. Or set NEO4J_URI."),
    ] = None,
    username: Annotated[str | None, typer.Option(help="Or set NEO4J_USERNAME.")] = None,
    password: Annotated[
        str | None,
        typer.Option(help="Better set NEO4J_PASSWORD, which the list of processes does not show."),
    ] = None,
    database: Annotated[str | None, typer.Option(help="Or set NEO4J_DATABASE.")] = None,
) -> Server | None:
    return named_server(uri, username, password, database)


with_server_options = option_group("server", _server)
