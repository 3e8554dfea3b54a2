"""Ranges and lists, whose members share words: "7-9 May", "March and April 2020", "3 to 5 pm"."""

from collections.abc import Iterator
from typing import TypeVar

from tempocut.timeml.times.chart import Chart
from tempocut.timeml.times.meanings import Expression, Length, Meaning, Point, Recurrence
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.guards import (
    counts_things,
    ends_hour,
    ends_phrase,
    is_labelled,
    is_unspaced,
)
from tempocut.timeml.times.tokens import Span, Tokens, word_set
from tempocut.timeml.times.word_classes import MONTH_WORDS

Value = TypeVar("Value")

RANGE_LINKS = word_set("- to through thru until till til ~ —")
_LINKS = RANGE_LINKS | word_set("and or & , /")
# "1931 - 32" is a range, but "in 1931 to 75" is not.
_MOST_YEARS = 10


def add_with_conjuncts(members: list[Expression], expression: Expression, chart: Chart) -> None:
    """Append an expression, and the members of its range or list that are not times alone."""
    is_set = isinstance(expression.meaning, Recurrence)
    if is_set and members and members[-1].span.start == expression.span.start:
        members.pop()  # the 5 of "9-5, Monday to Friday", which was read as an hour alone
    free_from = members[-1].span.end if members else 0
    if expression.span.start >= free_from:  # else it is the year of "May 7-9, 2019"
        members += reversed(list(_earlier_members(expression, free_from, chart)))
        members.append(expression)
        members += _later_members(expression, chart)


def are_conjoined(left: Span, right: Span) -> bool:
    """Tell whether only a link such as "to", or a "(", separates two expressions."""
    gap = right.start - left.end
    return (gap == 1 and left.after() == "(") or 0 < gap == _link_length(left.tokens, left.end)


def _link_length(tokens: Tokens, index: int) -> int:
    if tokens.word(index) == "," and tokens.word(index + 1) in {"and", "or"}:
        return 2
    return tokens.word(index) in _LINKS


def _longest(
    chart: Chart, start: int, category: str, kind: type[Value]
) -> tuple[int, Value | None]:
    """Return the end and meaning of the longest phrase of a category at a token."""
    phrases = chart.get(start, ())
    found = [(end, it) for name, end, it, _ in phrases if name == category and isinstance(it, kind)]
    return max(found, key=lambda phrase: phrase[0]) if found else (start, None)


def _earlier_members(member: Expression, free_from: int, chart: Chart) -> Iterator[Expression]:
    tokens, is_last = member.span.tokens, True
    while member.span.before() in _LINKS:
        end = member.span.start - (2 if _link_length(tokens, member.span.start - 2) == 2 else 1)
        span = Span(tokens, end - 1, end)
        if span.before() == "/" and tokens.touches_previous(span.start):
            return  # the end of a fraction
        if span.before() == "the" and not tokens.word(span.start).isdigit():
            span = Span(tokens, end - 2, end)
        # A comma alone before the last member makes no list: "room 4, 5 June".
        is_aside = is_last and member.span.before() == ","
        if span.start < free_from or is_aside or is_labelled(span):
            return
        if not (meaning := _earlier_meaning(span, member, chart)):
            return
        member, is_last = Expression(span, meaning), False
        yield member


def _earlier_meaning(span: Span, following: Expression, chart: Chart) -> Meaning | None:
    """Read a bare number as the same kind of time as the member after it."""
    template = following.meaning
    if isinstance(template, Recurrence) and isinstance(template.every, Point):
        template = template.every
    is_range = span.after() in RANGE_LINKS | {"or"} or span.before() in {"between", "at"}
    _, number = _longest(chart, span.start, "NUMBER", float)
    _, next_number = _longest(chart, following.span.start, "NUMBER", float)
    if isinstance(template, Length) and is_range and number and number < (next_number or 0):
        return Length.of(template.amounts[0][0], number)
    if not isinstance(template, Point):
        return None
    _, day = _longest(chart, span.start, "LISTED_DAY", Point)
    _, next_day = _longest(chart, following.span.start, "LISTED_DAY", Point)
    opens_with_clock = _longest(chart, following.span.start, "CLOCK", Point)[1] is not None
    if day and day.day and next_day and template.day and not opens_with_clock:
        return day if day.day < template.day or not span.words[-1].isdigit() else None
    if not is_range:
        return None
    if template.hour is not None:
        return _longest(chart, span.start, "BARE_CLOCK", Point)[1]
    if template.grain == Grain.YEAR and template.year is not None and number:
        year = int(number) if template.year > 0 else 1 - int(number)
        return Point(Grain.YEAR, year) if template.year - 300 < year < template.year else None
    return None


def _later_members(member: Expression, chart: Chart) -> Iterator[Expression]:
    tokens = member.span.tokens
    while gap := _link_length(tokens, member.span.end):
        meaning, start = member.meaning, member.span.end + gap
        previous = meaning.every if isinstance(meaning, Recurrence) else meaning
        if not isinstance(previous, Point):
            return
        if previous.hour is not None:
            category, read = "BARE_CLOCK", _later_hour
        elif previous.grain == Grain.YEAR:
            category, read = "YEAR_ENDING", _later_year
        elif previous.day and member.span.words[-1] not in MONTH_WORDS:
            category, read = "LISTED_DAY", _later_day
        else:
            return
        end, fragment = _longest(chart, start, category, Point)
        if fragment is None or _longest(chart, start, "DATE", Point)[0] >= end:
            return
        span = Span(tokens, start, end)
        if not (point := read(span, fragment, previous)):
            return
        member = Expression(span, point)
        yield member


def _later_hour(span: Span, hour: Point, _: Point, /) -> Point | None:
    is_pair = span.before() == "and" and "between" in span.preceding(6)
    is_linked = is_pair or span.before() in RANGE_LINKS or span.before() == "or"
    is_offset = len(span.written) == 4 and span.written.isdigit() and len(span.before(2)) != 4
    return hour if is_linked and ends_hour(span) and not is_offset else None


def _later_year(span: Span, year: Point, previous: Point, /) -> Point | None:
    first = previous.year or 0
    years_on = ((year.short_year or 0) - first) % 10 ** len(span.written)
    is_joined = span.before() in {"-", "/"} and is_unspaced(span._replace(start=span.start - 2))
    is_close = span.before() in RANGE_LINKS and 0 < years_on <= _MOST_YEARS and ends_phrase(span)
    return Point(Grain.YEAR, first + years_on) if first > 0 and (is_joined or is_close) else None


def _later_day(span: Span, day: Point, previous: Point, /) -> Point | None:
    is_ordinal = span.words[0] == "the" or not span.words[0].isdigit()
    if previous.has_year or previous.day_first or span.after() == "/":
        return None
    if (day.day or 0) <= (previous.day or 0):  # "April 27th to the 3rd" runs into May
        return day if is_ordinal and span.before() in RANGE_LINKS and ends_phrase(span) else None
    if span.before() == ",":  # not "On May 3, 12 were hurt"
        goes_on = span.after() in _LINKS and any(span.after(n)[0].isdigit() for n in (2, 3))
        is_member = goes_on or (span.before(3) == "," and not span.after()[0].isalnum())
    else:
        is_joined = span.before() == "-" and not counts_things(span)
        is_member = is_joined or day.has_year or ends_phrase(span)
    return day._replace(month=previous.month) if is_member else None
