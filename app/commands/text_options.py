"""The options that `annotate` and `orient` share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Inputs = Annotated[
    list[str],
    Argument(
        metavar="INPUT",
        help="A text or TimeML file, a folder, a table (CSV, TSV, JSON Lines, Parquet, Excel), "
        "or - for standard input.",
    ),
]
Date = Annotated[
    str | None,
    Option(metavar="DATE", help="When the texts were written, unless the input says."),
]
DayFirst = Annotated[
    bool | None,
    Option("--day-first/--month-first", help="How to read 03/04/2021, in dates and in texts."),
]
TextColumn = Annotated[
    str | None, Option(metavar="NAME", help="A table's column of texts, if not `text`.")
]
DateColumn = Annotated[
    str | None, Option(metavar="NAME", help="A table's column of dates, if not `date`.")
]
IdColumn = Annotated[
    str | None, Option(metavar="NAME", help="A table's column of ids, if not `id`.")
]
Sheet = Annotated[
    str | None, Option(metavar="NAME", help="A workbook's sheet, if not the first that fits.")
]
Lines = Annotated[bool, Option("--lines", help="Take each line of a text file as a text.")]
Out = Annotated[
    Path | None,
    Option(
        metavar="PATH",
        help="Write here, in the format that the name implies. An interrupted run resumes.",
    ),
]
Plot = Annotated[
    Path | None, Option(metavar="FILE", help="Draw orientation over time, as PNG, SVG or PDF.")
]
PlotBy = Annotated[
    str | None, Option(metavar="NAME", help="Draw it by this column, instead of over time.")
]
Models = Annotated[
    Path | None, Option(metavar="FOLDER", help="Use the models that `tempocut train` wrote.")
]
Jobs = Annotated[
    int, Option(min=0, metavar="N", help="Work in this many processes; 0 is one for each core.")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on the Dask cluster at this address.")
]
