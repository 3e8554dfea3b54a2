"""`tempocut lookup`."""

import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tempocut.commands.graph_options import Numbering
from tempocut.commands.option_groups import Encoding
from tempocut.commands.printing import RowFormat, print_json, print_table
from tempocut.common.errors import InputError
from tempocut.common.labels import LABELS
from tempocut.common.progress import log
from tempocut.lexicon.sense import Sense
from tempocut.wordnet.name_messages import unknown_name
from tempocut.wordnet.spellings import as_sense_key, bare

if TYPE_CHECKING:
    from tempocut.api.lookup import LookedUp

app = typer.Typer()

_SHOWN = ["synset", "name", "temporal", *(f"p_{label}" for label in LABELS), "definition"]
_DIFFERENCES_SHOWN = 3


@app.command()
def lookup(
    query: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD|ID]",
            help="A word or phrase, or a synset's id, ILI, sense key or NLTK name.",
        ),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            help="Many of them: one a line, or a table's word column. - is standard input."
        ),
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Show the senses nearest in meaning to this text."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many senses --like shows.")] = 20,
    format: Annotated[RowFormat, typer.Option(case_sensitive=False)] = RowFormat.TABLE,
    pos: Annotated[
        str | None, typer.Option(help="Only this part of speech: n, v, a, r, or s for satellites.")
    ] = None,
    labels: Annotated[
        Path | None, typer.Option(help="An export to use in place of the shipped labels.")
    ] = None,
    words: Annotated[
        Path | None,
        typer.Option(help="Another language's words: an Open Multilingual Wordnet file."),
    ] = None,
    nltk_names: Numbering = None,
    encoding: Encoding = None,
) -> None:
    """Show a word's senses with their labels. Needs no server."""
    from tempocut.api.lookup import lookup, lookup_file

    if bool(query) + bool(file) + (like is not None) != 1:
        raise typer.BadParameter('give one of these: a word, --file, or --like "text in quotes"')
    options: dict[str, Any] = {"pos": pos, "labels": labels, "words": words}
    options |= {"nltk_names": nltk_names, "encoding": encoding}
    if like is not None:
        from tempocut.api.lookup_like import lookup_like

        found = lookup_like(like, limit=limit, pos=pos, labels=labels)
        records = ({"similarity": it.similarity, **_record(it.sense)} for it in found)
        _print(records, format, "similarity")
        senses = [it.sense for it in found]
    elif file:
        entries = lookup_file(file, **options)
        _print_entries(entries, format)
        senses = [sense for entry in entries for sense in entry.senses]
    else:
        text = " ".join(query or ())
        senses = lookup(text, **options)
        if senses or format is RowFormat.JSON:
            _print(map(_record, senses), format)
        if not senses:
            raise _not_found(text, pos, labels)
    _report_labels(senses, labels)


def _print_entries(entries: Sequence["LookedUp"], format: RowFormat) -> None:
    nothing = [dict.fromkeys(Sense._fields)]
    records = (
        {"query": query, **record}
        for query, senses in entries
        for record in (map(_record, senses) if senses else nothing)
    )
    _print(records, format, "query")
    if unknown := [query for query, senses in entries if not senses]:
        counts = f"{len(unknown):,} of {len(entries):,}"
        log.warning("No sense fits %s, such as %r", counts, unknown[0][:80])


def _record(sense: Sense) -> dict[str, Any]:
    record = sense._asdict()
    if math.isnan(sense.p_past):
        record |= {f"p_{label}": None for label in LABELS}
    return record


def _print(records: Iterator[dict[str, Any]], format: RowFormat, *first: str) -> None:
    if format is RowFormat.JSON:
        print_json(records)
    elif format is RowFormat.CSV:
        from tempocut.files.tables import write_delimited

        write_delimited(sys.stdout, [[*first, *Sense._fields]])
        write_delimited(sys.stdout, (list(map(_csv_cell, it.values())) for it in records))
    else:
        columns = [*first, *_SHOWN]
        rows = ([_table_cell(record[column]) for column in columns] for record in records)
        print_table([column.removeprefix("p_") for column in columns], rows)


def _csv_cell(value: object) -> object:
    return "|".join(value) if isinstance(value, tuple) else value


def _table_cell(value: object) -> object:
    return f"{value:.2f}" if isinstance(value, float) else value


def _not_found(text: str, pos: str | None, labels: Path | None) -> InputError:
    from tempocut.lexicon.cache import open_lexicon

    lexicon = open_lexicon(labels)
    if pos and lexicon.find(text):
        return InputError(f"no sense of {text[:80]!r} is in the part of speech {pos}")
    if as_sense_key(bare(text)):
        return InputError(f"{unknown_name(text[:80], lexicon.title)}; look its word up instead")
    return InputError(
        f"no sense of {lexicon.title} fits {text[:80]!r}; give one word or phrase, an id such as "
        "15155891-n, a sense key or a name such as tomorrow.n.01; for another language, add --words"
    )


def _report_labels(senses: Sequence[Sense], labels: Path | None) -> None:
    from tempocut.lexicon.cache import open_lexicon
    from tempocut.lexicon.local_record import read_local_labels

    lexicon, local = open_lexicon(labels), read_local_labels()
    sys.stdout.flush()
    log.info("Labels: %s", labels or f"those shipped with tempocut, for {lexicon.title}")
    if local and local.digest != lexicon.digest:
        there = ((sense, local.label(sense, lexicon.title)) for sense in senses)
        others = {it.name: label for it, label in there if label and label != it.temporal}
        shown = [f"{name} is {label}" for name, label in others.items()][:_DIFFERENCES_SHOWN]
        log.warning(
            "The local database's labels differ (run %s, %s)%s. To use them, run "
            "`tempocut export --out labels.tsv` and add `--labels labels.tsv`",
            local.run,
            local.wordnet,
            f": there, {', '.join(shown)}" if shown else "",
        )
