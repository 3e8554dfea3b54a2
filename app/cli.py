"""The `tempocut` command."""

import gc
import io
import logging
import os
import sys
from typing import Annotated

import typer

from tempocut.commands import building, curating, evaluate, exploring, lookup, server, texts, train
from tempocut.common.errors import BusyError, OptionError, TempocutError
from tempocut.common.progress import StandardErrorHandler, log

# EX_TEMPFAIL in sysexits.h, which tells a scheduler to try again.
_TRY_AGAIN_LATER = 75

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (building, server, exploring, curating, lookup, texts, train, evaluate):
    app.add_typer(module.app)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("tempocut"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Which way words and texts point in time."""


def main() -> None:
    """Run the command line, and report each error that a user can fix in one line."""
    # Redirected output would otherwise be in the local code page, which lacks most letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    # By default the collector rescans all that has been imported, again and again.
    gc.set_threshold(100_000)
    log.addHandler(StandardErrorHandler())
    log.setLevel(logging.INFO)
    try:
        app()
    except BrokenPipeError:
        # The reader has gone, as `head` does; without this Python complains as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (TempocutError, OSError) as error:
        message = error.with_flags() if isinstance(error, OptionError) else str(error)
        print("tempocut:", *message.split(), file=sys.stderr)
        sys.exit(_TRY_AGAIN_LATER if isinstance(error, BusyError) else 1)
    finally:
        # Collecting scikit-learn's and spaCy's objects would delay the exit by half a second.
        gc.freeze()
