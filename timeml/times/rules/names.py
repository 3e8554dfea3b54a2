"""The names of months and weekdays, and when one alone is a date."""

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, rule, words
from tempocut.timeml.times.rules.guards import follows_name, precedes_name
from tempocut.timeml.times.rules.numbers import counted
from tempocut.timeml.times.tokens import BREAK, Span, word_set

MONTHS = counted(
    "january february march april may june july august september october november december"
)
WEEKDAYS = counted("monday tuesday wednesday thursday friday saturday sunday", 0)
_SHORT_MONTHS = {name[:3]: n for name, n in MONTHS.items() if name != "may"} | {"sept": 9}
_SHORT_WEEKDAYS = {name[:3]: n for name, n in WEEKDAYS.items()}
_SHORT_WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
_CALENDAR_NAMES = {*MONTHS, *WEEKDAYS, *_SHORT_MONTHS, *_SHORT_WEEKDAYS}

_VERBS = word_set("may march mar")
_ALSO_WORDS = _VERBS | word_set("august jan dec sep sat sun wed mon")
_FIRST_NAMES = word_set("april may june august jan")
_TIME_CUES = word_set("in since until till til during before after through thru throughout between")
_WEAK_CUES = word_set("on by from for of to the early late mid last next every each due")
_LINKS = word_set("- / , & to and or through thru")
_TITLES = word_set("mr mrs ms miss dr aunt dear hi hello hey thanks ask tell cc with minister")
_PERSON_VERBS = word_set(
    "said says told asked wrote replied thinks thanked agreed chaired joined sent called wants "
    "presented reported noted suggested left who and"
)
_SENDING = word_set(
    "send sent email emailed forward forwarded give gave spoke speak talk talked reply thanks "
    "written signed chaired reviewed approved presented seconded proposed assigned message"
)
_PUBLICATIONS = word_set("times telegraph mail mirror express herald post independent school")


def _is_month_name(span: Span) -> bool:
    """Tell the months from the verbs "may" and "march"."""
    if span.words[0] not in _VERBS or span.written.istitle() or _is_listed(span):
        return True
    before, following = span.before(), span.after()
    if before[0].isdigit():
        cued = span.before(2) in _TIME_CUES | _WEAK_CUES | _LINKS | _CALENDAR_NAMES
        return cued or not before.isdigit() or not following.isalpha()
    cued = before in _TIME_CUES | _WEAK_CUES and before not in {"to", "the"}
    return cued or before == "-" or following[0].isdigit()


def _is_listed(span: Span) -> bool:
    """Tell whether a name is one of several: "Mon-Fri", "April and May"."""
    return (span.before() in _LINKS and span.before(2) in _CALENDAR_NAMES) or (
        span.after() in _LINKS and span.after(2) in _CALENDAR_NAMES
    )


def _is_month_alone(span: Span) -> bool:
    name, before = span.words[0], span.before()
    if name not in _ALSO_WORDS | _FIRST_NAMES or before in _TIME_CUES or _is_listed(span):
        return True
    is_titled = before in _TITLES or (before == "." and span.before(2) in _TITLES)
    if is_titled or follows_name(span) or (precedes_name(span) and before != "the"):
        return False
    if before in _WEAK_CUES:
        is_person = name in _FIRST_NAMES and before in {"to", "from", "by"}
        if is_person and not _SENDING.isdisjoint(span.preceding(4)):
            return False
        return not span.written.islower() or before not in {"the", "to"} or name not in _ALSO_WORDS
    following = span.after()
    if name in _FIRST_NAMES and (
        following in _PERSON_VERBS | {"will", "to", ",", ":", "has", "can"}
        or following.endswith("ed")
    ):
        return False
    if name in {"may", "jan"}:
        return span.written.istitle() and following in {"was", "sales", "figures"}
    return name not in _ALSO_WORDS or (span.written.istitle() and name in MONTHS)


def _is_weekday_alone(span: Span) -> bool:
    if span.after() in _PUBLICATIONS and (precedes_name(span) or span.after() == "school"):
        return False
    if span.words[0] not in _ALSO_WORDS or _is_listed(span):
        return True
    if span.before() in {"on", "by", "until", "till", "til", "due", "before", "since"}:
        return not precedes_name(span)
    return span.words[0] != "sun" and span.written.istitle() and not precedes_name(span)


def _goes_on(span: Span) -> bool:
    """Tell the dot of "Sept. 6" from one that also ends the sentence."""
    following = span.tokens.written(span.end)
    return following != BREAK and (not following.istitle() or span.after() in _CALENDAR_NAMES)


@rule("MONTH_NAME", "SHORT_MONTH .", when=_goes_on)
@rule("WEEKDAY", "SHORT_WEEKDAY .", when=_goes_on)
@rule("MONTH_NAME", "SHORT_MONTH", when=_is_month_name)
@rule("WEEKDAY", "SHORT_WEEKDAY")
def abbreviated(name: Point) -> Point:
    return name


def _months(numbers: dict[str, int]) -> dict[str, Point]:
    return {name: Point(Grain.MONTH, month=number) for name, number in numbers.items()}


def _weekdays(numbers: dict[str, int]) -> dict[str, Point]:
    return {name: Point(Grain.DAY, weekday=number) for name, number in numbers.items()}


words("MONTH_NAME", _months(MONTHS), when=_is_month_name)
words("SHORT_MONTH", _months(_SHORT_MONTHS))
words("WEEKDAY", _weekdays(WEEKDAYS))
words("SHORT_WEEKDAY", _weekdays(_SHORT_WEEKDAYS))
join("DATE", "MONTH_NAME", when=_is_month_alone)
join("DATE", "WEEKDAY", when=_is_weekday_alone)
join("DATE", "the month of MONTH")
