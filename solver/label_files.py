"""Users' tables of labelled synsets: seed files, gold files and files of corrections."""

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL, UNCLEAR, Scheme, label_name
from tempocut.files.tables import Table, TableRow, cell_text, read_table
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.wordnet.model import Rows, Wordnet
from tempocut.wordnet.numbering import SynsetMention, unknown_name
from tempocut.wordnet.spellings import NltkNames
from tempocut.wordnet.synset_names import SynsetNames

# The columns that may name a synset. Those most stable across WordNet editions come first.
_NAME_COLUMNS = {
    "key": ["sense_key", "key"],
    "ili": ["ili"],
    "synset": ["synset", "synset_id", "sense", "sense_id"],
    "name": ["name", "synset_name", "nltk_name"],
    "id": ["id", "offset"],
}
_LASTING = ("key", "ili")
_OTHER_COLUMNS = {
    "definition": ["definition", "gloss"],
    # Only a review sheet has it.
    "rival": ["rival"],
}
_RATER = re.compile(
    r"\s*(rater|pass|annotator|judge|coder|worker)[\s_-]*(\d+|[a-z]|[\s_-].*)$", re.I
)
# A row number such as #1 and a spreadsheet's error such as #N/A are not comments.
_COMMENT = re.compile(r"#(?!\d+$|N/A$|[A-Z/0]+[!?]$)")
_PROBLEMS_SHOWN, _LINES_SHOWN = 20, 500


@dataclass(frozen=True, eq=False)
class LabelFile:
    """One entry for each synset of a file.

    `labels` is `NO_LABEL` where the file is unclear. `weights` says how many synsets each stands
    for: 1 if the file has no such column, 0 if its cell is empty. `ratings` has a column for each
    rater.
    """

    rows: Rows
    labels: Labels
    weights: NDArray[np.float64]
    ratings: Labels

    def spread(self, size: int) -> Labels:
        """Return the label of every synset of a wordnet of that size."""
        labels = np.full(size, NO_LABEL, np.int8)
        labels[self.rows] = self.labels
        return labels


class _Entry(NamedTuple):
    line: int
    label: int
    weight: float
    ratings: list[int]


class SynsetsOfRows:
    """Finds the synset that each of a table's rows names.

    If the wordnet is only part of a larger one, `lasting` lists which of `key` and `ili` that has.
    """

    def __init__(
        self,
        wordnet: Wordnet,
        table: Table,
        rows: Sequence[TableRow],
        nltk_names: NltkNames | None,
        lasting: Collection[str] | None = None,
    ) -> None:
        self._title, self._names = wordnet.title, SynsetNames(wordnet)
        present = {"key": any(wordnet.senses.key), "ili": any(wordnet.synsets.ili)}
        self._lasting = [kind for kind in present if present[kind]] if lasting is None else lasting
        mentions = [SynsetMention(table.where(r), names_in(r), r.text("definition")) for r in rows]
        numberings = self._names.numberings(mentions, nltk_names)
        self._numbering = {row.number: n for row, n in zip(rows, numberings, strict=True)}

    def find(self, row: TableRow) -> int:
        """Return the synset's row in the wordnet, or raise InputError with the reason."""
        if row.problem:
            raise InputError(row.problem)
        if not (given := deciding_names(row, self._lasting)):
            raise InputError("it names no synset")
        for name in given:
            found = self._names.rows(name, self._numbering[row.number])
            if len(found) > 1:
                raise InputError(f"{name!r} is ambiguous, as it fits {len(found)} synsets")
            if found:
                return found[0]
        raise InputError(unknown_name(given[0], self._title))


def names_in(row: TableRow, columns: Collection[str] = tuple(_NAME_COLUMNS)) -> list[str]:
    """Return the names that a row gives its synset, the most stable across editions first."""
    return [text for column in columns if column in row.positions and (text := row.text(column))]


def deciding_names(row: TableRow, lasting: Collection[str]) -> list[str]:
    """Return the names to find a row's synset by.

    An offset or NLTK name may belong to another edition, so it is ignored if the row has a sense
    key or ILI.
    """
    return names_in(row, _LASTING if any(map(row.text, lasting)) else _NAME_COLUMNS)


def label_columns(scheme: str) -> list[str]:
    """Return the names that the column of a scheme's labels may have, the likeliest first."""
    return ["label", scheme, "class", "category", "orientation", "gold"]


def open_label_table(
    path: Path,
    more_columns: Mapping[str, Sequence[str]],
    encoding: str | None,
    scheme: str = TEMPORAL.name,
) -> tuple[Table, list[TableRow]]:
    """Open a table of synsets and labels, and return it with its rows, less any comments.

    The column of labels may have the name of the `scheme`.
    """
    any_name = ["synset", *(name for names in _NAME_COLUMNS.values() for name in names)]
    any_name += more_columns.get("word", ())
    columns = {**_NAME_COLUMNS, **_OTHER_COLUMNS, "label": label_columns(scheme), **more_columns}
    table = read_table(
        path, {"any": any_name}, columns, without_header=["synset", "label"], encoding=encoding
    )
    if "word" in more_columns and len(table.columns) == 2 and "label" not in table.positions:
        # In a list of seeds, the other column is the label whatever it is called.
        for other in {0, 1} - set(table.positions.values()):
            table = replace(table, positions={**table.positions, "label": other})
    at = table.positions.get("label")
    if "rival" in table.positions and at is not None and table.columns[at].lower() == scheme:
        raise InputError(
            f"{path} is a review sheet with no column 'label'; add one for your own labels"
        )
    return table, [row for row in table if not _COMMENT.match(cell_text(row.cells[0]).strip())]


def label_number(text: str, scheme: Scheme = TEMPORAL) -> int:
    """Return the label in a cell, or `NO_LABEL` if it is empty or `unclear`."""
    word = text.strip().removesuffix(".")
    return NO_LABEL if label_name(word) in ("", UNCLEAR) else scheme.number(word)


def label_texts(table: Table, rows: Sequence[TableRow]) -> Iterator[tuple[str, str]]:
    """Yield the place and text of each row's label, or else of its raters' labels."""
    raters = _rater_columns(table)
    for row in rows:
        for text in [row.text("label"), *(cell_text(row.cells[at]) for at in raters)]:
            yield table.where(row), text.strip().removesuffix(".")


def list_problems(table: Table, problems: Sequence[tuple[int, str]]) -> str:
    """Describe a table's first problems, and list only the line numbers of the rest."""
    shown = [f"{table.unit} {line}: {problem}" for line, problem in problems[:_PROBLEMS_SHOWN]]
    if more := [str(line) for line, _ in problems[_PROBLEMS_SHOWN:]]:
        lines = ", ".join(more[:_LINES_SHOWN]) + (", ..." if more[_LINES_SHOWN:] else "")
        shown.append(f"and {len(more):,} more, on {table.unit}s {lines}")
    return f"{table.path}, {'; '.join(shown)}"


def read_label_file(
    wordnet: Wordnet,
    path: Path,
    scheme: Scheme = TEMPORAL,
    *,
    encoding: str | None = None,
    **options: Any,
) -> LabelFile:
    """Read a table of synsets. The `options` are those of `read_label_rows`."""
    table, lines = open_label_table(path, {"weight": ["weight"]}, encoding, scheme.name)
    return read_label_rows(wordnet, table, lines, scheme, **options)


def read_label_rows(
    wordnet: Wordnet,
    table: Table,
    lines: Sequence[TableRow],
    scheme: Scheme,
    *,
    weighted: bool = False,
    lenient: bool = False,
    nltk_names: NltkNames | None = None,
) -> LabelFile:
    """Read a table's rows, or refuse it naming each unknown, ambiguous or conflicting one.

    A synset with no label takes that of a majority of its raters. Weights are read only if
    `weighted`. If `lenient`, bad rows are counted and left out, which suits a shipped file that the
    user cannot fix.
    """
    path, raters = table.path, _rater_columns(table)
    synsets = SynsetsOfRows(wordnet, table, lines, nltk_names)
    entries: dict[int, _Entry] = {}
    problems, blank = [], 0
    decimal_point = weighted and any("." in row.text("weight") for row in lines)
    for row in lines:
        try:
            synset = synsets.find(row)
            ratings = [label_number(cell_text(row.cells[index]), scheme) for index in raters]
            label = (
                label_number(row.text("label"), scheme) if row.text("label") else _majority(ratings)
            )
            weight = _weight(row, decimal_point) if weighted else 1.0
            earlier = entries.get(synset)
            if earlier is None or earlier.label == NO_LABEL:
                entries[synset] = _Entry(row.number, label, weight, ratings)
            elif label not in (NO_LABEL, earlier.label):
                raise InputError(
                    f"{wordnet.synsets.name[synset]} is {scheme.labels[label]} here "
                    f"but {scheme.labels[earlier.label]} on {table.unit} {earlier.line}"
                )
            blank += not (row.text("label") or raters)
        except InputError as error:
            problems.append((row.number, str(error)))
    if problems and lenient:
        log.info("%s rows of %s do not fit this wordnet", f"{len(problems):,}", path.name)
    elif problems:
        raise InputError(f"{list_problems(table, problems)}; fix or remove each such {table.unit}")
    if blank:
        log.warning("%s: left out %s with no label", path, f"{blank:,} row{'s' * (blank > 1)}")
    rows = sorted(entries)
    found = [entries[row] for row in rows]
    return LabelFile(
        np.array(rows, np.int32),
        np.array([entry.label for entry in found], np.int8),
        np.array([entry.weight for entry in found], np.float64),
        np.array([entry.ratings for entry in found], np.int8).reshape(len(rows), len(raters)),
    )


def _rater_columns(table: Table) -> list[int]:
    raters = [index for index, name in enumerate(table.columns) if _RATER.match(name)]
    if "label" not in table.positions and not raters:
        raise InputError(f"{table.path} has no column 'label'; name the columns in a header row")
    return raters


def _majority(ratings: list[int]) -> int:
    given = [label for label in ratings if label != NO_LABEL]
    return next((label for label in given if 2 * given.count(label) > len(given)), NO_LABEL)


def _weight(row: TableRow, decimal_point: bool) -> float:
    """A comma is the decimal mark, unless some weight of the file has a point."""
    if "weight" not in row.positions:
        return 1.0
    text = row.text("weight")
    try:
        weight = float((text if decimal_point else text.replace(",", ".")) or 0)
    except ValueError:
        weight = math.nan
    if not 0 <= weight < math.inf:
        raise InputError(f"the weight {text!r} is not a number of 0 or more, such as 1234.5")
    return weight
