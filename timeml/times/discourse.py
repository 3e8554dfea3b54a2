"""The times that a text has mentioned so far, which later ones may be relative to."""

from collections import deque
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from tempocut.timeml.times.decisions import log_odds
from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain, Period
from tempocut.timeml.times.tense import clause_tense
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import word_class

_MENTIONS_KEPT = 5
_TOKENS_BACK = 12
_MODALS = word_set("shall must may should will would")
# A date this far from those around it is an aside, and does not move the story.
_ASIDE_YEARS = 8


class Antecedent(NamedTuple):
    period: Period
    span: Span


class Discourse:
    """In news, dates are relative to the document's; in history, to the date before them."""

    def __init__(self, points: Sequence[Point], today: Period) -> None:
        self._today = today
        old = sum(self._is_long_past(point.year) for point in points)
        near = sum(map(self._is_near_today, points))
        self._is_about_today = near > 0
        deictic = sum(self._is_near_today(point) for point in points if not point.has_year)
        self.is_history = old >= 3 and old > min(6 * near, 15 + 2 * deictic)
        self._mentions: deque[Antecedent] = deque(maxlen=_MENTIONS_KEPT)
        self._story_dates: deque[Antecedent] = deque(maxlen=_MENTIONS_KEPT)
        self._chosen: dict[Point, Period] = {}
        self.quarter = today.at(Grain.QUARTER).shifted(Grain.QUARTER, -1)
        self.reports_quarter = False

    def record(self, span: Span, point: Point, period: Period) -> None:
        """Remember what a point was taken to mean."""
        if period.year is None and period.month is None:
            return
        mention = Antecedent(period, span)
        if self._moves_story(span, point, period):
            self._story_dates.append(mention)
        self._mentions.append(mention)
        self._chosen[_date_key(point)] = period
        is_report = period.grain == Grain.QUARTER and not point.anaphoric and not point.has_year
        if is_report and not self.reports_quarter and period.side_of(self._today) != 1:
            self.quarter, self.reports_quarter = period, True

    def last(self, span: Span, sentences_back: int) -> Period | None:
        """Return the last time mentioned, if that was recently enough."""
        if (
            self._mentions
            and span.sentence_number - self._mentions[-1].span.sentence_number <= sentences_back
        ):
            return self._mentions[-1].period
        return None

    def earlier_choice(self, point: Point) -> Period | None:
        """Return what the same weekday or date has meant before."""
        return self._chosen.get(_date_key(point))

    def anchor(self, span: Span, unit: Grain) -> Period:
        """Return the time from which "the next day" or "a year earlier" counts."""
        if unit == Grain.QUARTER and self.reports_quarter:
            return self.quarter
        mention = self.antecedent(span, unit)
        return mention.period if mention else self._today

    def antecedent(self, span: Span, unit: Grain) -> Antecedent | None:
        """Return the mention that a shift counts from, or None for the document's date."""
        mention = self.candidate(unit)
        if mention and log_odds(self.features(span, unit, mention), "antecedent", unit.name) >= 0:
            return mention
        return None

    def candidate(self, unit: Grain) -> Antecedent | None:
        """Return the last time mentioned, or an earlier one that is fine enough for the unit."""
        if self.is_history and self._story_dates:
            return self._story_dates[-1]
        fitting = [m for m in self._mentions if m.period.grain <= unit or m in self._story_dates]
        return next(reversed(fitting or self._mentions), None)

    def features(self, span: Span, unit: Grain, mention: Antecedent) -> list[str]:
        """Tell "It shut in 1993. The next year..." from "The Act of 1993 covers the next year"."""
        period, other = mention
        tense, side = clause_tense(span).direction, period.side_of(self._today)
        sentences = min(span.sentence_number - other.sentence_number, 3)
        is_named = other.tokens.written(other.start - 2)[0].isupper()
        found = [
            "bias", f"history={self.is_history}", f"coarser={period.grain > unit}",
            f"sentences={sentences}", f"tense,side={tense},{side}", f"tense={tense}",
            f"tenses={clause_tense(other).direction},{tense}", f"link={other.before()}",
            f"link,named={other.before()},{is_named}",
            f"mention,after={word_class(other.after()).tag}",
            f"before={span.before()}", f"after={word_class(span.after()).tag}",
            f"opens={len(span.preceding(2))}", f"grain={period.grain.name}",
        ]  # fmt: skip
        found += [f"head:{trait}" for trait in word_class(other.before(2)).traits]
        found += [f"word={word}" for word in span.words]
        return found + [
            f"verb={word}" for word in _MODALS.intersection(span.preceding(12) + span.following(4))
        ]

    def story_time(self, span: Span) -> Period | None:
        """Return the time that the story has reached, where that is not the document's date."""
        if not self._story_dates:
            return None
        period, mentioned = self._story_dates[-1]
        if self.is_history or self._today.year is None:
            if self._today.year and "will" in span.preceding(_TOKENS_BACK):
                return None
            usual = median_low(mention.period.year or 0 for mention in self._story_dates)
            periods = (mention.period for mention in reversed(self._story_dates))
            return next(p for p in periods if abs((p.year or 0) - usual) <= _ASIDE_YEARS)
        has_moved_on = self._story_dates[-1] != self._mentions[-1]
        if has_moved_on or (self._is_about_today and span.tokens.is_news):
            return None
        is_letter = not {"you", "your"}.isdisjoint(span.preceding(_TOKENS_BACK))
        is_near = span.sentence_number - mentioned.sentence_number <= (
            0 if self._is_about_today or is_letter else 2
        )
        return period if is_near and clause_tense(span).direction < 0 else None

    def _moves_story(self, span: Span, point: Point, period: Period) -> bool:
        is_story = self.is_history or self._is_long_past(period.year) or not self._today.year
        if period.grain > Grain.YEAR or not is_story:
            return False
        if not point.has_year:
            return (point.anaphoric or not point.shift) and period.grain != Grain.SEASON
        # In news, "the firm, founded in 1930," is background; "In 1930, ..." starts a story.
        is_dated = point.month is not None and span.before() != "since"
        return self.is_history or is_dated or len(span.preceding(2)) < 2

    def _is_long_past(self, year: int | None) -> bool:
        return year is not None and self._today.year is not None and year < self._today.year - 1

    def _is_near_today(self, point: Point) -> bool:
        if point.year is not None:
            return not self._is_long_past(point.year)
        if point.shift:
            return not point.anaphoric and not point.follows_story
        return point.cycle == Grain.WEEK


def _date_key(point: Point) -> Point:
    """Drop the fields that do not affect which date is meant."""
    return point._replace(hour=None, minute=None, meridiem=None, part=None, mod=None, side=None)
