"""The kind and page of each part of a text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from tempocut.timeml.annotations import Block, BlockKind, Document, Sentence

# Markdown's and HTML's blocks. Each group is named after a kind.
_MARKED = re.compile(
    r"""
      (?P<code>
        \A --- \r? \n \w+ : (?: (?! --- ) .* \n ){1,99}+ ---  # Markdown's front matter.
      | ^ [ \t]* (?P<fence> ```++ | ~~~++ ) [^`\n]* \n
        (?: (?! [ \t]* (?P=fence) ) .* \n )*+ [ \t]* (?P=fence)
      | < pre \b (?s: (?! </? pre \b ) . )*+ </ pre > )
    | (?P<heading>
        ^ [ ]{0,3} \#{1,6} [ \t] .* (?<! [.!] ) (?<! [.!] \r ) $
      | (?: \A | (?<= \n\n ) | (?<= \n\r\n ) ) \w .{0,200} (?<! [.,!] )
        \n (?: ={3,} | -{3,} ) [ \t\r]* $
      | < h[1-6] \b (?s: (?! </? h[1-6] \b ) . )*+ </ h[1-6] > )
    | (?P<table>
        ^ (?= .* \| ) .*+ \n (?= .* -- ) (?= .* \| ) [-:| \t\r]++ $ (?: \n (?= .* \| ) .*+ )*+
      # A cell that holds paragraphs or tables only lays out the page.
      | < t[dh] \b (?s: (?! </? (?: t[dh] | table | p | div | h[1-6] ) \b ) . ){0,300}+ </ t[dh] > )
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_MARKUP_HINTS = ("```", "~~~", "# ", "==", "--", "</")


def marked_blocks(text: str) -> Iterator[Block]:
    """Yield the headings, tables and code that a text marks in Markdown or HTML."""
    if any(mark in text for mark in _MARKUP_HINTS):
        for found in _MARKED.finditer(text):
            yield Block(
                found.start(),
                found.start() + len(found[0].rstrip()),
                BlockKind(found.lastgroup or ""),
            )


def block_at(blocks: Sequence[Block], offset: int) -> Block:
    """Return the block that holds an offset. Text outside all blocks is prose, on no page."""
    index = bisect_right(blocks, offset, key=attrgetter("start")) - 1
    return blocks[index] if index >= 0 and offset < blocks[index].end else Block(offset, offset)


def placed_sentences(document: Document, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Give each of a document's sentences the kind and page of the block in which it starts."""
    blocks = document.blocks or list(marked_blocks(document.text))
    for sentence in sentences:
        block = block_at(blocks, sentence.start)
        is_plain = block.kind is BlockKind.PROSE and block.page is None
        yield sentence if is_plain else replace(sentence, kind=block.kind, page=block.page)
