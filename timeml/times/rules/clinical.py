"""How prescriptions and notes abbreviate: q6h, b.i.d., x3d."""

from tempocut.timeml.times.meanings import Length, Point, Recurrence
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import ends_phrase, is_unspaced
from tempocut.timeml.times.rules.lengths import counted
from tempocut.timeml.times.tokens import Span, word_set

_LENGTH_CUES = word_set("for x in after every last past next within than over under ~ took takes")
_DAY, _WEEK = Length.of(Grain.DAY), Length.of(Grain.WEEK)
_FREQUENCIES = {
    "qd": Recurrence(_DAY, "EVERY"),
    "od": Recurrence(_DAY, times=1),
    "bid": Recurrence(_DAY, times=2),
    "bd": Recurrence(_DAY, times=2),
    "tid": Recurrence(_DAY, times=3),
    "tds": Recurrence(_DAY, times=3),
    "qid": Recurrence(_DAY, times=4),
    "qds": Recurrence(_DAY, times=4),
    "qod": Recurrence(Length.of(Grain.DAY, 2), "EVERY"),
    "qh": Recurrence(Length.of(Grain.HOUR), "EVERY"),
    "qw": Recurrence(_WEEK, "EVERY"),
    "biw": Recurrence(_WEEK, times=2),
    "tiw": Recurrence(_WEEK, times=3),
    "qam": Recurrence(Point(Grain.DAY, part="MO"), "EVERY"),
    "qpm": Recurrence(Point(Grain.DAY, part="EV"), "EVERY"),
    "qhs": Recurrence(Point(Grain.DAY, part="NI"), "EVERY"),
}


words(
    "SET",
    _FREQUENCIES,
    when=lambda span: span.words[0] not in {"bid", "bd", "od", "tds", "qd", "qh", "qw"},
)
words("SET", _FREQUENCIES, when=lambda span: not span.written.istitle(), ambiguous="dose")
for _names, _unit in {
    "qhour|qhr": Grain.HOUR,
    "qday|qdaily": Grain.DAY,
    "qweek|qwk|qweekly": Grain.WEEK,
    "qmonth|qmo|qmonthly": Grain.MONTH,
}.items():
    words("SET", {_names: Recurrence(Length.of(_unit), "EVERY")})
words(
    "SET",
    {" . ".join(name) + " .?": every for name, every in _FREQUENCIES.items() if name != "od"},
)
words("HOURLY", {"hourly": Grain.HOUR})
words(
    "LETTER_UNIT",
    {"h": Grain.HOUR, "d": Grain.DAY, "w": Grain.WEEK, "y": Grain.YEAR},
)


def _is_interval(span: Span) -> bool:
    """Tell "q4h" and "q 6 hours" from the quarter of "Q4 month end"."""
    last = span.words[-1]
    if len(span.words) == 2:
        return len(last) > 2
    return is_unspaced(span) or len(last) <= 3 or last.endswith("s")


@rule("SET", "q .? NUMBER? -|.? LETTER_UNIT|COUNTED_UNIT", when=_is_interval)
@rule("SET", "NUMBER -? HOURLY", when=lambda span: "-" in span.words or ends_phrase(span))
def every(count: float | None, unit: Grain) -> Recurrence | None:
    is_dosing = unit <= Grain.YEAR and unit not in (Grain.WEEKEND, Grain.QUARTER)
    return Recurrence(counted(count or 1, unit), "EVERY") if is_dosing else None


@rule("SET", "q NUMBER -|to NUMBER LETTER_UNIT|COUNTED_UNIT")
def every_few(_: float, __: float, unit: Grain) -> Recurrence:
    return Recurrence(Length.of(unit, None), "EVERY")


def _is_compact_length(span: Span) -> bool:
    """Tell "for 14d" and "2w ago" from "in 3D" and "for 60w bulbs"."""
    is_joined = is_unspaced(span) or span.before() in {"x", "for"}
    if not is_joined or not (ends_phrase(span) or span.after()[0].isdigit()):
        return False
    is_dimension = span.words in (["2", "d"], ["3", "d"]) and (
        span.before() == "in" or span.written.isupper()
    )
    is_cued = span.before() in _LENGTH_CUES or span.after() in {"ago", "later"}
    return is_cued and not is_dimension and span.written[-1] != "W"


rule("LENGTH", "NUMBER LETTER_UNIT", when=_is_compact_length)(counted)
words("DENOMINATOR", {"7": Grain.DAY, "52": Grain.WEEK, "12": Grain.MONTH})


def _is_shorthand(span: Span) -> bool:
    """Tell "in 6/52" (six weeks) and "3/7 history" (three days) from dates."""
    is_cued = span.before() == "x" or span.after() in {"ago", "history", "hx"}
    is_weeks = span.words[-1] == "52" and span.before() in _LENGTH_CUES
    return is_unspaced(span) and (is_cued or is_weeks)


rule("LENGTH", "NUMBER / DENOMINATOR", when=_is_shorthand)(counted)
