"""The `tempocut` command."""

import importlib
import logging
import os
import pkgutil
import sys

import typer

from tempocut import commands
from tempocut.common.errors import TempocutError
from tempocut.common.progress import log

app = typer.Typer(
    help="Which way words and texts point in time.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
evaluate = typer.Typer(help="Rerun the papers' experiments.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")
for found in pkgutil.iter_modules(commands.__path__):
    module = importlib.import_module(f"{commands.__name__}.{found.name}")
    if hasattr(module, "app"):
        (evaluate if found.name.startswith("evaluate_") else app).add_typer(module.app)


class _Messages(logging.Handler):
    """Prints to whatever standard error is now, which a progress bar redirects while it shows."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


def main() -> None:
    """Run the command line, ending any fault that a user can mend in one line."""
    log.addHandler(_Messages())
    # The driver logs each retry; what it gives up on reaches the user as one of our errors.
    logging.getLogger("neo4j").addHandler(logging.NullHandler())
    log.setLevel(logging.INFO)
    try:
        app()
    except BrokenPipeError:
        # The reader has gone, as `head` does; without this Python complains as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (TempocutError, OSError) as error:
        sys.exit("tempocut: " + " ".join(str(error).split()))
