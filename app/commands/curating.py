"""`tempocut review`, `explain` and `correct`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import tempocut
from tempocut.commands.options import (
    Encoding,
    Numbering,
    RowsFormat,
    SchemeName,
    with_server_options,
)
from tempocut.commands.printing import RowFormat, print_rows, print_table, printable
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.schemes import label_name, solve_command
from tempocut.cypher.address import Server

if TYPE_CHECKING:
    from tempocut.api.explain import Neighbour

app = typer.Typer()


_SYNSET = typer.Argument(help="An id, a sense key, an NLTK name or an ILI.")
# These columns are for a spreadsheet, and for `correct --file` to read back.
_SHEET_ONLY = ("words", "label", "note", "examples", "sense_key", "ili", "synset")


@app.command()
@with_server_options
def review(
    server: Server | None,
    scheme: SchemeName = "temporal",
    limit: Annotated[int, typer.Option(min=0, help="How many senses to list.")] = 25,
    sample: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Instead, draw N senses at random and hide their labels. Your answers then "
            "measure precision and recall.",
        ),
    ] = None,
    format: RowsFormat = RowFormat.TABLE,
) -> None:
    """List the senses whose labels most need checking.

    With --format csv, fill in the column `label` and give the file to `correct --file`.
    """
    rows = tempocut.review(scheme=scheme, limit=limit, sample=sample, server=server)
    header = list(rows[0]) if rows else ["name", "label", "definition"]
    if format is RowFormat.TABLE:
        header = [*(key for key in header if key not in (*_SHEET_ONLY, "definition")), "definition"]
    print_rows(header, ([row[key] for key in header] for row in rows), format)


@app.command()
@with_server_options
def explain(
    server: Server | None,
    synset: Annotated[str, _SYNSET],
    scheme: SchemeName = "temporal",
    nltk_names: Numbering = None,
) -> None:
    """Show why a sense has its label."""
    from tempocut.solver.explanation import side_name

    found = tempocut.explain(synset, scheme=scheme, nltk_names=nltk_names, server=server)
    node = found.synset
    print(printable(f"{node.get('name')} ({node['id']}): {node.get('definition', '')}"))
    scores = ", ".join(f"{label} {score:.2f}" for label, score in found.scores.items())
    # A score of 1 would only repeat the label.
    scores = f"; its scores are {scores}" if max(found.scores.values()) < 0.995 else ""
    print(printable(f"{found.label} in run {found.run} (method {found.method}){scores}"))
    print(printable(found.summary))
    for decision in found.decisions:
        taken, refused = (side_name(found.scheme, s) for s in (decision.taken, decision.refused))
        print(f"\n{printable(decision.summary)}")
        print(printable(f"Evidence for {taken} (+) or for {refused} (-):"))
        words = ", ".join(f"{word} {pull:+.2f}" for word, pull in decision.words)
        words = words and f" (among them {words})"
        print(printable(f"Its words and definition: {decision.own_pull:+.2f}{words}"))
        if decision.neighbours:
            print(f"Related senses: {decision.neighbours_pull:+.2f}")
            _print_neighbours(decision.neighbours, "evidence", "+.2f")
    if found.seeds:
        print("\nThe nearest senses whose labels were given, as seeds or corrections")
        _print_neighbours(found.seeds, "relations away", "")


def _print_neighbours(neighbours: Sequence["Neighbour"], measure: str, spec: str) -> None:
    rows = [
        (f"  {n.name}", n.label, format(n.measure, spec), "yes" if n.fixed else "", n.definition)
        for n in neighbours
    ]
    print_table(["  name", "label", measure, "given", "definition"], rows)


@app.command()
@with_server_options
def correct(
    server: Server | None,
    synset: Annotated[str | None, _SYNSET] = None,
    label: Annotated[str | None, typer.Argument(help="One of the scheme's labels.")] = None,
    by: Annotated[
        str | None, typer.Option(help="Who decides. By default, your login name.")
    ] = None,
    note: Annotated[str | None, typer.Option(help="The reason.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove its correction.")] = False,
    undo: Annotated[
        bool, typer.Option("--undo", help="Undo the last change to its correction.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option(help="A table of synsets and labels, such as a review sheet."),
    ] = None,
    overrule: Annotated[
        bool,
        typer.Option("--overrule", help="Apply rows that replace a newer or another's correction."),
    ] = False,
    scheme: SchemeName = "temporal",
    encoding: Encoding = None,
    nltk_names: Numbering = None,
) -> None:
    """Correct a synset's label, or many from a file. The next solve applies it."""
    solve = solve_command(label_name(scheme))
    common: dict[str, Any] = {"scheme": scheme, "nltk_names": nltk_names, "server": server}
    if file:
        if synset or clear or undo:
            raise InputError(
                "--file names its own synsets; leave out the synset, --clear and --undo"
            )
        done = tempocut.correct_file(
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
        entry = tempocut.undo(synset, by=by, **common)
        name, now = entry.name, entry.label
    else:
        now = None if label is None else label_name(label)
        name = tempocut.correct(synset, now, by=by, note=note, **common)
    state = f"is corrected to {now}" if now else "has no correction now"
    print(printable(f"{name} {state}. {solve} applies it."))
