"""What calamine cannot report: a sheet's size before loading, and OpenDocument's merged cells."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree

_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Z]{1,3})(\d{1,8})""")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,8}):[A-Z]+(\d{1,8})""")
_CHUNK_BYTES = 1 << 22
# Calamine uses 32 bytes for each empty cell.
_MOST_EMPTY_CELLS = 2_000_000
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Merge(NamedTuple):
    """A merged cell's rows, from 1, and its leftmost column, from 0."""

    first_row: int
    last_row: int
    column: int


class Extent(NamedTuple):
    """The size of a sheet, found without reading its values."""

    width: int
    is_mostly_empty: bool
    merges: list[Merge]


def xlsx_extent(path: Path, sheet: str) -> Extent | None:
    """Measure a sheet by its cells, since the size that it declares may be wrong.

    Return None for a workbook of another format.
    """
    width = height = cells = 0
    merges: list[Merge] = []
    with suppress(zipfile.BadZipFile, KeyError, ElementTree.ParseError):
        for xml in _sheet_xml(path, sheet):
            found = _CELL.findall(xml)
            cells += len(found)
            width = max([width, *(_column(letters) + 1 for letters in dict(found))])
            height = max([height, *(int(row) for _, row in found)])
            merges += (Merge(int(a), int(b), _column(at)) for at, a, b in _MERGE.findall(xml))
        return Extent(width, width * height - cells > max(_MOST_EMPTY_CELLS, 4 * cells), merges)
    return None


def ods_merges(path: Path, sheet: str) -> list[Merge] | None:
    """Return a sheet's merged cells, or None for a workbook of another format."""
    merges, row, is_wanted = [], 1, False
    with (
        suppress(zipfile.BadZipFile, KeyError, ElementTree.ParseError),
        zipfile.ZipFile(path) as archive,
    ):
        for event, element in ElementTree.iterparse(archive.open("content.xml"), ("start", "end")):
            if element.tag == f"{_ODS}table" and event == "start":
                row, is_wanted = 1, element.get(f"{_ODS}name") == sheet
            elif element.tag == f"{_ODS}table-row" and event == "end":
                column = 0
                for cell in element if is_wanted else ():
                    if (rows := _count(cell, "rows-spanned")) > 1:
                        merges.append(Merge(row, row + rows - 1, column))
                    column += _count(cell, "columns-repeated")
                row += _count(element, "rows-repeated")
                element.clear()
        return merges
    return None


def _sheet_xml(path: Path, sheet: str) -> Iterator[bytes]:
    """Yield a sheet's XML in pieces that cut no tag."""
    with zipfile.ZipFile(path) as archive:
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.attrib["Target"] for link in links}
        parts = {
            entry.get("name"): targets[value]
            for entry in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(
                ".//{*}sheet"
            )
            for key, value in entry.items()
            if key.endswith("}id")
        }
        with archive.open(str(PurePosixPath("xl", parts[sheet])).lstrip("/")) as part:
            cut = b""
            while chunk := part.read(_CHUNK_BYTES):
                whole, _, cut = (cut + chunk).rpartition(b">")
                yield whole


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _count(element: ElementTree.Element, what: str) -> int:
    return int(element.get(f"{_ODS}number-{what}", 1))
