"""Pictures of the labels' shares and their 95% intervals, with one panel for each label."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib import dates, ticker
from matplotlib.figure import Figure

from tempocut.common.atomic import atomic_path
from tempocut.outputs.layouts import Tally
from tempocut.outputs.shares import Floats, Shares

_LONGEST_NAME = 40
_PANELS_IN_A_ROW = 4


def draw_periods(path: Path, tally: Tally, period: str, starts: list[date], found: Shares) -> None:
    """Draw the shares over time, above each period's size. An undated last row is ignored."""
    labels, shown = len(tally.colours), slice(len(starts))
    with _figure(path, tally, f" by {period}", 1.8 + 1.3 * labels) as figure:
        *panels, sizes = figure.subplots(labels + 1, sharex=True, height_ratios=[2] * labels + [1])
        # Matplotlib counts days from 1970.
        days = np.array([(start - date(1970, 1, 1)).days for start in starts])
        for column, (label, colour) in enumerate(tally.colours.items()):
            share, errors = _with_error_bars(found, column)
            axes = panels[column]
            axes.plot(days, share[shown], color=colour, alpha=0.3)
            axes.errorbar(days, share[shown], errors[:, shown], fmt="o", color=colour, markersize=3)
            axes.set(ylabel=label, ylim=(0, None))
            axes.yaxis.set_major_formatter(_as_percentage)
        width = np.diff(days).min() if len(days) > 1 else 1
        sizes.bar(days, found.sizes[shown], 0.8 * width, color="0.4")
        # On a narrower axis, the ticks would be hours.
        sizes.set(ylabel=tally.unit, xlim=(days[0] - max(width, 3), days[-1] + max(width, 3)))
        sizes.yaxis.set_major_locator(ticker.MaxNLocator(2, integer=True))
        locator = dates.AutoDateLocator(minticks=4)  # type: ignore[no-untyped-call]
        sizes.xaxis.set_major_locator(locator)
        formatter = dates.ConciseDateFormatter(locator)  # type: ignore[no-untyped-call]
        sizes.xaxis.set_major_formatter(formatter)


def draw_groups(path: Path, tally: Tally, by: str, names: Sequence[str], found: Shares) -> None:
    """Draw the shares with a row for each group."""
    labels, places = len(tally.colours), range(len(names))
    rows = -(-labels // _PANELS_IN_A_ROW)
    with _figure(path, tally, by, 0.8 + rows * (0.9 + 0.26 * len(names))) as figure:
        panels = figure.subplots(rows, -(-labels // rows), sharey=True, squeeze=False).ravel()
        for column, (label, colour) in enumerate(tally.colours.items()):
            share, errors = _with_error_bars(found, column)
            axes = panels[column]
            axes.errorbar(share, places, xerr=errors, fmt="o", color=colour, capsize=2)
            axes.set(title=label, xlim=(0, None))
            axes.xaxis.set_major_locator(ticker.MaxNLocator(4))
            axes.xaxis.set_major_formatter(_as_percentage)
            axes.grid(axis="y", color="0.92")
        for axes in panels[labels:]:
            axes.remove()
        sizes = found.sizes.tolist()
        panels[0].set_yticks(places, [f"{names[n][:_LONGEST_NAME]} ({sizes[n]:,})" for n in places])
        panels[0].set_ylim(len(names) - 0.5, -0.5)


def _as_percentage(share: float, _: int) -> str:
    return f"{100 * share:g}%"


def _with_error_bars(found: Shares, column: int) -> tuple[Floats, Floats]:
    """Return a label's shares, and how far their intervals reach below and above them."""
    share = found.shares[:, column]
    return share, np.abs([found.low[:, column] - share, found.high[:, column] - share])


@contextmanager
def _figure(path: Path, tally: Tally, by: str, height: float) -> Iterator[Figure]:
    # With `parse_math`, a `$` in a cell would start a formula.
    style = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}
    with matplotlib.rc_context(style), atomic_path(path) as draft:  # type: ignore[arg-type]
        figure = Figure((9, height), layout="constrained")
        figure.suptitle(f"{tally.title}{by}: share of {tally.unit}, with 95% intervals")
        yield figure
        figure.savefig(draft, dpi=150)
