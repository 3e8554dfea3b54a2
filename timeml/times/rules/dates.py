"""Days, weeks and months that are written with names."""

from tempocut.timeml.times.meanings import Point, Shift, merge
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, numeral, rule, words
from tempocut.timeml.times.rules.guards import (
    after,
    all_of,
    counts_things,
    ends_phrase,
    is_labelled,
    is_measure,
    is_unspaced,
    not_after,
    not_before,
    precedes_name,
)
from tempocut.timeml.times.rules.numbers import SPELT_NUMBERS
from tempocut.timeml.times.tokens import Span, word_set
from tempocut.timeml.times.word_classes import CHANGES, DAY_WORDS, MONTH_WORDS

_MERIDIEMS = word_set("am pm a.m. p.m.")


@numeral("DAY_NUMBER")
def day_number(word: str) -> Point | None:
    # Up to 39, so that "32 March" is seen as an impossible date and not as the month.
    is_day = len(word) <= 2 and word.isdigit() and 0 < int(word) < 40
    return Point(Grain.DAY, day=int(word)) if is_day else None


@rule("DAY_ORDINAL", "ORDINAL")
def day_ordinal(ordinal: int) -> Point | None:
    return Point(Grain.DAY, day=ordinal) if ordinal < 40 else None


@rule("SPELT_DAY", "SPELT")
def spelt_day(number: int) -> Point | None:
    return Point(Grain.DAY, day=number) if number <= 31 else None


@rule("NEAR_MONTH", "MONTH")
def near_month(month: Point) -> Point | None:
    return month if month.shift and month.direction is not None else None


def _ends_in_day(span: Span) -> bool:
    """Refuse "in May 5 people", "June 3 pm" and "a March first visit"."""
    last = span.words[-1]
    if last.isalpha():
        return ends_phrase(span) or span.after() in SPELT_NUMBERS or span.after()[0].isdigit()
    if not last.isdigit():
        return True
    is_hour = span.after() in _MERIDIEMS
    is_count = span.before() == "in" and (last[0] == "0" or not _ends_date(span))
    return not (is_measure(span) or is_hour or is_count)


def _ends_date(span: Span) -> bool:
    """Allow a clock time to follow: "Friday the 26th 4pm"."""
    following = span.after()
    is_hour = following[0].isdigit() or following in SPELT_NUMBERS
    return (
        ends_phrase(span)
        or (is_hour and not counts_things(span._replace(end=span.end + 1)))
        or (following in DAY_WORDS and span.words[-1][0].isdigit())
    )


def _opens_days_of_month(span: Span) -> bool:
    """Tell "away next month from 4 to 23" from "rose in May from 4 to 23"."""
    last = span.end + 1 + (span.after(2) == "the")
    is_pair = span.after() in {"to", "-", "and", "until"} and span.tokens.word(last)[0].isdigit()
    is_whole = is_pair and ends_phrase(span._replace(end=last + 1))
    are_days = not span.words[-1].isdigit() or "12" < span.tokens.word(last).zfill(2) < "32"
    return is_whole and are_days and CHANGES.isdisjoint(span.preceding(6))


def _ends_in_day_not_year(span: Span) -> bool:
    """Refuse "Mar-22", which is a month, and the middle of the range "3 May-5 June"."""
    is_year = len(span.words[0]) == 3 and len(span.words[-1]) == 2
    return not is_year and span.after() not in MONTH_WORDS


def _is_in_digits(span: Span) -> bool:
    return span.words[0][0].isdigit()


def _starts_with_day(span: Span) -> bool:
    if span.before(1 + (span.before() == ".")) in MONTH_WORDS and span.words[1] == "-":
        return False  # "March 19-April 30"
    if span.after() in {"street", "st", "avenue", "road", "lane"} and precedes_name(span):
        return False
    return not is_labelled(span) or not span.words[0].isdigit() or span.words[-1].isdigit()


join("DATE", "MONTH_NAME OF_YEAR", "YEAR_NUMBER MONTH_NAME DAY_NUMBER")
join("DATE", "MONTH_NAME DAY_NUMBER", "MONTH_NAME the? DAY_ORDINAL", when=_ends_in_day)
join("DATE", "MONTH_NAME DAY_NUMBER|DAY_ORDINAL OF_YEAR", "MONTH_NAME the DAY_ORDINAL OF_YEAR")
join("DATE", "DAY_NUMBER MONTH_NAME OF_YEAR?", when=_starts_with_day)
join("DATE", "the DAY_NUMBER MONTH_NAME OF_YEAR?", when=ends_phrase)
join("DATE", "the? DAY_ORDINAL of? MONTH_NAME OF_YEAR?", "the? DAY_ORDINAL of MONTH")
join(
    "DATE",
    "DAY_NUMBER of MONTH_NAME OF_YEAR?",
    when=all_of(not_before("'s"), lambda span: not is_labelled(span)),
)
join("DATE", "the|this? DAY_ORDINAL day of MONTH")
join(
    "DATE",
    "DAY_NUMBER|DAY_ORDINAL MONTH_NAME SHORT_YEAR",
    when=all_of(ends_phrase, not_before("- to"), not_after("$ £ €")),
)
join(
    "DATE",
    "MONTH_NAME of|,? LATE_SHORT_YEAR",
    "MONTH_NAME DAY_NUMBER|DAY_ORDINAL ,? LATE_SHORT_YEAR",
)
join("DATE", "the? DAY_ORDINAL|DAY_NUMBER of? MONTH_NAME of|,? LATE_SHORT_YEAR")
join("DATE", "YEAR_NUMBER MONTH_NAME", when=ends_phrase, ambiguous="year and name")
join(
    "DATE",
    "YEAR_NUMBER -|/ MONTH_NAME",
    when=all_of(is_unspaced, ends_phrase),
    ambiguous="year and name",
)
join(
    "DATE",
    "YEAR_NUMBER ,? MONTH_NAME DAY_ORDINAL",
    "MONTH_NAME , DAY_ORDINAL OF_YEAR?",
    "MONTH_NAME , DAY_NUMBER OF_YEAR",
    when=ends_phrase,
)
join("DATE", "SPELT_DAY of? MONTH_NAME OF_YEAR", "MONTH_NAME SPELT_DAY OF_YEAR")
join(
    "DATE",
    "MONTH_NAME SPELT_DAY",
    "SPELT_DAY MONTH_NAME",
    when=all_of(after("on by until from since back"), ends_phrase),
)
join("DATE", "the DAY_ORDINAL in? NEAR_MONTH")
join("DATE", "DAY_ORDINAL NEAR_MONTH", when=all_of(after("on by until back"), _is_in_digits))
join("DATE", "NEAR_MONTH DAY_ORDINAL", when=ends_phrase)
join("DATE", "YEAR 's MONTH_NAME|HOLIDAY", when=ends_phrase)
join(
    "DATE",
    "NAMED_YEAR MONTH_NAME",
    "YEAR_NUMBER HOLIDAY",
    "NAMED_YEAR CODE|NAMED_QUARTER",
    when=all_of(ends_phrase, not_before("was had will")),
)
join(
    "DATE",
    "DAY_NUMBER in|of? NEAR_MONTH",
    when=lambda span: (
        span.before() in {"on", "the"}
        or (span.before(2).isdigit() and CHANGES.isdisjoint(span.preceding(6)))
    ),
)
join(
    "DATE",
    "DAY_NUMBER -|/|.? MONTH_NAME -|/|.? YEAR_NUMBER|SHORT_YEAR",
    "MONTH_NAME -|/ DAY_NUMBER -|/ YEAR_NUMBER|SHORT_YEAR",
    "YEAR_NUMBER -|/|. MONTH_NAME -|/|. DAY_NUMBER",
    "MONTH_NAME -|/ YEAR_NUMBER",
    "MONTH_NAME . DAY_NUMBER|DAY_ORDINAL",
    "SHORT_MONTH - SHORT_YEAR",
    "MONTH_NAME -|/ LATE_SHORT_YEAR",
    "YEAR_NUMBER -|/ DAY_NUMBER -|/ MONTH_NAME",
    "DAY_NUMBER -|/ YEAR_NUMBER -|/ MONTH_NAME",
    "MONTH_NAME -|/ YEAR_NUMBER -|/ DAY_NUMBER",
    "DAY_ORDINAL -|/ MONTH_NAME -|/ YEAR_NUMBER|SHORT_YEAR",
    when=is_unspaced,
)
join("DATE", "DAY_NUMBER|DAY_ORDINAL -|/ MONTH_NAME", when=all_of(is_unspaced, _starts_with_day))
join("DATE", "MONTH_NAME / DAY_NUMBER|DAY_ORDINAL", when=is_unspaced)
join("DATE", "MONTH_NAME - DAY_NUMBER|DAY_ORDINAL", when=all_of(is_unspaced, _ends_in_day_not_year))
join(
    "DATE",
    "the? DAY_ORDINAL",
    when=lambda span: _ends_date(span) and (span.words[-1][0].isdigit() or span.before() == "on"),
    ambiguous="ordinal",
)
join(
    "DATE",
    "the? DAY_NUMBER",
    when=lambda span: (
        span.before() == "on" and span.after() in {"at", "from"} and span.after(2)[0].isdigit()
    ),
)
join("DATE", "the DAY_ORDINAL of the month")
join("DATE", "a WEEKDAY PART?", when=ends_phrase)
join("DATE", "MONTH between|from the? DAY_NUMBER|DAY_ORDINAL", when=_opens_days_of_month)
join(
    "DATE",
    "WEEKDAY the? DAY_NUMBER",
    when=all_of(_ends_date, not_before("was were have had are")),
    ambiguous="weekday and day",
)
join(
    "DATE",
    "WEEKDAY ,? the? DAY_ORDINAL",
    when=lambda span: _ends_date(span) and (span.words[-1][0].isdigit() or "," not in span.words),
)


@rule("DATE", "WEEKDAY ,? DAY", "DAY ,? WEEKDAY", "WEEKDAY ( DAY )", "DAY ( WEEKDAY )")
def day_with_weekday(first: Point, second: Point) -> Point | None:
    weekday, date = (second, first) if first.day else (first, second)
    is_pair = date.day and date.weekday is None and weekday.cycle == Grain.WEEK
    return merge(first, second) if is_pair else None


@rule("DATE", "DAY ,? DAY")
def day_in_apposition(relative: Point, date: Point) -> Point | None:
    """Read "tomorrow, 5 March" and "next Friday, 12 March" as one date."""
    is_relative = relative.shift or relative.direction is not None
    if not (is_relative and not relative.day and date.day and date.month):
        return None
    return date._replace(weekday=date.weekday if relative.weekday is None else relative.weekday)


join(
    "DATE",
    "WEEKDAY ,|of|in? WEEK",
    "WEEK on|'s? WEEKDAY",
    when=lambda span: "ago" not in span.words or not ("," in span.words or span.tokens.is_news),
)

words("NTH", {"last|final": -1})
rule("NTH", "ORDINAL")(int)
words(
    "SUBPERIOD",
    {
        "calendar? day": Point(Grain.DAY),
        "business|working|trading day": Point(Grain.DAY, skips_weekends=True),
        "full? week": Point(Grain.WEEK),
        "weekend": Point(Grain.WEEKEND),
    },
)


@rule("DATE", "the? NTH SUBPERIOD|WEEKDAY PART? of|in MONTH|YEAR|QUARTER")
@rule("DATE", "the? NTH WEEKDAY PART? NEAR_MONTH")
def nth_of_period(nth: int, part: Point, hours: Point | None, period: Point) -> Point | None:
    if period.fiscal:
        return None
    if period.grain == Grain.QUARTER and period.month:
        period = period._replace(month=period.month + 2 * (nth < 0))
    return merge(period, part._replace(nth=nth), hours)


@rule("DATE", "the? NTH month of|in YEAR")
def nth_month(nth: int, year: Point) -> Point | None:
    month = Point(Grain.MONTH, month=12 if nth < 0 else nth)
    return merge(year, month) if nth <= 12 and not year.fiscal else None


words("WEEK_OF", {"the? week of|commencing|beginning|starting|ending|ended on?": Grain.WEEK})
words("WEEK_OF", {"w / c": Grain.WEEK, "the? weekend of": Grain.WEEKEND})


@rule("DATE", "WEEK_OF DAY")
def week_around(grain: Grain, day: Point) -> Point | None:
    # A Monday's weekend is the one before it.
    offset = Shift(Grain.DAY, -(grain == Grain.WEEKEND))
    return day._replace(grain=grain, offset=offset) if day.day or day.holiday else None


words("AROUND_HOLIDAY", {"week": Grain.WEEK, "weekend": Grain.WEEKEND})


@rule("DATE", "the? HOLIDAY OF_YEAR? AROUND_HOLIDAY OF_YEAR?")
def around_holiday(
    holiday: Point, year: Point | None, grain: Grain, later_year: Point | None
) -> Point | None:
    day = merge(holiday, year, later_year)
    return day and week_around(grain, day)


@rule("WEEK_NUMBER", "DIGITS|SPELT")
def week_number(digits: str | int) -> Point | None:
    return Point(Grain.WEEK, week=int(digits)) if 0 < int(digits) <= 53 else None


join("DATE", "calendar|iso? week WEEK_NUMBER OF_YEAR", "calendar|iso week WEEK_NUMBER")
join("DATE", "week number WEEK_NUMBER OF_YEAR?", "YEAR_NUMBER ,? week WEEK_NUMBER")
join(
    "DATE",
    "the? week|wk|cw #? WEEK_NUMBER",
    when=all_of(
        after("in by for until from out off on during of about to between and"), ends_phrase
    ),
)
join("DATE", "WEEKDAY ,|of|in? week WEEK_NUMBER OF_YEAR?", when=ends_phrase)
join("DATE", "YEAR_NUMBER -? w WEEK_NUMBER", when=is_unspaced)

# A day that takes its month from the rest of a range or list.
join("LISTED_DAY", "DAY_NUMBER OF_YEAR?", "the? DAY_ORDINAL OF_YEAR?")
