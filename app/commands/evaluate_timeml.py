"""`tempocut evaluate timeml`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

app = typer.Typer()


@app.command()
def timeml(
    folders: Annotated[list[Path], typer.Argument(metavar="GOLD...", help="Folders of TimeML.")],
    models: Annotated[Path | None, typer.Option(help="A folder that `train` wrote.")] = None,
    system: Annotated[
        Path | None,
        typer.Option(help="Score this folder's TimeML against the gold files of the same names."),
    ] = None,
    dev: Annotated[
        bool, typer.Option("--dev", help="Score only the development quarter of the documents.")
    ] = False,
    output: Annotated[
        Literal["table", "json"], typer.Option("--format", case_sensitive=False)
    ] = "table",
) -> None:
    """Score times, events and links as TempEval-3 does."""
    from tempocut.api.text_models import evaluate_timeml

    measures = evaluate_timeml(folders, models=models, system=system, dev=dev)
    if output == "json":
        print(json.dumps([asdict(measure) for measure in measures], indent=2))
        return
    print(f"{'measure':<22}{'precision':>10}{'recall':>10}{'F1':>10}{'accuracy':>10}")
    for row in measures:
        figures = (row.precision, row.recall, row.f1, row.accuracy)
        print(f"{row.measure:<22}" + "".join(f"{n:>10.2f}" for n in figures if n is not None))
