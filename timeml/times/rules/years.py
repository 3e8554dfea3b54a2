"""Years, decades and centuries."""

import re

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, numeral, rule, words
from tempocut.timeml.times.rules.guards import (
    after,
    all_of,
    counts_things,
    ends_phrase,
    is_measure,
    is_unspaced,
)
from tempocut.timeml.times.rules.numbers import SPELT_NUMBERS, numbered
from tempocut.timeml.times.tokens import DETERMINERS, Span, word_set
from tempocut.timeml.times.word_classes import MONTH_WORDS

_DECADE = re.compile(r"(\d\d)?(\d0)'?s")
_CUES = word_set("in since until till during before throughout")
_DECADE_NAMES = "twenties thirties forties fifties sixties seventies eighties nineties"


@numeral("YEAR_NUMBER")
def four_digits(word: str) -> Point | None:
    is_year = len(word) == 4 and word.isdigit() and "1000" <= word < "2200"
    return Point(Grain.YEAR, int(word)) if is_year else None


@numeral("SHORT_YEAR")
def two_digits(word: str) -> Point | None:
    return Point(Grain.YEAR, short_year=int(word)) if len(word) == 2 and word.isdigit() else None


@numeral("YEAR_ENDING")
def last_digits(word: str) -> Point | None:
    """Read the end of "1994-98" or "1994-8"."""
    return two_digits(word.zfill(2))


@rule(
    "YEAR_NUMBER",
    "SPELT -? SPELT",
    when=lambda span: SPELT_NUMBERS[span.words[1 + (span.words[1] == "-")]] > 9,
)
@rule("YEAR_NUMBER", "SPELT oh|o ONES")
def spoken_year(hundreds: int, rest: int) -> Point | None:
    return Point(Grain.YEAR, hundreds * 100 + rest) if 17 <= hundreds <= 20 else None


@rule(
    "YEAR_NUMBER",
    "SPELT SCALE",
    "SPELT SCALE and? SPELT",
    when=lambda span: not counts_things(span),
    ambiguous="spelt year",
)
def year_in_full(count: int, scale: int, rest: int = 0) -> Point | None:
    return Point(Grain.YEAR, count * scale + rest) if 1100 <= count * scale <= 2000 else None


words("ERA", {"bc|bce": -1, "b . c .?": -1, "b . c . e .?": -1})
words("ERA", {"ad|ce": 1, "a . d .?": 1}, when=lambda span: span.written.isupper())


@rule("ERA_YEAR", "NUMBER ERA")
def year_of_era(year: float, era: int) -> Point | None:
    if not 0 < year < 9999 or year % 1:
        return None
    return Point(Grain.YEAR, int(year) if era > 0 else 1 - int(year))


@rule("ERA_YEAR", "ERA NUMBER")
def year_after_era(era: int, year: float) -> Point | None:
    return year_of_era(year, era) if era > 0 else None


def _is_year_not_day(span: Span) -> bool:
    """Tell the year of "June 94" from a day, and from the count of "in June 94 people died"."""
    follows_holiday = span.before().isalpha() and span.before() not in MONTH_WORDS  # "Easter 09"
    is_padded = span.words[0][0] == "0" and (span.before(2) == "in" or follows_holiday)
    is_year = span.words[0] > "39" or is_padded
    return is_year and ends_phrase(span) and not span.after(2)[0].isdigit()


def _may_be_year(span: Span) -> bool:
    """Refuse "1981 metres" and the end of "555-1999"."""
    ends_code = span.before() == "-" and len(span.before(2)) == 3 and span.before(2).isdigit()
    return not (ends_code or is_measure(span))


def _is_plainly_year(span: Span) -> bool:
    """Accept "in 1999", and the end of "between 2015 and 2018"."""
    if span.before() in {"and", "to", "-"} and span.before(3) in {"between", "from", "("}:
        is_later = four_digits(span.before(2)) is not None and span.before(2) < span.words[0] < "21"
        return is_later and ends_phrase(span) and not span.before(2).endswith("0")
    is_cued = span.before() in _CUES or span.before() in MONTH_WORDS
    return (
        is_cued
        and span.words[0].isdigit()
        and (not span.words[0].endswith("00") or ends_phrase(span))
    )


join("YEAR_NUMBER", "ERA_YEAR")
join("APOSTROPHE_YEAR", "' SHORT_YEAR", when=lambda span: is_unspaced(span) and span.after() != "'")
join("LATE_SHORT_YEAR", "SHORT_YEAR", when=_is_year_not_day)
join("DATE", "YEAR_NUMBER", when=_is_plainly_year)
join("DATE", "YEAR_NUMBER", when=_may_be_year, ambiguous="year")
join("DATE", "ERA_YEAR", "the year of? YEAR_NUMBER", "the YEAR_NUMBER period|quarter")
join("DATE", "year YEAR_NUMBER", when=all_of(after("in for of since from"), ends_phrase))
join(
    "DATE",
    "APOSTROPHE_YEAR",
    when=lambda span: not span.tokens.touches_previous(span.start) or span.before() in "(-/",
    ambiguous="elided year",
)
join("DATE", "SHORT_YEAR", when=all_of(after("in since of"), ends_phrase), ambiguous="short year")


@rule(
    "DATE",
    "DIGITS",
    when=all_of(after("in by from until since around year"), ends_phrase),
    ambiguous="early year",
)
def early_year(digits: str) -> Point | None:
    return year_of_era(int(digits), 1) if len(digits) == 3 and digits[0] != "0" else None


@rule("NAMED_YEAR", "YEAR")
def named_year(year: Point) -> Point | None:
    """Allow "June *last year*" but not "June *two years ago*", which is two times."""
    return year if year.shift and year.direction is not None else None


def _is_not_amount(span: Span) -> bool:
    return not is_measure(span) and not (span.words[-1].endswith("00") and counts_things(span))


def _ends_year(span: Span) -> bool:
    return ends_phrase(span) or span.after().endswith(("ing", "ed"))


# What may follow a month, a day or a season to give its year.
join("OF_YEAR", ",|of? YEAR_NUMBER", when=_is_not_amount)
join("OF_YEAR", "of? APOSTROPHE_YEAR|FISCAL_YEAR|NAMED_YEAR", "of YEAR")
join("OF_YEAR", "( YEAR_NUMBER )")
join("OF_YEAR", ",? back? in|during YEAR_NUMBER", "in the year YEAR_NUMBER", when=_ends_year)


def _is_not_age(span: Span) -> bool:
    return span.words[0] == "the" or (DETERMINERS - {"the", "an"}).isdisjoint(span.preceding(3))


@numeral("DECADE")
def decade(word: str) -> Point | None:
    if not (match := _DECADE.fullmatch(word)):
        return None
    if not match[1]:
        return Point(Grain.DECADE, short_year=int(match[2]))
    year = int(match[1] + match[2])
    grain = Grain.CENTURY if year % 100 == 0 and year < 2000 else Grain.DECADE
    return Point(grain, year) if 1000 < year < 2100 else None


words(
    "DECADE",
    {
        name: Point(Grain.DECADE, short_year=n)
        for name, n in numbered(_DECADE_NAMES, 20, 10).items()
    },
)
rule("DECADE", "DIGITS '? s")(
    lambda digits: decade(f"{digits}s") if len(digits) in (2, 4) else None
)


words("DECADE", {"two thousands": decade("2000s"), "noughties": decade("2000s")})


@rule("DECADE", "SPELT -? DECADE")
def spoken_decade(hundreds: int, tens: Point) -> Point | None:
    is_decade = 17 <= hundreds <= 20 and tens.short_year
    return Point(Grain.DECADE, hundreds * 100 + (tens.short_year or 0)) if is_decade else None


join(
    "DATE",
    "the? '? DECADE",
    when=lambda span: (
        any(len(word) > 3 and word[:4].isdigit() for word in span.words) or "'" in span.words
    ),
)
join("DATE", "the? DECADE", when=_is_not_age, ambiguous="decade")


@rule(
    "DATE",
    "the? ORDINAL -? century ERA?",
    when=lambda span: span.before() not in {"his", "her", "a"} or not ends_phrase(span),
)
@rule("DATE", "the? ORDINAL centuries ERA?", when=after("and or to"))
@rule(
    "DATE",
    "the? ORDINAL",
    when=lambda span: span.after() in {"and", "or", "to"} and span.after(3).startswith("centur"),
)
def century(ordinal: int, era: int | None = None) -> Point | None:
    first_year = (ordinal - 1) * 100
    return Point(Grain.CENTURY, -first_year if era == -1 else first_year or 1)
