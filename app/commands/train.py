"""`tempocut train`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from tempocut.commands.options import Encoding
from tempocut.commands.printing import print_figures
from tempocut.common.progress import log

app = typer.Typer()


@app.command()
def train(
    out: Annotated[Path, typer.Option(help="A new folder for the models; --models takes it.")],
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FOLDER]...", help="TimeML that people annotated."),
    ] = None,
    sentences: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Adapt orientation to this table of `text`, `label` and optionally `date`.",
        ),
    ] = None,
    silver: Annotated[
        list[Path] | None,
        typer.Option(
            help="A folder of TimeML that machines annotated; it weighs less. Repeatable."
        ),
    ] = None,
    pairs: Annotated[
        Path | None,
        typer.Option(help="A file of extra links, one a line, such as `wsj_0006 ei73 ei74 AFTER`."),
    ] = None,
    closure: Annotated[
        bool, typer.Option("--closure", help="Also learn the links that follow from those marked.")
    ] = False,
    search: Annotated[
        bool, typer.Option(help="Choose each learner and its cost by 2-fold cross-validation.")
    ] = True,
    event_learner: Annotated[
        Literal["logistic", "svm", "crf"] | None,
        typer.Option(
            case_sensitive=False, help="The learner for events. By default, --search picks."
        ),
    ] = None,
    encoder: Annotated[
        bool,
        typer.Option(help="Use the Transformer encoder's output as features for events and links."),
    ] = True,
    hold_out_dev: Annotated[
        bool,
        typer.Option("--hold-out-dev", help="Leave out what `evaluate timeml --dev` scores."),
    ] = False,
    leave_out: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Leave a document out. Repeatable.")
    ] = None,
    day_first: Annotated[
        bool | None,
        typer.Option("--day-first/--month-first", help="Whether 03/04/2021 has the day first."),
    ] = None,
    sheet: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The sheet to read, if not the first with those columns."
        ),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Train the text models on your own TimeML or labelled sentences."""
    from tempocut.api.text_models import train_models

    gains = train_models(
        folders or (),
        out,
        silver=silver or (),
        pairs=pairs,
        closure=closure,
        search=search,
        event_learner=event_learner,
        hold_out_dev=hold_out_dev,
        leave_out=leave_out or (),
        encoder=encoder,
        sentences=sentences,
        day_first=day_first,
        sheet=sheet,
        encoding=encoding,
    )
    if gains:
        print_figures("Scores in per cent, by 5-fold cross-validation", list(map(asdict, gains)))
    log.info("Wrote the models. Use them with --models %s", out)
