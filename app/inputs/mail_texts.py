"""An `.eml` or `.mbox` file: a text for each message, dated by its header."""

import email
import email.policy
import io
import mailbox
import re
from collections.abc import Iterator, Mapping
from contextlib import closing
from email.message import EmailMessage
from email.utils import parsedate_to_datetime
from pathlib import Path

from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import is_gzipped, kind_suffix
from tempocut.files.decoding import open_bytes
from tempocut.files.document_dates import read_zoned_date, without_offset
from tempocut.inputs.mail_body import body_text
from tempocut.inputs.quoted_mail import own_words
from tempocut.inputs.text import InputFile, Text, length_problem
from tempocut.options import ReadOptions

_LARGEST_MESSAGE, _MOST_LINES = 60_000_000, 1_000_000
_HEADERS = ("from", "to", "subject")
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)


def is_mail(path: Path) -> bool:
    """Say whether a file's name marks it as mail. Apple Mail exports a folder with an `mbox`."""
    return kind_suffix(path) in (".eml", ".mbox") or path.name == "mbox"


class MailTexts:
    """A message that cannot be read is a bad row."""

    def __init__(self, file: InputFile, options: ReadOptions) -> None:
        self.path, self.columns = file.path, ["id", "date", *_HEADERS, "text"]
        self.positions: Mapping[str, int] = {
            role: self.columns.index(role) for role in ("id", "date", "text")
        }
        self._file, self._options = file, options
        self._is_mailbox = kind_suffix(file.path) != ".eml"
        self.count = self._count_messages() if self._is_mailbox else 1

    def __iter__(self) -> Iterator[Text]:
        if not self._is_mailbox:
            with open_bytes(self.path) as file:
                yield self._text(self._file.name, str(self.path), file.read(_LARGEST_MESSAGE + 1))
            return
        with closing(mailbox.mbox(self.path, create=False)) as box:
            for number, key in enumerate(box.iterkeys(), 1):
                raw = _ESCAPED_FROM.sub(rb"\1", box.get_file(key).read(_LARGEST_MESSAGE + 1))
                where = f"{self.path}, message {number}"
                yield self._text(f"{self._file.prefix}{number}", where, raw)

    def _count_messages(self) -> int:
        if is_gzipped(self.path):
            raise InputError(f"{self.path} is a gzipped mailbox; unpack it first")
        with closing(mailbox.mbox(self.path, create=False)) as box:
            if not len(box) and self.path.stat().st_size:
                raise InputError(f"{self.path} is not a mailbox; name a single message .eml")
            return len(box)

    def _text(self, name: str, where: str, raw: bytes) -> Text:
        headers: list[str | None] = [None] * len(_HEADERS)
        text, date = "", None
        try:
            if len(raw) > _LARGEST_MESSAGE or max(map(raw.count, b"\r\n")) > _MOST_LINES:
                raise InputError(
                    f"it has over {_LARGEST_MESSAGE:,} bytes or {_MOST_LINES:,} lines; remove its "
                    "attachments"
                )
            # From bytes, the library would first copy the message at four bytes a character.
            message = email.message_from_binary_file(
                io.BytesIO(raw.removeprefix(b"\xef\xbb\xbf")), policy=email.policy.default
            )
            if not message.keys():
                raise InputError("it starts with no mail headers; save it again from your mail")
            headers = [str(message[field]) if field in message else None for field in _HEADERS]
            date = self._sent(message) or self._file.date
            if not (body := body_text(message, where, self._options.encoding)).strip():
                raise InputError("it has no text")
            text = own_words(body)
            problem = length_problem(text) if text else "it has no text but what it quotes"
        except OptionError as error:
            problem = f"{error.cause}; name its encoding"
        except InputError as error:
            problem = str(error)
        except (ValueError, LookupError, AttributeError, RecursionError) as error:
            # Python's parser of headers meets some malformed ones with these.
            problem = f"it is not a message that can be read ({error})"
        text = "" if problem else text
        cells = [name, without_offset(date), *headers, text]
        return Text(name, text, date, cells, self._file.source, where, problem)

    def _sent(self, message: EmailMessage) -> str | None:
        written = next((value for key, value in message.raw_items() if key.lower() == "date"), "")
        try:
            return read_zoned_date(parsedate_to_datetime(written))
        except ValueError:
            return read_zoned_date(written, self._options.day_first)
