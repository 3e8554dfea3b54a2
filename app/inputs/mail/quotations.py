"""Which lines of a message are quoted from earlier ones, or are its signature.

A quoted "tomorrow" would be given the wrong date, but losing the writer's own deadline is worse. So
a line is left out only on clear evidence, most of which does not depend on the language.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, takewhile

from dateutil import parser

from tempocut.inputs.mail.html_body import MailLine, Role

_REPLY_PREFIX = re.compile(
    r"\s*(?:\[[^\]]{1,40}\]\s*)*"
    r"(?:(?:re|fwd?|aw|wg|sv|vs|vb|vl|tr|rv|r|i|res|enc|antw(?:ort)?|doorst|odp|pd|ynt|ilt|vá|atb"
    r"|απ|σχετ|отв|ответ|пересл|השב|رد|回复|答复|回覆|转发|轉寄|返信|転送|답장|회신|전달)"
    r"(?: ?\[\d+\])? ?[:：]\s*(?:\[[^\]]{1,40}\]\s*)*)+",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"[\w.+-](?:@| at )[\w-]+\.\w")
_YEAR = re.compile(r"(?<!\d)(?:(?:19|20|25)\d\d|\d\d?([/.-])\d\d?\1\d\d)(?!\d)")
_CLOCK = re.compile(r"(?<![\d.])\d\d?[:.h]\d\d(?![\d.])|\d[時时시]")
_FIELD = re.compile(r"\*?([^\W\d](?:[^\d:：*,.]{0,22}?))\s?\*?[:：]\*?(?!//)\s*(.*)")
_FROM = re.compile(
    r"from|von|de|van|da|från|fra|od|от|от кого|lähettäjä|发件人|寄件者|差出人|보낸 ?사람"
)
_SENT = re.compile(
    r"sent|gesendet|envoyé|enviad[oa]s?(?: e[lm])?|verzonden|inviato|skickat|sendt|wysłano"
    r"|lähetetty|отправлено|发送时间|寄件日期|送信日時|보낸 ?날짜"
)
_RULE = re.compile(r"[-_=]{5,}|-{2,}.{1,60}-{2,}")
_TITLE = re.compile(
    r"-{2,} ?(?:original (?:message|appointment)|forwarded (?:message|by .*)|reply message) ?-*"
    r"|begin forwarded message:|>>> .* \d\d?:\d\d.* >>>",
    re.IGNORECASE,
)
_END_TITLE = re.compile(r"-+ ?end (?:of )?forwarded message ?-+", re.IGNORECASE)
# Lotus Notes writes the sender and the time sent without "From:" or "Sent:".
_LOTUS_TIME = re.compile(r"(?:.{1,100} on )?\d\d?/\d\d?/\d{2,4} \d\d?:\d\d[\d:]{0,3}(?: [AP]M)?")
_WROTE = re.compile(
    r"(?:(?<!\S)[A-Z]\S*+|[>)]|@\S++) (?:wrote|writes|a écrit|escribió|escreveu|ha scritto)"
    r"(?: on .{0,40})? ?(?::|-{2,4})$|\b(?:schrieb|schreef|skrev) .{1,100}:$"
)
_ENDS_WITH_ADDRESS = re.compile(
    r"[<(\[] ?(?:mailto:)?[^\s<>@]+(?:@| at )[^\s<>]+[>)\]]+(?: ?[^\s:]+){0,3} ?[:：]$"
)
_ENGLISH_PROSE = re.compile(r" (?:the|is|are|for|to|by|we|you|your|with|it|this|will) ")
_SIGN_OFF = re.compile(
    r"(?:(?:best|kind|warm|many|with)\s)*(?:regards|wishes|thanks|thank you|cheers|best|sincerely"
    r"|yours(?: \w+)?)[,.!]?|.{0,30}(?:grü(?:ß|ss)en?|cordialement|saludos)(?: ?/.{0,30})?[,.]?",
    re.IGNORECASE,
)
_CONTACT = re.compile(r"\w@\w|www\.|https?://|(?:\+|\()\d[\d ().-]{8}|\d{3}[ .-]\d{3,4}[ .-]\d{4}")
_SENT_FROM_APP = re.compile(
    r"(?:Sent from (?:my|Mail for|Yahoo|Outlook)|Get Outlook for) [\w ]{2,25}"
)
# A legal notice starts in one of a few ways, and speaks to a reader who got it by mistake.
_NOTICE = re.compile(
    r"\W*(?:this (?:e-?mail|message|communication|electronic|transmission)|the (?:information"
    r"|contents?) |confidential|disclaimer|(?:\w+ )?notice|important|if you (?:are not|have rec))"
    r".{0,700}?(?:(?:intended|named) (?:recipient|addressee)|intended (?:solely|only) for"
    r"|received (?:this|it) [\w -]{0,20}(?:in error|by mistake))",
    re.IGNORECASE,
)
_POSTSCRIPT = re.compile(r"P\.? ?P?\.?S\b", re.IGNORECASE)
_LONGEST_HEADER, _MOST_HEADER_LINES, _SHORTEST_WRAPPED_LINE = 400, 24, 50
_MOST_SIGNATURE_LINES, _MOST_WORDS_IN_CONTACT_LINE = 12, 9


@dataclass(frozen=True)
class MailHeaders:
    """A message's headers. `subject` has no `Re:`, and `is_reply` is true of a forward too."""

    subject: str
    is_reply: bool
    date: str | None
    sender: str
    recipients: str


def bare_subject(subject: str) -> str:
    """Return a subject without the prefixes that mark a reply or a forwarded message."""
    prefix = _REPLY_PREFIX.match(subject[:_LONGEST_HEADER])
    return subject[prefix.end() if prefix else 0 :].strip()


def mark_quotes_and_signature(lines: list[MailLine], message: MailHeaders) -> None:
    """Give each quoted line, and each line of a signature, its role."""
    visible = [line for line in lines if line.role is not Role.HIDDEN]
    texts = [" ".join(line.text.lstrip()[:_LONGEST_HEADER].split()) for line in visible]
    index, are_indented_quoted = 0, False
    while index < len(visible):
        line = visible[index]
        if line.role is Role.INDENTED and are_indented_quoted:
            line.role = Role.QUOTED
        ahead, end = slice(index, index + _MOST_HEADER_LINES), index
        if line.role is not Role.QUOTED:
            header_lines = _header_line_count(texts[ahead], message)
            end += header_lines or _attribution_line_count(texts[ahead], visible[ahead], message)
        if end > index:
            below = visible[end].role if end < len(visible) else Role.OWN
            if below is Role.INDENTED and below > line.role and not header_lines:
                are_indented_quoted = True
            elif below is not Role.QUOTED:
                # An earlier message with no `>` marks runs to its closing line, or to the end.
                ends = (at for at in range(end, len(texts)) if _END_TITLE.fullmatch(texts[at]))
                end = next(ends, len(texts)) + 1
            for quoted in visible[index:end]:
                quoted.role = Role.QUOTED
        elif _is_overflow(visible[max(index - 1, 0) : index + 2]):
            line.role = Role.QUOTED
        index = max(end, index + 1)
    own = [line for line in visible if line.role is not Role.QUOTED]
    signed = [line for line in own if line.role is Role.SIGNATURE]
    # People sometimes write a whole message inside the element meant for their signature.
    if len(signed) == len(own) or len(signed) > 2 * _MOST_SIGNATURE_LINES:
        for line in signed:
            line.role = Role.OWN
    name = _words(message.sender.partition("<")[0])
    for is_quoted, stretch in groupby(visible, lambda line: line.role is Role.QUOTED):
        if not is_quoted:
            # A message never opens with its signature.
            _mark_signature([line for line in stretch if line is not own[0]], name)


def _is_overflow(lines: list[MailLine]) -> bool:
    """Say whether the middle of three lines is a quoted line's end, wrapped without its `>`."""
    if [line.role is Role.QUOTED for line in lines] != [True, False, True]:
        return False
    above, line, below = lines
    is_cut = len(above.text) > _SHORTEST_WRAPPED_LINE and above.text.rstrip()[-1] not in ".?!:"
    is_short = len(line.text) < _SHORTEST_WRAPPED_LINE / 2 and line.text[0].islower()
    return is_cut and is_short and not (line.opens_paragraph or below.opens_paragraph)


def _header_line_count(texts: list[str], message: MailHeaders) -> int:
    """Count the lines of an earlier message's headers, if they start here."""
    has_title = bool(_TITLE.fullmatch(texts[0]))
    first = int(has_title or bool(_RULE.fullmatch(texts[0])))
    for at, text in enumerate(texts[: first + 2]):
        is_addressed = any(one.startswith("To:") for one in texts[at + 1 : at + 3])
        # The line above the timestamp is the sender's name, unless it ends a sentence.
        has_sender = at <= first or texts[first][-1] not in ".!?:"
        if message.is_reply and is_addressed and has_sender and _LOTUS_TIME.fullmatch(text):
            return at + 2
    fields: list[tuple[str, str]] = []
    end = first
    for at, text in enumerate(texts[first:], first + 1):
        if field := _FIELD.fullmatch(text):
            fields.append((field[1].lower(), field[2]))
        elif fields and (not fields[-1][1] or (_ADDRESS.search(text) and text[-1] in ">;,")):
            # A header's value may be wrapped, or be in the next cell of a table.
            fields[-1] = fields[-1][0], f"{fields[-1][1]} {text}".strip()
        else:
            break
        end = at
    return end if has_title or _are_mail_headers(fields, message, bool(first)) else 0


def _are_mail_headers(fields: list[tuple[str, str]], message: MailHeaders, is_ruled: bool) -> bool:
    """Tell a message's headers from an itinerary's or an agenda's lines."""
    timestamps = [value for _, value in fields if _YEAR.search(value) and len(value) < 70]
    if len(fields) < 2 or not timestamps or all(_is_later(one, message.date) for one in timestamps):
        return False
    has_clock = any(map(_CLOCK.search, timestamps))
    is_full = len(fields) > 3 and has_clock
    may_be_shipment = len(fields) < 4 and not (has_clock or is_ruled)
    senders = [value for label, value in fields if _FROM.fullmatch(label)]
    # With labels in an unknown language, expect the sender first and the timestamp second.
    is_in_order = (
        is_full and fields[1][1] in timestamps and bare_subject(fields[0][1]) != message.subject
    )
    repeats_subject = message.subject and message.subject in (bare_subject(v) for _, v in fields)
    strong = (
        any(map(_ADDRESS.search, [fields[0][1], *senders])),
        any(_SENT.fullmatch(label) for label, _ in fields) and not may_be_shipment,
        bool(message.is_reply and repeats_subject and (senders or is_in_order)),
    )
    return any(strong) and sum((*strong, message.is_reply, is_ruled, is_full)) > 1


def _is_later(written: str, sent: str | None) -> bool:
    """Say whether a date is surely later than the message, which cannot quote the future."""
    with suppress(ValueError, OverflowError):
        day = parser.isoparse((sent or "")[:10])
        readings = (
            parser.parse(written, default=day, ignoretz=True, dayfirst=order)
            for order in (False, True)
        )
        return (min(readings) - day).days > 1
    return False


def _attribution_line_count(texts: list[str], lines: list[MailLine], message: MailHeaders) -> int:
    """Count the lines of "On 8 March 2021, Ann wrote:" or its like, if it starts here."""
    for length in 1, 2, 3:
        text = " ".join(texts[:length])
        if length >= len(texts) or lines[length - 1].role is Role.QUOTED:
            return 0
        if text.endswith((":", "：", "--")) or (
            text[-1] in ">)" and lines[length].role is Role.QUOTED
        ):
            break
    else:
        return 0
    # To keep the writer's own lines out, a wrapped one must have its time on a full first line.
    is_full = len(texts[0]) > _SHORTEST_WRAPPED_LINE or texts[0][-1] == "<"
    is_wrapped = is_full and _CLOCK.search(texts[0]) and not _CLOCK.search(text, len(texts[0]))
    if length > 1 and not (
        is_wrapped and texts[0][-1] not in ".!?" and not lines[1].opens_paragraph
    ):
        return 0
    is_dated, has_clock = bool(_YEAR.search(text)), bool(_CLOCK.search(text))
    names_sender, says_wrote = bool(_ENDS_WITH_ADDRESS.search(text)), bool(_WROTE.search(text))
    if not says_wrote and _ENGLISH_PROSE.search(text):
        return 0
    if lines[length].role is Role.QUOTED:
        is_short = says_wrote and len(text.split()) <= (6 if message.is_reply else 3)
        return length if names_sender or is_short or (is_dated and (has_clock or says_wrote)) else 0
    # With no `>` below it, "On 3 March 2021, Judge Lee wrote:" may be the writer's own prose.
    may_be_recipient = not message.recipients or bool(_words(message.recipients) & _words(text))
    is_cited = texts[length][0] in "\"“'‘" and not names_sender
    is_answered = says_wrote and message.is_reply and not is_cited
    is_indented = lines[length].role > lines[0].role and message.is_reply
    if is_indented and (names_sender or (is_answered and (is_dated or may_be_recipient))):
        return length
    is_sure = is_answered and (names_sender or has_clock or may_be_recipient)
    has_address = names_sender or (is_indented and _ADDRESS.search(text))
    return length if is_dated and (is_sure or (has_address and has_clock)) else 0


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def _mark_signature(lines: list[MailLine], name: set[str]) -> None:
    """Mark the signature and legal notice in the writer's lines, given the sender's `name`."""
    for index, line in enumerate(lines):
        below = lines[index + 1 : index + 2 * _MOST_SIGNATURE_LINES]
        paragraph = [line, *takewhile(lambda one: not one.opens_paragraph, below)]
        if _NOTICE.match(" ".join(one.text[: 2 * _LONGEST_HEADER] for one in paragraph)):
            for one in paragraph:
                one.role = Role.SIGNATURE
    lines = [line for line in lines if line.role is not Role.SIGNATURE]
    for index, line in enumerate(lines):
        text = line.text.strip()
        if _SENT_FROM_APP.fullmatch(text):
            line.role = Role.SIGNATURE
        is_name = (
            len(name) > 1 and name <= _words(text[:_LONGEST_HEADER]) and not _is_sentence(line)
        )
        if not (is_name or text == "--" or _RULE.fullmatch(text) or _SIGN_OFF.fullmatch(text)):
            continue
        rest = lines[index + 1 : index + 4 * _MOST_SIGNATURE_LINES]
        rest = list(takewhile(lambda one: not _POSTSCRIPT.match(one.text), rest))
        is_terse = len(rest) <= _MOST_SIGNATURE_LINES and not any(map(_is_sentence, rest))
        contacts = [
            at for at, one in enumerate(rest) if _CONTACT.search(one.text[:_LONGEST_HEADER])
        ]
        signature = []
        if (line.text == "-- " and len(rest) < 3 * _MOST_SIGNATURE_LINES) or (
            text == "--" and is_terse and (contacts or len(rest) < 5)
        ):
            signature = [line, *rest]
        elif is_terse and contacts and (is_name or _SIGN_OFF.fullmatch(text)):
            # The name stays, and so does any paragraph below the contact details.
            last = takewhile(lambda one: not one.opens_paragraph, rest[contacts[-1] + 1 :])
            signature = [*rest[0 if is_name else 1 : contacts[-1] + 1], *last]
        elif is_terse and contacts and rest[0].text.endswith("mailing list"):
            signature = [line, *rest]
        for one in signature:
            one.role = Role.SIGNATURE


def _is_sentence(line: MailLine) -> bool:
    words = line.text.split()
    has_stop = len(words) > 2 and words[-1][-1] in ".?!"
    is_lower = sum(word.islower() for word in words) * 2 > len(words)
    return is_lower and (has_stop or len(words) > _MOST_WORDS_IN_CONTACT_LINE)
