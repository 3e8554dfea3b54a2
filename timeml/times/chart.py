"""A small bottom-up chart parser, and the notation of its rules.

A pattern is a row of symbols: `word` matches a token, `CATEGORY` whatever another rule has built,
`a|b` either, and `a?` may be left out. A rule's function gets one argument for each symbol that
names a category (None where it was left out), and returns the meaning, or None to refuse.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple, TypeVar

from tempocut.timeml.times.tokens import Span, Tokens

Guard = Callable[[Span], bool]
Builder = TypeVar("Builder", bound=Callable[..., object])

# Bounds the work at each token, which keeps parsing linear.
_LONGEST_PHRASE = 24
_LONGEST_NUMERAL = 24


class Phrase(NamedTuple):
    """What a rule has built. A doubtful phrase is a time in some contexts only."""

    category: str
    end: int
    meaning: object
    doubtful: bool = False


# The phrases that start at each token.
Chart = dict[int, list[Phrase]]


class _Rule(NamedTuple):
    category: str
    build: Callable[..., object]
    filled: tuple[bool, ...]
    guard: Guard | None
    doubtful: bool


@dataclass(slots=True)
class _Node:
    """Rules that begin alike share a path of nodes."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[_Rule] = field(default_factory=list)


class Grammar:
    """A set of rules, and the parser that applies them."""

    def __init__(self) -> None:
        self._root = _Node()
        self._numerals: list[tuple[str, Callable[[str], object]]] = []

    def rule(
        self, category: str, *patterns: str, when: Guard | None = None, doubtful: bool = False
    ) -> Callable[[Builder], Builder]:
        """Register a function that builds `category` from any of the patterns."""

        def register(build: Builder) -> Builder:
            for pattern in patterns:
                for symbols, filled in _spell_out(pattern):
                    node = self._root
                    for symbol in symbols:
                        node = node.following.get(symbol) or node.following.setdefault(
                            symbol, _Node()
                        )
                    node.rules.append(_Rule(category, build, filled, when, doubtful))
            return build

        return register

    def words(
        self,
        category: str,
        meanings: Mapping[str, object],
        *,
        when: Guard | None = None,
        doubtful: bool = False,
    ) -> None:
        """Register patterns whose meaning is fixed."""
        for pattern, meaning in meanings.items():
            self.rule(category, pattern, when=when, doubtful=doubtful)(_constant(meaning))

    def numeral(self, category: str) -> Callable[[Builder], Builder]:
        """Register a function that reads a token which starts with a digit."""

        def register(read: Builder) -> Builder:
            self._numerals.append((category, read))
            return read

        return register

    def parse(self, tokens: Tokens) -> Chart:
        """Build every phrase. Going right to left, a rule finds its later parts ready."""
        chart: Chart = {}
        openers = self._root.following
        for start in reversed(range(len(tokens.words))):
            word = tokens.words[start]
            is_numeral = "0" <= word[0] <= "9" and len(word) <= _LONGEST_NUMERAL
            if not is_numeral and word not in openers:
                continue
            phrases = list(self._read_numeral(word, start + 1)) if is_numeral else []
            if word in openers:
                _advance(openers[word], tokens, chart, phrases, start, start + 1, ())
            for category, end, meaning, _ in phrases:  # the list grows as rules fire
                if category in openers:
                    _advance(openers[category], tokens, chart, phrases, start, end, (meaning,))
            if phrases:
                chart[start] = phrases
        return chart

    def _read_numeral(self, word: str, end: int) -> Iterator[Phrase]:
        for category, read in self._numerals:
            if (meaning := read(word)) is not None:
                yield Phrase(category, end, meaning)


def _constant(meaning: object) -> Callable[..., object]:
    return lambda *_: meaning


def _spell_out(pattern: str) -> Iterator[tuple[list[str], tuple[bool, ...]]]:
    """Yield each row of symbols that a pattern allows, and which arguments it fills."""
    choices = [
        symbol.removesuffix("?").split("|") + [""] * symbol.endswith("?")
        for symbol in pattern.split()
    ]
    slots = [i for i, options in enumerate(choices) if any(map(str.isupper, options))]
    for row in product(*choices):
        yield list(filter(None, row)), tuple([row[i].isupper() for i in slots])


def _advance(
    node: _Node,
    tokens: Tokens,
    chart: Chart,
    phrases: list[Phrase],
    start: int,
    end: int,
    parts: tuple[object, ...],
) -> None:
    """Fire the rules that are complete at `node`, then try to read on."""
    if end - start > _LONGEST_PHRASE:
        return
    for category, build, filled, guard, doubtful in node.rules:
        if any(p.end == end and p.category == category and p.doubtful <= doubtful for p in phrases):
            continue
        given = iter(parts)
        meaning = build(*[next(given) if present else None for present in filled])
        if meaning is not None and (guard is None or guard(Span(tokens, start, end))):
            phrases.append(Phrase(category, end, meaning, doubtful))
    if following := node.following:
        if child := following.get(tokens.word(end)):
            _advance(child, tokens, chart, phrases, start, end + 1, parts)
        for phrase in chart.get(end, ()):
            if child := following.get(phrase.category):
                _advance(child, tokens, chart, phrases, start, phrase.end, (*parts, phrase.meaning))
