"""One row a synset, as TSV or CSV."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TextIO

from tempocut.common.errors import InputError
from tempocut.files.tables import cell_text, read_table
from tempocut.lexicon.exports.columns import text_cells, unguarded, write_columns
from tempocut.lexicon.exports.label_fields import LabelFields, parse_label_fields
from tempocut.lexicon.labelling import Labelling
from tempocut.lexicon.sense import Sense
from tempocut.lexicon.sense_columns import sense_columns
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import PARTS_OF_SPEECH

# The count of a row that states none.
NO_COUNT = -1

_ITEM = re.compile(r"(?:[^|\\]|\\.)+", re.DOTALL)
# Data frames and workbooks turn whole numbers into floats.
_COUNT = re.compile(r"(\d{0,9})(?:[.,]0+)?")
_COLUMNS = Sense._fields[: Sense._fields.index("frames")]
_OPTIONAL = ("seed", "manual_label", "lexfile", "count", "ili")


def write_synset_table(out: TextIO, wordnet: Wordnet, labelling: Labelling, separator: str) -> None:
    """Write a header and one row a synset."""
    cells = partial(text_cells, separator=separator)
    columns = sense_columns(wordnet, labelling, separator, cells, _joined)
    write_columns(out, _COLUMNS, columns, separator)


def read_synset_table(path: Path) -> Iterator[Sense]:
    """Read an export back, even one that a spreadsheet has filtered and saved another way."""
    required = {field: [field] for field in _COLUMNS if field not in _OPTIONAL}
    table = read_table(path, required, {field: [field] for field in _OPTIONAL})
    seen: dict[str, LabelFields] = {}
    for row in table:
        cells = {field: cell_text(row.cells[at]).strip() for field, at in row.positions.items()}
        try:
            if row.problem:
                raise ValueError(row.problem)
            synset, pos = unguarded(cells["synset"]), cells["pos"].lower()
            if not synset or pos not in tuple(PARTS_OF_SPEECH):
                raise ValueError("it needs a synset, and a pos of n, v, a or r")
            labelled, count = parse_label_fields(cells), _count(cells.get("count", ""))
            if synset in seen:
                if seen[synset] != labelled:
                    raise ValueError(f"{synset} is there twice, with different labels or scores")
                continue
        except ValueError as error:
            raise InputError(f"{table.where(row)}: {error}; mend it or export again") from error
        seen[synset] = labelled
        yield Sense(
            synset,
            unguarded(cells["name"]),
            pos,
            labelled.temporal,
            *labelled.scores,
            labelled.seed,
            _split(unguarded(cells["lemmas"])),
            unguarded(cells["definition"]),
            _split(unguarded(cells["sense_keys"]).lower()),
            labelled.manual_label,
            unguarded(cells.get("lexfile", "")) or None,
            count,
            unguarded(cells.get("ili", "")) or None,
        )


def _count(cell: str) -> int:
    if not (found := _COUNT.fullmatch(cell)):
        raise ValueError(f"count is {cell[:20]!r}, not a whole number")
    return int(found[1] or NO_COUNT)


def _joined(lists: Sequence[Sequence[str]]) -> list[str]:
    cells = list(map("|".join, lists))
    text = "".join(cells)
    separators = sum(map(len, lists)) - sum(map(bool, lists))
    if "\\" not in text and text.count("|") == separators:
        return cells
    return ["|".join(re.sub(r"[|\\]", r"\\\g<0>", item) for item in items) for items in lists]


def _split(cell: str) -> tuple[str, ...]:
    if "\\" not in cell:
        return tuple(filter(None, cell.split("|")))
    return tuple(re.sub(r"\\([|\\])", r"\1", item) for item in _ITEM.findall(cell))
