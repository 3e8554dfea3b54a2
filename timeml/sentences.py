"""The paragraphs and sentences of a visible text, found by punctuation, with no parse."""

import re
from collections.abc import Iterator

from tempocut.timeml.line_ends import LINE
from tempocut.timeml.markup import Visible

_PASSAGE_CHARACTERS = 2_000

_LAST_SENTENCE_END = re.compile(r".*[a-z0-9]{2}[.!?][\"'”’)]*\s", re.DOTALL)
_LAST_SPACE = re.compile(r".*\s", re.DOTALL)
_STOP = re.compile(r"(?<![.!?…])(?P<stop>[.!?…]++)(?P<closers>[\"'”’)\]]*+)(?P<gap>\s++)(?=\S)")
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"[\"'`“‘(\[]*+(\w*)")
_LONGEST_ABBREVIATION = 12
_INITIALS = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]|[a-z]")


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# These never end a sentence.
_TITLES = _words(
    "adm approx capt cf col dr e.g gen gov i.e lt maj messrs mr mrs ms mt prof rep rev sen sgt vs"
)
# These end a sentence unless a number follows.
_BEFORE_NUMBERS = _words(
    "art ch est ext fig figs no nos p para pp sec tel vol "
    "jan feb mar apr jun jul aug sep sept oct nov dec sat sun"
)
# These, like initials, end a sentence only if one of `_OPENERS` follows.
_ABBREVIATIONS = _words(
    "al assn ave blvd bros calif co conn corp cos dept etc fla ft inc jr ltd plc sr st "
    "mon tue tues wed thu thur thurs fri"
)
_OPENERS = _words(
    "A After An And As At But He Her His However I If In It Its Our Please She That The Their "
    "Then There These They This We What When You"
)


def sentence_bounds(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each sentence starts and ends. Text in lower case is split too."""
    for start, end in passages(text):
        passage = text[start:end]
        first, end = len(passage) - len(passage.lstrip()), len(passage.rstrip())
        for stop in _STOP.finditer(passage):
            if _ends_sentence(passage, first, stop):
                yield start + first, start + stop.start("gap")
                first = stop.end()
        yield start + first, start + end


def source_sentence_bounds(source: str) -> list[tuple[int, int]]:
    """Return where each sentence starts and ends in a text with markup or wrapped lines."""
    seen = Visible(source)
    return [(seen.start(start), seen.end(end)) for start, end in sentence_bounds(seen.text)]


def _ends_sentence(passage: str, first: int, stop: re.Match[str]) -> bool:
    following = _NEXT_WORD.match(passage, stop.end())
    after = following[1] if following else ""
    # An emoticon belongs to what it follows.
    if not after:
        return False
    if stop["stop"] != "." or stop["closers"]:
        # As in `"Why?" she asked` and `well... maybe`.
        return not (after[0].islower() and (stop["closers"] or stop["stop"][-1] in ".…"))
    word = _LAST_WORD.search(
        passage, max(stop.start() - _LONGEST_ABBREVIATION, first), stop.start()
    )
    before = word[0].lower() if word else ""
    if before in _TITLES or (before.isdigit() and stop.start() - first <= 2):
        return False
    if before in _BEFORE_NUMBERS:
        return not after[0].isdigit()
    if before in _ABBREVIATIONS or _INITIALS.fullmatch(before):
        return after in _OPENERS and not passage.startswith(".", stop.end() + 1)
    return True


def passages(text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans that are parsed separately: the lines, split if they are long."""
    for start, end in map(re.Match.span, LINE.finditer(text)):
        while end - start > _PASSAGE_CHARACTERS:
            limit = start + _PASSAGE_CHARACTERS
            found = _LAST_SENTENCE_END.match(text, start, limit)
            found = found or _LAST_SPACE.match(text, start, limit)
            cut = found.end() if found else limit
            if not text[start:cut].isspace():
                yield start, cut
            start = cut
        yield start, end
