"""A user's list or table of words and synsets to look up."""

from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.files.pipes import shown
from tempocut.files.tables import Table, read_table
from tempocut.wordnet.numbering import SynsetMention
from tempocut.wordnet.unpacking import require_unpacked_size

# The columns that may hold the query, in the order that they are tried.
_QUERIES = {
    "word": ["word", "query", "words", "lemma", "term", "token"],
    "key": ["sense_key", "sense_keys"],
    "ili": ["ili"],
    "synset": ["synset", "synset_id"],
    "name": ["name", "synset_name", "nltk_name"],
    "id": ["id", "offset"],
}
_OTHER = {"pos": ["pos", "part_of_speech"], "definition": ["definition", "gloss"]}


class QueryRow(NamedTuple):
    """One row. The first of the mention's names is the query."""

    mention: SynsetMention
    pos: str


def read_queries(path: Path, encoding: str | None = None) -> list[QueryRow]:
    """Read a query from each line, or from a table's column for them, or else from its first."""
    if path.is_file():
        require_unpacked_size(path)
    table = _open(path, encoding)
    columns = [column for column in _QUERIES if column in table.positions]
    if "word" in columns and "id" in columns:
        columns.remove("id")
    queries, unit = [], f"{shown(path)}, {table.unit}"
    for row in table:
        if row.problem:
            raise InputError(f"{table.where(row)}: {row.problem}")
        cells = [row.text(it).partition("|")[0] if it == "key" else row.text(it) for it in columns]
        if names := list(filter(None, cells)):
            mention = SynsetMention(f"{unit} {row.number}", names, row.text("definition"))
            queries.append(QueryRow(mention, row.text("pos")))
    if not queries:
        raise InputError(f"{shown(path)} has nothing to look up; put a word on each line")
    return queries


def _open(path: Path, encoding: str | None) -> Table:
    any_query = {"any": [name for names in _QUERIES.values() for name in names]}
    table = read_table(
        path, any_query, _QUERIES | _OTHER, without_header=["word"], encoding=encoding
    )
    # A list with no header may contain the word "word" or "name", which looks like a header. If a
    # line above it is a single word and as wide as the table, it is not a title, so read every line
    # as a query.
    start = next((row.number for row in table), 0)
    with suppress(InputError):
        plain = read_table(path, {}, without_header=["word", "more"], encoding=encoding)
        for row in list(takewhile(lambda row: row.number < start, plain))[:-1]:
            is_as_wide = any(row.cells[1:]) == (len(table.columns) > 1)
            if is_as_wide and row.text("word").isalpha():
                return plain
    return table
