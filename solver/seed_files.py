"""Seeds as users have them: tables of senses or plain words, and LIWC dictionaries."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tempocut.common.errors import InputError
from tempocut.common.paths import kind_suffix
from tempocut.common.progress import log
from tempocut.common.schemes import MOST_LABELS, UNCLEAR, Scheme, label_name
from tempocut.files.decoding import lines_of, open_text
from tempocut.files.tables import TableRow
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.label_files import (
    label_number,
    label_texts,
    names_in,
    open_label_table,
    read_label_rows,
)
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import POS_NAMED, NltkNames

_WORD_COLUMNS = {
    "word": ["word", "words", "lemma", "term", "phrase"],
    "pos": ["pos", "part_of_speech"],
}
_PLAIN_WORD = re.compile(r"([^\W\d]|[ '’-])+\*?")
_ROW_NUMBER = re.compile(r"#?\d{1,5}")
_CATEGORY = re.compile(r"(\d+)[\s,]+([^(\t]+).*")
# Conditions such as `<of>131/125` may follow an entry's numbers.
_ENTRY = re.compile(r"([^\t]+?)[\s,]+(\d+(?:[\s,]+\d+)*)(?:\s+[(<].*)?[\s,]*")
# A label counts as a misspelling if a similar label has this many times as many seeds.
_MISSPELT_RATIO = 4


class SeedWord(NamedTuple):
    """A word, or a stem that ends in `*`, with its label and perhaps its part of speech."""

    text: str
    label: int
    pos: str | None = None


class SeedFile:
    """A file of seeds. `labels` has the place and the label of each seed that has one."""

    def __init__(self, path: Path, scheme: str, encoding: str | None) -> None:
        self.path, self._entries, self._table = path, [], None
        if kind_suffix(path) == ".dic" and path.is_file():
            self._entries = _read_dictionary(path, encoding)
            found = [(where, label) for where, _, label in self._entries]
        else:
            self._table, self._rows = open_label_table(path, _WORD_COLUMNS, encoding, scheme)
            found = list(label_texts(self._table, self._rows))
        named = ((where, label_name(label)) for where, label in found)
        self.labels = [(where, label) for where, label in named if label not in ("", UNCLEAR)]
        if not self.labels:
            raise InputError(f"{path} labels no synset; fill in its column 'label'")

    def read(
        self, wordnet: Wordnet, scheme: Scheme, nltk_names: NltkNames | None
    ) -> tuple[Labels, list[SeedWord]]:
        """Return the labels of the synsets that the file names, and its words."""
        seeds = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
        entries = [(where, word, label, "") for where, word, label in self._entries]
        if table := self._table:
            named = []
            for row in self._rows:
                if word := _word_in(row, wordnet):
                    entries.append((table.where(row), word, row.text("label"), row.text("pos")))
                else:
                    named.append(row)
            found = read_label_rows(wordnet, table, named, scheme, nltk_names=nltk_names)
            seeds = found.spread(len(seeds))
        words = []
        for where, word, label, pos in entries:
            try:
                if (number := label_number(label, scheme)) != NO_LABEL:
                    words.append(SeedWord(word, number, _part_of_speech(pos)))
            except InputError as error:
                raise InputError(f"{where}: {error}") from None
        return seeds, words


def labels_of(files: Sequence[SeedFile]) -> list[str]:
    """Return the files' labels in order of appearance, or refuse one that seems to be misspelt."""
    given = [entry for file in files for entry in file.labels]
    counts = Counter(label for _, label in given)
    for label, count in counts.items():
        # Labels such as polite and impolite, or level 1 and level 2, are alike on purpose.
        commoner = [
            other
            for other, more in counts.most_common(2 * MOST_LABELS)
            if (more >= _MISSPELT_RATIO * count or more > count == 1)
            and not (label.endswith(other) or other.endswith(label))
            and re.findall(r"[\d+-]", label) == re.findall(r"[\d+-]", other)
        ]
        for meant in get_close_matches(label, commoner, 1, 0.8):
            where = next(where for where, name in given if name == label)
            raise InputError(
                f"{where}: the label {label!r} seems to be a misspelling of {meant!r}; "
                "correct it, or give it more seeds or a more distinct name"
            )
    return list(counts)


def _word_in(row: TableRow, wordnet: Wordnet) -> str | None:
    """Return a row's word, or None if the row names a synset. Row numbers are ignored."""
    names = [name for name in names_in(row) if not _ROW_NUMBER.fullmatch(name)]
    if row.problem or any(n in wordnet.row_of_id or not _PLAIN_WORD.fullmatch(n) for n in names):
        return None
    return row.text("word") or next(iter(names), None)


def _part_of_speech(typed: str) -> str | None:
    if typed and typed.lower() not in POS_NAMED:
        raise InputError(f"{typed!r} is not a part of speech; give noun, verb, adjective or adverb")
    return POS_NAMED[typed.lower()].replace("s", "a") if typed else None


def _read_dictionary(path: Path, encoding: str | None) -> list[tuple[str, str, str]]:
    """Return the place, word and category of each entry of a dictionary in LIWC's format.

    If one of a word's categories is a subcategory of the others, the word takes that one. Otherwise
    a word with several categories is left out.
    """
    names: dict[int, str] = {}
    entries: list[tuple[str, str, set[str]]] = []
    for where, section, line in _dictionary_lines(path, encoding):
        if section == 1 and (category := _CATEGORY.fullmatch(line)):
            names[int(category[1])] = category[2].strip()
        elif section > 1 and (entry := _ENTRY.fullmatch(line)):
            numbers = map(int, re.findall(r"\d+", entry[2]))
            entries.append((where, entry[1], {names[it] for it in numbers if it in names}))
    if not entries:
        raise InputError(
            f"{path} is not a LIWC dictionary; list its categories between two lines of %, "
            "and below them each word with its categories' numbers"
        )
    sizes = Counter(name for *_, categories in entries for name in categories)
    shared = Counter((a, b) for *_, categories in entries for a in categories for b in categories)
    found, unplaced = [], []
    for where, word, categories in entries:
        inner = min(sorted(categories), key=sizes.__getitem__, default=None)
        if inner and all(shared[inner, other] == sizes[inner] for other in categories):
            found.append((where, word, inner))
        elif inner:
            unplaced.append(word)
    if (count := len({label for *_, label in found})) > MOST_LABELS + 1:
        raise InputError(
            f"{path} has {count:,} categories, and a scheme at most {MOST_LABELS} labels; "
            "delete those that you do not need from the list at its top"
        )
    if unplaced:
        log.warning(
            "%s: left out the words that are in several categories (%s), such as %s",
            path,
            f"{len(unplaced):,}",
            ", ".join(unplaced[:5]),
        )
    return found


def _dictionary_lines(path: Path, encoding: str | None) -> Iterator[tuple[str, int, str]]:
    """Yield each line with its place, and with how many lines of % come before it."""
    section = 0
    with open_text(path, encoding) as file:
        for number, line in enumerate(map(str.strip, lines_of(file, path)), 1):
            section += line == "%"
            yield f"{path}, line {number}", section, line
