"""Fiscal years, and the codes of quarters and halves: FY21, 3Q19, H1'22."""

from functools import partial

from tempocut.timeml.times.meanings import Point, merge
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.rules.base import join, rule, words
from tempocut.timeml.times.rules.guards import ends_phrase, is_unspaced, not_before
from tempocut.timeml.times.rules.relative import stepped
from tempocut.timeml.times.rules.seasons import part_of_year
from tempocut.timeml.times.tokens import Span

join("ANY_YEAR", "YEAR_NUMBER", "'? SHORT_YEAR")


def _is_one_name(span: Span) -> bool:
    """Tell "FY2020-21" from the range "FY2020 - 21"."""
    return "-" not in span.words or is_unspaced(span)


@rule("ANY_YEAR", "ANY_YEAR -|/ YEAR_NUMBER|SHORT_YEAR", when=_is_one_name)
def two_years(first: Point, second: Point) -> Point | None:
    """A year that straddles two is named for the second."""
    opening, closing = (point.year or point.short_year or 0 for point in (first, second))
    if (closing - opening) % 100 != 1:
        return None
    return (first._replace(year=opening + 1) if first.year else second)._replace(straddles=True)


def _is_not_count(span: Span) -> bool:
    """Refuse the 12 of "fiscal 12 months"."""
    return any(len(word) == 4 and word.isdigit() for word in span.words) or ends_phrase(span)


@rule("FISCAL_YEAR", "fy|fye|sfy|ffy -? ANY_YEAR", "fy ANY_YEAR e|a|f")
@rule("FISCAL_YEAR", "f YEAR_NUMBER", when=is_unspaced, ambiguous="code")
@rule("FISCAL_YEAR", "the? fiscal|financial year? ANY_YEAR", when=_is_not_count)
@rule("FISCAL_YEAR", "the? ANY_YEAR fiscal|financial year", when=_is_not_count)
def fiscal_year(year: Point) -> Point:
    return year._replace(fiscal=True)


join("FISCAL_YEAR", "cy|ye ANY_YEAR", "the? calendar year? YEAR_NUMBER")
join("DATE", "the? school|academic|tax year YEAR_NUMBER", "YEAR_NUMBER NUMBERED_HALF")
rule("NUMBERED_HALF", "ORDINAL half", when=ends_phrase)(partial(part_of_year, Grain.HALF))
join("DATE", "FISCAL_YEAR")


def _is_upper(span: Span) -> bool:
    return is_unspaced(span) and span.written.isupper()


join(
    "DATE",
    "YEAR_NUMBER e|a|f",
    when=lambda span: _is_upper(span) and span.words[0] > "2000",
    ambiguous="code",
)

for _nth in range(1, 5):
    _quarter = part_of_year(Grain.QUARTER, _nth)
    words("QUARTER_CODE", {f"q {_nth}": _quarter, f"{_nth} q": _quarter}, when=is_unspaced)
    words("QUARTER_CODE", {f"fq {_nth}": merge(_quarter, Point(fiscal=True))}, when=is_unspaced)
for _nth in (1, 2):
    words("HALF_CODE", {f"h {_nth}": part_of_year(Grain.HALF, _nth)}, when=is_unspaced)
    # In lower case, 2h is two hours.
    words("HALF_CODE", {f"{_nth} h": part_of_year(Grain.HALF, _nth)}, when=_is_upper)


join("CODE", "QUARTER_CODE|HALF_CODE")
join("DATE", "QUARTER_CODE", ambiguous="quarter")
join("DATE", "HALF_CODE", ambiguous="code")
join("DATE", "CODE OF_YEAR", "YEAR_NUMBER|FISCAL_YEAR -|/? CODE", "CODE -|/ FISCAL_YEAR")
join("DATE", "CODE -|/? ANY_YEAR e|a|f?", "'? SHORT_YEAR -? CODE", when=is_unspaced)
join("DATE", "CODE SHORT_YEAR", ambiguous="code and year")


@rule("DATE", "DIGITS qfy ANY_YEAR")
def quarter_of_fy(nth: str, year: Point, grain: Grain = Grain.QUARTER) -> Point | None:
    part = part_of_year(grain, int(nth)) if int(nth) else None
    return part and merge(part, fiscal_year(year))


rule("DATE", "DIGITS hfy ANY_YEAR")(partial(quarter_of_fy, grain=Grain.HALF))


@rule("DATE", "fiscal CODE OF_YEAR?")
def fiscal_code(code: Point, year: Point | None) -> Point | None:
    return merge(code, year, Point(fiscal=True))


@rule("DATE", "the ORDINAL half", "ORDINAL -? half", when=not_before("of"), ambiguous="half")
def half_of_some_year(nth: int) -> Point | None:
    return part_of_year(Grain.HALF, nth)


def _so_far(period: Point) -> Point:
    return period._replace(mod="START", side=-1)


words(
    "DATE",
    {
        f"{unit.name[0].lower()}td": _so_far(stepped(unit, 0))
        for unit in (Grain.YEAR, Grain.QUARTER, Grain.MONTH)
    },
)


@rule("DATE", "the|this? KIND_OF_YEAR? UNIT -? to -? date")
def unit_to_date(is_fiscal: bool | None, unit: Grain) -> Point | None:
    period = stepped(unit, 0)._replace(fiscal=is_fiscal or None)
    return _so_far(period) if unit >= Grain.WEEK else None
