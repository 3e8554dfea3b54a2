"""A text, TimeML, Word or PDF file: one text, or one for each line."""

from collections.abc import Iterable, Iterator, Mapping

from tempocut.common.errors import InputError
from tempocut.common.paths import kind_suffix
from tempocut.files.decoding import SAVE_AS_TEXT, DecodingError, lines_of, open_text
from tempocut.files.document_dates import read_zoned_date, without_offset
from tempocut.files.pipes import shown
from tempocut.inputs.extraction import EXTRACTORS
from tempocut.inputs.text import LONGEST_TEXT, InputFile, Text, length_problem
from tempocut.options import ReadOptions
from tempocut.timeml.corpus import is_timeml, read_timeml


class DocumentTexts:
    """A file that cannot be read is a bad row, so that it stops none of the others."""

    def __init__(self, file: InputFile, options: ReadOptions) -> None:
        self.path, self.columns = file.path, ["id", "date", "text"]
        self.positions: Mapping[str, int] = {name: at for at, name in enumerate(self.columns)}
        self._file, self._options = file, options
        self._extract = EXTRACTORS.get(kind_suffix(file.path))
        self._by_line = options.lines and not is_timeml(file.path)
        self.count = sum(1 for _ in self) if self._by_line else 1

    def __iter__(self) -> Iterator[Text]:
        name, where = self._file.name, shown(self.path)
        try:
            if is_timeml(self.path):
                document = read_timeml(self.path)
                yield self._text(name, where, document.text, read_zoned_date(document.date))
            elif self._extract:
                text = self._extract(self.path)
                is_split = self._by_line and not length_problem(text)
                yield from self._lines(text.splitlines()) if is_split else [self._whole(text)]
            else:
                with open_text(self.path, self._options.encoding) as file:
                    if self._by_line:
                        yield from self._lines(lines_of(file, self.path))
                    else:
                        yield self._whole(file.read(LONGEST_TEXT + 1))
        except DecodingError:
            raise
        except InputError as error:
            if self._by_line and not self._extract:
                # As a bad row, it would hide all the lines after the fault.
                raise
            yield self._text(name, where, "", problem=str(error))
        except OSError as error:
            yield self._text(name, where, "", problem=error.strerror or str(error))

    def _whole(self, text: str) -> Text:
        return self._text(self._file.name, shown(self.path), text)

    def _lines(self, lines: Iterable[str]) -> Iterator[Text]:
        for number, line in enumerate(lines, 1):
            if line.strip():
                where = f"{shown(self.path)}, line {number}"
                yield self._text(f"{self._file.prefix}{number}", where, line.rstrip("\r\n"))

    def _text(
        self, name: str, where: str, text: str, date: str | None = None, problem: str | None = None
    ) -> Text:
        problem = problem or length_problem(text) or _binary_problem(text)
        text, date = "" if problem else text, date or self._file.date
        cells = [name, without_offset(date), text]
        return Text(name, text, date, cells, self._file.source, where, problem)


def _binary_problem(text: str) -> str | None:
    if text.startswith(("%PDF-", "{\\rtf")) or text.count("\0") > 1 + len(text) // 1000:
        return f"it is not plain text; {SAVE_AS_TEXT}"
    return None
