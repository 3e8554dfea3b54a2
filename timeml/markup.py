"""A text as its reader sees it: without HTML, XML, Markdown and invisible characters."""

import html
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from heapq import merge
from operator import itemgetter

from tempocut.timeml.annotations import BlockKind
from tempocut.timeml.blocks import marked_blocks
from tempocut.timeml.line_ends import NEW_BLOCK, line_ends

_MARKUP = re.compile(
    r"""
    (?! [a-z ] [ -~] ) (?:  # Most characters fail here, which is much quicker.
      <sup> (?: <a \s [^<>]*+ > )? [\d*†,\[\]]{1,5} (?: </a> )? </sup>  # A footnote's marks.
    | \[ \^ \w{1,20} \] | (?<= [\d.,] ) [¹²³⁰⁴-⁹]+
    | < (?: (?P<code> script | style ) \b [^<>]* >
            (?: (?! < /? (?P=code) \b ) . )*+ </ (?P=code)
          | !-- (?: (?! <!-- | --> ) . )*+ --
          | (?: !doctype | \?xml ) \s [^<>]*
          | /? (?P<tag> [a-z] [\w-]*+ (?: : [\w-]++ )? )
            (?P<attributes> \s [^<>=]*+ = [^<>]*+ | \s*+ / )? \s*+
        ) >
    | & (?: [a-z] [a-z0-9]{1,30} | \# [0-9]{1,7} | \#x [0-9a-f]{1,6} ) ;
    # Markdown's emphasis and links.
    | (?<! [\w\u0300-\u036f@\#/*~] )
      (?P<stress> \*{1,3} | __? | ~~ ) (?= \w [^\n*_~]{0,200} (?P=stress) )
    | (?<= [^\W_] | [\u0300-\u036f] ) (?: \*{1,3} | __? | ~~ ) (?= [\s.,;:!?)\]] | $ )
    | \[ (?= [^\[\]\n]{1,200} \]\( [^\s()]{1,2000} \) ) | \]\( [^\s()]{1,2000} \)
    | \x1b \[ [0-9;]{0,30} m  # A terminal's colours.
    | (?P<ligature> [\ufb00-\ufb06] )  # As PDFs spell the start of "five".
    | (?P<accented> [^\W_] (?-i: [\u0300-\u036f]{1,4} ) )  # "é" saved as "e" and an accent.
    | (?P<gap> [\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b] )
    | [\xad\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CELL_BORDER = re.compile(r"(?<![ \t])[ \t]*\|(?:[\s|]|:?--+:?)*")
_SPACE = re.compile(r"\s*")
_CLOSING = re.compile(r"</([\w:-]+)")
_INLINE = "a abbr b cite code del em font i ins mark s small span strong sub sup time u wbr"
_BLOCKS = (
    "article blockquote body dd div dt footer h1 h2 h3 h4 h5 h6 header hr html li ol p pre "
    "section table td th title tr ul"
)
# The text that replaces each tag. Any other tag becomes a space.
_TAGS = dict.fromkeys(_INLINE.split(), "") | dict.fromkeys(_BLOCKS.split(), "\n\n") | {"br": "\n"}


class Visible:
    """The visible `text` of a source, with a mapping back to the source's offsets.

    In `text`, wrapped lines are joined, and a blank line follows each cell, item and heading.
    """

    def __init__(self, source: str) -> None:
        # Copied and replaced stretches alternate. `_starts` indexes `text`; `_origins`, the source.
        self._starts, self._origins = [0], [0]
        parts: list[str] = []
        done = length = 0
        changes = merge(_block_ends(source), line_ends(source), _markup(source), key=itemgetter(0))
        for start, end, shown in changes:
            if start >= done and shown != source[start:end]:
                parts += (source[done:start], shown)
                length += start - done + len(shown)
                self._starts += (length - len(shown), length)
                self._origins += (start, end)
                done = end
        self.text = "".join([*parts, source[done:]])
        self.differs = bool(parts)

    def start(self, offset: int) -> int:
        """Return where the character at an offset starts in the source."""
        stretch = bisect_right(self._starts, offset) - 1
        return self._origins[stretch] + (0 if stretch % 2 else offset - self._starts[stretch])

    def end(self, offset: int) -> int:
        """Return where the character before an offset ends in the source."""
        stretch = bisect_left(self._starts, offset) - 1
        if stretch % 2:
            return self._origins[stretch + 1]
        return self._origins[stretch] + offset - self._starts[stretch]


def _markup(source: str) -> Iterator[tuple[int, int, str]]:
    names = {name.lower() for name in _CLOSING.findall(source)} | {"br", "hr", "li", "p"}
    return ((*found.span(), _shown(found, names)) for found in _MARKUP.finditer(source))


def _block_ends(source: str) -> Iterator[tuple[int, int, str]]:
    """Yield the borders of Markdown's cells, and the white space after its headings and code."""
    for start, end, kind, _ in marked_blocks(source):
        if kind is BlockKind.TABLE and source[start] != "<":
            yield from (
                (*bar.span(), NEW_BLOCK) for bar in _CELL_BORDER.finditer(source, start, end)
            )
        if (space := _SPACE.match(source, end)) and space[0].count("\n") == 1:
            yield *space.span(), NEW_BLOCK


def _shown(found: re.Match[str], tag_names: set[str]) -> str:
    if found["tag"]:
        name = found["tag"].lower()
        # Keep `press <Enter>`: with no attributes and no closing tag, it may not be markup.
        return _TAGS.get(name, " ") if found["attributes"] or name in tag_names else found[0]
    if found[0][0] == "&":
        character = html.unescape(found[0])
        # An unknown name may start with a known one, as `&notes;` does.
        return found[0] if len(character) > 1 else Visible(character).text
    if found["ligature"]:
        return unicodedata.normalize("NFKC", found[0])
    if found["accented"]:
        return unicodedata.normalize("NFC", found[0])
    return " " if found["gap"] else ""
