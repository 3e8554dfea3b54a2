"""Restores what an expression leaves to its neighbours: the "pm" of "3-5 pm"."""

from itertools import pairwise

from tempocut.timeml.times.coordination import RANGE_LINKS, are_conjoined
from tempocut.timeml.times.grounding import second_of_day
from tempocut.timeml.times.meanings import Expression, Meaning, Point, Recurrence, merge
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import DAY_WORDS, MONTH_WORDS

_CLOCK_FIELDS = ("hour", "minute", "second", "meridiem", "part", "mod", "zone")
_BEFORE_CLOCKS = word_set(", at from between by until till before after around about say (")
_BEFORE_DATES = word_set(", in on")
_EVENING_EVENTS = word_set("dinner supper drinks party concert gig")
_LONGEST_GAP = 3
_NOON = 12 * 3600


def restore_omitted(expressions: list[Expression]) -> list[Expression]:
    """Fill in each expression from those beside it, and mark those that continue a series."""
    spans = [expression.span for expression in expressions]
    meanings = list(map(_with_evening_hour, expressions))
    conjoined = [are_conjoined(*pair) for pair in pairwise(spans)]
    for i, (left, right) in enumerate(pairwise(spans)):
        if not conjoined[i] and right.start - left.end <= _LONGEST_GAP:
            gap = left.tokens.words[left.end : right.start]
            meanings[i : i + 2] = _side_by_side(meanings[i], gap, meanings[i + 1])
    joined_to_next = [i for i, is_conjoined in enumerate(conjoined) if is_conjoined]
    for i in reversed(joined_to_next):
        meanings[i] = _from_next(meanings[i], meanings[i + 1], spans[i + 1])
    for i in joined_to_next:
        meanings[i + 1] = _from_previous(meanings[i], meanings[i + 1], spans[i + 1])
    for i in reversed(joined_to_next):  # again, as the passes above turn some members into sets
        if isinstance(recurrence := meanings[i], Recurrence):
            meanings[i] = _set_from_next(recurrence, meanings[i + 1])
    return list(map(Expression, spans, meanings, [False, *conjoined]))


def _with_evening_hour(expression: Expression) -> Meaning:
    """Read "dinner at 7" as 7 pm."""
    span, point, _ = expression
    if not (isinstance(point, Point) and _lacks_am_pm(point) and 7 <= (point.hour or 0) < 12):
        return point
    if span.after() in RANGE_LINKS and {"am", "pm"}.intersection(span.following(3)):
        return point
    return point if _EVENING_EVENTS.isdisjoint(span.preceding(6)) else point._replace(meridiem="pm")


def _side_by_side(left: Meaning, gap: list[str], right: Meaning) -> tuple[Meaning, Meaning]:
    """Read "tonight from 7", "to 8 tomorrow evening" and "last year, in May"."""
    if isinstance(right, Recurrence) and isinstance(left, Point) and gap in ([], ["on"]):
        return (right.at(left) if _is_clock_alone(left) else None) or left, right
    if not isinstance(right, Point):
        return left, right
    if isinstance(left, Recurrence):
        is_clock = _is_clock_alone(right) and _BEFORE_CLOCKS.issuperset(gap)
        return left, (left.at(right) if is_clock else None) or right
    if not isinstance(left, Point):
        return left, right
    if left.hour is None and _lacks_am_pm(right) and _BEFORE_CLOCKS.issuperset(gap):
        return left, right._replace(part=left.part) if right.cycle == Grain.DAY else right
    if right.hour is None and _lacks_am_pm(left) and _BEFORE_DATES.issuperset(gap):
        return left._replace(part=right.part), right
    is_year_after = right.grain == Grain.YEAR and right.shift and not right.anaphoric
    if left.cycle == Grain.YEAR and is_year_after and not gap:  # "in May two years ago"
        return left._replace(shift=right.shift), right
    is_within = right.cycle == left.grain >= Grain.MONTH and right.direction is None
    is_joined = gap[-1] != "," if gap else left.direction is not None
    if is_within and is_joined and _BEFORE_DATES.issuperset(gap):
        frame = left._replace(mod=None, side=None, direction=None)
        return left, (merge(right, frame) if left.cycle is None else None) or right
    return left, right


def _is_clock_alone(point: Point) -> bool:
    return point.hour is not None and point.cycle == Grain.DAY


def _lacks_am_pm(point: Point) -> bool:
    return point.hour is not None and not (point.meridiem or point.part)


def _with_clock(point: Point, clock: Point) -> Point:
    return point._replace(**{name: getattr(clock, name) for name in _CLOCK_FIELDS})


def _from_next(meaning: Meaning, following: Meaning, span: Span) -> Meaning:
    """Take the "pm" of "3-5 pm", the month of "7-9 May" or the year of "May and June 2020"."""
    if isinstance(meaning, Recurrence):
        return _set_from_next(meaning, following)
    if isinstance(following, Recurrence) and isinstance(following.every, Point):
        if isinstance(meaning, Point) and _is_clock_alone(meaning):  # "9 am and 5 pm daily"
            clock = _clock_from_next(meaning, following.every)
            return following._replace(every=_with_clock(following.every, clock))
        if isinstance(meaning, Point) and meaning.cycle == Grain.MONTH:  # "the 1st and 15th of"
            every, nth = following.every, meaning.day
            if every.day or every.nth:
                every = every._replace(day=nth) if every.day else every._replace(nth=nth)
                return following._replace(every=every)
        return meaning
    if not isinstance(meaning, Point) or not isinstance(following, Point):
        return meaning
    point = _clock_from_next(meaning, following)
    if _is_clock_alone(point) and following.hour is not None:
        is_same_day = point.meridiem != "pm" or following.meridiem != "am"
        return _with_clock(following, point) if is_same_day and _names_day_last(span) else point
    if point.cycle == Grain.MONTH and following.day:
        point = point._replace(month=following.month, shift=following.shift)
    if point.cycle != Grain.YEAR or point.direction is not None or not following.month:
        return point
    wraps = (point.month or 0, point.day or 0) > (following.month, following.day or 31)
    if point.grain >= Grain.QUARTER:
        point = point._replace(fiscal=following.fiscal)
    if following.year is not None:
        return point._replace(year=following.year - wraps)
    if following.short_year is not None:
        return point._replace(short_year=(following.short_year - wraps) % 100)
    if following.shift and following.shift.unit == Grain.YEAR:
        return point._replace(shift=following.shift._replace(steps=following.shift.steps - wraps))
    return point


def _names_day_last(span: Span) -> bool:
    """Tell "from 2 to 4 pm tomorrow" from "from 2 pm until tomorrow at 4"."""
    first = span.words[0]
    is_date = first[0].isdigit() and (first[-1].isalpha() or len(first) > 7)
    is_day = first in DAY_WORDS or (
        ":" not in first and any(word in MONTH_WORDS for word in span.words[:2])
    )
    return not (is_date or is_day or first in {"the", "next"} or span.words[1:2] == ["/"])


def _clock_from_next(point: Point, following: Point) -> Point:
    if point.hour is None or following.hour is None:
        return point
    point = point._replace(zone=point.zone or following.zone)
    meridiem = following.meridiem or (
        following.part and ("am", "pm")[second_of_day(following) >= _NOON]
    )
    if not _lacks_am_pm(point) or meridiem not in ("am", "pm"):
        return point
    crosses_twelve = second_of_day(point) % _NOON > second_of_day(following) % _NOON
    return point._replace(meridiem="am" if crosses_twelve == (meridiem == "pm") else "pm")


def _set_from_next(recurrence: Recurrence, following: Meaning) -> Recurrence:
    """Take the clock of "every Monday and Friday at 9", or the "pm" of "daily at 3 or 5 pm"."""
    every = recurrence.every
    other = following.every if isinstance(following, Recurrence) else following
    if not isinstance(every, Point) or not isinstance(other, Point):
        return recurrence
    if not every.has_time_of_day and every.cycle == other.cycle:
        return recurrence._replace(every=_with_clock(every, other))
    return recurrence._replace(every=_clock_from_next(every, other))


def _from_previous(previous: Meaning, meaning: Meaning, span: Span) -> Meaning:
    """Take the "every" of "every Monday and Friday", or the afternoon of "7 pm to 9"."""
    if isinstance(meaning, Recurrence) and isinstance(previous, Recurrence):
        is_plural = isinstance(meaning.every, Point) and isinstance(previous.every, Point)
        if is_plural and meaning.quant is None:  # "every other week on Mondays and Fridays"
            return meaning._replace(quant=previous.quant, interval=previous.interval)
    if not isinstance(meaning, Point):
        return meaning
    template = previous.every if isinstance(previous, Recurrence) else previous
    if not isinstance(template, Point):
        return meaning
    point = _clock_from_previous(template, meaning, span.before() in RANGE_LINKS)
    if isinstance(previous, Recurrence) and point.cycle:
        if point.cycle == template.cycle:
            return previous._replace(every=point._replace(nth=template.nth))
        if _is_clock_alone(point):
            return previous._replace(every=_with_clock(template, point))
    return point


def _clock_from_previous(previous: Point, point: Point, is_range: bool) -> Point:
    if previous.hour is None or point.hour is None:
        return point
    point = point._replace(zone=point.zone or previous.zone)
    is_same_day = point.cycle == Grain.DAY or _with_clock(point, previous) == previous
    if not (_lacks_am_pm(point) and is_same_day):
        return point
    start, within_half_day = second_of_day(previous), second_of_day(point) % _NOON
    crosses_twelve = within_half_day < start % _NOON and (is_range or start < _NOON)
    if start >= _NOON and crosses_twelve and point.hour == 12:
        return point._replace(hour=24, meridiem="24") if not point.minute else point
    return point._replace(meridiem="pm" if (start >= _NOON) != crosses_twelve else "am")
