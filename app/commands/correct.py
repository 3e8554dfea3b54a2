"""`tempocut correct`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tempocut.commands.graph_options import Numbering, SchemeName, with_server_options
from tempocut.commands.option_groups import Encoding
from tempocut.commands.printing import printable
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, label_name
from tempocut.cypher.address import Server

app = typer.Typer()


@app.command()
@with_server_options
def correct(
    server: Server | None,
    synset: Annotated[
        str | None, typer.Argument(help="An id, a sense key, an NLTK name or an ILI.")
    ] = None,
    label: Annotated[str | None, typer.Argument(help="One of the scheme's labels.")] = None,
    by: Annotated[str | None, typer.Option(help="By default, your login name.")] = None,
    note: Annotated[str | None, typer.Option(help="The reason.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Leave it with no correction.")] = False,
    undo: Annotated[
        bool, typer.Option("--undo", help="Go back to the correction before the last.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option(help="A table of synsets and labels, such as a review sheet."),
    ] = None,
    overrule: Annotated[
        bool,
        typer.Option("--overrule", help="Let the file replace newer or others' corrections."),
    ] = False,
    scheme: SchemeName = TEMPORAL.name,
    encoding: Encoding = None,
    nltk_names: Numbering = None,
) -> None:
    """Fix a synset's label, or those in a file, for the next solve to hold to."""
    from tempocut.api import correct as corrections

    is_temporal = label_name(scheme) == TEMPORAL.name
    solve = "`tempocut solve`" if is_temporal else f"`tempocut solve --scheme {label_name(scheme)}`"
    common: dict[str, Any] = {"scheme": scheme, "nltk_names": nltk_names, "server": server}
    if file:
        if synset or clear or undo:
            raise InputError(
                "--file names its own synsets; leave out the synset, --clear and --undo"
            )
        done = corrections.correct_file(
            file, by=by, note=note, overrule=overrule, encoding=encoding, **common
        )
        counts = f"{done.corrected:,} corrected, {done.unchanged:,} already so"
        for row in done.skipped:
            log.warning("Skipped as stale, %s", printable(row))
        stale = f", {done.stale:,} stale (--overrule applies those)" if done.stale else ""
        next_step = f" {solve} applies the corrections." if done.corrected else ""
        print(f"{counts}, {done.blank:,} with no label{stale}.{next_step}")
        return
    if synset is None or (label is not None) + clear + undo != 1:
        raise InputError("give a synset with either a label, --clear or --undo; or give --file")
    if undo:
        entry = corrections.undo(synset, by=by, **common)
        name, now = entry.name, entry.label
    else:
        now = None if label is None else label_name(label)
        name = corrections.correct(synset, now, by=by, note=note, **common)
    state = f"is corrected to {now}" if now else "has no correction now"
    print(printable(f"{name} {state}. {solve} applies it."))
