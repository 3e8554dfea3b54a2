"""The body of a message as lines: its parts decoded and joined, without attachments."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from email.message import Message
from typing import cast

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.files.decoding import as_text
from tempocut.inputs.mail.html_body import MailLine, Role, html_lines
from tempocut.inputs.text import LONGEST_TEXT, length_problem

# The encoding that mail programs really use when they declare each charset. None means detect it.
_CHARSETS = {
    "us-ascii": None,
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "euc-kr": "cp949",
    "ks_c_5601-1987": "cp949",
    "shift_jis": "cp932",
    "windows-874": "cp874",
    "iso-8859-8-i": "iso-8859-8",
}
_LINE_END = re.compile(r"\r\n?|\n")
# Not ">50% by March", a mailbox's ">From", or GroupWise's ">>> Ann 3/8/21 9:00 >>>".
_QUOTE_MARKS = re.compile(r"[ \t]*(?!>From |>=|>[$€£]?\d|>>> .*\d.{0,4} >>>\s*$)(?:> ?)+")
_INDENT = re.compile(r" {4}|\t|\|")
# Some phones put a whole earlier message on one line with its title and headers.
_RUN_TOGETHER = re.compile(r"(-{8} [^-\n]{5,40} -{8})(\w+ ?: .*)")
_BEFORE_LABEL = re.compile(r" (?=[^\W\d]{1,20} ?: )")
_STUB_WORD = re.compile(
    r"\b(?:html|browser|online|mime|plain.text|mail (?:client|program|reader))\b"
)
_MOST_WORDS_IN_A_STUB = 60


@dataclass(frozen=True)
class BodyReader:
    """Reads the parts of one message. `where` names it, and `encoding` overrides their own."""

    where: str
    encoding: str | None
    is_reply: bool

    def lines(self, part: Message) -> list[MailLine]:
        """Return what a mail program would show. It is an `InputError` if no part can be read."""
        if part.get_content_maintype() == "multipart" and part.is_multipart():
            return self._multipart_lines(part)
        # A multipart message whose boundary is missing is read as plain text.
        is_text = part.get_content_type() in ("text/plain", "text/html")
        if not (is_text or part.get_content_maintype() == "multipart"):
            return []
        payload = io.BytesIO(cast(bytes, part.get_payload(decode=True)))
        with as_text(payload, self.where, self.encoding or _charset(part)) as file:
            text = file.read(LONGEST_TEXT + 1)
        if problem := length_problem(text):
            raise InputError(problem)
        if part.get_content_subtype() == "html":
            return _without_blank_lines(html_lines(text, is_reply=self.is_reply))
        return _without_blank_lines(_plain_lines(text, part))

    def _multipart_lines(self, whole: Message) -> list[MailLine]:
        bodies, errors = [], []
        for index, part in enumerate(cast(list[Message], whole.get_payload())):
            # Some programs give the body a filename, as if it were an attachment.
            is_body = part.get_content_disposition() == "inline" and not index
            if is_body or not (
                part.get_content_disposition() == "attachment" or part.get_filename()
            ):
                try:
                    bodies.append(self.lines(part))
                except InputError as error:
                    errors.append(error)
        if errors and not any(map(_words, bodies)):
            raise errors[0]
        if whole.get_content_subtype() == "alternative":
            return _best_alternative(bodies)
        for skipped in errors:
            log.warning("%s: left out a part that cannot be read: %s", self.where, skipped)
        return [line for body in bodies for line in body]


def _without_blank_lines(lines: Iterable[MailLine]) -> list[MailLine]:
    """Drop the empty lines, and mark the line after each."""
    kept, is_after_blank = [], True
    for line in lines:
        if line.text.strip():
            line.opens_paragraph = is_after_blank
            kept.append(line)
        if line.role is not Role.HIDDEN:
            is_after_blank = not line.text.strip()
    return kept


def _charset(part: Message) -> str | None:
    declared = part.get_content_charset("us-ascii")
    charset = _CHARSETS.get(declared, declared)
    try:
        return charset and codecs.lookup(charset).name
    except LookupError:
        return None


def _plain_lines(text: str, part: Message) -> Iterator[MailLine]:
    """Yield each line. In `format=flowed` (RFC 3676), a trailing space joins it to the next."""
    is_flowed = str(part.get_param("format")).lower() == "flowed"
    drops_space = str(part.get_param("delsp")).lower() == "yes"
    continued: list[str] = []
    role = Role.OWN
    text = _RUN_TOGETHER.sub(lambda it: "\n".join(["", it[1], *_BEFORE_LABEL.split(it[2])]), text)
    for line in _LINE_END.split(text):
        marks = _QUOTE_MARKS.match(line)
        if continued and (bool(marks) != (role is Role.QUOTED) or line == "-- "):
            yield MailLine("".join(continued), role)
            continued = []
        role = Role.QUOTED if marks else Role.OWN
        line = line[marks.end() :] if marks else line.removeprefix(" " * is_flowed)
        if is_flowed and line.endswith(" ") and line != "-- ":
            continued.append(line[:-1] if drops_space else line)
        else:
            whole = "".join((*continued, line))
            yield MailLine(whole, Role.INDENTED if not marks and _INDENT.match(whole) else role)
            continued = []
    yield MailLine("".join(continued), role)


def _best_alternative(bodies: list[list[MailLine]]) -> list[MailLine]:
    """Choose a part of `multipart/alternative`, avoiding stubs such as "view this in HTML"."""
    words = list(map(_words, bodies))
    every = set[str]().union(*words)

    def preference(index: int) -> tuple[bool, bool, bool, int]:
        own = words[index]
        is_whole = len(set(own)) >= 0.8 * len(every)
        is_stub = len(own) < _MOST_WORDS_IN_A_STUB and _STUB_WORD.search(" ".join(own))
        # Plain text comes first and marks its quotations best, but cannot show what is hidden.
        hides = any(line.role is Role.HIDDEN for line in bodies[index])
        return (
            bool(own) and not (is_stub and not is_whole),
            is_whole,
            hides,
            -index if is_whole else len(own),
        )

    return bodies[max(range(len(bodies)), key=preference)] if bodies else []


def _words(lines: list[MailLine]) -> list[str]:
    shown = " ".join(line.text for line in lines).lower()
    return re.findall(r"\w+", re.sub(r"https?://\S+", "", shown))
