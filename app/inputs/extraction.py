"""The text of Word and PDF files."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tempocut.common.errors import InputError, TempocutError
from tempocut.common.progress import log
from tempocut.files.decoding import open_bytes, refuse_zip_bomb
from tempocut.inputs.text import LONGEST_TEXT

# Tracked changes keep moved text in both places, and a text box has a copy for old programs.
_IS_SHOWN = """not(ancestor::w:moveFrom or ancestor::w:del or ancestor::*[local-name()='Fallback']
    or w:rPr/w:vanish[not(@w:val = '0' or @w:val = 'false')])"""
_SPLIT_WORD = re.compile(r"\b([^\W\d_]+)[-\xad\u2010] ?\n(?=[a-z\ufb00-\ufb06])")
# After these a hyphen is the word's own, as in "twenty-five" and "two-week".
_HYPHENATED = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|mid|year|half"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty",
    re.IGNORECASE,
)


def word_text(path: Path) -> str:
    """Return the paragraphs of a Word file in order, those of its tables too."""
    import docx

    with open_bytes(path) as file, _refused_if_broken(path, "Word file"):
        refuse_zip_bomb(file, path)
        paragraphs: dict[Any, list[str]] = {}
        # The library's own list of paragraphs omits tables, tracked insertions and form fields.
        for run in docx.Document(file).element.body.xpath(f".//w:r[{_IS_SHOWN}]"):
            paragraphs.setdefault(next(run.iterancestors("{*}p")), []).append(run.text)
    if not (text := "\n\n".join(filter(str.strip, map("".join, paragraphs.values())))):
        raise InputError(f"{path} holds no text")
    return text


def pdf_text(path: Path) -> str:
    """Return the pages of a PDF in order, up to the first that makes the text too long."""
    import pypdf

    # It logs every flaw that it reads past.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages, scanned, length = [], [], 0
    with open_bytes(path) as file, _refused_if_broken(path, "PDF"):
        reader = pypdf.PdfReader(file)
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError(f"{path} is locked with a password; save a copy that has none")
        for number, page in enumerate(reader.pages, 1):
            if text := page.extract_text().strip():
                pages.append(text)
            elif len(page.images):
                scanned.append(number)
            if (length := length + len(text)) > LONGEST_TEXT:
                break
    if not pages:
        raise InputError(f"{path} holds no text, and may be a scan; run OCR on it first")
    if scanned:
        log.warning(
            "%s: left out %d scanned pages, from page %d on; run OCR on it to read them",
            *(path, len(scanned), scanned[0]),
        )
    # A font's broken map of characters can give half a surrogate pair.
    text = "\n\n".join(pages).encode(errors="replace").decode()
    return _SPLIT_WORD.sub(lambda at: at[1] + "-" * bool(_HYPHENATED.fullmatch(at[1])), text)


EXTRACTORS: dict[str, Callable[[Path], str]] = {".docx": word_text, ".pdf": pdf_text}


@contextmanager
def _refused_if_broken(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except (TempocutError, MemoryError):
        raise
    except Exception as error:
        # Both libraries meet a damaged file with errors of many kinds.
        raise InputError(
            f"{path} is not a {kind} that can be read ({error}); save it again, with no password"
        ) from error
