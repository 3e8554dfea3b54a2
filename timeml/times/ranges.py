"""Ranges: the stretch between two times, or to one side of one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tempocut.timeml.annotations import Range, Time
from tempocut.timeml.instants import day_beside, instant, utc_offset
from tempocut.timeml.times.coordination import RANGE_LINKS
from tempocut.timeml.times.meanings import Expression, Point, Vague
from tempocut.timeml.times.rules.guards import describes_noun
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import MOVES


class _Limit(NamedTuple):
    """How a signal word, such as "until", makes a time one end of a range."""

    opens: bool  # False if it closes the range
    is_inclusive: bool


_SINCE, _AFTER = _Limit(True, True), _Limit(True, False)
_UNTIL, _BEFORE = _Limit(False, True), _Limit(False, False)


def _signals(limits: dict[_Limit, str]) -> dict[tuple[str, ...], _Limit]:
    return {
        tuple(signal.split()): limit
        for limit, signals in limits.items()
        for signal in signals.split(",")
    }


_SIGNALS_BEFORE = _signals(
    {
        _SINCE: "since, from, as from, on or after, at or after, in or after, on and after, "
        "no earlier than, not earlier than, no sooner than, not before, > =, ≥, effective, "
        "effective from, effective on, effective as of, starting, starting on, starting at, "
        "starting in, starting from, beginning, beginning on, beginning at, beginning in, "
        "commencing, commencing on",
        _AFTER: "after, later than, greater than, subsequent to, beyond, post -, >",
        _UNTIL: "until, till, til, ' til, up to, up until, through, thru, by, within, "
        "on or before, at or before, in or before, on or prior to, no later than, not later than, "
        "not after, by no later than, < =, ≤, ending, ending on, ending at, ending in",
        _BEFORE: "before, prior to, earlier than, sooner than, in advance of, pre -, <",
    }
)
_SIGNALS_AFTER = _signals(
    {
        _SINCE: "onward, onwards, or later, and later, or after, and after, or thereafter, "
        "and thereafter, and beyond, or beyond, and above, or above, and greater, or greater, "
        "or newer, at the earliest",
        _UNTIL: "or earlier, and earlier, or before, and before, or sooner, or prior, and prior, "
        "or older, at the latest",
    }
)
_LAST_WORDS = frozenset(signal[-1] for signal in _SIGNALS_BEFORE)
_FIRST_WORDS = frozenset(signal[0] for signal in _SIGNALS_AFTER)
_LONGEST_SIGNAL = 4
_STARTING = word_set(
    "start starts started begin begins began effect valid available open closed applies apply "
    "runs run away off out free"
)
_COMPARING = MOVES | word_set("compare compared comparing prefer prefers move change changes push")
_VISITING = word_set("come came stop stopped drop dropped swing pass passed pop")
_CONJUNCTIONS = word_set("and but ,")


class _End(NamedTuple):
    """A time as one end of a range. The span covers the time and its signal."""

    time: Time
    span: Span
    limit: _Limit

    @property
    def bound(self) -> str | None:
        time, (opens, is_inclusive) = self.time, self.limit
        # "Before the end of May" runs to its last day.
        if is_inclusive or time.mod == ("START" if opens else "END"):
            return time.earliest if opens else time.latest
        edge = time.latest if opens else time.earliest
        return edge if edge is None or "T" in edge else day_beside(edge, 1 if opens else -1)


def find_ranges(text: str, expressions: Sequence[Expression], times: Sequence[Time]) -> list[Range]:
    """Return the ranges of a text, given its expressions and the time of each."""
    ranges = []
    for number, (first, last) in enumerate(_ends(expressions, times), 1):
        spans = [end.span for end in (first, last) if end]
        start, end = spans[0].offsets[0], spans[-1].offsets[1]
        ids = (first.time.id if first else None, last.time.id if last else None)
        bounds = (first.bound if first else None, last.bound if last else None)
        ranges.append(Range(f"r{number}", start, end, text[start:end], *ids, *bounds))
    return ranges


def _ends(
    expressions: Sequence[Expression], times: Sequence[Time]
) -> Iterator[tuple[_End | None, _End | None]]:
    points = [(e, time) for e, time in zip(expressions, times, strict=True) if _is_point(e)]
    taken = -1
    for index, (expression, time) in enumerate(points):
        if index == taken:
            continue
        own = _signalled_end(expression, time)
        following = points[index + 1] if index + 1 < len(points) else None
        pair = following and _closed_range(own, expression.span, time, *following)
        if pair and _is_in_order(*pair):
            taken = index + 1
            yield pair
        elif own and not _is_moved(expression.span) and _can_stand_alone(own, expression.span):
            yield (own, None) if own.limit.opens else (None, own)


def _is_point(expression: Expression) -> bool:
    return isinstance(expression.meaning, Point) or expression.meaning == Vague(0)


def _signalled_end(expression: Expression, time: Time) -> _End | None:
    """Return a time as an end of a range, according to the longest signal beside it."""
    span, point = expression.span, expression.meaning
    tokens, start, end = span
    if span.before() == "within" and not (isinstance(point, Point) and point.offset):
        return None
    if span.after() in _FIRST_WORDS:
        for stop in range(end + 1, end + _LONGEST_SIGNAL):
            limit = _SIGNALS_AFTER.get(tuple(tokens.words[end:stop]))
            # "On Friday and after 6 pm" is about the next time.
            if limit and (stop == end + 1 or not tokens.word(stop)[0].isalnum()):
                signalled = span.before() in {"from", "by"}
                return _End(time, Span(tokens, start - signalled, stop), limit)
    if span.before() in _LAST_WORDS:
        for first in range(max(start - _LONGEST_SIGNAL, 0), start):
            if limit := _SIGNALS_BEFORE.get(tuple(tokens.words[first:start])):
                return _End(time, Span(tokens, first, end), limit)
    return None


def _closed_range(
    own: _End | None, span: Span, time: Time, following: Expression, other: Time
) -> tuple[_End, _End] | None:
    """Join "from Monday to Friday", "between 2 and 4" or "after 2016 and before 2019"."""
    tokens, later = span.tokens, following.span
    if later.start - span.end > _LONGEST_SIGNAL + 2 or _is_moved(span):
        return None
    first = own if own and own.limit.opens and own.span.end == span.end else None
    closing = _signalled_end(following, other)
    if first and closing and not closing.limit.opens:
        between = tokens.words[span.end : closing.span.start]
        if closing.span.start >= span.end and _CONJUNCTIONS.issuperset(between):
            return first, closing
    link = " ".join(tokens.words[span.end : later.start])
    is_between = span.before() == "between"
    if link not in RANGE_LINKS and link != "through to" and not (is_between and link == "and"):
        return None
    if (
        not (first or is_between)
        and time.type != other.type
        and "PRESENT_REF" not in (time.value, other.value)
    ):
        return None  # "Friday until 5 pm", "5 May - 3 pm"
    first = first or _End(time, span._replace(start=span.start - is_between), _SINCE)
    return first, _End(other, later, _UNTIL)


def _is_moved(span: Span) -> bool:
    """Recognise "moved from Monday to Friday", which is not a range."""
    return span.after() == "to" and not _COMPARING.isdisjoint(span.preceding(5))


def _is_in_order(first: _End, last: _End) -> bool:
    earliest, latest = first.bound, last.bound
    if earliest is None or latest is None:
        return True
    offset = utc_offset(earliest) or utc_offset(latest) or 0
    return instant(earliest, offset=offset) <= instant(latest, last=True, offset=offset)


def _can_stand_alone(end: _End, span: Span) -> bool:
    """Refuse "after Friday's vote", "a note from Monday", "by night" and a quoted "> Monday"."""
    signal = span.tokens.words[end.span.start : span.start]
    if end.span.end > span.end:
        return True
    if describes_noun(span) and signal[-1] != "-":
        return False
    if signal == ["from"]:
        is_start = span.before(2) in _STARTING or span.after() in {"on", "forward"}
        return is_start or end.time.orientation == "future"
    if signal in ([">"], ["<"]):
        return span.before(2).isalpha() and span.words[0].isdigit()
    is_idiom = span.words[0] in {"now", "night", "day", "weekend"} or span.before(2) in _VISITING
    return signal != ["by"] or not is_idiom
