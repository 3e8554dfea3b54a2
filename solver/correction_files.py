"""Users' tables of corrections: review sheets, listings of corrections, and seed files."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from tempocut.common.errors import InputError, OptionError
from tempocut.common.schemes import Scheme
from tempocut.files.document_dates import DateOrder, read_date
from tempocut.files.tables import TableRow, safe_cell
from tempocut.lexicon.labelling import NO_LABEL
from tempocut.solver.label_files import (
    SynsetsOfRows,
    deciding_names,
    label_columns,
    label_number,
    list_problems,
    names_in,
    open_label_table,
)
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import NltkNames, as_sense_number, bare

# A file is one transaction, and this many fit a 512 MB heap.
MOST_CORRECTIONS = 50_000
_COLUMNS = {
    "by": ["by", "manual_by", "author", "curator"],
    "note": ["note", "notes", "manual_note", "comment", "reason"],
    "at": ["at", "manual_at"],
}
_ZONE_NAME = re.compile(r"\[.+\]$")


@dataclass(frozen=True)
class CorrectionRow:
    """What one line says of one synset."""

    line: int
    name: str
    label: str
    by: str | None
    note: str | None
    at: datetime | None


class CorrectionFile:
    """The rows of a table whose label is filled in. `blank` counts the others."""

    def __init__(self, path: Path, scheme: str, encoding: str | None = None) -> None:
        # In an export, the column with the scheme's name holds the run's label, not a correction.
        columns = _COLUMNS | {"label": ["label", "manual_label", *label_columns(scheme)]}
        self._table, rows = open_label_table(path, columns, encoding, scheme)
        if "label" not in self._table.positions:
            raise InputError(f"{path} has no column 'label'; name the columns in a header row")
        self._rows = [row for row in rows if row.problem or _is_labelled(row)]
        self.blank = len(rows) - len(self._rows)
        if len(self._rows) > MOST_CORRECTIONS:
            raise InputError(
                f"{path} has {len(self._rows):,} corrections, and the limit is "
                f"{MOST_CORRECTIONS:,}; split it, or use it as seeds"
            )

    def names(self, lasting: Collection[str]) -> set[str]:
        """Return the names to look up: each row's synset, and any that reveal the NLTK version."""
        names = set()
        for row in self._rows:
            senses = (
                as_sense_number(bare(name)) for name in names_in(row) if ".s." in name.lower()
            )
            names.update(names_in(row) if any(senses) else deciding_names(row, lasting))
        return names

    def read(
        self,
        wordnet: Wordnet,
        scheme: Scheme,
        lasting: Collection[str],
        nltk_names: NltkNames | None,
    ) -> tuple[dict[str, CorrectionRow], list[tuple[int, str]]]:
        """Return the corrections by synset id, and the problem of each line that has one."""
        synsets = SynsetsOfRows(wordnet, self._table, self._rows, nltk_names, lasting)
        day_first = self._day_first()
        found: dict[str, CorrectionRow] = {}
        problems = []
        for row in self._rows:
            try:
                synset = synsets.find(row)
                label = str(scheme.labels[label_number(row.text("label"), scheme)])
                by, note = (
                    _without_apostrophe(row.text(column)) or None for column in ("by", "note")
                )
                name, at = wordnet.synsets.name[synset], _timestamp(row, day_first)
                correction = CorrectionRow(row.number, name, label, by, note, at)
                first = found.setdefault(wordnet.synsets.id[synset], correction)
                if first.label != label:
                    there = f"{self._table.unit} {first.line}"
                    raise InputError(f"{name} is {label} here but {first.label} on {there}")
            except InputError as error:
                problems.append((row.number, str(error)))
        return found, problems

    def refuse(self, problems: Sequence[tuple[int, str]], clashes: Mapping[int, str]) -> None:
        """Raise an error that lists every bad line and every clash with another curator, if any."""
        if problems or clashes:
            lines = sorted([*problems, *clashes.items()])
            advice = f"nothing was changed; fix or remove each such {self._table.unit}"
            overrule = ", or give {overrule} to replace others' corrections" if clashes else ""
            raise OptionError(list_problems(self._table, lines), advice + overrule)

    def by_line(self, remarks: Mapping[int, str]) -> tuple[str, ...]:
        """Prefix each remark with its line number."""
        return tuple(f"{self._table.unit} {line}: {remark}" for line, remark in remarks.items())

    def _day_first(self) -> bool | None:
        order = DateOrder()
        for row in self._rows:
            order.see(row.get("at"), str)
        # If the column does not show the order, each ambiguous cell is refused on its own line.
        with suppress(InputError):
            return order.day_first()
        return None


def _is_labelled(row: TableRow) -> bool:
    with suppress(InputError):
        return label_number(row.text("label")) != NO_LABEL
    return True


def _without_apostrophe(text: str) -> str:
    """Drop the apostrophe that our own CSV puts before what looks like a formula."""
    return text[1:] if text[:1] == "'" and safe_cell(text[1:]) == text else text


def _timestamp(row: TableRow, day_first: bool | None) -> datetime | None:
    """A time with no zone is taken as UTC."""
    try:
        moment = datetime.fromisoformat(_ZONE_NAME.sub("", row.text("at")))
    except ValueError:
        try:
            if (written := read_date(row.get("at"), day_first)) is None:
                return None
        except InputError as error:
            raise InputError(
                f"the time {row.text('at')[:60]!r} is not a date or is ambiguous: "
                "write it as 2021-03-10 or 2021-03-10T14:30Z"
            ) from error
        moment = datetime.fromisoformat(written)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
