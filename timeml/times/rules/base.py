"""The grammar that every rule joins.

DATE (a Point), DURATION (a Length), SET (a Recurrence) and VAGUE are whole time expressions. All
other categories are parts of them.
"""

from functools import partial

from tempocut.timeml.times.chart import Grammar, Guard
from tempocut.timeml.times.meanings import Point, merge
from tempocut.timeml.times.periods import Grain

GRAMMAR = Grammar()
rule, words, numeral = GRAMMAR.rule, GRAMMAR.words, GRAMMAR.numeral


def join(
    category: str,
    *patterns: str,
    when: Guard | None = None,
    doubtful: bool = False,
    ambiguous: str | None = None,
) -> None:
    """Register patterns whose meaning is the merged fields of their parts."""
    rule(category, *patterns, when=when, doubtful=doubtful, ambiguous=ambiguous)(merge)


def _plain_date(grain: Grain, date: Point) -> Point | None:
    return date if date.grain == grain and not date.has_time_of_day and not date.mod else None


# DAY, WEEK, MONTH, QUARTER and YEAR stand for any plain date of that size.
for _grain in (Grain.DAY, Grain.WEEK, Grain.MONTH, Grain.QUARTER, Grain.YEAR):
    rule(_grain.name, "DATE")(partial(_plain_date, _grain))
