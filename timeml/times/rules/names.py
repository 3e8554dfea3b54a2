"""The names of months and weekdays, and when one alone is a date."""

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, words
from tempocut.timeml.times.rules.numbers import numbered
from tempocut.timeml.times.tokens import BREAK, Span, word_set
from tempocut.timeml.times.word_classes import MONTH_WORDS, word_class

MONTHS = numbered(
    "january february march april may june july august september october november december"
)
WEEKDAYS = numbered("monday tuesday wednesday thursday friday saturday sunday", 0)
_SHORT_MONTHS = {name[:3]: n for name, n in MONTHS.items() if name != "may"} | {"sept": 9}
_SHORT_WEEKDAYS = {name[:3]: n for name, n in WEEKDAYS.items()}
_SHORT_WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
WEEKDAY_WORDS = {*WEEKDAYS, *_SHORT_WEEKDAYS}
_CALENDAR_NAMES = MONTH_WORDS | WEEKDAY_WORDS

_VERBS = word_set("may march mar")
_CUES = word_set("in on since until during last next")
_HOMONYMS = _VERBS | word_set("april june august jan dec sep sat sun wed mon")


def _is_not_verb(span: Span) -> bool:
    is_cued = (
        span.before() in _CUES
        or span.before() in WEEKDAYS
        or (span.words[0] != "march" and span.after()[0].isdigit())
    )
    return span.words[0] not in _VERBS or span.written.istitle() or is_cued


def _may_be_month(span: Span) -> bool:
    """Refuse the plain verb of "it may be" without asking the model."""
    return not (
        span.before().isalpha() and word_class(span.after()).tag in ("be", "have", "not", "V")
    )


def _is_only_name(span: Span) -> bool:
    return span.words[0] not in _HOMONYMS


def _is_plain_name(span: Span) -> bool:
    """Tell whether a name can only be a month or weekday, and is not part of a title."""
    tokens, start, end = span
    if span.before() in ("in", "since", "until", "during") and span.words[0] in MONTHS:
        return True
    if span.before() == span.after() == BREAK and span.before(2) != "," and span.written.istitle():
        # Accept a table cell, but not a signature.
        return span.words[0] in MONTHS or _is_only_name(span)
    beside = (
        index
        for index in (start - 1, end)
        if tokens.written(index)[0].isupper() and not span.written.isupper()
    )
    is_in_title = any(word_class(tokens.words[index]).tag.isupper() for index in beside)
    return _is_only_name(span) and not is_in_title


def _is_mid_sentence(span: Span) -> bool:
    """Tell the dot of "Sept. 6" from one that also ends the sentence."""
    following = span.tokens.written(span.end)
    return following != BREAK and (not following.istitle() or span.after() in _CALENDAR_NAMES)


for _category, _numbers in {"FULL_MONTH": MONTHS, "SHORT_MONTH": _SHORT_MONTHS}.items():
    words(_category, {name: Point(Grain.MONTH, month=n) for name, n in _numbers.items()})
for _category, _numbers in {"WEEKDAY": WEEKDAYS, "SHORT_WEEKDAY": _SHORT_WEEKDAYS}.items():
    words(_category, {name: Point(Grain.DAY, weekday=n) for name, n in _numbers.items()})
join("MONTH_NAME", "FULL_MONTH|SHORT_MONTH", when=_is_not_verb)
join("MONTH_NAME", "FULL_MONTH|SHORT_MONTH", when=_may_be_month, ambiguous="month or verb")
join("MONTH_NAME", "SHORT_MONTH .", when=_is_mid_sentence)
join("WEEKDAY", "SHORT_WEEKDAY")
join("WEEKDAY", "SHORT_WEEKDAY .", when=_is_mid_sentence)
join("DATE", "MONTH_NAME|WEEKDAY", when=_is_plain_name)
join("DATE", "MONTH_NAME|WEEKDAY", when=_is_only_name, ambiguous="name in title")
join("DATE", "MONTH_NAME", when=lambda span: not _is_only_name(span), ambiguous="month")
join("DATE", "WEEKDAY", when=lambda span: not _is_only_name(span), ambiguous="weekday")
join("DATE", "the whole|entire? month of MONTH")
