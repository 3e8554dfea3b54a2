"""What stands around the body of a page: running headers, line numbers and footnotes."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise, product
from operator import attrgetter

from tempocut.inputs.pdf.boxes import DOWN, Box, Page, parted
from tempocut.inputs.pdf.lines import Line

# A date is matched whole, since the days of an agenda count up with its pages too.
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z.]*"
_NUMBER = re.compile(
    rf"\d\d? {_MONTH}|{_MONTH} \d+|\d+([./-])\d+\1\d+|\b(?:19|20)\d\d\b|(?P<count>\d{{1,9}})"
)
_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:(?:[a-z]-)?\d{1,3}(?: ?(?:/|of) ?\d+)?|[ivx]{1,5})[-–—\]) ]*"
    r"|(?:.{0,80}[^\w ] ?)?page \d+(?: of \d+)?(?: ?[|–—-].*)?",
    re.IGNORECASE,
)
_LINE_NUMBER = re.compile(r"(\d{1,4})(?: |$)")
_NOTE_NUMBER = re.compile(r"(?:\d{1,3}\.? |[*†¹²³] ?)[A-Z“][a-z]* [a-z]")
_FEWEST_NUMBERED_LINES, _MOST_HEADER_ROWS = 8, 3
# Shares of a page's height, in which a header may lie, and in which small print is one.
_MARGIN, _EDGE = 0.22, 0.07
# Small print has at most this share of the size of the body's letters.
_SMALL = 0.93


def drop_line_numbers(page: Page) -> None:
    """Remove the numbers that count the lines of a bill or a court paper."""
    margin = min((line.right for line in page.lines if len(line.text) > 20), default=0)
    starts = ((line, _LINE_NUMBER.match(line.text)) for line in page.lines if line.left < margin)
    numbered = sorted(((line, found) for line, found in starts if found), key=lambda at: at[0].y)
    counting = sum(int(b[1]) == int(a[1]) + 1 for (_, a), (_, b) in pairwise(numbered))
    rows = len({round(line.y) for line in page.lines})
    # The days of a calendar count up as well, but its lines do not run on.
    running_on = sum(line.text.lstrip("0123456789 ")[:1].islower() for line in page.lines)
    if counting >= max(_FEWEST_NUMBERED_LINES, 0.7 * rows) and 4 * running_on > counting:
        for line, found in numbered:
            line.text = line.text[found.end() :]
        page.lines = [line for line in page.lines if line.text]


def without_running_headers(pages: list[list[Box]], body_size: float) -> list[list[Box]]:
    """Leave out the outermost rows that number a page, or that a page nearby repeats."""
    places: dict[tuple[int, str, int | None], float] = {}
    for box in chain.from_iterable(pages):
        for line in box.lines:
            if min(line.y, box.page.height - line.y) < (_MARGIN + _EDGE) * box.page.height:
                places |= {(box.page.number, *form): line.y for form in _forms(line, box.page)}

    def repeated(line: Line, page: Page) -> Iterator[tuple[str, int | None]]:
        for form, step in product(_forms(line, page), (-2, -1, 1, 2)):
            if abs(places.get((page.number + step, *form), -99) - line.y) < 2 * line.size:
                yield form

    def apart(box: Box) -> list[Box]:
        """Part a header or footer from a paragraph that is set right against it."""
        lines, page = box.lines, box.page
        for edge, inner, cut in ((0, 1, 1), (-1, -2, -1)) if len(lines) > 2 else ():
            if any(repeated(lines[edge], page)) and not any(repeated(lines[inner], page)):
                parts = [Box(lines[:cut], page), Box(lines[cut:], page)]
                if _is_in_margin(parts[edge]) and is_running(parts[edge]):
                    return [parts[edge], *apart(parts[edge + 1])]
        return [box]

    def is_running(box: Box) -> bool:
        last, page = box.lines[-1], box.page
        is_small = last.size < _SMALL * body_size
        if is_small and last.y < _EDGE * page.height:
            return True
        is_body = not is_small and _EDGE < last.y / page.height < 1 - _EDGE
        if last.has_footnote_mark or (is_body and last.text.endswith(".")):
            return False
        is_repeated = all(any(repeated(line, page)) for line in box.lines)
        return is_repeated or bool(len(box.lines) < 4 and _PAGE_NUMBER.fullmatch(last.text))

    def is_header(row: list[Box]) -> bool:
        # Whatever stands beside the page's own number is a header too, such as a chapter's name.
        numbers = (form for box in row for form in repeated(box.lines[0], box.page) if not form[0])
        is_numbered = any(numbers) and all(len(box.lines) == 1 for box in row)
        return all(map(_is_in_margin, row)) and (is_numbered or all(map(is_running, row)))

    kept = []
    for boxes in pages:
        rows = parted([part for box in boxes for part in apart(box)], DOWN)
        for end in (0, -1) * _MOST_HEADER_ROWS:
            if rows and is_header(rows[end]):
                rows.pop(end)
        kept.append(list(chain.from_iterable(rows)))
    return kept if any(kept) else pages


def _is_in_margin(box: Box) -> bool:
    return min(box.down[1], box.page.height - box.down[0]) < _MARGIN * box.page.height


def _forms(line: Line, page: Page) -> Iterator[tuple[str, int | None]]:
    """Yield a line as it is, and with each of its numbers counted from the page's."""
    yield line.text, None
    for found in filter(attrgetter("lastgroup"), _NUMBER.finditer(line.text[:200])):
        rest = line.text[: found.start()] + line.text[found.end() :]
        yield rest.strip(), int(found[0]) - page.number


def footnotes(boxes: list[Box], body_size: float, is_unfinished: bool) -> list[Box]:
    """Return the boxes below the body's text, if one has a note's mark or a note is unfinished."""
    small = {box for box in boxes if box.lines[-1].size < _SMALL * body_size}
    marked = {box for box in boxes if box.lines[0].has_footnote_mark}
    body = set(boxes) - small - marked
    notes = [
        box
        for box in small | marked
        if box.down[0] > box.page.height / 4
        and not any(one.lines[-1].overlaps(box.lines[0]) and one.down > box.down for one in body)
    ]
    lines = (line for box in notes for line in box.lines)
    has_mark = any(line.has_footnote_mark or _NOTE_NUMBER.match(line.text) for line in lines)
    return notes if has_mark or is_unfinished else []


def goes_on_to(note: Box, page: Page) -> bool:
    """Say whether a footnote on the page before was left unfinished."""
    text = note.lines[-1].text
    return note.page.number == page.number - 1 and note.is_wrapped and text[-1] not in ".]”"
