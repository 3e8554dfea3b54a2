"""The body of a message as plain text: its parts decoded and joined, without attachments."""

import io
import re
from email.message import Message
from typing import cast

from tempocut.common.errors import InputError
from tempocut.files.decoding import as_text
from tempocut.inputs.quoted_mail import unquoted_html
from tempocut.inputs.text import LONGEST_TEXT, length_problem

# What mail programs really send under these names. None leaves it to the bytes.
_CHARSETS = {
    "us-ascii": None,
    "unknown-8bit": None,
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "euc-kr": "cp949",
    "ks_c_5601-1987": "cp949",
    "shift_jis": "cp932",
    "windows-874": "cp874",
    "iso-8859-8-i": "iso-8859-8",
}
_LINE_END = re.compile(r"\r\n?")


def body_text(part: Message, where: str, encoding: str | None) -> str:
    """Return what a reader would show, with each quotation marked by `>`."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        shown = (one for one in cast(list[Message], part.get_payload()) if not _is_attached(one))
        texts = [body_text(one, where, encoding) for one in shown]
        if part.get_content_subtype() != "alternative":
            return "\n\n".join(texts)
        # Plain text comes first and marks its quotations best, but may only point to the HTML.
        most = max((len(text.split()) for text in texts), default=0)
        return next((text for text in texts if 2 * len(text.split()) >= most), "")
    if part.get_content_type() not in ("text/plain", "text/html"):
        return ""
    declared = part.get_content_charset("us-ascii")
    payload = io.BytesIO(cast(bytes, part.get_payload(decode=True)))
    with as_text(payload, where, encoding or _CHARSETS.get(declared, declared)) as file:
        text = file.read(LONGEST_TEXT + 1)
    if problem := length_problem(text):
        raise InputError(problem)
    text = _LINE_END.sub("\n", text)
    return unquoted_html(text) if part.get_content_subtype() == "html" else text


def _is_attached(part: Message) -> bool:
    return part.get_content_disposition() == "attachment" or part.get_filename() is not None
