"""The options that several commands share, each declared once."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from tempocut.commands.printing import RowFormat
from tempocut.cypher.address import Server, named_server
from tempocut.options import ENCODING_HELP
from tempocut.wordnet.spellings import NltkNames

Command = Callable[..., None]

Encoding = Annotated[str | None, typer.Option(metavar="NAME", help=ENCODING_HELP)]


def option_group(name: str, build: Callable[..., object]) -> Callable[[Command], Command]:
    """Return a decorator that replaces a command's parameter `name` with those of `build`.

    The command then receives the result of `build` as `name`.
    """
    shared = inspect.signature(build).parameters

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapper(**arguments: Any) -> None:
            built = build(**{option: arguments.pop(option) for option in shared})
            command(**{name: built}, **arguments)

        own = [p for p in inspect.signature(command).parameters.values() if p.name != name]
        every = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared.values())]
        vars(wrapper)["__signature__"] = inspect.Signature(every)
        wrapper.__annotations__ = {p.name: p.annotation for p in every}
        return wrapper

    return decorate


ReportFormat = Annotated[
    Literal["text", "json"], typer.Option(case_sensitive=False, help="Use json in scripts.")
]
RowsFormat = Annotated[RowFormat, typer.Option(case_sensitive=False, help="How to print the rows.")]
Wordnet = Annotated[
    Path | None,
    typer.Option(
        help="A folder or zip of WordNet's database files, or a WN-LMF file. "
        "By default, Princeton's WordNet 3.0."
    ),
]
# These are strings, because a Path would turn the file ./shipped into the word shipped.
Seeds = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FILE|shipped",
        help="A table of synsets and labels, or `shipped` for the built-in seeds. "
        "Repeat it to combine them. By default, the last run's seeds.",
    ),
]
SchemeName = Annotated[
    str, typer.Option(metavar="NAME", help="The scheme to work on; `query schemes` lists them.")
]
Background = Annotated[
    str | None,
    typer.Option(
        metavar="LABEL", help="Your scheme's label for everything else. By default, `none`."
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
    typer.Option("--replace", help="Replace the loaded wordnet. Your data moves to the new one."),
]
Numbering = Annotated[
    NltkNames | None,
    typer.Option(
        case_sensitive=False,
        help="How to number names such as early.s.03. Use old for NLTK before 3.9.2.",
    ),
]


def _server(
    uri: Annotated[
        str | None,
        typer.Option(help="Your own server, in place of the local one. Or set NEO4J_URI."),
    ] = None,
    username: Annotated[str | None, typer.Option(help="The user. Or set NEO4J_USERNAME.")] = None,
    password: Annotated[
        str | None,
        typer.Option(help="The password. NEO4J_PASSWORD is safer: other users can see options."),
    ] = None,
    database: Annotated[
        str | None, typer.Option(help="The database. Or set NEO4J_DATABASE.")
    ] = None,
) -> Server | None:
    return named_server(uri, username, password, database)


with_server_options = option_group("server", _server)
