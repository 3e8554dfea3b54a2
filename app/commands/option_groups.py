"""Options that several commands share, declared once."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Option

from tempocut.options import ENCODING_HELP

Command = Callable[..., None]

Encoding = Annotated[str | None, Option(metavar="NAME", help=ENCODING_HELP)]


def option_group(name: str, build: Callable[..., object]) -> Callable[[Command], Command]:
    """Return a decorator that puts the parameters of `build` in place of a command's `name`.

    The command gets what `build` makes of them.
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
