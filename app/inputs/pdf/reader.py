"""The text of a PDF."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.common.wording import counted
from tempocut.files.decoding import open_bytes
from tempocut.inputs.pdf.boxes import Box, Page, page_boxes, reading_order, usual_spacing
from tempocut.inputs.pdf.lines import Line, page_lines
from tempocut.inputs.pdf.margins import (
    continues_on_page,
    drop_line_numbers,
    footnotes,
    without_running_headers,
)
from tempocut.inputs.pdf.paragraphs import paragraph_pieces
from tempocut.inputs.text import LONGEST_TEXT, Piece
from tempocut.timeml.annotations import BlockKind

# A scanned page may have a text stamp: a few words anywhere, or more in a small box or a margin.
_STAMP_WORDS, _STAMP_WORDS_IN_MARGINS, _MARGIN = 8, 60, 0.15
# A heading's letters, if not bold, are this much larger than the body's.
_HEADING_SIZE_RATIO = 1.12
# PDFium must not run in two threads at once.
_LOCK = threading.Lock()


def pdf_pieces(path: Path) -> Iterator[Piece]:
    """Yield the text of a PDF, up to the page that makes it too long.

    Raises `InputError` for a damaged or locked file, and for a scan.
    """
    pages, scanned, length = [], [], 0
    try:
        with open_bytes(path) as file, _LOCK, closing(pypdfium2.PdfDocument(file)) as pdf:
            pdf.init_forms()
            for number, page in enumerate(pdf, 1):
                lines, *rotated = page_lines(page) or [[]]
                height = page.get_height()
                if _is_scan(page, lines):
                    scanned.append(number)
                else:
                    # One or two rotated lines are a watermark or a printer's note.
                    kept = [lines, *(other for other in rotated if len(other) > 2)]
                    pages += [Page(number, height, own) for own in kept if own]
                page.close()
                if (length := length + sum(len(line.text) for line in lines)) > 2 * LONGEST_TEXT:
                    break
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise InputError(
                f"{path} is locked with a password; save a copy that has none"
            ) from None
        raise InputError(f"{path} is not a PDF that can be read; save it again") from error
    if not pages:
        raise InputError(f"{path} holds no text, and may be a scan; run OCR on it first")
    if scanned:
        log.warning(
            "%s: left out %s, from page %d on; run OCR on it to read them",
            *(path, counted(len(scanned), "scanned page"), scanned[0]),
        )
    return _read_pages(pages)


def _read_pages(pages: list[Page]) -> Iterator[Piece]:
    """Yield the text of pages in reading order, and then their footnotes."""
    sizes: Counter[float] = Counter()
    for page in pages:
        drop_line_numbers(page)
        for line in page.lines:
            sizes[round(line.size, 1)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    spacing = usual_spacing(pages)
    laid_out = without_running_headers([page_boxes(page, spacing) for page in pages], body_size)
    body: list[Box] = []
    notes: list[Box] = []
    for boxes in laid_out:
        for box in boxes:
            is_large = box.lines[0].size > _HEADING_SIZE_RATIO * body_size
            stands_out = is_large or all(line.is_bold for line in box.lines)
            if stands_out and len(box.lines) <= 3 and box.lines[-1].text[-1] not in ".,!":
                box.kind = BlockKind.HEADING
        is_unfinished = bool(notes and boxes) and continues_on_page(notes[-1], boxes[0].page)
        own_notes = footnotes(boxes, body_size, is_unfinished)
        for box in own_notes:
            box.kind = BlockKind.FOOTNOTE
        notes += reading_order(own_notes)
        body += reading_order([box for box in boxes if box.kind is not BlockKind.FOOTNOTE])
    return chain(paragraph_pieces(body), paragraph_pieces(notes))


def _is_scan(page: pypdfium2.PdfPage, lines: list[Line]) -> bool:
    """Say whether pictures fill most of a page on which there is no more text than a stamp's."""
    width, height = page.get_size()
    inner = [line for line in lines if _MARGIN < line.y / height < 1 - _MARGIN]
    if sum(len(line.text.split()) for line in lines) > _STAMP_WORDS_IN_MARGINS:
        return False
    if sum(len(line.text.split()) for line in inner) > _STAMP_WORDS:
        box = Box(sorted(inner, key=lambda line: line.y), Page(0, height, inner))
        (left, right), (top, bottom) = box.x_range, box.y_range
        if box.is_wrapped or right - left > width / 2 or bottom - top > _MARGIN * height:
            return False
    pictures = [one.get_bounds() for one in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    area = sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in pictures)
    return bool(pictures) and (not lines or area > 0.5 * width * height)
