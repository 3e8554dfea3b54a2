"""Decides which day, month or year each point of a text means."""

from collections.abc import Sequence

from tempocut.timeml.times.meanings import Expression, Point, Shift
from tempocut.timeml.times.occurrences import Viewpoint, choose_occurrence
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.placing import UNKNOWN, place
from tempocut.timeml.times.story import Story
from tempocut.timeml.times.tense import LIKELY_FUTURE, LIKELY_PAST, NO_TENSE, Tense, clause_tense
from tempocut.timeml.times.tokens import Span, word_set

# A two-digit year lies at most this far ahead. With no date, 69 to 99 are 19xx, as in POSIX.
_YEARS_AHEAD = 20
_LATEST_UNDATED_YEAR = 2068
_LATEST_UNDATED_DECADE = 2010
_TOKENS_TO_DAY, _TOKENS_TO_VERB = 8, 8
# News says "last" of a date a year ago, so one a few days off is this year's in any tense.
_NEWS_SLACK_DAYS = 14
_LATE, _EARLY = 13 * 3600, 10 * 3600
_FIGURES = word_set("$ £ € % million billion compared")
_POINTING_AWAY = word_set("on until till to by for")


class Resolver:
    """Resolves the points of one text, in order."""

    def __init__(
        self, expressions: Sequence[Expression], today: Period, day_first: bool | None
    ) -> None:
        points = [e.meaning for e in expressions if isinstance(e.meaning, Point)]
        self._expressions = expressions
        self._today = today
        self._day_first = _order_shown(points) if day_first is None else day_first
        self.story = Story(points, today)

    def resolve(self, index: int, point: Point) -> Period | None:
        """Return the period of an expression's point, or None if there is no such date."""
        if period := self._period(index, point):
            self.story.record(self._expressions[index].span, point, period)
        return period

    def _period(self, index: int, point: Point) -> Period | None:
        expression = self._expressions[index]
        point = self._with_century(self._in_order(point))
        if point.shift:
            return self._shifted(expression.span, point, point.shift)
        if point.cycle is None:
            return place(point, UNKNOWN)
        if point.cycle == Grain.DAY:
            return self._time_of_day(index, point)
        viewpoint = self._viewpoint(expression, point, point.cycle)
        return choose_occurrence(point, point.cycle, viewpoint)

    def _in_order(self, point: Point) -> Point:
        if _is_ambiguous(point) and self._day_first not in (None, point.day_first):
            return point._replace(day=point.month, month=point.day)
        return point

    def _with_century(self, point: Point) -> Point:
        if point.short_year is None:
            return point
        year = self._today.year
        if point.grain == Grain.DECADE:
            latest = year or _LATEST_UNDATED_DECADE
        else:
            latest = year + _YEARS_AHEAD if year else _LATEST_UNDATED_YEAR
        return point._replace(year=latest - (latest - point.short_year) % 100)

    def _shifted(self, span: Span, point: Point, shift: Shift) -> Period | None:
        if self._compares_quarters(span, point):
            return self.story.anchor(Grain.QUARTER).shifted(*shift)
        anchor = self._today
        if point.anaphoric:
            anchor = self.story.anchor(shift.unit)
        elif point.follows_scene:
            anchor = self.story.scene(span) or anchor
        grain = shift.unit if shift.unit >= Grain.DAY else Grain.MINUTE
        return place(point, anchor.at(grain).shifted(*shift))

    def _compares_quarters(self, span: Span, point: Point) -> bool:
        """Beside a quarter's figures, "a year earlier" is the same quarter of last year."""
        is_year_before = point.grain == Grain.YEAR and point.shift == Shift(Grain.YEAR, -1)
        if not (self.story.reports_quarter and is_year_before and point.direction is None):
            return False
        return not _FIGURES.isdisjoint([*span.preceding(20), span.after(), span.after(2)])

    def _viewpoint(self, expression: Expression, point: Point, cycle: Grain) -> Viewpoint:
        span = expression.span
        tense = _tense(span, cycle)
        if point.anaphoric:
            return Viewpoint(self.story.anchor(cycle), NO_TENSE)
        if point.direction is not None:
            return Viewpoint(self._today, tense)
        last = self.story.last(span, 0)
        if last and expression.continues and self._leads_into(last, cycle):
            is_range = span.before() not in {"and", "or", ",", "("}
            return Viewpoint(last, Tense(1, firm=is_range and cycle != Grain.YEAR))
        scene = self.story.scene(span)
        if scene and (cycle != Grain.WEEK or (self.story.is_history and scene.grain <= Grain.DAY)):
            return Viewpoint(scene, LIKELY_FUTURE)
        if last and cycle == Grain.MONTH and last.grain <= Grain.DAY:
            return Viewpoint(last, LIKELY_FUTURE)
        if span.tokens.is_news and not tense.firm and (chosen := self.story.earlier_choice(point)):
            return Viewpoint(chosen, NO_TENSE)
        points_away = tense.direction > 0 and span.before() in _POINTING_AWAY
        skips_today = points_away and not span.tokens.is_news and point.grain == Grain.DAY
        slack_days = _NEWS_SLACK_DAYS if span.tokens.is_news and cycle == Grain.YEAR else 0
        return Viewpoint(self._today, tense, not skips_today, slack_days)

    def _leads_into(self, previous: Period, cycle: Grain) -> bool:
        """Tell "from Monday to Friday" from "from September 14 to Thursday", weeks later."""
        if cycle != Grain.WEEK:
            return previous.grain <= cycle
        if previous.date is None or self._today.date is None:
            return previous.grain <= Grain.DAY
        return previous.grain <= Grain.DAY and (self._today.date - previous.date).days < 14

    def _time_of_day(self, index: int, point: Point) -> Period | None:
        """Put a time that names no day on the day that its sentence is about."""
        span, _, continues = self._expressions[index]
        last = self.story.last(span, 0)
        if not (last and last.grain <= Grain.DAY):
            day = self._day_named_later(index) or self._day_in_play(span)
            return place(point, day.at(Grain.DAY))
        period = place(point, last.at(Grain.DAY))
        if period and period.second is not None and continues:
            passes_midnight = (last.second or 0) >= _LATE and period.second < _EARLY
            return period.shifted(Grain.DAY, passes_midnight)
        return period

    def _day_named_later(self, index: int) -> Period | None:
        span = self._expressions[index].span
        for later in range(index + 1, min(index + 4, len(self._expressions))):
            other, point, _ = self._expressions[later]
            is_far = other.start > span.end + _TOKENS_TO_DAY
            if is_far or other.sentence_number != span.sentence_number:
                break
            if isinstance(point, Point) and point.grain == Grain.DAY and point.cycle != Grain.DAY:
                return self._period(later, point)
        return None

    def _day_in_play(self, span: Span) -> Period:
        """Return the day of the sentence before, unless the tense has turned; else today."""
        last = self.story.last(span, 1)
        if last and last.grain <= Grain.DAY:
            side = last.at(Grain.DAY).side_of(self._today) or 0
            if side * clause_tense(span).direction >= 0:
                return last
        return UNKNOWN if self.story.is_history else self._today


def _tense(span: Span, cycle: Grain) -> Tense:
    """Notes look forward to the weekdays they name. News looks back, in long, loose sentences."""
    tense = clause_tense(span)
    if not span.tokens.is_news:
        return Tense(tense.direction or 1, firm=True) if cycle == Grain.WEEK else tense
    if tense.distance > _TOKENS_TO_VERB:
        return Tense(tense.direction, firm=tense.is_firmly(1))
    if cycle == Grain.WEEK:
        return (
            Tense(tense.direction, tense.firm or span.after() != "'s")
            if tense.direction
            else LIKELY_PAST
        )
    return tense


def _is_ambiguous(point: Point) -> bool:
    return point.day_first is not None and (point.day or 0) <= 12


def _order_shown(points: Sequence[Point]) -> bool | None:
    """Return whether most dates that read only one way, like 25/08, put the day first."""
    orders = [point.day_first for point in points if not _is_ambiguous(point)]
    margin = orders.count(True) - orders.count(False)
    return margin > 0 if margin else None
