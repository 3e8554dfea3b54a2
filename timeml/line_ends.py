"""What each line end of a plain text means: a soft wrap, a new sentence, or a new block."""

import re
from collections.abc import Iterator
from itertools import pairwise

WRAP, NEW_SENTENCE, NEW_BLOCK = " ", "\n", "\n\n"

LIST_MARK = re.compile(r"(?:[-*+•◦▪●·\ue000-\uf8ff]|[>#]+|\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)])(?:\s|$)")
SENTENCE_END = re.compile(r"[.!?:…][\"'”’)\]]*$")
# No sentence or item ends in these.
UNFINISHED = re.compile(r" (?:an?|the|of|to|and|or|by|from|until|between|than|in|on|at|for|with)$")

LINE = re.compile(r"\S(?:[^\n\r\u2028\u2029]*\S)?")
_LINE_END = re.compile(r"[\n\r\u2028\u2029]")
_NUMBERED = re.compile(r"\d{1,3}(?=[.,;:)]?\s|[,;]\D)")
_DAY_AND_YEAR = re.compile(r"\d\d?(?:st|nd|rd|th)?, [12]\d{3}\b")
_COLUMNS = re.compile(r"\w(?:\t| {4}| \| )\s*\S")
_FIELD = re.compile(r"\w+:\s")
_STOP = re.compile(r"\w[.!?](?:\s|$)")
_OPENING = re.compile(r"(?:An?|But|He|However|If|It|Our|Please|She|The[nry]?e?|Th[ia][st]|We|You) ")
_SPLIT_WORD = re.compile(r"(?<![\w/-])([^\W\d_]+)[-\xad\u2010]$")
# After these a hyphen is part of the word, as in "twenty-five" and "two-week".
_HYPHENATED = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|mid|year|half|non"
    r"|self|long|short|well|(twen|thir|for|fif|six|seven|eigh|nine)ty",
    re.IGNORECASE,
)
_USUAL_WIDTHS = range(45, 101)
# In a proportional font, full lines differ in their number of characters.
_FULL_SHARE = 0.8
_NEIGHBOURS = 3


def line_ends(text: str) -> Iterator[tuple[int, int, str]]:
    """Yield where each gap between the lines of a paragraph is, and what it stands for.

    >>> list(line_ends("It is due by September 21,\\n2023."))
    [(26, 27, ' ')]
    """
    if not _LINE_END.search(text):
        return
    paragraph: list[re.Match[str]] = []
    for line in LINE.finditer(text):
        if paragraph and len(f".{text[paragraph[-1].end() : line.start()]}.".splitlines()) > 2:
            yield from _ends_within(paragraph)
            paragraph = []
        paragraph.append(line)
    yield from _ends_within(paragraph)


def splits_word(line: str, following: str) -> bool:
    """Say whether a line ends in a hyphen that is there only because a word did not fit."""
    found = (
        following[:1].islower() and line[-1:] in "-\xad\u2010" and _SPLIT_WORD.search(line[-40:])
    )
    return bool(found and not _HYPHENATED.fullmatch(found[1]))


def _ends_within(paragraph: list[re.Match[str]]) -> Iterator[tuple[int, int, str]]:
    lines = [line[0].replace("\xa0", " ") for line in paragraph]
    for index, (above, below) in enumerate(pairwise(paragraph)):
        if splits_word(above[0], below[0]):
            yield above.end() - 1, below.start(), ""
            continue
        near = lines[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS + 1]
        meaning = _classify_line_end(lines[index], lines[index + 1], near)
        is_hyphenated = meaning == WRAP and above[0][-1] == "-" and above[0][-2:-1].isalnum()
        yield above.end(), below.start(), "" if is_hyphenated else meaning


def _classify_line_end(line: str, following: str, near: list[str]) -> str:
    """Return WRAP, NEW_SENTENCE or NEW_BLOCK, judging by the lines `near` it in its paragraph."""
    width = max(map(len, near))
    is_full = len(line) + 1 + len(following.split(None, 1)[0]) > width * _FULL_SHARE
    # A last line such as "12." ends the sentence. A list item would have words after its number.
    is_last_number = following == near[-1] and following[:-1].isdigit() and following[-1] == "."
    if is_last_number or _DAY_AND_YEAR.match(following):
        return WRAP
    if number := _NUMBERED.match(following):
        numbers = {int(found[0]) for found in map(_NUMBERED.match, near) if found}
        is_in_sequence = not numbers.isdisjoint((int(number[0]) - 1, int(number[0]) + 1))
        # "... on May⏎3. Then" is not a list item, unless a nearby line starts with 2 or 4.
        if is_in_sequence or (LIST_MARK.match(following) and (not is_full or line[-1] in ".:")):
            return NEW_BLOCK
    elif LIST_MARK.match(following) and not (is_full and following.startswith("v. ")):
        return NEW_BLOCK
    if _FIELD.match(line) and _FIELD.match(following):
        return NEW_BLOCK
    if following[0].islower() or UNFINISHED.search(line, max(len(line) - 9, 0)):
        return WRAP
    if _COLUMNS.search(line) and _COLUMNS.search(following):
        return NEW_BLOCK
    if line[-1] == "," and not following[0].isupper():
        return WRAP
    is_wrapped = any(other[0].islower() for other in near[1:])
    is_prose = is_wrapped or (is_full and _STOP.search(line) and _STOP.search(following))
    if not is_prose and line[0].isdigit() and following[0].isdigit():
        return NEW_BLOCK
    if width not in _USUAL_WIDTHS and following[0].isdigit() and line.count(" ") >= 3:
        is_wrapped = is_wrapped or bool(_STOP.search(following))
    if is_full and (is_wrapped or width in _USUAL_WIDTHS):
        return NEW_SENTENCE if line[-1].isalnum() and _OPENING.match(following) else WRAP
    # A time may continue after a short line ("Monday⏎May 3"), but not into a numbered row.
    return (
        NEW_BLOCK
        if number and not following[number.end() :].startswith((" am", " pm"))
        else NEW_SENTENCE
    )
