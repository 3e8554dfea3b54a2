"""A table with a text in each row."""

from collections.abc import Iterator
from functools import partial

from tempocut.common.errors import InputError, OptionError
from tempocut.common.progress import log
from tempocut.files.document_dates import DateOrder, bare_digits, read_zoned_date
from tempocut.files.pipes import PIPE
from tempocut.files.tables import TableRow, cell_text, read_table
from tempocut.inputs.text import Source, Text, length_problem

_USUAL_DATE_COLUMNS = ("date", "created_at", "timestamp", "datetime")
# In a guessed date column, a serial day or a Unix time is accepted only within these years.
_LIKELY_YEARS = range(1980, 2069)
_SERIAL_DAY_DIGITS, _YYYYMMDD_DIGITS = 5, 8


class TableTexts(Source):
    """Reads the rows once to check them, and again each time that it is iterated."""

    def scan(self) -> int:
        options = self.options
        named = {
            "text": options.text_column or "text",
            "date": options.date_column,
            "id": options.id_column,
        }
        usual = {"id": ["id"], "date": () if options.date else _USUAL_DATE_COLUMNS}
        self._table = read_table(
            self.path,
            {column: [name] for column, name in named.items() if name},
            {column: names for column, names in usual.items() if not named[column]},
            sheet=options.sheet,
            encoding=options.encoding,
        )
        self.columns, self.positions = self._table.columns, self._table.positions
        self._day_first = options.day_first
        if sheet := self._table.chosen_sheet:
            self.source += f"#{sheet}"
        self._is_guessed = not options.date_column
        order, count = DateOrder(), 0
        for row in self._table:
            count += 1
            if not row.problem:
                order.see(row.get("date"), partial(self._table.where, row))
        if self._day_first is None:
            self._day_first = order.day_first()
        if "date" in self.positions:
            self._check_date_column(self.columns[self.positions["date"]])
        return count

    def __iter__(self) -> Iterator[Text]:
        for number, row in enumerate(self._table, 1):
            text, date, problem = cell_text(row.get("text")), None, row.problem
            try:
                date = self._date_of(row) or self.date
            except InputError as error:
                problem = problem or str(error)
            problem = problem or (length_problem(text) if text.strip() else "it has no text")
            given = row.text("id")
            yield Text(
                given or f"{self.prefix}{number}",
                text,
                date,
                row.cells,
                self.source,
                self._table.where(row),
                problem,
                # All pipes share one source name, so their ids cannot identify a text.
                id_given=bool(given) and self.source != PIPE,
            )

    def _date_of(self, row: TableRow) -> str | None:
        if "date" not in self.positions:
            return None
        date = read_zoned_date(row.get("date"), self._day_first)
        digits = bare_digits(row.get("date")) if self._is_guessed else 0
        if date and digits and digits != _YYYYMMDD_DIGITS:
            may_be_counter = self._is_guessed_timestamp and digits == _SERIAL_DAY_DIGITS
            if may_be_counter or int(date[:4]) not in _LIKELY_YEARS:
                raise InputError(
                    f"the number {row.text('date')} means {date[:10]} only if its column is named "
                    "as the date column"
                )
        return date

    def _check_date_column(self, name: str) -> None:
        """Refuse a date column that has values but no dates. A guessed "timestamp" is ignored."""
        # A "timestamp" is often an offset into a recording, or a counter.
        self._is_guessed_timestamp = self._is_guessed and "stamp" in name.lower()
        first_error = None
        for row in self._table:
            try:
                if self._date_of(row):
                    return
            except InputError as error:
                first_error = first_error or f"{self._table.where(row)}: {error}"
        if first_error:
            cause = f"the column {name!r} holds no dates ({first_error})"
            if not self._is_guessed_timestamp:
                raise OptionError(cause, "correct it, or give {date_column} or {date}")
            log.warning("The texts get no date, as %s", cause)
            self.positions = {role: at for role, at in self.positions.items() if role != "date"}
