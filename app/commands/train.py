"""`tempocut train`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from tempocut.commands.options import Encoding
from tempocut.commands.printing import print_figures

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
            help="Adapt orientation to this table of `text`, `label` and perhaps `date`.",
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
        typer.Option(help="More links, one a line: document, instance, instance, relation."),
    ] = None,
    closure: Annotated[
        bool, typer.Option("--closure", help="Also learn the links that follow from those marked.")
    ] = False,
    search: Annotated[
        bool, typer.Option(help="Choose each learner and its cost by 2-fold cross-validation.")
    ] = True,
    event_learner: Annotated[
        Literal["logistic", "svm", "crf"] | None,
        typer.Option(case_sensitive=False, help="Find events with this, not the search's choice."),
    ] = None,
    encoder: Annotated[
        bool,
        typer.Option(help="Let events and links read the encoder, or use linear models alone."),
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
        typer.Option("--day-first/--month-first", help="How to read the table's 03/04/2021."),
    ] = None,
    sheet: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A workbook's sheet, if not the first that fits."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Train the annotator's models on TimeML, or adapt orientation to labelled sentences."""
    from tempocut.api.text_models import train_models
    from tempocut.common.progress import log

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
