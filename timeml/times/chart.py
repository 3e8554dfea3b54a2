"""A small bottom-up chart parser, and the notation of its rules.

A pattern is a list of symbols: `word` matches a token, `CATEGORY` whatever another rule has built,
`a|b` either, and `a?` may be left out. A rule's function gets one argument for each symbol that
names a category (None where it was left out), and returns the meaning, or None to refuse.

A rule may also have a guard (`when`), a test of the words around it. If it gives `ambiguous`, the
phrase is kept only if the model of that name accepts it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from tempocut.timeml.times.tokens import Span, Tokens

Guard = Callable[[Span], bool]
Decider = Callable[[str, Span], bool]
Builder = TypeVar("Builder", bound=Callable[..., object])

# Bounds the work at each token, which keeps parsing linear.
_LONGEST_PHRASE = 24
_LONGEST_NUMERAL = 24
# A chart takes kilobytes for each number, so a long text is parsed in overlapping windows.
_WINDOW, _MARGIN = 4000, 100


# What a rule has built: its category, its end, its meaning, and whether it is doubtful (only some
# corpora mark it as a time). Building named tuples would take a tenth of the parser's time.
Phrase = tuple[str, int, object, bool]
# The phrases that start at each token.
Chart = dict[int, list[Phrase]]


class _Rule(NamedTuple):
    category: str
    build: Callable[..., object]
    filled: tuple[bool, ...]
    guard: Guard | None
    doubtful: bool
    ambiguous: str | None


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
        self._readings = lru_cache(maxsize=4096)(self._read_numeral)

    def rule(
        self,
        category: str,
        *patterns: str,
        when: Guard | None = None,
        doubtful: bool = False,
        ambiguous: str | None = None,
    ) -> Callable[[Builder], Builder]:
        """Register a function that builds `category` from any of the patterns."""

        def register(build: Builder) -> Builder:
            for pattern in patterns:
                for symbols, filled in _expand(pattern):
                    node = self._root
                    for symbol in symbols:
                        node = node.following.get(symbol) or node.following.setdefault(
                            symbol, _Node()
                        )
                    node.rules.append(_Rule(category, build, filled, when, doubtful, ambiguous))
            return build

        return register

    def words(
        self,
        category: str,
        meanings: Mapping[str, object],
        *,
        when: Guard | None = None,
        doubtful: bool = False,
        ambiguous: str | None = None,
    ) -> None:
        """Register patterns whose meaning is fixed."""
        for pattern, meaning in meanings.items():
            self.rule(category, pattern, when=when, doubtful=doubtful, ambiguous=ambiguous)(
                _constant(meaning)
            )

    def numeral(self, category: str) -> Callable[[Builder], Builder]:
        """Register a function that reads a token which starts with a digit."""

        def register(read: Builder) -> Builder:
            self._numerals.append((category, read))
            return read

        return register

    def parse(self, tokens: Tokens, is_time: Decider) -> Iterator[tuple[range, Chart]]:
        """Yield each window of tokens, with a chart of the phrases in and around it."""
        count = len(tokens.words)
        for first in range(0, count, _WINDOW):
            around = range(max(first - _MARGIN, 0), min(first + _WINDOW + _MARGIN, count))
            if chart := self._chart(tokens, around, is_time):
                yield range(first, first + _WINDOW), chart

    def _chart(self, tokens: Tokens, starts: range, is_time: Decider) -> Chart:
        """Build every phrase, right to left, so that a rule's later parts are already built."""
        chart: Chart = {}
        openers, words = self._root.following, tokens.words
        cell = _Cell(tokens, chart, is_time)
        for start in [i for i in reversed(starts) if words[i] in openers or words[i] < ":"]:
            word, end = words[start], start + 1
            node = openers.get(word)
            # Skip a word like "the" if no rule can continue with what follows it.
            if node and not (node.rules or end in chart or tokens.word(end) in node.following):
                node = None
            is_numeral = "0" <= word[0] <= "9" and len(word) <= _LONGEST_NUMERAL
            if not (node or is_numeral):
                continue
            readings = self._readings(word) if is_numeral else ()
            cell.start, cell.built = start, {}
            cell.phrases = phrases = [(name, end, meaning, False) for name, meaning in readings]
            if node:
                cell.advance(node, end, ())
            for category, stop, meaning, _ in phrases:  # the list grows as rules fire
                node = openers.get(category)
                if node and (node.rules or stop in chart or tokens.word(stop) in node.following):
                    cell.advance(node, stop, (meaning,))
            if phrases:
                chart[start] = phrases
        return chart

    def _read_numeral(self, word: str) -> list[tuple[str, object]]:
        readings = ((category, read(word)) for category, read in self._numerals)
        return [(category, meaning) for category, meaning in readings if meaning is not None]


@dataclass(slots=True)
class _Cell:
    """The phrases that start at one token, as they are built."""

    tokens: Tokens
    chart: Chart
    is_time: Decider
    start: int = 0
    phrases: list[Phrase] = field(default_factory=list)
    # Whether the phrase of each category and end is doubtful. The first certain one is kept.
    built: dict[tuple[str, int], bool] = field(default_factory=dict)

    def advance(self, node: _Node, end: int, parts: tuple[object, ...]) -> None:
        """Fire the rules that are complete at `node`, then try to match more symbols."""
        if end - self.start > _LONGEST_PHRASE:
            return
        span = None
        for category, build, filled, guard, doubtful, ambiguous in node.rules:
            if (earlier := self.built.get((category, end))) is not None and earlier <= doubtful:
                continue
            if guard and not guard(span := span or Span(self.tokens, self.start, end)):
                continue
            if len(parts) == len(filled):
                meaning = build(*parts)
            else:
                given = iter(parts)
                meaning = build(*[next(given) if present else None for present in filled])
            if meaning is None:
                continue
            if not ambiguous or self.is_time(ambiguous, Span(self.tokens, self.start, end)):
                self.phrases.append((category, end, meaning, doubtful))
                self.built[category, end] = doubtful
        if following := node.following:
            if child := following.get(self.tokens.word(end)):
                self.advance(child, end + 1, parts)
            for category, stop, meaning, _ in self.chart.get(end, ()):
                if child := following.get(category):
                    self.advance(child, stop, (*parts, meaning))


def _constant(meaning: object) -> Callable[..., object]:
    return lambda *_: meaning


def _expand(pattern: str) -> Iterator[tuple[list[str], tuple[bool, ...]]]:
    """Yield each sequence of symbols that a pattern allows, and which arguments it fills."""
    choices = [
        symbol.removesuffix("?").split("|") + [""] * symbol.endswith("?")
        for symbol in pattern.split()
    ]
    slots = [i for i, options in enumerate(choices) if any(map(str.isupper, options))]
    for row in product(*choices):
        yield list(filter(None, row)), tuple([row[i].isupper() for i in slots])
