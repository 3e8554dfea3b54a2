"""Decides which day, month or year each point of a text means."""

from collections.abc import Sequence

from tempocut.timeml.times.coordination import RANGE_LINKS
from tempocut.timeml.times.discourse import Discourse
from tempocut.timeml.times.grounding import UNKNOWN, ground, second_of_day
from tempocut.timeml.times.meanings import Expression, Point, Shift, Vague
from tempocut.timeml.times.occurrences import Viewpoint, choose_occurrence
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.reference import Reference
from tempocut.timeml.times.tense import FUTURE, LIKELY_FUTURE, NO_TENSE, PAST, Tense, clause_tense
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import MOVES

# A two-digit year lies at most this far ahead. With no date, 69 to 99 are 19xx, as in POSIX.
_YEARS_AHEAD, _YEARS_AHEAD_IN_PAST_TENSE = 20, 5
_LATEST_UNDATED_YEAR = 2068
_LATEST_UNDATED_DECADE = 2010
_TOKENS_TO_DAY, _LEAD_TOKENS = 8, 60
# A range is nearly over once its elapsed part is this many times as long as what remains.
_NEARLY_OVER_RATIO = 5
_TEN_AM, _NOON, _ONE_PM = 10 * 3600, 12 * 3600, 13 * 3600
_FIGURES = word_set("$ £ € % million billion compared")
_END_CUES = word_set("end ends ending return returns returning back until till through finishing")
_OTHER_DAY_CUES = word_set("on until till to by for")


class Resolver:
    """Resolves the points of one text, in order."""

    def __init__(self, expressions: Sequence[Expression], reference: Reference) -> None:
        today, self._zone, day_first, self._fiscal_lead = reference
        points = [e.meaning for e in expressions if isinstance(e.meaning, Point)]
        self._expressions = expressions
        self._today = today
        self._day_first = _usual_day_first(points) if day_first is None else day_first
        self._filing_weekday = _filing_weekday(expressions, today)
        self.discourse = Discourse(points, today)

    def resolve(self, index: int, point: Point) -> Period | None:
        """Return the period of an expression's point, or None if there is no such date."""
        if period := self._period(index, point):
            self.discourse.record(self._expressions[index].span, point, period)
        return period

    def _period(self, index: int, point: Point) -> Period | None:
        expression = self._expressions[index]
        point = self._with_century(expression.span, self._fix_day_month(point))
        if point.offset and point.offset.unit < Grain.DAY:  # the clocks may change on the way
            point = point._replace(zone=point.zone or self._zone)
        if point.fiscal and self._fiscal_lead and point.grain >= Grain.QUARTER:
            return self._fiscal(expression.span, point)
        if point.shift:
            return self._shifted(expression.span, point, point.shift)
        if point.cycle is None:
            return ground(point, UNKNOWN)
        if point.cycle == Grain.DAY:
            return self._time_of_day(index, point)
        viewpoint = self._viewpoint(expression, point, point.cycle)
        if viewpoint.reference == self._today and (end := self._end_of_range(index, point)):
            viewpoint = _viewpoint_for_start(end, point, viewpoint)
        return choose_occurrence(point, point.cycle, viewpoint)

    def _fiscal(self, span: Span, point: Point) -> Period | None:
        """Resolve in the fiscal calendar, whose years are named for the year of their end."""
        today = self._today.shifted(Grain.MONTH, self._fiscal_lead)
        if point.shift:
            mentioned = point.anaphoric and self.discourse.antecedent(span, point.shift.unit)
            anchor = mentioned.period if mentioned else today
            period = ground(point, point.shift.of(anchor.at(point.shift.unit)))
        elif point.cycle:
            period = choose_occurrence(point, point.cycle, Viewpoint(today, clause_tense(span)))
        else:
            period = ground(point, UNKNOWN)
        return period and period._replace(fiscal_lead=self._fiscal_lead)

    def _end_of_range(self, index: int, point: Point) -> Point | None:
        for span, end, continues in self._expressions[index + 1 : index + 2]:
            is_range = continues and span.before() in RANGE_LINKS and point.direction is None
            if is_range and isinstance(end, Point) and end.cycle == point.cycle:
                return None if MOVES.intersection(span.preceding(8)) else self._fix_day_month(end)
        return None

    def _fix_day_month(self, point: Point) -> Point:
        if _can_swap_day_month(point) and self._day_first not in (None, point.day_first):
            return point._replace(day=point.month, month=point.day)
        return point

    def _with_century(self, span: Span, point: Point) -> Point:
        if point.short_year is None:
            return point
        year = self._today.year
        if point.grain == Grain.DECADE:
            latest = year or _LATEST_UNDATED_DECADE
        elif year:
            is_past = not point.fiscal and clause_tense(span).direction < 0
            latest = year + (_YEARS_AHEAD_IN_PAST_TENSE if is_past else _YEARS_AHEAD)
        else:
            latest = _LATEST_UNDATED_YEAR
        return point._replace(year=latest - (latest - point.short_year) % 100)

    def _shifted(self, span: Span, point: Point, shift: Shift) -> Period | None:
        if self._compares_quarters(span, point):
            return shift.of(self.discourse.quarter)
        anchor = self._today
        if point.anaphoric and shift.unit == Grain.QUARTER and abs(shift.steps) != 1:
            anchor = self.discourse.quarter  # "the latest quarter", "the year-ago quarter"
        elif point.anaphoric:
            anchor = self.discourse.anchor(span, shift.unit)
        elif point.follows_story:
            anchor = self.discourse.story_time(span) or anchor
        grain = shift.unit if shift.unit >= Grain.DAY else Grain.MINUTE
        return ground(point, shift.of(anchor.at(grain), point.zone or self._zone))

    def _compares_quarters(self, span: Span, point: Point) -> bool:
        """Beside a quarter's figures, "a year earlier" is the same quarter of last year."""
        is_year_before = point.grain == Grain.YEAR and point.shift == Shift(Grain.YEAR, -1)
        if not (self.discourse.reports_quarter and is_year_before and point.direction is None):
            return False
        return not _FIGURES.isdisjoint([*span.preceding(20), span.after(), span.after(2)])

    def _viewpoint(self, expression: Expression, point: Point, cycle: Grain) -> Viewpoint:
        span = expression.span
        tense = clause_tense(span)
        if point.anaphoric:
            return Viewpoint(self.discourse.anchor(span, cycle), NO_TENSE)
        if point.direction is not None:
            return Viewpoint(self._today, tense)
        last = self.discourse.last(span, 0)
        is_closing = tense.direction >= 0 and not _END_CUES.isdisjoint(span.preceding(2))
        in_series = expression.continues or (is_closing and last and last.side_of(self._today) == 1)
        if last and in_series and self._can_count_from(last, cycle):
            return _viewpoint_in_series(span, point, last)
        story_time = self.discourse.story_time(span)
        if story_time and (
            cycle != Grain.WEEK or (self.discourse.is_history and story_time.grain <= Grain.DAY)
        ):
            return Viewpoint(story_time, LIKELY_FUTURE)
        if last and cycle == Grain.MONTH and last.grain <= Grain.DAY:
            return Viewpoint(last, LIKELY_FUTURE)
        is_day = point.grain == Grain.DAY
        if span.tokens.is_news:
            if cycle == Grain.WEEK and is_day and point.weekday == self._filing_weekday:
                return Viewpoint(self._today, FUTURE)
            chosen = self.discourse.earlier_choice(point)
            if chosen and not tense.is_firmly(-(chosen.side_of(self._today) or 0)):
                return Viewpoint(chosen, NO_TENSE)
            return Viewpoint(self._today, tense)
        if cycle == Grain.WEEK and tense == NO_TENSE:
            return Viewpoint(self._today, LIKELY_FUTURE)
        is_other_day = tense.direction > 0 and span.before() in _OTHER_DAY_CUES
        is_same_day = span.tokens.is_report or {"earlier", "later"}.intersection(span.preceding(2))
        skips_today = is_other_day and is_day and not (point.side or is_same_day)
        return Viewpoint(self._today, tense, may_coincide=not skips_today)

    def _can_count_from(self, previous: Period, cycle: Grain) -> bool:
        """Tell "from Monday to Friday" from "from September 14 to Thursday", weeks later."""
        if cycle != Grain.WEEK:
            return previous.grain <= cycle
        if previous.date is None or self._today.date is None:
            return previous.grain <= Grain.DAY
        return previous.grain <= Grain.DAY and (self._today.date - previous.date).days < 14

    def _time_of_day(self, index: int, point: Point) -> Period | None:
        """Put a time that names no day on the day that its sentence is about."""
        span, _, continues = self._expressions[index]
        last = self.discourse.last(span, 0)
        follows_now = continues and self._expressions[index - 1].meaning == Vague(0)
        if follows_now and self._today.second and point.hour is not None and not point.zone:
            return _next_clock_time(point, self._today)
        if not (last and last.grain <= Grain.DAY):
            day = self._day_named_later(index) or self._day_in_context(span)
            return ground(point, day.at(Grain.DAY))
        period = ground(point, last.at(Grain.DAY))
        is_deadline = span.before() in {"by", "until", "till"}
        follows_on = is_deadline or (continues and span.before() != "(")
        if period and period.second is not None and follows_on:
            is_range = continues and span.before() in RANGE_LINKS and not point.zone
            passes_midnight = period.second < (last.second or 0) and (
                is_range or ((last.second or 0) >= _ONE_PM and period.second < _TEN_AM)
            )
            return period.shifted(Grain.DAY, passes_midnight)
        return period

    def _day_named_later(self, index: int) -> Period | None:
        span = self._expressions[index].span
        for later in range(index + 1, min(index + 4, len(self._expressions))):
            other, point, continues = self._expressions[later]
            is_far = other.start > span.end + _TOKENS_TO_DAY
            if is_far or other.sentence_number != span.sentence_number:
                break
            if isinstance(point, Point) and point.grain == Grain.DAY and point.cycle != Grain.DAY:
                is_end = continues and other.before() in RANGE_LINKS - {"-"}  # "2 pm until Friday"
                return None if is_end else self._period(later, point)
        return None

    def _day_in_context(self, span: Span) -> Period:
        """Return a day just mentioned, if it agrees with this clause's tense; else today."""
        last = self.discourse.last(span, 1)
        if last and last.grain <= Grain.DAY:
            side = last.at(Grain.DAY).side_of(self._today) or 0
            if side * clause_tense(span).direction >= 0:
                return last
        return UNKNOWN if self.discourse.is_history else self._today


def _filing_weekday(expressions: Sequence[Expression], today: Period) -> int | None:
    """Return tomorrow's weekday if a report opens with it: it was filed in a later zone."""
    named = [
        (span, point.weekday)
        for span, point, _ in expressions
        if isinstance(point, Point) and point.cycle == Grain.WEEK and point.direction is None
    ]
    if not (named and today.date):
        return None
    (lead, weekday), here = named[0], today.date.weekday()
    is_lead = lead.start < _LEAD_TOKENS and lead.before() != "since"
    return weekday if is_lead and weekday == (here + 1) % 7 else None


def _next_clock_time(clock: Point, now: Period) -> Period | None:
    """Return the 8 o'clock of "between now and 8": the next one to come."""
    if not (clock.meridiem or clock.part):
        is_morning = (now.second or 0) < second_of_day(clock) % _NOON
        clock = clock._replace(meridiem="am" if is_morning else "pm")
    period = ground(clock, now.at(Grain.DAY))
    return period and period.shifted(Grain.DAY, period.side_of(now) == -1)


def _viewpoint_for_start(end: Point, start: Point, viewpoint: Viewpoint) -> Viewpoint:
    """Return the viewpoint for the start of a range, taking its end into account."""
    today, tense, cycle = viewpoint.reference, viewpoint.tense, start.cycle or Grain.YEAR
    if tense.direction < 0 and cycle == Grain.WEEK:
        # In "was away from Tuesday to Friday", the Friday must be past too.
        last = choose_occurrence(end, cycle, viewpoint)
        return Viewpoint(last.at(max(last.grain, Grain.DAY)), PAST) if last else viewpoint
    if cycle == Grain.YEAR and tense.direction >= 0:
        # "Runs from August to October", said in September, is under way.
        first = choose_occurrence(start, cycle, Viewpoint(today, PAST))
        last = first and choose_occurrence(end, cycle, Viewpoint(first, FUTURE))
        if first and last and last.side_of(today) == 1 and not _is_nearly_over(first, last, today):
            return Viewpoint(today, PAST)
    return viewpoint


def _is_nearly_over(first: Period, last: Period, today: Period) -> bool:
    starts, ends, now = first.days(), last.days(), today.date
    return bool(starts and ends and now and (ends[1] - now) * _NEARLY_OVER_RATIO < now - starts[0])


def _viewpoint_in_series(span: Span, point: Point, previous: Period) -> Viewpoint:
    """Look forward from the previous member, since ranges and lists run in time order."""
    if point.cycle != Grain.YEAR:
        return Viewpoint(
            previous, LIKELY_FUTURE if span.before() in {"and", "or", ",", "("} else FUTURE
        )
    # "Moved from 10 June to 3 June" goes back a week, not on by a year.
    may_go_back = span.before() not in RANGE_LINKS or not MOVES.isdisjoint(span.preceding(8))
    is_same_grain = previous.grain == point.grain and span.before() != "("
    return Viewpoint(
        previous, FUTURE if is_same_grain and not (point.day and may_go_back) else Tense(1.8)
    )


def _can_swap_day_month(point: Point) -> bool:
    return point.day_first is not None and (point.day or 0) <= 12


def _usual_day_first(points: Sequence[Point]) -> bool | None:
    """Return whether most dates that read only one way, like 25/08, put the day first."""
    orders = [point.day_first for point in points if not _can_swap_day_month(point)]
    margin = orders.count(True) - orders.count(False)
    return margin > 0 if margin else None
