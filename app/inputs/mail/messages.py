"""An `.eml` or `.mbox` file: a text for each message, dated by its header."""

import email
import email.policy
import io
import mailbox
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from email.headerregistry import HeaderRegistry
from email.utils import parsedate_to_datetime
from pathlib import Path

from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import is_gzipped, kind_suffix
from tempocut.files.decoding import open_bytes
from tempocut.files.document_dates import read_zoned_date, without_offset
from tempocut.inputs.mail.body import BodyReader
from tempocut.inputs.mail.html_body import RULE, MailLine, Role
from tempocut.inputs.mail.quotations import MailHeaders, bare_subject, mark_quotes_and_signature
from tempocut.inputs.text import Piece, Source, Text, joined, length_problem
from tempocut.timeml.annotations import Block, BlockKind

_LARGEST_MESSAGE, _MOST_LINES = 60_000_000, 1_000_000
_HEADERS = ("from", "to", "subject")
# The address parser would drop the name beside an address obscured as "ann at example.org".
_AS_WRITTEN = HeaderRegistry(use_default_map=False)
_LEFT_OUT = (Role.SIGNATURE, Role.QUOTED, Role.HIDDEN)
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)


def is_mail(path: Path) -> bool:
    """Say whether a file's name marks it as mail. Apple Mail exports a folder with an `mbox`."""
    return kind_suffix(path) in (".eml", ".mbox") or path.name == "mbox"


class MailTexts(Source):
    """A message that cannot be read is a bad row."""

    def scan(self) -> int:
        self.columns = ["id", "date", *_HEADERS, "text", "words_left_out"]
        self.positions["text"] = self.columns.index("text")
        if kind_suffix(self.path) == ".eml":
            return 1
        if is_gzipped(self.path):
            raise InputError(f"{self.path} is a gzipped mailbox; unpack it first")
        with closing(mailbox.mbox(self.path, create=False)) as box:
            if not len(box) and self.path.stat().st_size:
                raise InputError(f"{self.path} is not a mailbox; name a single message .eml")
            return len(box)

    def __iter__(self) -> Iterator[Text]:
        if kind_suffix(self.path) == ".eml":
            with open_bytes(self.path) as file:
                yield self._text(self.name, str(self.path), file.read(_LARGEST_MESSAGE + 1))
            return
        with closing(mailbox.mbox(self.path, create=False)) as box:
            for number, key in enumerate(box.iterkeys(), 1):
                raw = _ESCAPED_FROM.sub(rb"\1", box.get_file(key).read(_LARGEST_MESSAGE + 1))
                where = f"{self.path}, message {number}"
                yield self._text(f"{self.prefix}{number}", where, raw)

    def _text(self, name: str, where: str, raw: bytes) -> Text:
        headers: list[str | None] = [None] * len(_HEADERS)
        text, date, left_out = "", None, 0
        blocks: list[Block] = []
        try:
            if len(raw) > _LARGEST_MESSAGE or max(map(raw.count, b"\r\n")) > _MOST_LINES:
                raise InputError(
                    f"it has over {_LARGEST_MESSAGE:,} bytes or {_MOST_LINES:,} lines; remove its "
                    "attachments"
                )
            # `message_from_bytes` would first copy the message, at four bytes a character.
            message = email.message_from_binary_file(
                io.BytesIO(raw.removeprefix(b"\xef\xbb\xbf")), policy=email.policy.default
            )
            if not message.keys():
                raise InputError("it starts with no mail headers; export it again as .eml")
            written = {key.lower(): value for key, value in reversed(list(message.raw_items()))}
            headers = [
                " ".join(_AS_WRITTEN(key, written[key]).split()) if key in written else None
                for key in _HEADERS
            ]
            date = self._sent_date(written.get("date", "")) or self.date
            subject = headers[-1] or ""
            is_reply = bare_subject(subject) != subject or bool(written.get("in-reply-to"))
            lines = BodyReader(where, self.options.encoding, is_reply).lines(message)
            sender, recipients = (header or "" for header in headers[:2])
            mark_quotes_and_signature(
                lines, MailHeaders(bare_subject(subject), is_reply, date, sender, recipients)
            )
            left_out = sum(len(line.text.split()) for line in lines if line.role in _LEFT_OUT)
            # A reply's subject was written on another day.
            title = [Piece(subject, BlockKind.HEADING)] if subject and not is_reply else []
            text, blocks = joined([*title, *_own_pieces(lines)])
            if not text:
                raise InputError("it has no text" + " but what it quotes" * bool(left_out))
            problem = length_problem(text)
        except OptionError as error:
            problem = f"{error.cause}; name its encoding"
        except InputError as error:
            problem = str(error)
        except (ValueError, LookupError, AttributeError, RecursionError) as error:
            # Python's header parser raises these on some malformed headers.
            problem = f"it is not a message that can be read ({error})"
        text = "" if problem else text
        cells = [name, without_offset(date), *headers, text, left_out]
        plain = Text(name, text, date, cells, self.source, where, problem)
        return replace(plain, blocks=blocks, words_left_out=left_out, reader_changed=True)

    def _sent_date(self, written: str) -> str | None:
        try:
            return read_zoned_date(parsedate_to_datetime(written))
        except ValueError:
            return read_zoned_date(written, self.options.day_first)


def _own_pieces(lines: list[MailLine]) -> Iterator[Piece]:
    is_after_gap = True
    for line in (line for line in lines if line.role is not Role.HIDDEN):
        if line.role in _LEFT_OUT or line.text == RULE:
            is_after_gap = True
        elif is_after_gap or line.opens_paragraph:
            yield Piece(line.text.strip(), line.kind)
            is_after_gap = False
        else:
            yield Piece(line.text.rstrip(), line.kind, gap="\n")
