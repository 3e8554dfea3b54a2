"""A text command's parameters, made from the class that declares its options."""

import os
from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from inspect import Parameter, Signature
from typing import Annotated, Any

from typer import Argument, Option

from tempocut.commands.option_groups import Command, option_group
from tempocut.common.worker_processes import ONE_THREAD
from tempocut.options import TextOptions


def with_text_options(declared: type[TextOptions]) -> Callable[[Command], Command]:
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
        default, annotation = Parameter.empty, Annotated[typed, Argument(**settings)]
    else:
        default, annotation = field.default, Annotated[typed, Option(flag, **settings)]
    return Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
