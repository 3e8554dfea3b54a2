"""All of a run's inputs, as one stream of texts under one set of columns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import kind_suffix
from tempocut.common.progress import log
from tempocut.files.decoding import codec_name, open_text
from tempocut.files.document_dates import read_zoned_date
from tempocut.files.pipes import rereadable
from tempocut.files.tables import is_table
from tempocut.inputs.document_texts import WORD_AND_PDF_SUFFIXES, DocumentTexts
from tempocut.inputs.mail.messages import MailTexts, is_mail
from tempocut.inputs.table_texts import TableTexts
from tempocut.inputs.text import Source, Text
from tempocut.options import ReadOptions
from tempocut.timeml.corpus import is_timeml

_TEXT_SUFFIXES = ("", ".txt", ".text", ".md", ".rst")


class TextCollection:
    """The texts of several inputs. Each row has a cell for every column of any of them."""

    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self.count = sum(source.count for source in sources)
        indexes: dict[tuple[str, int], int] = {}
        self._indexes: list[list[int]] = []
        for source in sources:
            # If a file has two columns of one name, they stay separate columns.
            seen: dict[str, count[int]] = defaultdict(count)
            columns = ((name, next(seen[name])) for name in source.columns)
            self._indexes.append([indexes.setdefault(column, len(indexes)) for column in columns])
        self.columns = [name for name, _ in indexes]

    def __iter__(self) -> Iterator[Text]:
        in_order = list(range(len(self.columns)))
        for source, indexes in zip(self.sources, self._indexes, strict=True):
            if indexes == in_order:
                yield from source
                continue
            for text in source:
                cells = dict(zip(indexes, text.cells, strict=True))
                yield replace(text, cells=[cells.get(index) for index in in_order])

    def column_indexes(self, role: str) -> set[int]:
        """Return which columns hold the `text`, `date` or `id`."""
        pairs = zip(self.sources, self._indexes, strict=True)
        return {at[source.positions[role]] for source, at in pairs if role in source.positions}

    def extra_record_columns(self) -> list[int]:
        """Return the input columns to add to each JSON record, which has its own id and date."""
        every = range(len(self.columns))
        if any(isinstance(source, TableTexts) for source in self.sources):
            return list(every)
        if any(_is_mail_or_document(source.path) for source in self.sources):
            return sorted({*every} - self.column_indexes("id") - self.column_indexes("date"))
        return []

    def date_columns(self) -> list[str]:
        """Return the names of the tables' columns that give dates."""
        tables = (source for source in self.sources if isinstance(source, TableTexts))
        return sorted({t.columns[t.positions["date"]] for t in tables if "date" in t.positions})


@contextmanager
def open_texts(inputs: Sequence[str], options: ReadOptions) -> Iterator[TextCollection]:
    """Find the files that the inputs name, and make the quick checks on them."""
    if options.encoding:
        codec_name(options.encoding)
    date = read_zoned_date(options.date, options.day_first)
    if date is None and options.date is not None:
        raise OptionError(f"{options.date!r} is not a date", "write {date} as 2021-03-10")
    with ExitStack() as pipes:
        files = [file for given in inputs for file in _files(given, pipes, options)]
        repeated = Counter(name for _, name in files)
        named = set(map(Path, inputs))
        sources = []
        for path, name in files:
            name = str(path) if repeated[name] > 1 else name
            kind = _source_class(path, options, is_named=path in named)
            sources.append(kind(path, name, f"{name}:" if len(files) > 1 else "", date, options))
        dated = [one for one in sources if isinstance(one, DocumentTexts) and one.date_in_name]
        if dated:
            log.info(
                "%s has the date in its name, %s%s",
                *(dated[0].path, dated[0].date_in_name),
                f", and so do {len(dated) - 1:,} more files" if dated[1:] else "",
            )
        yield TextCollection(sources)


def _source_class(path: Path, options: ReadOptions, *, is_named: bool) -> type[Source]:
    if is_mail(path):
        return MailTexts
    may_be_table = is_named and not (is_timeml(path) or _is_mail_or_document(path))
    return (
        TableTexts if is_table(path) or (may_be_table and options.names_a_column) else DocumentTexts
    )


def _is_mail_or_document(path: Path) -> bool:
    return is_mail(path) or kind_suffix(path) in WORD_AND_PDF_SUFFIXES


def _files(given: str, pipes: ExitStack, options: ReadOptions) -> list[tuple[Path, str]]:
    """Return an input's files, each with the id of its text."""
    path = Path(given)
    try:
        exists = given == "-" or (given and path.exists())
    except OSError:
        exists = False
    if not exists:
        raise InputError(
            f"there is no file or folder {given[:200]!r}; to give the text itself, pipe it in "
            "and name - as the input"
        )
    if given != "-" and path.is_dir():
        return _folder(path)
    if given != "-" and path.is_file():
        return [(path, _stem(Path(path.name)))]
    return [(_with_detected_suffix(pipes.enter_context(rereadable(path)), options), "1")]


def _folder(folder: Path) -> list[tuple[Path, str]]:
    # Skip Spark's `_SUCCESS` markers, and Office's lock files such as `~$posts.xlsx`.
    inside = sorted(
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and not path.name.startswith(("~$", "_SUCCESS"))
    )
    shown = [path for path in inside if not any(part.startswith(".") for part in path.parts)]
    known = [path for path in shown if _is_known(path)]
    if not known:
        raise InputError(f"{folder} holds no texts, documents, mail or tables; name one that does")
    if len(known) < len(shown):
        example = next(path for path in shown if not _is_known(path))
        count = len(shown) - len(known)
        log.warning("%s: left out files of unknown types (%d), such as %s", folder, count, example)
    return [(folder / path, _stem(path)) for path in known]


def _is_known(path: Path) -> bool:
    return (
        kind_suffix(path) in _TEXT_SUFFIXES
        or is_table(path)
        or is_timeml(path)
        or _is_mail_or_document(path)
    )


def _stem(path: Path) -> str:
    if path.suffix.lower() in (".te3input", ".gz"):
        path = path.with_suffix("")
    return (path.with_suffix("") if _is_known(path) else path).as_posix()


def _with_detected_suffix(copy: Path, options: ReadOptions) -> Path:
    """Give the copy of a pipe the suffix of the format that its contents show."""
    with copy.open("rb") as raw:
        is_pdf = raw.read(5) == b"%PDF-"
    if is_pdf:
        return copy.rename(copy.with_suffix(".pdf"))
    with open_text(copy, options.encoding) as file:
        start = file.read(300).lstrip()
    if start.startswith("<") and "<TimeML" in start:
        return copy.rename(copy.with_suffix(".tml"))
    if options.names_a_column:
        return copy.rename(copy.with_suffix(".jsonl" if start.startswith(("{", "[")) else ".csv"))
    return copy
