"""Splits a text into the tokens that the grammar reads."""

import re
from array import array
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

BREAK = "\n"
_DATELINE_TOKENS, _POST_TOKENS, _ARTICLE_TOKENS = 12, 60, 80

# Each character becomes exactly one, to keep the offsets. İ would be two in lower case.
_ASCII_LOOKALIKES = str.maketrans("‘’‐‑‒–−İ", "''-----I")
_TOKEN = re.compile(
    r"""( (?! [ ] ) (?:
      (?: https?:// | www\. ) \S+
    | [ap] \. m \b \.?
    | [^\W\d_]+ (?: 't \b )?
    | (?: \d\d?-\d\d?-\d{4} | \d{4}-\d\d-\d\d ) (?= -\d+-\d\d?-\d )       # the first of two dates
    | [0-9]+ (?: ([-./]) [0-9]+ (?: \2 [0-9]+ )+                    # 2021-03-10, 3.10.12
               | (?<! [0-9]{3} ) (?: : [0-9]+ )+ (?: (?<=:..:..) [.,] [0-9]+ )?  # 08:45:10.250
               | (?: st | nd | rd | th | (?<=0) '?s ) \b            # 3rd, 1980s
               | (?: , [0-9]{3} \b )* (?: \. [0-9]+ )? )
    | ' (?: s | ll | re | ve | d | m ) \b
    # A single line break is just wrapping, unless a list item or a heading follows.
    | \n (?: \s* \n | (?= [ \t]* (?: [-*•] | [0-9]+ [.):/-] | [a-z]+ : ) ) )
    | \S
    ))""",
    re.VERBOSE,
)


def word_set(words: str) -> frozenset[str]:
    """Return the words of a space-separated list."""
    return frozenset(words.split())


DETERMINERS = word_set("the a an its his her their our my your this that these those 's")
REPORTING = word_set("said says told reported announced according")
_AGENCIES = word_set("reuters afp xinhua upi")
_MAIL_OPENINGS = word_set("hi hello dear thanks please subject agenda attendees apologies chair")
_PERSONAL = _MAIL_OPENINGS | word_set("i we you my our your")
QUOTES = word_set("\" ' ` “")
_SENTENCE_ENDS = frozenset({".", "!", "?", BREAK, "a.m.", "p.m."})
_ABBREVIATIONS = word_set(
    "mr mrs ms dr prof st gen sen rep gov lt col sgt rev inc corp co ltd vs no approx ca jan feb "
    "mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri"
)


class Tokens:
    """A text's tokens in lower case, with their offsets."""

    def __init__(self, text: str) -> None:
        self.source = text
        self.text = text if text.isascii() else text.translate(_ASCII_LOOKALIKES)
        pieces = _TOKEN.split(self.text.lower())  # triples: gap, token, separator of digits
        del pieces[2::3]
        offsets = array("q", accumulate(map(len, pieces)))
        self.starts, self.ends = offsets[:-1:2], offsets[1::2]
        self.words = [word if word[0] != BREAK else BREAK for word in pieces[1::2]]
        self.count = len(self.words)

    def word(self, index: int) -> str:
        """Return a token, or a break beyond either end of the text."""
        return self.words[index] if 0 <= index < self.count else BREAK

    def written(self, index: int) -> str:
        """Return a token in its own letter case."""
        is_inside = 0 <= index < self.count
        return self.text[self.starts[index] : self.ends[index]] if is_inside else BREAK

    def touches_previous(self, index: int) -> bool:
        """Tell whether there is no space between a token and the one before."""
        return 0 < index < self.count and self.ends[index - 1] == self.starts[index]

    def sentence_number(self, index: int) -> int:
        """Return which sentence holds a token."""
        return bisect_right(self._sentence_starts, index) - 1

    def sentence(self, index: int) -> range:
        """Return the tokens of the sentence that holds a token."""
        number = self.sentence_number(index)
        return range(self._sentence_starts[number], self._sentence_starts[number + 1])

    @cached_property
    def is_news(self) -> bool:
        """Whether the text looks like a news report rather than a note, a letter or minutes."""
        if not _AGENCIES.isdisjoint(self.words[:_DATELINE_TOKENS]):
            return True
        if self.count < _ARTICLE_TOKENS or not _MAIL_OPENINGS.isdisjoint(self.words[:_POST_TOKENS]):
            return False
        words = set(self.words)
        is_first_person = {"i", "we"} <= words and QUOTES.isdisjoint(words)
        return not (is_first_person or REPORTING.isdisjoint(words))

    @cached_property
    def is_report(self) -> bool:
        """Whether the text is long and impersonal: it has no greeting, "I" or "you"."""
        return len(self.words) >= _POST_TOKENS and _PERSONAL.isdisjoint(self.words)

    @cached_property
    def is_informal(self) -> bool:
        """Whether the text looks like a post or a chat line rather than edited prose."""
        words = self.words
        return len(words) < _POST_TOKENS and (
            self.word(len(words) - 1) not in {".", "?", '"', BREAK}
            or any(word in {"#", "@", "!"} or "//" in word for word in words)
        )

    @cached_property
    def _sentence_starts(self) -> list[int]:
        ends = [i + 1 for i, word in enumerate(self.words) if word in _SENTENCE_ENDS]
        return [0, *filter(self._starts_sentence, ends), len(self.words)]

    def _starts_sentence(self, index: int) -> bool:
        mark, before = self.word(index - 1), self.word(index - 2)
        if mark == ".":
            is_initial = len(before) == 1 and before.isalpha()
            return not (is_initial or before in _ABBREVIATIONS or self.touches_previous(index))
        if mark.endswith("m."):
            return self.written(index).istitle() and not self.word(index).endswith("day")
        return True


class Span(NamedTuple):
    """A run of tokens, with a view of its surroundings."""

    tokens: Tokens
    start: int
    end: int

    @property
    def words(self) -> list[str]:
        return self.tokens.words[self.start : self.end]

    @property
    def offsets(self) -> tuple[int, int]:
        return self.tokens.starts[self.start], self.tokens.ends[self.end - 1]

    @property
    def written(self) -> str:
        return self.tokens.text[slice(*self.offsets)]

    @property
    def sentence_number(self) -> int:
        return self.tokens.sentence_number(self.start)

    def before(self, distance: int = 1) -> str:
        return self.tokens.words[self.start - distance] if self.start >= distance else BREAK

    def after(self, distance: int = 1) -> str:
        index = self.end - 1 + distance
        return self.tokens.words[index] if index < self.tokens.count else BREAK

    def following(self, count: int) -> list[str]:
        """Return up to `count` tokens after the span."""
        return self.tokens.words[self.end : self.end + count]

    def preceding(self, count: int) -> list[str]:
        """Return up to `count` tokens before the span, within its sentence."""
        first = max(self.start - count, self.tokens.sentence(self.start).start)
        return self.tokens.words[first : self.start]
