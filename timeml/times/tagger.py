"""Finds the commonest time expressions."""

import datetime as dt
import re
from pathlib import Path

from tempocut.common.labels import Label
from tempocut.timeml.annotations import Time

_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_UNIT = "minute|hour|day|week|month|quarter|year|decade"
_EXPRESSION = re.compile(
    rf"\b(?:(?P<day>(?i:yesterday|today|tomorrow))|(?P<now>now|currently)"
    rf"|(?P<length>(?:\d+|a|two|three|four|five|six|several) (?:{_UNIT})s?)(?P<ago> ago)?"
    rf"|(?P<step>(?i:last|this|next)) (?:{_UNIT})|(?:{_MONTH})(?: \d\d?\b)?(?:,? \d{{4}})?"
    r"|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|(?:19|20)\d\d(?:-\d\d-\d\d)?)\b"
)
_STEPS = {"yesterday": -1, "last": -1, "today": 0, "this": 0, "tomorrow": 1, "next": 1}
_DIRECTIONS = {-1: Label.PAST, 0: Label.PRESENT, 1: Label.FUTURE}


class TimeTagger:
    """Finds the time expressions of English text."""

    def __init__(self, models: Path | None = None) -> None:
        self.models = models

    def find(
        self, text: str, date: str | None = None, *, day_first: bool | None = None
    ) -> list[Time]:
        """Return the times of `text`, resolved against `date` (ISO 8601)."""
        times: list[Time] = []
        for match in _EXPRESSION.finditer(text):
            step = _STEPS.get((match["day"] or match["step"] or "").lower(), -1)
            kind, value, label = "DATE", "XXXX", _DIRECTIONS[step]
            if match["now"]:
                value, label = "PRESENT_REF", Label.PRESENT
            elif match["length"] and not match["ago"]:
                kind, value, label = "DURATION", "PXD", Label.ATEMPORAL
            elif match["day"] and date:
                value = str(dt.date.fromisoformat(date[:10]) + dt.timedelta(step))
            name = f"t{len(times) + 1}"
            times.append(Time(name, *match.span(), match[0], kind, value, orientation=label))
        return times
