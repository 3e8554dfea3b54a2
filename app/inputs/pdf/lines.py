"""The lines of a PDF's pages, as PDFium decodes and places them."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise

import pypdfium2
from pypdfium2 import raw

from tempocut.inputs.text import FOOTNOTE_MARK
from tempocut.timeml.line_ends import LIST_MARK

# Each digit is a run of its own, since a footnote mark may follow a number with no space.
# U+0002 is PDFium's hyphen at the end of a line.
_RUN = re.compile(r"(\s*)(\d|[^\s\d\x02]+\x02?|\x02)")
_WORD = re.compile(r"\w|..")
# These are in ems.
_WIDEST_SPACE, _WIDEST_TAB, _LEAST_RAISE = 1.15, 5, 0.15


@dataclass(slots=True)
class Line:
    """Text on one baseline with no wide gap. `y` grows downward; `number` is drawing order."""

    text: str
    left: float
    right: float
    y: float
    size: float
    number: int = 0
    is_bold: bool = False
    has_footnote_mark: bool = False

    def overlaps(self, other: "Line") -> bool:
        """Say whether two lines overlap horizontally."""
        return self.left < other.right and other.left < self.right


def page_lines(page: pypdfium2.PdfPage) -> list[list[Line]]:
    """Return a page's lines for each direction of writing, the one with the most text first."""
    directions: dict[int, list[Line]] = defaultdict(list)
    for angle, space, run in _runs(page):
        lines = directions[angle]
        if not (lines and _extend(lines[-1], run, space)):
            lines.append(run)
    directions = {angle: _join_justified(lines) for angle, lines in directions.items()}
    directions[0] = [*directions.get(0, ()), *_filled_fields(page)]
    for lines in directions.values():
        for number, line in enumerate(lines):
            line.number = number
    # Drop lone bullets, which some programs draw separately from their list items.
    with_words = ([one for one in own if _WORD.search(one.text)] for own in directions.values())
    return sorted(with_words, key=lambda lines: -sum(len(line.text) for line in lines))


def _runs(page: pypdfium2.PdfPage) -> Iterator[tuple[int, bool, Line]]:
    """Yield each word or digit, with its angle and whether a space comes before it."""
    text_page = page.get_textpage()
    handle, (_, bottom, _, top) = text_page.raw, page.get_bbox()
    codes = map(partial(raw.FPDFText_GetUnicode, handle), range(text_page.count_chars()))
    text = "".join(chr(min(code, 0x10FFFF)) for code in codes)
    x, y, matrix, box = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), raw.FS_RECTF()
    font, glyph_bottom = ctypes.create_string_buffer(200), ctypes.c_double()
    for found in _RUN.finditer(text.rstrip()):
        first, end = found.span(2)
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        raw.FPDFText_GetMatrix(handle, first, matrix)
        raw.FPDFText_GetLooseCharBox(handle, end - 1, box)
        size = abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d)
        angle = round(math.atan2(matrix.b, matrix.a) * 8 / math.pi) % 16
        run = Line(found[2].replace("\x02", "-"), x.value, box.right, top - y.value, size or 1)
        # Some fonts have superscript glyphs on the normal baseline, so measure the glyph itself.
        if not (angle or found[1]) and found[2].isdigit():
            raw.FPDFText_GetCharBox(handle, first, x, x, glyph_bottom, x)
            run.y = top - glyph_bottom.value if glyph_bottom.value - y.value > size / 4 else run.y
        if angle:
            cos, sin = math.cos(angle * math.pi / 8), math.sin(angle * math.pi / 8)
            run.left = x.value * cos + y.value * sin
            run.right = max(box.left * cos, box.right * cos) + max(box.top * sin, box.bottom * sin)
            run.y = (x.value * sin - y.value * cos) % (
                page.get_size()[0] if angle % 8 else top - bottom
            )
        raw.FPDFText_GetFontInfo(handle, first, font, len(font), None)
        run.is_bold = b"Bold" in font.value or raw.FPDFText_GetFontWeight(handle, first) >= 600
        # PDFium takes a raised mark for a new line, so only a real space counts.
        yield angle, " " in found[1] or "\xa0" in found[1], run


def _extend(line: Line, run: Line, space: bool) -> bool:
    """Add a run to a line if it belongs there. A footnote's mark is left out."""
    em, gap = max(line.size, run.size), run.left - line.right
    if abs(run.y - line.y) > 0.7 * em or not -em < gap < _WIDEST_TAB * em:
        return False
    if gap > _WIDEST_SPACE * em and not LIST_MARK.fullmatch(line.text):
        return False
    line.right = run.right
    if _is_raised_mark(run, line):
        return True
    if _is_raised_mark(line, run):
        line.text, line.y, line.size, line.has_footnote_mark = run.text, run.y, run.size, True
    else:
        # A line has the size of its largest word, not that of a bullet or an initial.
        if len(run.text) > 1 and (run.size > line.size or len(line.text) < 3):
            line.size, line.y = run.size, run.y
        line.text += " " * (space or gap > 0.2 * em) + run.text
        line.is_bold &= run.is_bold
    return True


def _join_justified(lines: list[Line]) -> list[Line]:
    """Rejoin justified lines: evenly spaced words that end at the same margin as a nearby line."""
    rows = [list(row) for _, row in groupby(lines, lambda line: round(line.y))]
    joined: list[Line] = []
    for index, row in enumerate(rows):
        first, last = row[0], row[-1]
        gaps = [after.left - before.right for before, after in pairwise(row)]
        is_even = gaps and 0 < max(gaps) < 1.2 * min(gaps)
        is_spread = is_even and (min(gaps) < 1.6 * last.size or " " not in last.text + row[-2].text)
        whole = (near[0] for near in rows[max(index - 4, 0) : index + 5] if len(near) == 1)
        if is_spread and any(abs(o.right - last.right) < 1 and o.left < first.right for o in whole):
            first.text, first.right = " ".join(line.text for line in row), last.right
            del row[1:]
        joined += row
    return joined


def _is_raised_mark(mark: Line, beside: Line) -> bool:
    is_raised = beside.y - mark.y > _LEAST_RAISE * beside.size and mark.size <= beside.size
    return is_raised and bool(FOOTNOTE_MARK.fullmatch(mark.text))


def _filled_fields(page: pypdfium2.PdfPage) -> Iterator[Line]:
    """Yield what was typed or chosen in a form, which PDFium keeps out of the page's text."""
    form, box = page.pdf.formenv, raw.FS_RECTF()
    typed = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
    for index in range(raw.FPDFPage_GetAnnotCount(page) if form else 0):
        field = raw.FPDFPage_GetAnnot(page, index)
        is_hidden = raw.FPDFAnnot_GetFlags(field) & raw.FPDF_ANNOT_FLAG_HIDDEN
        if raw.FPDFAnnot_GetFormFieldType(form, field) in typed and not is_hidden:
            size = raw.FPDFAnnot_GetFormFieldValue(form, field, None, 0)
            value = (ctypes.c_ushort * size)()
            raw.FPDFAnnot_GetFormFieldValue(form, field, value, size)
            raw.FPDFAnnot_GetRect(field, box)
            if text := " ".join(bytes(value).decode("utf-16-le", "replace").strip("\0").split()):
                yield Line(text, box.left, box.right, page.get_bbox()[3] - box.top + 12, 10)
        raw.FPDFPage_CloseAnnot(field)
