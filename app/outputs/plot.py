"""A picture of the share of each orientation, over time or by a column."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import InputError
from tempocut.common.labels import COLOURS, LABELS
from tempocut.common.paths import output_path
from tempocut.common.progress import log
from tempocut.files.tables import cell_text
from tempocut.files.tables.table import Wanted
from tempocut.inputs.collection import TextCollection
from tempocut.outputs.destination import protect_inputs
from tempocut.outputs.text_result import TextResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SUFFIXES = (".png", ".svg", ".pdf")
_MOST_GROUPS = 30
_MOST_PERIODS = 80
_LONGEST_LABEL = 40
# Each period's usual length in days, and the first day of the one that holds a day.
_PERIODS: dict[str, tuple[int, Callable[[date], date]]] = {
    "day": (1, lambda day: day),
    "week": (7, lambda day: day - timedelta(day.weekday())),
    "month": (30, lambda day: day.replace(day=1)),
    "quarter": (91, lambda day: date(day.year, (day.month - 1) // 3 * 3 + 1, 1)),
    "year": (365, lambda day: date(day.year, 1, 1)),
    "decade": (3652, lambda day: date(max(day.year // 10 * 10, 1), 1, 1)),
}

Counts = Counter[str]


class Plot:
    """Counts the orientations as the results pass, and draws them at the end."""

    def __init__(self, path: Path, by: str | None, texts: TextCollection) -> None:
        if path.suffix.lower() not in _SUFFIXES:
            raise InputError(f"cannot draw {path}; end its name in .png, .svg or .pdf")
        output_path(path)
        protect_inputs(texts, [path])
        self._path, self._by, self._column = path, by, None
        if by:
            found = Wanted({by: [by]}, {}).locate(texts.columns)
            if found is None:
                columns = ", ".join(map(repr, texts.columns))
                raise InputError(f"there is no column {by!r} to plot by; choose from {columns}")
            if found[by] not in texts.places_of("date"):
                self._column = found[by]
        self.groups: dict[str, Counts] = defaultdict(Counter)

    def count(self, result: TextResult) -> None:
        """Add a result to the group of its day or its cell."""
        if result.error:
            return
        if self._column is None:
            group = (result.text.date or "")[:10]
        else:
            group = " ".join(cell_text(result.text.cells[self._column]).split())
        self.groups[group][result.record["orientation"]] += 1

    def draw(self) -> None:
        """Write the picture."""
        import matplotlib

        dated = self.groups.items() if self._column is None else ()
        days = {date.fromisoformat(day): counts for day, counts in dated if day}
        # Without this a `$` in a cell would start a formula.
        with matplotlib.rc_context({"text.parse_math": False}), atomic_path(self._path) as draft:
            if self._column is not None:
                figure = _by_group(largest_groups(self.groups), f"Orientation by {self._by}")
            elif days:
                figure = _over_time(*by_period(days))
                if undated := self.groups[""].total():
                    log.warning("The plot leaves out the texts with no date (%s)", f"{undated:,}")
            else:
                figure = _by_group({"all texts": self.groups[""]}, "Orientation")
            figure.legend(loc="outside lower center", ncols=len(LABELS), frameon=False)
            figure.savefig(draft, dpi=150)


def by_period(days: Mapping[date, Counts]) -> tuple[str, dict[date, Counts]]:
    """Add up days into the shortest periods of which there are not too many."""
    span = (max(days) - min(days)).days
    fitting = (name for name, (length, _) in _PERIODS.items() if span < length * _MOST_PERIODS)
    period = next(fitting, "decade")
    periods: dict[date, Counts] = defaultdict(Counter)
    for day in sorted(days):
        periods[_PERIODS[period][1](day)] += days[day]
    return period, periods


def largest_groups(groups: Mapping[str, Counts]) -> dict[str, Counts]:
    """Keep the largest groups, in order of size or, if they are numbers, of value."""
    names = sorted(groups, key=lambda name: (-groups[name].total(), name))
    shown, rest = names[:_MOST_GROUPS], names[_MOST_GROUPS:]
    if all(name.removeprefix("-").replace(".", "", 1).isdecimal() for name in shown if name):
        shown.sort(key=lambda name: float(name or "inf"))
    kept = {name or "(empty)": groups[name] for name in shown}
    if rest:
        kept[f"({len(rest):,} others)"] = sum((groups[name] for name in rest), Counter())
    return kept


def _over_time(period: str, periods: Mapping[date, Counts]) -> Figure:
    from matplotlib import dates, ticker
    from matplotlib.figure import Figure

    figure = Figure((9, 5), layout="constrained")
    shares, sizes = figure.subplots(2, sharex=True, height_ratios=(4, 1))
    # Matplotlib counts days from 1970.
    starts = [(start - date(1970, 1, 1)).days for start in periods]
    width = 0.88 * _PERIODS[period][0]
    for label, (lengths, offsets) in zip(LABELS, _stacks(periods), strict=True):
        shares.bar(starts, lengths, width, offsets, color=COLOURS[label], label=label)
    sizes.bar(starts, [counts.total() for counts in periods.values()], width, color="0.3")
    shares.set(title=f"Orientation by {period}", ylabel="share of texts", ylim=(0, 1))
    shares.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    sizes.set(ylabel="texts")
    sizes.yaxis.set_major_locator(ticker.MaxNLocator(3, integer=True))
    # Narrower, the axis would count hours.
    sizes.set_xlim(starts[0] - max(width, 3), starts[-1] + max(width, 3))
    locator = dates.AutoDateLocator(minticks=4)  # type: ignore[no-untyped-call]
    sizes.xaxis.set_major_locator(locator)
    formatter = dates.ConciseDateFormatter(locator)  # type: ignore[no-untyped-call]
    sizes.xaxis.set_major_formatter(formatter)
    for axes in shares, sizes:
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def _by_group(groups: Mapping[str, Counts], title: str) -> Figure:
    from matplotlib import ticker
    from matplotlib.figure import Figure

    figure = Figure((9, 1.4 + 0.32 * len(groups)), layout="constrained")
    axes, places = figure.subplots(), range(len(groups))
    for label, (lengths, offsets) in zip(LABELS, _stacks(groups), strict=True):
        bars = axes.barh(places, lengths, left=offsets, color=COLOURS[label], label=label)
        figures = [f"{length:.0%}" if length >= 0.06 else "" for length in lengths]
        axes.bar_label(bars, figures, label_type="center", color="white", fontsize=8)
    names = [f"{name[:_LONGEST_LABEL]} ({counts.total():,})" for name, counts in groups.items()]
    axes.set_yticks(places, names)
    axes.set(title=title, xlim=(0, 1), ylim=(len(groups) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(ticker.PercentFormatter(1))
    axes.spines[["top", "right", "left"]].set_visible(False)
    return figure


def _stacks(
    groups: Mapping[date, Counts] | Mapping[str, Counts],
) -> list[tuple[list[float], list[float]]]:
    """Return for each label its share of every group, and the shares of the labels before it."""
    stacks, offsets = [], [0.0] * len(groups)
    for label in LABELS:
        lengths = [counts[label] / (counts.total() or 1) for counts in groups.values()]
        stacks.append((lengths, offsets))
        offsets = [offset + length for offset, length in zip(offsets, lengths, strict=True)]
    return stacks
