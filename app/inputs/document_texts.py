"""A text, TimeML, Word or PDF file: one text, or one for each line."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tempocut.common.errors import InputError
from tempocut.common.paths import kind_suffix
from tempocut.files.decoding import SAVE_AS_TEXT, DecodingError, lines_of, open_text
from tempocut.files.document_dates import read_zoned_date, without_offset
from tempocut.files.pipes import shown
from tempocut.inputs.text import LONGEST_TEXT, Source, Text, joined, length_problem
from tempocut.timeml.annotations import Block
from tempocut.timeml.blocks import block_at
from tempocut.timeml.corpus import is_timeml, read_timeml

WORD_AND_PDF_SUFFIXES = (".docx", ".pdf")

_DAY_IN_NAME = re.compile(r"(?<!\d)([12]\d{3})([-_.])(\d\d)\2(\d\d)(?!\d)")


class DocumentTexts(Source):
    """A file that cannot be read is a bad row, so that it stops none of the others."""

    def scan(self) -> int:
        self._is_word_or_pdf = kind_suffix(self.path) in WORD_AND_PDF_SUFFIXES
        self._by_line = self.options.lines and not is_timeml(self.path)
        self.date_in_name = None if self.date or is_timeml(self.path) else _date_in_name(self.path)
        return sum(1 for _ in self) if self._by_line else 1

    def __iter__(self) -> Iterator[Text]:
        try:
            if is_timeml(self.path):
                document = read_timeml(self.path)
                yield self._text(document.text, date=read_zoned_date(document.date))
            elif self._is_word_or_pdf:
                yield from self._word_or_pdf_texts(*_read_word_or_pdf(self.path))
            else:
                with open_text(self.path, self.options.encoding) as file:
                    if self._by_line:
                        yield from self._lines(lines_of(file, self.path))
                    else:
                        yield self._text(file.read(LONGEST_TEXT + 1))
        except InputError as error:
            # In a file read by line, one bad row would silently stand for all the remaining lines.
            if isinstance(error, DecodingError) or (self._by_line and not self._is_word_or_pdf):
                raise
            yield self._text("", problem=str(error))
        except OSError as error:
            yield self._text("", problem=error.strerror or str(error))

    def _word_or_pdf_texts(self, text: str, blocks: Sequence[Block]) -> Iterator[Text]:
        """Yield a Word or PDF file's text, or with `lines` each of its paragraphs."""
        if not self._by_line or length_problem(text):
            yield replace(self._text(text), blocks=blocks)
            return
        start = 0
        for line in self._lines(text.split("\n")):
            start = text.index(line.text, start)
            block = block_at(blocks, start)._replace(start=0, end=len(line.text))
            yield replace(line, blocks=[block])
            start += len(line.text)

    def _lines(self, lines: Iterable[str]) -> Iterator[Text]:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield self._text(line.rstrip("\r\n"), number)

    def _text(
        self, text: str, line: int = 0, date: str | None = None, problem: str | None = None
    ) -> Text:
        name, where = self.name, shown(self.path)
        if line:
            name, where = f"{self.prefix}{line}", f"{where}, line {line}"
        problem = problem or length_problem(text) or _binary_problem(text)
        text, date = "" if problem else text, date or self.date or self.date_in_name
        cells = [name, without_offset(date), text]
        changed = self._is_word_or_pdf or bool(self.date_in_name)
        return Text(name, text, date, cells, self.source, where, problem, reader_changed=changed)


def _date_in_name(path: Path) -> str | None:
    """Return the day in a name such as `2015-08-26.md`, unless it has several."""
    try:
        ((year, _, month, day),) = _DAY_IN_NAME.findall(path.name)
        return dt.date(int(year), int(month), int(day)).isoformat()
    except ValueError:
        return None


def _read_word_or_pdf(path: Path) -> tuple[str, list[Block]]:
    if kind_suffix(path) == ".pdf":
        from tempocut.inputs.pdf.reader import pdf_pieces

        return joined(pdf_pieces(path))
    from tempocut.inputs.word import word_pieces

    if not (pieces := word_pieces(path)):
        raise InputError(f"{path} holds no text")
    return joined(pieces)


def _binary_problem(text: str) -> str | None:
    if text.startswith(("%PDF-", "{\\rtf")) or text.count("\0") > 1 + len(text) // 1000:
        return f"it is not plain text; {SAVE_AS_TEXT}"
    return None
