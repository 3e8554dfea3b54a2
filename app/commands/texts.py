"""`tempocut annotate`, `orient` and `tag`, whose options are declared in `tempocut.options`."""

import os
from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer

import tempocut
from tempocut.commands.options import Command, option_group, with_server_options
from tempocut.common.worker_processes import ONE_THREAD
from tempocut.cypher.address import Server
from tempocut.options import AnnotateOptions, OrientOptions, TagOptions, TextOptions

app = typer.Typer()


def _with_text_options(declared: type[TextOptions]) -> Callable[[Command], Command]:
    """Return a decorator that gives a command `options`: the keywords of its public function.

    Results go to standard output, unless `--out` or `--to-neo4j` says where they go.
    """

    def keywords(**typed: Any) -> dict[str, Any]:
        os.environ.update({name: os.environ.get(name, one) for name, one in ONE_THREAD.items()})
        prints = typed["out"] is None and (typed["format"] or not typed.get("to_neo4j"))
        return typed | ({"out": "-"} if prints else {})

    parameters = [_parameter(field) for field in fields(declared) if field.metadata]
    vars(keywords)["__signature__"] = Signature(parameters)
    return option_group("options", keywords)


def _parameter(field: Field[Any]) -> Parameter:
    settings = dict(field.metadata)
    typed, flag = settings.pop("typed"), settings.pop("flag", f"--{field.name.replace('_', '-')}")
    if field.default is MISSING:
        default, annotation = Parameter.empty, Annotated[typed, typer.Argument(**settings)]
    else:
        default, annotation = field.default, Annotated[typed, typer.Option(flag, **settings)]
    return Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


@app.command()
@with_server_options
@_with_text_options(AnnotateOptions)
def annotate(server: Server | None, options: dict[str, Any]) -> None:
    """Find the times, events, links and orientation of texts."""
    tempocut.annotate_files(server=server, **options)


@app.command()
@_with_text_options(OrientOptions)
def orient(options: dict[str, Any]) -> None:
    """Say which way in time each text points."""
    tempocut.orient_files(**options)


@app.command()
@with_server_options
@_with_text_options(TagOptions)
def tag(server: Server | None, options: dict[str, Any]) -> None:
    """Give each word of texts its sense, and count a scheme's labels."""
    tempocut.tag_files(server=server, **options)
