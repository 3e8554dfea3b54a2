"""What stands around the body of a page: running headers, line numbers and footnotes."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise, product
from operator import attrgetter

from tempocut.inputs.pdf.boxes import Y_RANGE, Box, Page, group_boxes
from tempocut.inputs.pdf.lines import Line

# Dates match first and are skipped, since an agenda's days may count up like page numbers.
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
# As fractions of page height: where headers may lie, and where all small print counts as a header.
_MARGIN, _EDGE = 0.22, 0.07
# Small print is below this fraction of the body's font size.
_SMALL_PRINT_RATIO = 0.93


def drop_line_numbers(page: Page) -> None:
    """Remove the numbers that count the lines of a bill or a court paper."""
    margin = min((line.right for line in page.lines if len(line.text) > 20), default=0)
    starts = ((line, _LINE_NUMBER.match(line.text)) for line in page.lines if line.left < margin)
    numbered = sorted(((line, found) for line, found in starts if found), key=lambda at: at[0].y)
    counting = sum(int(b[1]) == int(a[1]) + 1 for (_, a), (_, b) in pairwise(numbered))
    rows = len({round(line.y) for line in page.lines})
    # A calendar's days count up too, but its lines do not continue sentences.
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
                places |= {(box.page.number, *key): line.y for key in _header_keys(line, box.page)}

    def repeated(line: Line, page: Page) -> Iterator[tuple[str, int | None]]:
        for key, step in product(_header_keys(line, page), (-2, -1, 1, 2)):
            if abs(places.get((page.number + step, *key), -99) - line.y) < 2 * line.size:
                yield key

    def split_off_header(box: Box) -> list[Box]:
        """Split a header or footer off a paragraph that it touches."""
        lines, page = box.lines, box.page
        for edge, inner, cut in ((0, 1, 1), (-1, -2, -1)) if len(lines) > 2 else ():
            if any(repeated(lines[edge], page)) and not any(repeated(lines[inner], page)):
                parts = [Box(lines[:cut], page), Box(lines[cut:], page)]
                if _is_in_margin(parts[edge]) and is_running_header(parts[edge]):
                    return [parts[edge], *split_off_header(parts[edge + 1])]
        return [box]

    def is_running_header(box: Box) -> bool:
        last, page = box.lines[-1], box.page
        is_small = last.size < _SMALL_PRINT_RATIO * body_size
        if is_small and last.y < _EDGE * page.height:
            return True
        is_body = not is_small and _EDGE < last.y / page.height < 1 - _EDGE
        if last.has_footnote_mark or (is_body and last.text.endswith(".")):
            return False
        is_repeated = all(any(repeated(line, page)) for line in box.lines)
        return is_repeated or bool(len(box.lines) < 4 and _PAGE_NUMBER.fullmatch(last.text))

    def is_header(row: list[Box]) -> bool:
        # Whatever stands beside the page's own number is a header too, such as a chapter's name.
        numbers = (key for box in row for key in repeated(box.lines[0], box.page) if not key[0])
        is_numbered = any(numbers) and all(len(box.lines) == 1 for box in row)
        return all(map(_is_in_margin, row)) and (is_numbered or all(map(is_running_header, row)))

    kept = []
    for boxes in pages:
        rows = group_boxes([part for box in boxes for part in split_off_header(box)], Y_RANGE)
        for end in (0, -1) * _MOST_HEADER_ROWS:
            if rows and is_header(rows[end]):
                rows.pop(end)
        kept.append(list(chain.from_iterable(rows)))
    return kept if any(kept) else pages


def _is_in_margin(box: Box) -> bool:
    return min(box.y_range[1], box.page.height - box.y_range[0]) < _MARGIN * box.page.height


def _header_keys(line: Line, page: Page) -> Iterator[tuple[str, int | None]]:
    """Yield keys that a running header shares between pages, though a number in it counts up.

    They are its whole text and, for each number, the other text with that number minus the page's.
    """
    yield line.text, None
    for found in filter(attrgetter("lastgroup"), _NUMBER.finditer(line.text[:200])):
        rest = line.text[: found.start()] + line.text[found.end() :]
        yield rest.strip(), int(found[0]) - page.number


def footnotes(boxes: list[Box], body_size: float, is_unfinished: bool) -> list[Box]:
    """Return the boxes below the body's text, if one has a note's mark or a note is unfinished."""
    small = {box for box in boxes if box.lines[-1].size < _SMALL_PRINT_RATIO * body_size}
    marked = {box for box in boxes if box.lines[0].has_footnote_mark}
    body = set(boxes) - small - marked
    notes = [
        box
        for box in small | marked
        if box.y_range[0] > box.page.height / 4
        and not any(
            one.lines[-1].overlaps(box.lines[0]) and one.y_range > box.y_range for one in body
        )
    ]
    lines = (line for box in notes for line in box.lines)
    has_mark = any(line.has_footnote_mark or _NOTE_NUMBER.match(line.text) for line in lines)
    return notes if has_mark or is_unfinished else []


def continues_on_page(note: Box, page: Page) -> bool:
    """Say whether a footnote on the page before was left unfinished."""
    text = note.lines[-1].text
    return note.page.number == page.number - 1 and note.is_wrapped and text[-1] not in ".]”"
