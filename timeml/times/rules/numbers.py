"""Numbers and ordinals, in digits and in words."""

import re

from tempocut.timeml.times.rules.base import numeral, rule, words
from tempocut.timeml.times.rules.guards import is_unspaced, not_after

_NUMBER = re.compile(r"\d{1,9}(?:,\d{3}){0,3}(?:\.\d+)?")
_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)


def numbered(names: str, first: int = 1, step: int = 1) -> dict[str, int]:
    """Number the words of a list."""
    return {name: first + step * index for index, name in enumerate(names.split())}


ORDINALS = numbered(_ORDINALS) | {"thirtieth": 30}
SPELT_NUMBERS = numbered(f"{_ONES} {_TEENS}") | numbered(_TENS, 20, 10)

words("ONES", numbered(_ONES))
words("TENS", numbered(_TENS, 20, 10))
words("SPELT", SPELT_NUMBERS)
words("ORDINAL", ORDINALS)
words("SCALE", {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9})
words("FRACTION", {"1 / 2": 0.5, "1 / 4": 0.25, "3 / 4": 0.75, "½": 0.5}, when=is_unspaced)
words("FRACTION", {"-? and -? a -? half": 0.5, "and one? -? half": 0.5, "and a quarter": 0.25})


@numeral("DIGITS")
def digits(word: str) -> str | None:
    return word if word.isdigit() else None


@numeral("COLON_DIGITS")
def colon_digits(word: str) -> str | None:
    return word if word.count(":") == 1 else None


@numeral("NUMBER")
def number(word: str) -> float | None:
    return float(word.replace(",", "")) if _NUMBER.fullmatch(word) else None


@numeral("ORDINAL")
def ordinal(word: str) -> int | None:
    is_ordinal = (
        word.endswith(("st", "nd", "rd", "th")) and len(word) <= 4 and word[:-2].isdecimal()
    )
    return int(word[:-2]) or None if is_ordinal else None


@rule("SPELT", "TENS -? ONES")
@rule("NUMBER", "TENS and ONES", when=not_after("between"))
def compound(tens: int, ones: int) -> int:
    return tens + ones


@rule("NUMBER", "SPELT", "NUMBER FRACTION")
def total(*parts: float) -> float:
    return float(sum(parts))


@rule("ORDINAL", "TENS -? ORDINAL")
def compound_ordinal(tens: int, ones: int) -> int | None:
    """Read "twenty-first", but leave "thirty-second" to the durations."""
    return tens + ones if ones < 10 and tens + ones < 32 else None


@rule("NUMBER", "a|NUMBER SCALE", "a|NUMBER SCALE and? SPELT")
def scaled(count: float | None, scale: int, rest: int = 0) -> float | None:
    return (count or 1.0) * scale + rest if (count or 1) < 1000 else None


@rule("NUMBER", "NUMBER ( NUMBER )", "SPELT [ NUMBER ]")
@rule("ORDINAL", "ORDINAL ( ORDINAL )")
def repeated(spelt: float, _: float) -> float:
    """Read a contract's "thirty (30)" and "fifth (5th)". If the two differ, the first wins."""
    return spelt
