"""A page's lines grouped into boxes, and the order in which a reader takes them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from operator import attrgetter

from tempocut.inputs.pdf.lines import Line
from tempocut.timeml.annotations import BlockKind
from tempocut.timeml.line_ends import LIST_MARK, UNFINISHED

Y_RANGE, _X_RANGE = attrgetter("y_range"), attrgetter("x_range")
_MOST_LINES_IN_A_CELL = 12


@dataclass
class Page:
    """The lines of a page that run in one direction."""

    number: int
    height: float
    lines: list[Line]


@dataclass(eq=False)
class Box:
    """Lines of one size, each right below the last."""

    lines: list[Line]
    page: Page
    kind: BlockKind = BlockKind.PROSE

    @cached_property
    def x_range(self) -> tuple[float, float]:
        return min(line.left for line in self.lines), max(line.right for line in self.lines)

    @cached_property
    def y_range(self) -> tuple[float, float]:
        return self.lines[0].y - 0.7 * self.lines[0].size, self.lines[-1].y

    @cached_property
    def is_wrapped(self) -> bool:
        """Whether its lines run on as sentences do, unlike a column of cells."""
        pairs = pairwise(line.text for line in self.lines)
        count = sum(runs_on(*pair) and pair[0].count(" ") >= 2 for pair in pairs)
        return count > 0 and 4 * count >= len(self.lines) - 1


def usual_spacing(pages: list[Page]) -> dict[int, float]:
    """Return, for each font size, how far apart the lines of a paragraph usually are."""
    gaps: dict[int, Counter[int]] = defaultdict(Counter)
    for page in pages:
        for above, below in pairwise(page.lines):
            is_under = 0.8 < (below.y - above.y) / above.size < 2.7 and above.overlaps(below)
            if is_under and runs_on(above.text, below.text):
                gaps[round(above.size)][round(below.y - above.y)] += 1
    return {size: counts.most_common(1)[0][0] for size, counts in gaps.items()}


def page_boxes(page: Page, spacing: dict[int, float]) -> list[Box]:
    """Group a page's lines, given the `usual_spacing` of the document."""
    boxes: list[Box] = []
    within_reach: list[Box] = []
    for line in sorted(page.lines, key=lambda line: line.y):
        within_reach = [box for box in within_reach if line.y - box.lines[-1].y < 3 * line.size]
        reach = max(1.15 * spacing.get(round(line.size), 0), 1.5 * line.size)
        over = [
            box
            for box in within_reach
            if 0.5 * line.size < line.y - box.lines[-1].y <= reach and box.lines[-1].overlaps(line)
        ]
        if len(over) == 1 and same_size(over[0].lines[-1], line):
            over[0].lines.append(line)
        else:
            boxes.append(Box([line], page))
            within_reach.append(boxes[-1])
    return [part for box in boxes for part in _cells(box)]


def _cells(box: Box) -> Iterator[Box]:
    """Split a box that is a table column into cells. Its lines are not drawn consecutively."""
    start = 0
    for index, (above, below) in enumerate(pairwise(box.lines), 1):
        if below.number != above.number + 1 and not box.is_wrapped:
            yield Box(box.lines[start:index], box.page)
            start = index
    yield Box(box.lines[start:], box.page)


def reading_order(boxes: list[Box]) -> list[Box]:
    """Order boxes as an XY-cut does: bands from the top, columns from the left, tables by row."""
    rows, columns = group_boxes(boxes, Y_RANGE), group_boxes(boxes, _X_RANGE)
    if len(columns) > 1 and not _is_table(columns):
        return [box for column in columns for box in reading_order(column)]
    bands = rows[:1]
    for row in rows[1:] if len(columns) == 1 else ():
        if len(group_boxes(bands[-1] + row, _X_RANGE)) > 1:
            bands[-1] += row
        else:
            bands.append(row)
    if len(bands) > 1:
        return [box for band in bands for box in reading_order(band)]
    for row in rows:
        is_one_line = all(len(box.lines) == 1 for box in row)
        row.sort(key=_X_RANGE if is_one_line else _draw_order)
        for box in row if len(row) > 1 and len(columns) > 1 else ():
            box.kind = box.kind if box.kind is BlockKind.FOOTNOTE else BlockKind.TABLE
    return list(chain.from_iterable(rows))


def _is_table(columns: list[list[Box]]) -> bool:
    """Say whether columns form a table: they hold no wrapped prose, or are drawn row by row."""
    wrapped = [[box for box in column if box.is_wrapped] for column in columns]
    # Some programs draw columns of running text across the page, line by line.
    interleaved = (
        any(box.lines[1].number > _draw_order(box) + 1 for box in own) for own in wrapped
    )
    if sum(interleaved) > 1:
        return False
    drawn = sorted((_draw_order(box), at) for at, column in enumerate(columns) for box in column)
    switches = sum(one != other for (_, one), (_, other) in pairwise(drawn))
    lines = sum(len(box.lines) for column in columns for box in column)
    return not any(wrapped) or (
        switches >= len(columns) and _MOST_LINES_IN_A_CELL * switches > lines
    )


def _draw_order(box: Box) -> int:
    return box.lines[0].number


def group_boxes(boxes: list[Box], extent: Callable[[Box], tuple[float, float]]) -> list[list[Box]]:
    """Group boxes into rows or columns, splitting wherever their ranges leave a gap."""
    parts: list[list[Box]] = []
    reached = float("-inf")
    for box in sorted(boxes, key=lambda box: (extent(box), _draw_order(box))):
        if extent(box)[0] > reached:
            parts.append([])
        parts[-1].append(box)
        reached = max(reached, extent(box)[1])
    return parts


def runs_on(line: str, following: str) -> bool:
    """Say whether the words alone show that a sentence goes on in the following line."""
    is_lower = following[0].islower() and not LIST_MARK.match(following)
    return is_lower or bool(UNFINISHED.search(line)) or (line[-1] == "," and following[0].isdigit())


def same_size(one: Line, other: Line) -> bool:
    """Say whether two lines have about the same font size."""
    return abs(one.size - other.size) < 0.06 * one.size
