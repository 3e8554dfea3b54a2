"""The time tagger: finds the time expressions of a text and resolves them."""

import datetime as dt
from pathlib import Path

from tempocut.timeml.annotations import Range, Time
from tempocut.timeml.times.ambiguity import is_time
from tempocut.timeml.times.candidates import find_candidates
from tempocut.timeml.times.coordination import add_with_conjuncts
from tempocut.timeml.times.ellipsis import restore_omitted
from tempocut.timeml.times.meanings import Expression
from tempocut.timeml.times.models import TimeModels, shipped_models
from tempocut.timeml.times.ranges import find_ranges
from tempocut.timeml.times.reference import Reference, fiscal_lead, local_date
from tempocut.timeml.times.rules import GRAMMAR
from tempocut.timeml.times.timexes import normalise
from tempocut.timeml.times.tokens import Tokens
from tempocut.timeml.times.zones import read_zone


class TimeTagger:
    """Finds and normalises the time expressions of English text.

    >>> TimeTagger().find("We ship next week.", "2021-03-10")[0].value
    '2021-W11'
    """

    def __init__(
        self,
        models: Path | None = None,
        *,
        timezone: str | dt.tzinfo | None = None,
        fiscal_year_start: int | str = 1,
    ) -> None:
        """Use the models that training wrote into a folder, or else the shipped ones.

        `timezone` is the zone of clock times that name none: by default that of the document's
        date. `fiscal_year_start` is a month's number or name.
        """
        self._zone = None if timezone is None else read_zone(timezone)
        self._fiscal_lead = fiscal_lead(fiscal_year_start)
        self._models = TimeModels.load(models) if models else shipped_models()

    def find(
        self, text: str, date: str | None = None, *, day_first: bool | None = None
    ) -> list[Time]:
        """Return the times of `text`, resolved against `date` (ISO 8601).

        `day_first` says how to read 03/04/2021. Left as None, an unambiguous date in the same
        text decides, and failing that the month comes first.
        """
        return normalise(text, self.expressions(text), self._reference(date, day_first))

    def find_with_ranges(
        self, text: str, date: str | None = None, *, day_first: bool | None = None
    ) -> tuple[list[Time], list[Range]]:
        """Return what `find` does, and the ranges that those times begin or end."""
        reference, expressions = self._reference(date, day_first), self.expressions(text)
        times = normalise(text, expressions, reference)
        return times, find_ranges(text, expressions, times)

    def _reference(self, date: str | None, day_first: bool | None) -> Reference:
        return Reference(*local_date(date, self._zone), day_first, self._fiscal_lead)

    def expressions(self, text: str) -> list[Expression]:
        """Return what the times of `text` say, before any context is applied."""
        tokens = Tokens(text)
        expressions: list[Expression] = []
        for window, chart in GRAMMAR.parse(tokens, is_time):
            for candidate in find_candidates(tokens, chart, window):
                if meaning := self._models.choose(candidate):
                    add_with_conjuncts(expressions, Expression(candidate.span, meaning), chart)
        return restore_omitted(expressions)
