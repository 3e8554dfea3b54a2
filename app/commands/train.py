"""`tempocut train`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

app = typer.Typer()


@app.command()
def train(
    folders: Annotated[
        list[Path], typer.Argument(metavar="FOLDER...", help="TimeML that people annotated.")
    ],
    out: Annotated[Path, typer.Option(help="A new folder for the models; --models takes it.")],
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
    hold_out_dev: Annotated[
        bool,
        typer.Option("--hold-out-dev", help="Leave out what `evaluate timeml --dev` scores."),
    ] = False,
    leave_out: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Leave a document out. Repeatable.")
    ] = None,
) -> None:
    """Train the annotator's models on TimeML."""
    from tempocut.api.text_models import train_models
    from tempocut.common.progress import log

    train_models(
        folders,
        out,
        silver=silver or (),
        pairs=pairs,
        closure=closure,
        search=search,
        event_learner=event_learner,
        hold_out_dev=hold_out_dev,
        leave_out=leave_out or (),
    )
    log.info("Wrote the models. Use them with --models %s", out)
