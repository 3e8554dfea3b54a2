"""The text of a Word file, as it reads with its tracked changes accepted."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from tempocut.common.errors import InputError
from tempocut.files.decoding import open_bytes, refuse_zip_bomb
from tempocut.inputs.text import FOOTNOTE_MARK, Piece
from tempocut.timeml.annotations import BlockKind
from tempocut.timeml.line_ends import NEW_BLOCK

# Deleted text, moved text at its old place, a text box's copy for old programs, and ruby text.
_NOT_SHOWN = ("del", "moveFrom", "Fallback", "rt")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-", "sym": " "}
_HEADING_STYLE = re.compile(r"heading|(?:sub)?title|toc", re.IGNORECASE)
_CODE_STYLE = re.compile(r"\bcode|preformatted|verbatim", re.IGNORECASE)


def word_pieces(path: Path) -> list[Piece]:
    """Return the paragraphs of a Word file in order, and then its footnotes and endnotes.

    Elements are matched in any namespace, so Strict OOXML reads too. Raises `InputError` for a
    damaged or locked file.
    """
    try:
        with open_bytes(path) as file:
            refuse_zip_bomb(file, path)
            with zipfile.ZipFile(file) as archive:
                name, document = _parts(archive, "", "officeDocument")["officeDocument"]
                parts = _parts(archive, name, "styles", "footnotes", "endnotes")
    except (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, RuntimeError) as error:
        raise InputError(
            f"{path} is not a Word file that can be read ({error}); save it again, with no password"
        ) from error
    reader = _Reader(parts.pop("styles", ("", document))[1])
    # Word records where its pages broke when it saved the file. Other programs do not.
    reader.page = None if document.find(".//{*}lastRenderedPageBreak") is None else 1
    pieces = list(reader.pieces(document, BlockKind.PROSE))
    notes = {(_name(note), _value(note, "id")): note for _, part in parts.values() for note in part}
    for key, page in list(reader.cited.items()):
        reader.page = page
        pieces += reader.pieces(notes[key], BlockKind.FOOTNOTE) if key in notes else ()
    return pieces


def _parts(archive: zipfile.ZipFile, owner: str, *kinds: str) -> dict[str, tuple[str, Element]]:
    """Return, by kind, the name and XML of the files in the zip that the file `owner` links to."""
    folder, name = posixpath.split(owner)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    parts = {}
    for link in etree.XML(archive.read(listing), parser) if listing in archive.namelist() else ():
        if (kind := posixpath.basename(link.get("Type", ""))) in kinds:
            name = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            parts[kind] = name, etree.XML(archive.read(name), parser)
    return parts


class _Reader:
    """Reads paragraphs, and lists the notes that they cite."""

    def __init__(self, styles: Element) -> None:
        self._styles = {_value(style, "styleId"): style for style in styles.iter("{*}style")}
        self.cited: dict[tuple[str, str | None], int | None] = {}
        self.page: int | None = None
        self._last_break_cell: Element | None = None

    def pieces(self, part: Element, kind: BlockKind) -> Iterator[Piece]:
        # Drop deleted table rows, and the placeholder text of empty form fields.
        for unshown in "{*}trPr/{*}del", "{*}sdtPr/{*}showingPlcHdr":
            for element in part.findall(f".//{unshown}/../.."):
                element.clear()
        marks = (f".//{{*}}pPr/{{*}}rPr/{{*}}{name}/../../.." for name in ("del", "moveFrom"))
        joined = {paragraph for mark in marks for paragraph in part.findall(mark)}
        etree.strip_elements(part, *(f"{{*}}{name}" for name in _NOT_SHOWN))
        runs: dict[Element | None, list[Element]] = {one: [] for one in part.iter("{*}p")}
        for run in part.iter("{*}r"):
            runs.get(next(run.iterancestors("{*}p"), None), []).append(run)
        gap = NEW_BLOCK
        for paragraph in part.iter("{*}p"):
            texts = [(self._text(run), self.page) for run in runs[paragraph]]
            # A paragraph whose mark was deleted runs on into the next.
            runs_on = paragraph in joined and paragraph.getnext() is not None
            for page, own in groupby(texts, itemgetter(1)):
                text = "".join(text for text, _ in own)
                if words := text.strip():
                    gap = gap + text[: text.index(words)] if gap != NEW_BLOCK else gap
                    yield Piece(words, self._kind(paragraph, kind), page, gap)
                    gap = text[len(text.rstrip()) :]
            gap = gap if runs_on else NEW_BLOCK

    def _count_page_break(self, run: Element) -> None:
        """Count a page break once, though Word records it in each cell of a row that it splits."""
        cell, last = next(run.iterancestors("{*}tc"), None), self._last_break_cell
        is_repeated = last is not None and any(one is cell for one in last.itersiblings())
        if self.page and not is_repeated:
            self.page, self._last_break_cell = self.page + 1, cell

    def _text(self, run: Element) -> str:
        if _value(self._property(run, "r", "vanish"), default="on") in ("on", "1", "true"):
            return ""
        parts = []
        for child in run:
            name = _name(child)
            if name == "t":
                parts.append(child.text or "")
            elif name == "lastRenderedPageBreak":
                self._count_page_break(run)
            elif name == "br" and _value(child, "type") in ("page", "column"):
                parts.append(" ")
            elif name in ("footnoteReference", "endnoteReference"):
                self.cited[name.removesuffix("Reference"), _value(child, "id")] = self.page
            elif (choices := child.find("{*}ffData/{*}ddList")) is not None:
                chosen = _value(choices.find("{*}result")) or "0"
                entries = choices.findall("{*}listEntry")
                parts += (_value(one) or "" for at, one in enumerate(entries) if str(at) == chosen)
            else:
                parts.append(_CHARACTERS.get(name, ""))
        text = "".join(parts)
        height = _value(self._property(run, "r", "position")) or "0"
        is_raised = _value(self._property(run, "r", "vertAlign")) == "superscript"
        if (is_raised or height[0] not in "0-") and FOOTNOTE_MARK.fullmatch(text.strip()):
            return " " * (text != text.strip())
        return text

    def _kind(self, paragraph: Element, default: BlockKind) -> BlockKind:
        style = self._styles.get(_value(paragraph.find("{*}pPr/{*}pStyle")))
        name = (style is not None and _value(style.find("{*}name"))) or ""
        if default is not BlockKind.PROSE:
            return default
        # A row with one cell is only a border around ordinary text.
        row = next(paragraph.iterancestors("{*}tr"), None)
        if row is not None and len(row.findall("{*}tc")) > 1:
            return BlockKind.TABLE
        level = _value(self._property(paragraph, "p", "outlineLvl"))
        is_sentence = "".join(paragraph.itertext()).rstrip().endswith((".", ";"))
        if (_HEADING_STYLE.match(name) or level not in (None, "9")) and not is_sentence:
            return BlockKind.HEADING
        return BlockKind.CODE if _CODE_STYLE.search(name) else default

    def _property(self, element: Element, level: str, name: str) -> Element | None:
        """Return a property of a run (`r`) or paragraph (`p`): its own, or else its style's."""
        own = element.find(f"{{*}}{level}Pr")
        if own is None or (found := own.find(f"{{*}}{name}")) is not None:
            return None if own is None else found
        style = self._styles.get(_value(own.find(f"{{*}}{level}Style")))
        return None if style is None else style.find(f"{{*}}{level}Pr/{{*}}{name}")


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Element | None, name: str = "val", default: str | None = None) -> str | None:
    """Return an attribute in the element's own namespace, or None if there is no element."""
    if element is None:
        return None
    return element.get(f"{str(element.tag).partition('}')[0]}}}{name}", default)
