"""The numbers behind the bars that `templates/charts.html` draws."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from tempocut.api.explain import Decision
from tempocut.common.schemes import Scheme
from tempocut.cypher.database import Row

Namer = Callable[[str | None], str]

_MOST_PERIODS = 120
_MOST_PULLS = 5


class Bar(NamedTuple):
    """A group's count of each label, and the address that lists what was counted."""

    name: str
    counts: dict[str, int]
    urls: dict[str, str]

    @property
    def whole(self) -> int:
        return sum(self.counts.values())

    def size(self, labels: Iterable[str], as_share: bool = False) -> float:
        """Return the count of some labels, or their share of the whole."""
        count = sum(self.counts[label] for label in labels)
        return count / self.whole if as_share and count else count


def cell(row: Row, name: str) -> Any:
    """Return what a row has in the column that is named after a scheme or one of its labels."""
    # The column has a suffix where the query uses that name for something else.
    return row.get(f"{name} (label)", row.get(name))


def totals(rows: Sequence[Row], scheme: Scheme) -> dict[str, int]:
    """Add up rows that have a column for each label."""
    sums = {label: sum(cell(row, label) or 0 for row in rows) for label in scheme.labels}
    if rows and "synsets" in rows[0] and scheme.background not in rows[0]:
        sums[scheme.background] = sum(row["synsets"] for row in rows) - sum(sums.values())
    return sums


def bars(
    rows: Iterable[Row], scheme: Scheme, name: Callable[[Row], str], url: Callable[[Row, str], str]
) -> list[Bar]:
    """Return a bar for each row."""
    return [
        Bar(name(row), totals([row], scheme), {label: url(row, label) for label in scheme.labels})
        for row in rows
    ]


def by_period(days: Sequence[Row], scheme: Scheme) -> list[Row]:
    """Add days up into days, months or years, whichever fit a chart, with the empty ones too."""
    if not days:
        return []
    first, last = (date.fromisoformat(row["day"]) for row in (days[0], days[-1]))
    length = (last - first).days
    if length < _MOST_PERIODS:
        periods = [str(first + timedelta(day)) for day in range(length + 1)]
    elif length < 30 * _MOST_PERIODS:
        months = range(first.year * 12 + first.month - 1, last.year * 12 + last.month)
        periods = [f"{month // 12:04}-{month % 12 + 1:02}" for month in months]
    else:
        periods = [f"{year:04}" for year in range(first.year, last.year + 1)]
    within = defaultdict(list)
    for row in days:
        within[row["day"][: len(periods[0])]].append(row)
    return [
        {
            "period": period,
            "days": [row["day"] for row in within[period]],
            **{f"{label} (label)": n for label, n in totals(within[period], scheme).items()},
        }
        for period in periods
    ]


def pulls(decision: Decision) -> list[tuple[str, float]]:
    """Return what counts for each side of one decision, and the sum."""
    neighbours = [(other.name, other.measure) for other in decision.neighbours[:_MOST_PULLS]]
    rest = decision.neighbours_pull - sum(pull for _, pull in neighbours)
    return [
        ("its words and definition", decision.own_pull),
        *neighbours,
        *([("other related senses", rest)] if round(rest, 1) else []),
        ("in all", decision.own_pull + decision.neighbours_pull),
    ]
