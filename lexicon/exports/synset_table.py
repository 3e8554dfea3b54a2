"""One row a synset, as TSV or CSV."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

import numpy as np

from tempocut.common.errors import InputError
from tempocut.common.schemes import TEMPORAL, Scheme, label_name, make_scheme
from tempocut.files.tables import cell_text, read_table
from tempocut.lexicon.exports.columns import text_cells, unguarded, write_columns
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.sense import Sense, sense_fields
from tempocut.lexicon.sense_columns import sense_columns
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import PARTS_OF_SPEECH

Scores = tuple[float, ...]

_FLAGS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False, "": False}
# How far each score may be off, so that scores rounded to two places still count as summing to 1.
_TOLERANCE_PER_SCORE = 0.00525

# Marks a row that gives no count.
NO_COUNT = -1

_ITEM = re.compile(r"(?:[^|\\]|\\.)+", re.DOTALL)
# Data frames and workbooks turn whole numbers into floats.
_COUNT = re.compile(r"(\d{0,9})(?:[.,]0+)?")
_OPTIONAL = ("seed", "manual_label", "lexfile", "count", "ili")


class LabelFields(NamedTuple):
    """A synset's label, scores, seed flag and correction. A label is a number, or `NO_LABEL`."""

    label: int
    scores: Scores
    seed: bool
    manual_label: int


def parse_label_fields(fields: Mapping[str, str], scheme: Scheme = TEMPORAL) -> LabelFields:
    """Read fields that are named as the TSV's columns are, or raise a `ValueError`."""
    seed, manual = fields.get("seed", ""), fields.get("manual_label")
    if seed.lower() not in _FLAGS:
        raise ValueError(f"seed is {seed!r}, not true or false")
    scores = [fields.get(f"p_{label}", "") for label in scheme.labels]
    return LabelFields(
        scheme.number(unguarded(fields.get(scheme.name, ""))),
        parse_scores(scores) if any(scores) else (np.nan,) * len(scores),
        _FLAGS[seed.lower()],
        scheme.number(unguarded(manual)) if manual else NO_LABEL,
    )


def parse_scores(texts: Sequence[str]) -> Scores:
    """Read a synset's scores, with decimal points or commas, or raise a `ValueError`."""
    try:
        scores = tuple(float(text.replace(",", ".")) for text in texts)
        if min(scores) >= 0 and abs(sum(scores) - 1) <= _TOLERANCE_PER_SCORE * len(scores):
            return scores
    except ValueError:
        pass
    raise ValueError(f"{' '.join(texts)!r} are not scores that sum to 1")


def as_labelling(rows: Iterable[LabelFields], scheme: Scheme = TEMPORAL) -> Labelling:
    """Gather the rows into columns. Exports omit a seed's own label, so use the synset's."""
    numbers, scores, is_seed, manual = zip(*rows, strict=True)
    labels = np.array(numbers, np.int8)
    seeds = np.where(is_seed, labels, NO_LABEL).astype(np.int8)
    return Labelling(labels, np.array(scores), seeds, np.array(manual, np.int8), scheme=scheme)


class SynsetRow(NamedTuple):
    """A row as it is read back."""

    synset: str
    name: str
    pos: str
    labelled: LabelFields
    lemmas: tuple[str, ...]
    definition: str
    sense_keys: tuple[str, ...]
    lexfile: str | None
    uses: int
    ili: str | None


def write_synset_table(out: TextIO, wordnet: Wordnet, labelling: Labelling, separator: str) -> None:
    """Write a header and one row a synset."""
    cells = partial(text_cells, separator=separator)
    columns = sense_columns(wordnet, labelling, separator, cells, _joined)
    write_columns(out, text_cells(_columns(labelling.scheme), separator), columns, separator)


def scheme_of_table(path: Path) -> Scheme:
    """Return the scheme that an export's columns name: `NAME`, and `p_LABEL` for each label."""
    table = read_table(path, {name: [name] for name in ("synset", "lemmas", "definition")}, {})
    columns = [label_name(column.replace("_", " ")) for column in table.columns]
    scored = [at for at, column in enumerate(columns) if column.startswith("p ")]
    if not scored or TEMPORAL.name in columns:
        return TEMPORAL
    name = columns[scored[0] - 1].replace(" ", "_")
    labels = [label_name(table.columns[at])[2:] for at in scored]
    if name not in Sense._fields and scored[0]:
        return make_scheme(name, labels, labels[-1])
    if set(labels) <= set(TEMPORAL.labels):
        return TEMPORAL
    raise InputError(
        f"{path} has its columns in another order, so its background is unknown; put the scheme's "
        "column before the p_ columns, and the background's last among those"
    )


def read_synset_table(path: Path, scheme: Scheme = TEMPORAL) -> Iterator[SynsetRow]:
    """Read an export back, even one that a spreadsheet has filtered and saved another way."""
    required = {field: [field] for field in _columns(scheme) if field not in _OPTIONAL}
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
            labelled, count = parse_label_fields(cells, scheme), _count(cells.get("count", ""))
            if synset in seen:
                if seen[synset] != labelled:
                    raise ValueError(f"{synset} is there twice, with different labels or scores")
                continue
        except ValueError as error:
            raise InputError(f"{table.where(row)}: {error}; fix it or export again") from error
        seen[synset] = labelled
        yield SynsetRow(
            synset,
            unguarded(cells["name"]),
            pos,
            labelled,
            _split(unguarded(cells["lemmas"])),
            unguarded(cells["definition"]),
            _split(unguarded(cells["sense_keys"]).lower()),
            unguarded(cells.get("lexfile", "")) or None,
            count,
            unguarded(cells.get("ili", "")) or None,
        )


def _columns(scheme: Scheme) -> tuple[str, ...]:
    fields = sense_fields(scheme)
    return fields[: fields.index("frames")]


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
