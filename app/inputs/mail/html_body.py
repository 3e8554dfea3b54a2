"""The lines of a message in HTML, as a mail program shows them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from tempocut.common.errors import InputError
from tempocut.inputs.text import FOOTNOTE_MARK
from tempocut.timeml.annotations import BlockKind

# A horizontal rule becomes this line, which helps to find quotations and is then dropped.
RULE = "_" * 9

# The parser's time grows with the square of the depth to which elements nest.
_MOST_TAGS, _MOST_OPEN_TAGS = 500_000, 50_000
_NESTING_TAG = re.compile(r"<(/?)(?:[biu]|blockquote|div|font|span|table|[ou]l)\b", re.IGNORECASE)
_UNSHOWN = {"head", "script", "style", "template", "title", "-comment"}
_KINDS = {"td": BlockKind.TABLE, "th": BlockKind.TABLE, "pre": BlockKind.CODE} | {
    f"h{level}": BlockKind.HEADING for level in range(1, 7)
}
_BLOCKS = {*_KINDS, "article", "blockquote", "center", "dd", "div", "dt", "footer", "header", "hr"}
_BLOCKS |= {"caption", "li", "ol", "p", "section", "table", "tr", "ul"}
_HIDDEN = re.compile(
    r"display:none|visibility:hidden|(?<![\w-])opacity:0(?![.\d])|(?:left|top):-\d{4}"
    r"|^(?=.*overflow:hidden).*(?<![\w-])(?:max-)?height:0(?![.\d])"
)
_FONT_SIZE = re.compile(r"font-size:(?:(0(?![.\d])|[01]px)|)")
_MEDIA_RULES = re.compile(r"@media[^{}]*+\{(?:[^{}]*+\{[^{}]*+\})*+\s*\}|/\*[^*]*+\*/|<!--|-->")
_MOST_HIDING_RULES = 50
_QUOTE_CLASS = re.compile(r"(?:yahoo_quoted|gmail_attr|(?:protonmail|zmail)_(?:quote|extra))\b")
_SIGNATURE_CLASS = re.compile(r"(?:^|[\s_-])signature(?:\b|_block\b)|applemailsignature")
_SPACES = re.compile(r"[ \t\r\n\f]+")
_PADDING = " \xa0\u034f\u200b\u200c\xad\ufeff"
_LONGEST_CELL = 200


class Role(IntEnum):
    """Whose words a line holds. An indented line counts as quoted only below "Ann wrote:"."""

    OWN = 0
    SIGNATURE = 1
    INDENTED = 2
    QUOTED = 3
    HIDDEN = 4


@dataclass(slots=True)
class MailLine:
    """A line of a message. An empty one ends a paragraph."""

    text: str
    role: Role = Role.OWN
    kind: BlockKind = BlockKind.PROSE
    opens_paragraph: bool = False


def html_lines(html: str, *, is_reply: bool) -> Iterator[MailLine]:
    """Yield a page's lines, each with the role that its markup shows."""
    unclosed = sum(-1 if tag[1] else 1 for tag in _NESTING_TAG.finditer(html))
    if html.count("<") > _MOST_TAGS or unclosed > _MOST_OPEN_TAGS:
        raise InputError(
            f"it has over {_MOST_TAGS:,} HTML tags, or {_MOST_OPEN_TAGS:,} that are not closed; "
            "save it as plain text"
        )
    parts: list[MailLine] = []
    for part in (*_parts(_parse_page(html), is_reply), None):
        if part and part.role is Role.HIDDEN:
            yield part
        elif part and part.text not in ("\n", "\n\n"):
            parts.append(part)
        else:
            first = next((one for one in parts if one.text.strip(_PADDING)), MailLine(""))
            text = _SPACES.sub(" ", "".join(one.text for one in parts)).strip(_PADDING)
            # Newsletters are laid out in tables, and plain text is often sent inside <pre>.
            is_prose = len(text) > _LONGEST_CELL or (text.count(" ") > 4 and text[-1] in ".!?")
            yield MailLine(text, first.role, BlockKind.PROSE if is_prose else first.kind)
            if part and part.text == "\n\n":
                yield MailLine("")
            parts = []


def _parse_page(html: str) -> LexborHTMLParser:
    """Parse a page, and mark as `hidden` what its style sheets hide on every screen."""
    # Left open, each of these would swallow the rest of the page.
    for name in "title", "style", "script":
        if f"</{name}" not in html.lower():
            html = re.sub(rf"(?i)<{name}\b[^<]*", "", html)
    closed, end, rest = html.rpartition("-->")
    page = LexborHTMLParser(closed + end + rest.replace("<!--", ""))
    sheets = _MEDIA_RULES.sub("", " ".join(sheet.text() for sheet in page.css("style")))
    rules = (rule.rpartition("{") for rule in sheets.split("}"))
    hiding = [selector for selector, _, style in rules if _HIDDEN.search(_compact_style(style))]
    for selector in hiding[:_MOST_HIDING_RULES]:
        with suppress(SelectolaxError):
            for element in page.css(selector.strip()):
                if "display:" not in _compact_style(element.attrs.get("style")):
                    element.attrs["hidden"] = ""
    return page


def _parts(page: LexborHTMLParser, is_reply: bool) -> Iterator[MailLine]:
    """Yield texts and line ends in order. Unclosed tags nest too deeply for recursion."""
    waiting: list[tuple[LexborNode | None, MailLine, bool]] = [(page.root, MailLine(""), False)]
    while waiting:
        node, parent, is_tiny = waiting.pop()
        if node is None:
            yield MailLine("\n\n")
        elif node.tag == "-text":
            text = node.text_content or ""
            parent = replace(parent, role=Role.HIDDEN) if is_tiny and text.strip() else parent
            pieces = (
                re.split("(\n)", text)
                if parent.kind is BlockKind.CODE
                else [text.replace("\n", " ")]
            )
            yield from (replace(parent, text=piece) for piece in pieces)
        elif node.tag == "br":
            yield MailLine("\n")
        elif node.tag not in _UNSHOWN and not (node.tag == "sup" and _is_footnote_mark(node)):
            tag, style = node.tag or "", _compact_style(node.attrs.get("style"))
            role = max(parent.role, _role(node, style, is_reply))
            is_only_cell = tag in ("td", "th") and not _has_neighbour(node)
            kind = BlockKind.PROSE if is_only_cell else _KINDS.get(tag, parent.kind)
            if size := _FONT_SIZE.search(style):
                is_tiny = bool(size[1])
            inside = MailLine("", role, kind)
            if tag in _BLOCKS and role is not Role.HIDDEN:
                yield MailLine("\n\n")
                waiting.append((None, parent, is_tiny))
            if tag == "hr" or "border-top:solid" in style:
                yield from (replace(inside, text=RULE), MailLine("\n\n"))
            children = list(node.iter(include_text=True))
            waiting += ((child, inside, is_tiny) for child in reversed(children))


def _role(element: LexborNode, style: str, is_reply: bool) -> Role:
    attributes = element.attributes
    names = f"{attributes.get('class') or ''} {attributes.get('id') or ''}".lower()
    if "hidden" in attributes or _HIDDEN.search(style):
        return Role.HIDDEN
    if element.tag == "blockquote":
        # Gmail's and Outlook's quote bars. Outside a reply they are the writer's own formatting.
        has_bar = is_reply and ("gmail_quote" in names or "border-left:solid" in style)
        return Role.QUOTED if has_bar or attributes.get("type") == "cite" else Role.INDENTED
    # Gmail's wrapper holds the answers between quotations too, unless it is a forwarded message.
    is_forwarded = "gmail_quote" in names and all(one.tag != "blockquote" for one in element.iter())
    if _QUOTE_CLASS.search(names) or (is_forwarded and is_reply):
        return Role.QUOTED
    return Role.SIGNATURE if _SIGNATURE_CLASS.search(names) else Role.OWN


def _is_footnote_mark(element: LexborNode) -> bool:
    inside = next(element.iter(), element)
    return bool(FOOTNOTE_MARK.fullmatch(inside.text(deep=False)))


def _has_neighbour(cell: LexborNode) -> bool:
    cells = (one for one in cell.parent.iter() if one.tag in ("td", "th")) if cell.parent else ()
    return len(list(islice(cells, 2))) > 1


def _compact_style(style: str | None) -> str:
    return "".join((style or "").lower().split())
