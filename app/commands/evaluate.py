"""`tempocut evaluate`: the papers' experiments."""

from dataclasses import asdict, astuple
from json import dumps
from pathlib import Path
from typing import Annotated, Literal

import typer

from tempocut.commands.options import Encoding, Numbering, Wordnet
from tempocut.commands.printing import print_figures, print_json, print_table
from tempocut.common.paths import output_path
from tempocut.common.progress import log

app = typer.Typer(
    name="evaluate",
    help="Score tempocut on labelled data, or rerun published experiments.",
    no_args_is_help=True,
)


Corpora = Annotated[
    list[Path], typer.Argument(metavar="CORPUS...", help="Folders of TimeML that people annotated.")
]
Lexicons = Annotated[
    list[str] | None,
    typer.Option(
        "--lexicon",
        metavar="METHOD",
        help="Use this method's labels as the lexicon, or none. Repeatable.",
        show_default="none, twnl, twnp, twnh, mc2, default",
    ),
]
Format = Annotated[
    Literal["table", "json"],
    typer.Option("--format", case_sensitive=False, help="Use json in scripts."),
]
Models = Annotated[Path | None, typer.Option(help="A folder that `train` wrote.")]


_GOLD = "A table of synsets and their right labels, or the name of a shipped one, such as dev."
_EXPERIMENTS = "classifiers, relations, agreement, senses, edges, curve or counts."


@app.command()
def senses(
    gold: Annotated[str, typer.Argument(help=_GOLD)] = "dev",
    wordnet: Wordnet = None,
    seeds: Annotated[
        Path | None,
        typer.Option(help="A table of synsets and labels. By default, the shipped train part."),
    ] = None,
    method: Annotated[
        list[str] | None, typer.Option(help="Run only this method. May be repeated.")
    ] = None,
    labels: Annotated[
        list[Path] | None,
        typer.Option(help="Score this file of labels, ours or TempoWordNet's. May be repeated."),
    ] = None,
    experiment: Annotated[
        list[str] | None, typer.Option(help=f"Run only this one: {_EXPERIMENTS} May be repeated.")
    ] = None,
    json: Annotated[Path | None, typer.Option(help="Also write the tables to this file.")] = None,
    plots: Annotated[Path | None, typer.Option(help="Draw plots into this folder.")] = None,
    encoding: Encoding = None,
    nltk_names: Numbering = None,
) -> None:
    """Rerun the experiments on word senses. No gold synset is used as a seed."""
    from tempocut.experiments.senses.reports import write_json, write_plots
    from tempocut.experiments.senses.run import evaluate_senses

    if plots:
        plots.mkdir(parents=True, exist_ok=True)
    json_path = json and output_path(json, gold, wordnet, seeds, *labels or [])
    results = []
    for result in evaluate_senses(
        gold,
        wordnet=wordnet,
        seeds=seeds,
        methods=method or [],
        labellings=labels or [],
        experiments=experiment or [],
        encoding=encoding,
        nltk_names=nltk_names,
    ):
        results.append(result)
        print(result.title)
        print_table(result.columns, ([_rounded(c, result.digits) for c in r] for r in result.rows))
        print(flush=True)
    if json_path:
        write_json(results, json_path)
    if plots:
        drawn = ", ".join(map(str, write_plots(results, plots)))
        log.info("Plots: %s", drawn or "none; only the experiments senses and curve draw any")


def _rounded(cell: object, digits: int) -> object:
    if isinstance(cell, tuple):
        value, low, high = (f"{number:.{digits}f}" for number in cell)
        return f"{value} [{low}, {high}]"
    return f"{cell:.{digits}f}" if isinstance(cell, float) else cell


@app.command()
def timeml(
    folders: Annotated[list[Path], typer.Argument(metavar="GOLD...", help="Folders of TimeML.")],
    models: Models = None,
    system: Annotated[
        Path | None,
        typer.Option(help="Score this folder's TimeML against the gold files of the same names."),
    ] = None,
    dev: Annotated[
        bool, typer.Option("--dev", help="Score only the held-out quarter of the documents.")
    ] = False,
    output: Format = "table",
) -> None:
    """Score times, events and links as TempEval-3 does."""
    from tempocut.api.text_models import evaluate_timeml

    measures = evaluate_timeml(folders, models=models, system=system, dev=dev)
    if output == "json":
        print(dumps([asdict(measure) for measure in measures], indent=2))
        return
    rows = (
        [row.measure, *(None if n is None else f"{n:.2f}" for n in astuple(row)[1:])]
        for row in measures
    )
    print_table(["measure", "precision", "recall", "F1", "accuracy"], rows)


@app.command()
def sentences(
    folders: Corpora,
    tweets: Annotated[
        Path | None, typer.Option(help="The folder of SynTime's training tweets, as TimeML.")
    ] = None,
    texts: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            help="A source of held-out sentences: TempEval-3's silver folder, ewt-sentences.tsv or "
            "nltk_data. Repeatable.",
        ),
    ] = None,
    models: Models = None,
    lexicons: Lexicons = None,
    output: Format = "table",
) -> None:
    """Score sentence orientation. Also score a published classifier with each lexicon."""
    from tempocut.experiments.texts.run import evaluate_sentences

    tables = evaluate_sentences(folders, tweets, lexicons or (), texts=texts or (), models=models)
    if output == "json":
        print(dumps(tables, indent=2))
        return
    print_figures("The orientation model on held-out text, with 95% intervals", tables["model"])
    if tables["events"]:
        print_figures("\nFuture events linked after their text's date", tables["events"])
    print_figures("\nThe paper's classifier: macro F1 and its gain over none", tables["paper"])


@app.command()
def relations(
    folders: Corpora,
    test: Annotated[
        Path | None,
        typer.Option(help="Score on this folder, instead of a held-out quarter of the corpora."),
    ] = None,
    lexicons: Lexicons = None,
    output: Format = "table",
) -> None:
    """Score a published link classifier. Compare lexicons and groups of features."""
    from tempocut.experiments.texts.run import evaluate_relations

    rows = evaluate_relations(folders, test, lexicons or ())
    if output == "json":
        print_json(rows)
    else:
        print_figures("F1, its gain over none with a 95% interval, and F1 without each group", rows)
