"""Lines joined into paragraphs, over columns and pages."""

import re
from collections.abc import Iterable, Iterator

from tempocut.inputs.pdf.boxes import Box, runs_on, same_size
from tempocut.inputs.pdf.lines import Line
from tempocut.inputs.text import Piece
from tempocut.timeml.annotations import BlockKind
from tempocut.timeml.line_ends import LIST_MARK, NEW_BLOCK, SENTENCE_END, WRAP, splits_word

_FEWEST_WORDS, _NEARBY = 4, 12


def paragraph_pieces(boxes: Iterable[Box]) -> Iterator[Piece]:
    """Join lines within boxes, and a sentence that goes on in another column or on another page."""
    paragraphs: list[list[tuple[Line, Box]]] = []
    for box in boxes:
        # A caption or a sidebar, in another font size, may interrupt a sentence.
        recent = range(len(paragraphs))[:-_NEARBY:-1]
        at = next((at for at in recent if same_size(paragraphs[at][-1][0], box.lines[0])), None)
        goes_on = at is not None and _continues(paragraphs[at][-1][1], box, at == recent[0])
        paragraphs.append(paragraphs.pop(at) if at is not None and goes_on else [])
        for index, line in enumerate(box.lines):
            if index and not _is_wrap(box, index):
                paragraphs.append([])
            paragraphs[-1].append((line, box))
    for paragraph in paragraphs:
        gap, kind = NEW_BLOCK, paragraph[0][1].kind
        texts = [line.text for line, _ in paragraph]
        for (line, box), following in zip(paragraph, [*texts[1:], ""], strict=True):
            text = line.text[:-1] if splits_word(line.text, following) else line.text
            # Join PDFium's surrogate pairs, and replace the lone surrogates of broken fonts.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            yield Piece(text, kind, box.page.number, gap)
            gap = "" if re.search(r"\w[-–/\xad\u2010]$", line.text[-2:]) else WRAP


def _is_wrap(box: Box, index: int) -> bool:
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
    if runs_on(above.text, line.text) or box.kind in (BlockKind.TABLE, BlockKind.HEADING):
        return True
    if (has_ended and line.left > above.left + line.size / 2) or above.is_bold > line.is_bold:
        return False
    width = max(other.right for other in near) - above.left
    is_full |= box.is_wrapped and not has_ended and above.right - above.left > 0.75 * width
    is_row = above.text[0].isdigit() and line.text[0].isdigit()
    return is_full and (box.is_wrapped or (len(above.text.split()) >= _FEWEST_WORDS and not is_row))


def _continues(earlier: Box, box: Box, is_next: bool) -> bool:
    """Say whether a box continues the sentence that an earlier one left unfinished."""
    above, line = earlier.lines[-1], box.lines[0]
    if LIST_MARK.match(line.text) or line.has_footnote_mark or SENTENCE_END.search(above.text):
        return False
    if earlier.kind is not box.kind or (box.kind is BlockKind.TABLE and earlier.page is box.page):
        return False
    if runs_on(above.text, line.text):
        return True
    is_new_column = (earlier.page is not box.page or line.y < above.y) and box.kind.is_running_text
    is_full = above.right > earlier.x_range[1] - 8 * above.size
    is_long = len(above.text.split()) >= _FEWEST_WORDS and not above.is_bold
    return is_new_column and is_full and is_long and (is_next or earlier.is_wrapped)
