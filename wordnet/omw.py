"""The reader of Open Multilingual Wordnet's `.tab` files."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.files.decoding import open_text
from tempocut.files.tables import read_table
from tempocut.wordnet.spellings import as_ids
from tempocut.wordnet.unpacking import require_unpacked_size

_COLUMNS = {"synset": ["synset", "offset", "id"], "type": ["type"], "lemma": ["lemma", "word"]}
_ID = re.compile(r"\d{8}-[nvar]")
_TYPE = re.compile(r"(?:([a-z]{2,3}(?:[-_]\w+)*):)?(lemma|def|exe)(:.+)?")
_HEADER = re.compile(r'"?#.*?[\t,;] *([a-z]{3}(?:[-_]\w+)*) *(?:[\t,;]|$)', re.IGNORECASE)
_LINES_SEARCHED_FOR_HEADER = 20
# MultiWordNet marks a meaning for which its language has no word.
_GAPS = ("GAP!", "PSEUDOGAP!")


class TabWord(NamedTuple):
    """A word as written, with its language and the id of its synset in Princeton's WordNet 3.0."""

    synset: str
    language: str
    form: str


def read_tab(path: Path, encoding: str | None = None) -> list[TabWord]:
    """Read a file's lemmas. Its definitions, examples, roots and plurals are passed over."""
    if path.is_file():
        require_unpacked_size(path)
    words = list(_words(path, encoding))
    if not words:
        raise InputError(
            f"{path} has no lemma; give an Open Multilingual Wordnet file, whose lines hold "
            "15155891-n, fra:lemma and demain with tabs between them"
        )
    return words


def _words(path: Path, encoding: str | None) -> Iterator[TabWord]:
    table = read_table(path, _COLUMNS, without_header=list(_COLUMNS), encoding=encoding)
    default_language = _header_language(path, encoding)
    begun = False
    for row in table:
        written, kind = row.text("synset"), _TYPE.fullmatch(row.text("type").lower())
        ids = as_ids(written)
        has_id = len(ids) == 1 and _ID.fullmatch(ids[0])
        if written.startswith("#") or not (begun or has_id or kind):
            continue
        begun = True
        if not (has_id and row.text("type") and (kind or row.text("lemma"))):
            raise InputError(
                f"{table.where(row)}: expected an id such as 15155891-n, a type such as fra:lemma "
                "and a word; fix the line or put # before it"
            )
        form = " ".join(row.text("lemma").replace("_", " ").split())
        if not kind or kind[2] != "lemma" or kind[3] or not form or form in _GAPS:
            continue
        if not (language := kind[1] or default_language):
            raise InputError(f"{table.where(row)}: no language is named; write it as fra:lemma")
        yield TabWord(ids[0], language, form)


def _header_language(path: Path, encoding: str | None) -> str | None:
    with open_text(path, encoding) as file:
        headers = (_HEADER.match(line.strip()) for line in islice(file, _LINES_SEARCHED_FOR_HEADER))
        return next((header[1].lower() for header in headers if header), None)
