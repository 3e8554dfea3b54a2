"""`tempocut lookup`."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

import tempocut
from tempocut.commands.options import Encoding, Numbering, RowsFormat, SchemeName
from tempocut.commands.printing import RowFormat, print_json, print_table
from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, Scheme, solve_command
from tempocut.lexicon.sense import Sense, sense_fields
from tempocut.wordnet.numbering import unknown_name
from tempocut.wordnet.spellings import OWN_PREFIX, as_sense_key, bare

app = typer.Typer()

_DETAILS = ["pronunciations", "frames", "roles"]
_ROWS_AT_ONCE = 1000


@app.command()
@collector_paused()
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
            help="Look up each line of this file, or a table's word column. - is standard input."
        ),
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Show the senses nearest in meaning to this text."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many senses --like shows.")] = 20,
    scheme: SchemeName = TEMPORAL.name,
    format: RowsFormat = RowFormat.TABLE,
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
    from tempocut.api.scheme_labels import labels_file
    from tempocut.lexicon.cache import open_lexicon

    if bool(query) + bool(file) + (like is not None) != 1:
        raise typer.BadParameter('give one of these: a word, --file, or --like "text in quotes"')
    source = labels or f"the last run of {scheme}"
    if export := labels_file(scheme, labels):
        labels = Path(export)
    chosen = open_lexicon(labels).scheme if labels else TEMPORAL
    options: dict[str, Any] = {"pos": pos, "labels": labels, "words": words}
    options |= {"nltk_names": nltk_names, "encoding": encoding}
    if like is not None:
        found = tempocut.lookup_like(like, limit=limit, pos=pos, labels=labels)
        senses = [it.sense for it in found]
        _print(senses, chosen, format, similarity=[it.similarity for it in found])
    elif file:
        entries = tempocut.lookup_file(file, **options)
        _print_entries(entries, chosen, format)
        senses = [sense for entry in entries for sense in entry.senses]
    else:
        text = " ".join(query or ())
        senses = tempocut.lookup(text, **options)
        if senses or format is RowFormat.JSON:
            _print(senses, chosen, format)
        if format is RowFormat.TABLE:
            _print_details(senses)
        if not senses:
            raise _not_found(text, pos, labels)
    sys.stdout.flush()
    if chosen == TEMPORAL:
        _report_labels(senses, labels)
    else:
        log.info("Labels: %s", source)


def _print_entries(
    entries: Sequence["tempocut.LookedUp"], scheme: Scheme, format: RowFormat
) -> None:
    nothing = [(None,) * len(sense_fields(scheme))]
    queries = [query for query, senses in entries for _ in senses or nothing]
    _print(
        [row for _, senses in entries for row in senses or nothing], scheme, format, query=queries
    )
    if unknown := [query for query, senses in entries if not senses]:
        counts = f"{len(unknown):,} of {len(entries):,}"
        log.warning("No sense fits %s, such as %r", counts, unknown[0][:80])


def _print(
    senses: Sequence[Sequence[Any]], scheme: Scheme, format: RowFormat, **first: Sequence[Any]
) -> None:
    """Print the senses after the `first` columns."""
    fields = sense_fields(scheme)
    shown = ["synset", "name", *fields[3 : fields.index("seed")], "definition"]
    names = [*first, *(shown if format is RowFormat.TABLE else fields)]

    def rows(convert: Callable[[Sequence[Any]], list[Any]]) -> Iterator[tuple[Any, ...]]:
        # Formatting by column is several times faster, if the columns fit the CPU's cache.
        for start in range(0, len(senses), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            columns = dict(zip(fields, zip(*senses[part], strict=True), strict=True))
            columns |= {name: tuple(column[part]) for name, column in first.items()}
            yield from zip(*(convert(columns[name]) for name in names), strict=True)

    if format is RowFormat.JSON:
        without_nan = rows(lambda column: [None if it != it else it for it in column])
        print_json(dict(zip(names, row, strict=True)) for row in without_nan)
    elif format is RowFormat.CSV:
        from tempocut.lexicon.exports.columns import text_cells

        cells = rows(lambda column: text_cells(_as_text(column, repr), ","))
        sys.stdout.writelines(",".join(row) + "\n" for row in chain([names], cells))
    else:
        header = [name.removeprefix("p_") for name in names]
        print_table(header, rows(lambda column: _as_text(column, "{:.2f}".format)))


def _as_text(column: Sequence[Any], format_float: Callable[[float], str]) -> list[str]:
    """Return a column as text, in which None and NaN are empty."""
    example = next((value for value in column if value is not None), "")
    if isinstance(example, str):
        return [value or "" for value in column]
    if isinstance(example, tuple):
        return ["|".join(value) if value else "" for value in column]
    convert: Callable[[Any], str] = format_float if isinstance(example, float) else json.dumps
    texts = {it: "" if it is None or it != it else convert(it) for it in set(column)}
    return list(map(texts.__getitem__, column))


def _print_details(senses: Sequence[Sense]) -> None:
    """Print below the table the fields that would make its rows too wide."""
    for field in _DETAILS:
        if rows := [(it.name, "; ".join(items)) for it in senses if (items := getattr(it, field))]:
            print()
            print_table(["name", field], rows)


def _not_found(text: str, pos: str | None, labels: Path | None) -> InputError:
    from tempocut.lexicon.cache import open_lexicon

    lexicon = open_lexicon(labels, own_senses=True)
    if pos and lexicon.find(text):
        return InputError(f"no sense of {text[:80]!r} is in the part of speech {pos}")
    if labels and any(map(_is_own, open_lexicon(own_senses=True).find(text))):
        return InputError(
            f"{text[:80]!r} is one of your own senses, and is newer than these labels; "
            f"run {solve_command(lexicon.scheme.name)}, and export again if you use an export"
        )
    if as_sense_key(bare(text)):
        return InputError(f"{unknown_name(text[:80], lexicon.title)}; look its word up instead")
    return InputError(
        f"no sense of {lexicon.title} fits {text[:80]!r}; give one word or phrase, an id such as "
        "15155891-n, a sense key or a name such as tomorrow.n.01; for another language, add --words"
    )


def _is_own(sense: Sense) -> bool:
    return sense.synset.startswith(OWN_PREFIX)


def _report_labels(senses: Sequence[Sense], labels: Path | None) -> None:
    from tempocut.lexicon.cache import open_lexicon
    from tempocut.lexicon.local_record import warn_if_local_labels_differ

    lexicon = open_lexicon(labels)
    log.info("Labels: %s", labels or f"those shipped with tempocut, for {lexicon.title}")
    if not labels and any(map(_is_own, senses)):
        log.info("Your own senses have the labels of the last `tempocut solve`, or none before it")
    warn_if_local_labels_differ(lexicon, senses, is_shipped=labels is None)
