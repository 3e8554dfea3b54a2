"""Lines as a reader takes them: in columns and paragraphs, without the pages' running headers."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise, product
from operator import attrgetter

from tempocut.inputs.pdf_lines import Line
from tempocut.inputs.text import Piece
from tempocut.timeml.annotations import BlockKind
from tempocut.timeml.line_ends import (
    LIST_MARK,
    NEW_BLOCK,
    SENTENCE_END,
    UNFINISHED,
    WRAP,
    splits_word,
)

_NUMBER = re.compile(r"\d{1,9}")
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
# Ratios to the size of the body's letters.
_SMALL, _LARGE = 0.93, 1.12
_FEWEST_WORDS = 4
_NEARBY, _MOST_LINES_IN_A_CELL = 12, 12
_DOWN, _ACROSS = attrgetter("down"), attrgetter("across")


@dataclass
class Page:
    """The lines of a page that run in one direction."""

    number: int
    height: float
    lines: list[Line]


@dataclass(eq=False)
class _Box:
    """Lines of one size, each right below the last."""

    lines: list[Line]
    page: Page
    kind: BlockKind = BlockKind.PROSE

    @cached_property
    def across(self) -> tuple[float, float]:
        return min(line.left for line in self.lines), max(line.right for line in self.lines)

    @cached_property
    def down(self) -> tuple[float, float]:
        return self.lines[0].y - 0.7 * self.lines[0].size, self.lines[-1].y

    @cached_property
    def is_wrapped(self) -> bool:
        """Whether its lines run on as sentences do, unlike a column of cells."""
        pairs = pairwise(line.text for line in self.lines)
        runs_on = sum(_runs_on(*pair) and pair[0].count(" ") >= 2 for pair in pairs)
        return runs_on > 0 and 4 * runs_on >= len(self.lines) - 1


def read_pages(pages: list[Page]) -> Iterator[Piece]:
    """Yield the text of pages in reading order, and then their footnotes."""
    sizes: Counter[float] = Counter()
    for page in pages:
        _drop_line_numbers(page)
        for line in page.lines:
            sizes[round(line.size, 1)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    spacing = _usual_spacing(pages)
    laid_out = _without_running_headers([_boxes(page, spacing) for page in pages], body_size)
    body: list[_Box] = []
    notes: list[_Box] = []
    for boxes in laid_out:
        for box in boxes:
            is_large = box.lines[0].size > _LARGE * body_size
            stands_out = is_large or all(line.is_bold for line in box.lines)
            if stands_out and len(box.lines) <= 3 and box.lines[-1].text[-1] not in ".,!":
                box.kind = BlockKind.HEADING
        is_unfinished = bool(notes and boxes) and _is_unfinished(notes[-1], boxes[0].page)
        own_notes = _footnotes(boxes, body_size, is_unfinished)
        for box in own_notes:
            box.kind = BlockKind.FOOTNOTE
        notes += _reading_order(own_notes)
        body += _reading_order([box for box in boxes if box.kind is not BlockKind.FOOTNOTE])
    return chain(_paragraphs(body), _paragraphs(notes))


def _drop_line_numbers(page: Page) -> None:
    """Remove the numbers that count the lines of a bill or a court paper."""
    margin = min((line.right for line in page.lines if len(line.text) > 20), default=0)
    starts = ((line, _LINE_NUMBER.match(line.text)) for line in page.lines if line.left < margin)
    numbered = sorted(((line, found) for line, found in starts if found), key=lambda at: at[0].y)
    counting = sum(int(b[1]) == int(a[1]) + 1 for (_, a), (_, b) in pairwise(numbered))
    if counting >= max(_FEWEST_NUMBERED_LINES, 0.7 * len({round(line.y) for line in page.lines})):
        for line, found in numbered:
            line.text = line.text[found.end() :]
        page.lines = [line for line in page.lines if line.text]


def _usual_spacing(pages: list[Page]) -> dict[int, float]:
    """Return, for each size of letters, how far apart the lines of a paragraph usually are."""
    gaps: dict[int, Counter[int]] = defaultdict(Counter)
    for page in pages:
        for above, below in pairwise(page.lines):
            is_under = 0.8 < (below.y - above.y) / above.size < 2.7 and above.overlaps(below)
            if is_under and _runs_on(above.text, below.text):
                gaps[round(above.size)][round(below.y - above.y)] += 1
    return {size: counts.most_common(1)[0][0] for size, counts in gaps.items()}


def _boxes(page: Page, spacing: dict[int, float]) -> list[_Box]:
    boxes: list[_Box] = []
    within_reach: list[_Box] = []
    for line in sorted(page.lines, key=lambda line: line.y):
        within_reach = [box for box in within_reach if line.y - box.lines[-1].y < 3 * line.size]
        reach = max(1.15 * spacing.get(round(line.size), 0), 1.5 * line.size)
        over = [
            box
            for box in within_reach
            if 0.5 * line.size < line.y - box.lines[-1].y <= reach and box.lines[-1].overlaps(line)
        ]
        if len(over) == 1 and _same_size(over[0].lines[-1], line):
            over[0].lines.append(line)
        else:
            boxes.append(_Box([line], page))
            within_reach.append(boxes[-1])
    return [part for box in boxes for part in _cells(box)]


def _cells(box: _Box) -> Iterator[_Box]:
    """Part a column of a table, whose cells are drawn row by row and do not run on."""
    start = 0
    for index, (above, below) in enumerate(pairwise(box.lines), 1):
        if below.number != above.number + 1 and not box.is_wrapped:
            yield _Box(box.lines[start:index], box.page)
            start = index
    yield _Box(box.lines[start:], box.page)


def _without_running_headers(pages: list[list[_Box]], body_size: float) -> list[list[_Box]]:
    """Leave out the outermost rows that number a page, or that a page nearby repeats."""
    places: dict[tuple[int, str, int | None], float] = {}
    for box in filter(_is_in_margin, chain.from_iterable(pages)):
        for line in box.lines:
            places |= {(box.page.number, *form): line.y for form in _forms(line, box.page)}

    def repeated(line: Line, page: Page) -> Iterator[tuple[str, int | None]]:
        for form, step in product(_forms(line, page), (-2, -1, 1, 2)):
            if abs(places.get((page.number + step, *form), -99) - line.y) < 2 * line.size:
                yield form

    def is_running(box: _Box) -> bool:
        last, page = box.lines[-1], box.page
        is_small = last.size < _SMALL * body_size
        if is_small and last.y < _EDGE * page.height:
            return True
        if last.has_footnote_mark or (last.text.endswith(".") and not is_small):
            return False
        is_repeated = all(any(repeated(line, page)) for line in box.lines)
        return is_repeated or bool(len(box.lines) < 4 and _PAGE_NUMBER.fullmatch(last.text))

    def is_header(row: list[_Box]) -> bool:
        # Whatever stands beside the page's own number is a header too, such as a chapter's name.
        numbers = (form for box in row for form in repeated(box.lines[0], box.page) if not form[0])
        is_numbered = any(numbers) and all(len(box.lines) == 1 for box in row)
        return all(map(_is_in_margin, row)) and (is_numbered or all(map(is_running, row)))

    kept = []
    for boxes in pages:
        rows = _parted(boxes, _DOWN)
        for end in (0, -1) * _MOST_HEADER_ROWS:
            if rows and is_header(rows[end]):
                rows.pop(end)
        kept.append(list(chain.from_iterable(rows)))
    return kept if any(kept) else pages


def _is_in_margin(box: _Box) -> bool:
    return min(box.down[1], box.page.height - box.down[0]) < _MARGIN * box.page.height


def _forms(line: Line, page: Page) -> Iterator[tuple[str, int | None]]:
    """Yield a line as it is, and with each of its numbers counted from the page's."""
    yield line.text, None
    for found in _NUMBER.finditer(line.text[:200]):
        rest = line.text[: found.start()] + line.text[found.end() :]
        yield rest.strip(), int(found[0]) - page.number


def _footnotes(boxes: list[_Box], body_size: float, is_unfinished: bool) -> list[_Box]:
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


def _is_unfinished(note: _Box, page: Page) -> bool:
    text = note.lines[-1].text
    return note.page.number == page.number - 1 and note.is_wrapped and text[-1] not in ".]”"


def _reading_order(boxes: list[_Box]) -> list[_Box]:
    """Read bands from the top, and in each the columns from the left or a table by its rows."""
    rows, columns = _parted(boxes, _DOWN), _parted(boxes, _ACROSS)
    if len(columns) > 1 and not _is_table(columns):
        return [box for column in columns for box in _reading_order(column)]
    bands = rows[:1]
    for row in rows[1:] if len(columns) == 1 else ():
        if len(_parted(bands[-1] + row, _ACROSS)) > 1:
            bands[-1] += row
        else:
            bands.append(row)
    if len(bands) > 1:
        return [box for band in bands for box in _reading_order(band)]
    for row in rows:
        is_one_line = all(len(box.lines) == 1 for box in row)
        row.sort(key=_ACROSS if is_one_line else _turn)
        for box in row if len(row) > 1 and len(columns) > 1 else ():
            box.kind = box.kind if box.kind is BlockKind.FOOTNOTE else BlockKind.TABLE
    return list(chain.from_iterable(rows))


def _is_table(columns: list[list[_Box]]) -> bool:
    """Say whether columns hold cells, which do not run on, or which the file draws row by row."""
    wrapped = [[box for box in column if box.is_wrapped] for column in columns]
    # Some programs draw columns of running text across the page, line by line.
    interleaved = (any(box.lines[1].number > _turn(box) + 1 for box in own) for own in wrapped)
    if sum(interleaved) > 1:
        return False
    drawn = sorted((_turn(box), at) for at, column in enumerate(columns) for box in column)
    moves = sum(one != other for (_, one), (_, other) in pairwise(drawn))
    lines = sum(len(box.lines) for column in columns for box in column)
    return not any(wrapped) or (moves >= len(columns) and _MOST_LINES_IN_A_CELL * moves > lines)


def _turn(box: _Box) -> int:
    return box.lines[0].number


def _parted(boxes: list[_Box], extent: Callable[[_Box], tuple[float, float]]) -> list[list[_Box]]:
    parts: list[list[_Box]] = []
    reached = float("-inf")
    for box in sorted(boxes, key=lambda box: (extent(box), _turn(box))):
        if extent(box)[0] > reached:
            parts.append([])
        parts[-1].append(box)
        reached = max(reached, extent(box)[1])
    return parts


def _paragraphs(boxes: Iterable[_Box]) -> Iterator[Piece]:
    """Join lines within boxes, and a sentence that goes on in another column or on another page."""
    paragraphs: list[list[tuple[Line, _Box]]] = []
    for box in boxes:
        for index, line in enumerate(box.lines):
            if index:
                earlier = paragraphs[-1] if _is_wrap(box, index) else None
            else:
                # A caption or a side bar, in letters of another size, may lie in between.
                alike = (one for one in paragraphs[:-_NEARBY:-1] if _same_size(one[-1][0], line))
                earlier = next(alike, None)
                if earlier and not _goes_on(earlier[-1][1], box, earlier is paragraphs[-1]):
                    earlier = None
            if earlier:
                paragraphs.append(paragraphs.pop(_index(paragraphs, earlier)))
                earlier.append((line, box))
            else:
                paragraphs.append([(line, box)])
    for paragraph in paragraphs:
        gap, kind = NEW_BLOCK, paragraph[0][1].kind
        texts = [line.text for line, _ in paragraph]
        for (line, box), following in zip(paragraph, [*texts[1:], ""], strict=True):
            text = line.text[:-1] if splits_word(line.text, following) else line.text
            # PDFium gives a character beyond U+FFFF as two halves, and a broken font as one.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            yield Piece(text, kind, box.page.number, gap)
            gap = "" if re.search(r"\w[-–/\xad\u2010]$", line.text[-2:]) else WRAP


def _index(paragraphs: list[list[tuple[Line, _Box]]], one: object) -> int:
    return next(-back for back in range(1, _NEARBY + 1) if paragraphs[-back] is one)


def _is_wrap(box: _Box, index: int) -> bool:
    """Say whether a line of a box only continues the one above."""
    above, line = box.lines[index - 1 : index + 1]
    near = box.lines[max(index - 3, 0) : index + 3]
    word = (line.right - line.left) * (len(line.text.split(" ")[0]) + 2) / len(line.text)
    is_full = above.right + word > max(other.right for other in near) - line.size
    has_ended = SENTENCE_END.search(above.text) or above.text.endswith((";", "; and", "; or"))
    is_in_list = sum(bool(LIST_MARK.match(other.text)) for other in near) > 1
    may_be_item = has_ended or not is_full or not any(map(str.isalnum, line.text[:2]))
    is_item = LIST_MARK.match(line.text) and (may_be_item or is_in_list)
    if is_item or line.has_footnote_mark:
        return False
    if _runs_on(above.text, line.text) or box.kind in (BlockKind.TABLE, BlockKind.HEADING):
        return True
    if (has_ended and line.left > above.left + line.size / 2) or above.is_bold > line.is_bold:
        return False
    width = max(other.right for other in near) - above.left
    is_full |= box.is_wrapped and not has_ended and above.right - above.left > 0.75 * width
    return is_full and (box.is_wrapped or len(above.text.split()) >= _FEWEST_WORDS)


def _goes_on(earlier: _Box, box: _Box, is_next: bool) -> bool:
    """Say whether a box continues the sentence that an earlier one left unfinished."""
    above, line = earlier.lines[-1], box.lines[0]
    if LIST_MARK.match(line.text) or line.has_footnote_mark or SENTENCE_END.search(above.text):
        return False
    if earlier.kind is not box.kind or (box.kind is BlockKind.TABLE and earlier.page is box.page):
        return False
    if _runs_on(above.text, line.text):
        return True
    has_turned = earlier.page is not box.page or line.y < above.y
    is_full = above.right > earlier.across[1] - 8 * above.size
    is_long = len(above.text.split()) >= _FEWEST_WORDS and not above.is_bold
    return (
        has_turned
        and is_full
        and is_long
        and (is_next or earlier.is_wrapped)
        and box.kind.is_running_text
    )


def _runs_on(line: str, following: str) -> bool:
    is_lower = following[0].islower() and not LIST_MARK.match(following)
    return is_lower or bool(UNFINISHED.search(line)) or (line[-1] == "," and following[0].isdigit())


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) < 0.06 * one.size
