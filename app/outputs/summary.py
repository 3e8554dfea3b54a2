"""The shares of each label by period or by a column, as a table and a picture."""

import re
from array import array
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import output_path
from tempocut.common.progress import log
from tempocut.files.tables import cell_text
from tempocut.files.tables.table import Wanted
from tempocut.inputs.collection import TextCollection
from tempocut.options import TextOptions
from tempocut.outputs.destination import protect_inputs, table_format
from tempocut.outputs.layouts import Tally, TextResult, without_clashes
from tempocut.outputs.shares import Shares, shares_by_group
from tempocut.outputs.writers import write_table

_PICTURES = (".png", ".svg", ".pdf")
_MOST_GROUPS_DRAWN = 30
_MOST_PERIODS = 80
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_ALL, _EMPTY, _UNDATED = "all texts", "(empty)", "(no date)"
# For each period: its length in days, a function from a day to its start, and one that names it.
_PERIODS: dict[str, tuple[int, Callable[[date], date], Callable[[date], str]]] = {
    "day": (1, lambda day: day, date.isoformat),
    "week": (7, lambda day: day - timedelta(day.weekday()), "{:%G-W%V}".format),
    "month": (30, lambda day: day.replace(day=1), "{:%Y-%m}".format),
    "quarter": (
        91,
        lambda day: date(day.year, (day.month - 1) // 3 * 3 + 1, 1),
        lambda day: f"{day.year}-Q{(day.month + 2) // 3}",
    ),
    "year": (365, lambda day: date(day.year, 1, 1), lambda day: str(day.year)),
    "decade": (3652, lambda day: date(max(day.year // 10 * 10, 1), 1, 1), "{0.year}s".format),
}


class Summary:
    """Counts the labels as the results pass, and writes the table and the picture at the end."""

    def __init__(self, options: TextOptions, tally: Tally, texts: TextCollection) -> None:
        if options.by and options.plot_by not in (None, options.by):
            raise OptionError("the texts can be grouped only one way", "give {by} or {plot_by}")
        self._tally, self._by = tally, options.by or options.plot_by
        self._table = Path(options.summary).expanduser() if options.summary else None
        self._picture = Path(options.plot).expanduser() if options.plot else None
        self._check_paths(options, texts)
        self._column, self._period = self._grouping(texts)
        self._keys: dict[str, int] = {}
        # For each text: the number of its key (its cell or its day), its size and its counts.
        self._numbers = array("q")

    def _check_paths(self, options: TextOptions, texts: TextCollection) -> None:
        paths = [path for path in (self._table, self._picture) if path]
        if not paths:
            raise OptionError("there is nothing to group", "name a file with {summary} or {plot}")
        named = [path.resolve() for path in (*paths, Path(options.out or "-").expanduser())]
        if twice := next((path for path in named if named.count(path) > 1), None):
            raise OptionError(
                f"{twice} is named twice", "give {out}, {summary} and {plot} a file each"
            )
        if self._picture and self._picture.suffix.lower() not in _PICTURES:
            raise InputError(f"cannot draw {self._picture}; end its name in .png, .svg or .pdf")
        if self._table:
            table_format(self._table)
        protect_inputs(texts, list(map(output_path, paths)))

    def _grouping(self, texts: TextCollection) -> tuple[int | None, str | None]:
        """Return the column to group by or, for dates, the period if the user named one."""
        if not (by := self._by):
            return None, None
        if found := Wanted({by: [by]}, {}).locate(texts.columns):
            return None if found[by] in texts.column_indexes("date") else found[by], None
        if by.lower() in (*_PERIODS, "date"):
            return None, by.lower() if by.lower() in _PERIODS else None
        raise InputError(
            f"there is no column {by!r} to group by; choose from "
            f"{', '.join(map(repr, texts.columns))}, or a period: {', '.join(_PERIODS)}"
        )

    def count(self, result: TextResult) -> None:
        """Add a result to the group of its day or its cell."""
        if result.error:
            return
        if self._column is None:
            key = (result.text.date or "")[:10]
        else:
            key = " ".join(cell_text(result.text.cells[self._column]).split()) or _EMPTY
        size, counts = self._tally.count(result.record)
        self._numbers.extend((self._keys.setdefault(key, len(self._keys)), size))
        self._numbers.extend(counts.get(label, 0) for label in self._tally.colours)

    def write(self) -> None:
        """Write the table and the picture that were asked for."""
        if self._table:
            self._write_table(self._table)
        if self._picture:
            self._draw(self._picture)

    def _write_table(self, path: Path) -> None:
        group = self._by or "group"
        if self._column is not None:
            names, found = self._by_cell(len(self._keys))
        elif self._by:
            period, starts, found = self._by_period()
            names = [_PERIODS[period][2](start) if start else _UNDATED for start in starts]
        else:
            names, found = [_ALL], self._shares([0] * len(self._keys))
        sizes = {"texts": found.texts, self._tally.unit: found.sizes}

        def rows() -> Iterator[list[object]]:
            for row, name in enumerate(names[: len(found.texts)]):
                own = [name, *(int(size[row]) for size in sizes.values())]
                parts = (part[row].round(6).tolist() for part in found[2:])
                for label, *figures in zip(self._tally.colours, *parts, strict=True):
                    yield [*own, label, *(None if np.isnan(one) else one for one in figures)]

        columns: dict[str, type] = dict.fromkeys(sizes, int)
        columns |= {"label": str, "count": int, "share": float, "low": float, "high": float}
        with atomic_path(path) as draft:
            header = [*without_clashes([group], columns), *columns]
            write_table(draft, table_format(path), header, rows(), [str, *columns.values()])

    def _draw(self, path: Path) -> None:
        from tempocut.outputs.plot import draw_groups, draw_periods

        if self._column is not None:
            draw_groups(path, self._tally, f" by {self._by}", *self._by_cell(_MOST_GROUPS_DRAWN))
        elif any(self._keys):
            period, starts, found = self._by_period()
            if starts[-1] is None:
                log.warning(
                    "The plot leaves out the texts with no date (%s)", f"{found.texts[-1]:,}"
                )
            draw_periods(path, self._tally, period, list(filter(None, starts)), found)
        elif self._keys:
            draw_groups(path, self._tally, "", [_ALL], self._shares([0]))

    def _rows(self) -> np.ndarray[tuple[int, ...], np.dtype[np.int64]]:
        return np.frombuffer(self._numbers, np.int64).reshape(-1, 2 + len(self._tally.colours))

    def _shares(self, group_of_key: list[int]) -> Shares:
        rows = self._rows()
        return shares_by_group(np.array(group_of_key, np.intp)[rows[:, 0]], rows[:, 1], rows[:, 2:])

    def _by_cell(self, most: int) -> tuple[list[str], Shares]:
        """Return the `most` largest groups, by size or numeric value, and pool the rest as one."""
        texts = np.bincount(self._rows()[:, 0]).tolist()
        names = sorted(self._keys, key=lambda name: (-texts[self._keys[name]], name))[:most]
        if all(_NUMBER.fullmatch(name) or name == _EMPTY for name in names):
            names.sort(key=lambda name: float("inf" if name == _EMPTY else name))
        numbers = {name: number for number, name in enumerate(names)}
        if others := len(self._keys) - len(names):
            names.append(f"({others:,} others)")
        return names, self._shares([numbers.get(key, most) for key in self._keys])

    def _by_period(self) -> tuple[str, list[date | None], Shares]:
        """Group by period, by default the shortest that gives few groups. Undated texts go last."""
        days = {key: date.fromisoformat(key) for key in self._keys if key}
        span = (max(days.values()) - min(days.values())).days if days else 0
        fitting = (name for name, (length, *_) in _PERIODS.items() if span < length * _MOST_PERIODS)
        period = self._period or next(fitting, "decade")
        start_of = {key: _PERIODS[period][1](day) for key, day in days.items()}
        starts = [*sorted(set(start_of.values())), *([None] if "" in self._keys else [])]
        numbers = {start: number for number, start in enumerate(starts)}
        return period, starts, self._shares([numbers[start_of.get(key)] for key in self._keys])
