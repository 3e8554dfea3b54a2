"""The options that the commands on the graph share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from tempocut.cypher.server import named_server

Wordnet = Annotated[
    Path | None,
    typer.Option(help="A folder or zip of database files, or a WN-LMF file. By default, 3.0."),
]
Seeds = Annotated[
    Path | None, typer.Option(help="A table of synsets and labels, in place of the shipped seeds.")
]
Method = Annotated[
    str | None, typer.Option(help="default, mc1, mc2, svm, rules, twnl, twnp or twnh.")
]
Replace = Annotated[
    bool,
    typer.Option("--replace", help="Take another wordnet's place, keeping what users attached."),
]
Synset = Annotated[str, typer.Argument(help="An id, a sense key, an NLTK name or an ILI.")]

_LOGIN = {
    "uri": "Your own server, in place of the local one. Or set NEO4J_URI.",
    "username": "Or set NEO4J_USERNAME.",
    "password": "Better set NEO4J_PASSWORD, which the list of processes does not show.",
    "database": "Or set NEO4J_DATABASE.",
}


def with_server_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options that name a server, in place of its `server` parameter."""

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> None:
        server = named_server(*(arguments.pop(name) for name in _LOGIN))
        command(server=server, **arguments)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "server"]
    login = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[str | None, typer.Option(help=text)],
        )
        for name, text in _LOGIN.items()
    ]
    vars(wrapper)["__signature__"] = inspect.Signature([*own, *login])
    wrapper.__annotations__ = {p.name: p.annotation for p in [*own, *login]}
    return wrapper
