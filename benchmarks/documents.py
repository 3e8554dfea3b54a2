"""Reading the text of PDFs, beside pypdf, which finds no layout: `documents.py FILE...`."""

import sys
from functools import partial
from pathlib import Path

import pypdf
from timing import compare

from tempocut.inputs.pdf.reader import pdf_pieces
from tempocut.inputs.text import joined


def with_pypdf(path: Path) -> list[str]:
    return [page.extract_text() for page in pypdf.PdfReader(path).pages]


def with_layout(path: Path) -> object:
    return joined(pdf_pieces(path))


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        peers = {"pypdf": partial(with_pypdf, path)}
        compare(path.name, partial(with_layout, path), peers, repeats=3)
