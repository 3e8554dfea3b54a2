"""The reader of WordNet's database files (WNDB)."""

import hashlib
import re
from collections.abc import Iterator
from itertools import repeat
from pathlib import Path

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.wordnet.lexfiles import LEXFILES
from tempocut.wordnet.model import (
    DOMAIN_KINDS,
    NO_ROW,
    RELATION_TYPES,
    Relations,
    Rows,
    Senses,
    Synsets,
    Wordnet,
    assemble,
)
from tempocut.wordnet.wndb_files import FILE_SUFFIXES, read_database_files

_POINTERS = {
    "~": ("HYPONYM", None),
    "@": ("HYPERNYM", None),
    "&": ("SIMILAR_TO", None),
    "=": ("ATTRIBUTE", None),
    "^": ("ALSO_SEE", None),
    "\\": ("DERIVED_FROM", None),
    ";c": ("DOMAIN", "topic"),
    ";r": ("DOMAIN", "region"),
    ";u": ("DOMAIN", "usage"),
    "-c": ("DOMAIN_MEMBER", "topic"),
    "-r": ("DOMAIN_MEMBER", "region"),
    "-u": ("DOMAIN_MEMBER", "usage"),
    "!": ("ANTONYM", None),
    "+": ("DERIVATION", None),
    "~i": ("INSTANCE_HYPONYM", None),
    "@i": ("INSTANCE_HYPERNYM", None),
    "%p": ("PART_MERONYM", None),
    "#p": ("PART_HOLONYM", None),
    "%m": ("MEMBER_MERONYM", None),
    "#m": ("MEMBER_HOLONYM", None),
    "%s": ("SUBSTANCE_MERONYM", None),
    "#s": ("SUBSTANCE_HOLONYM", None),
    "*": ("ENTAILS", None),
    ">": ("CAUSES", None),
    "$": ("VERB_GROUP", None),
    "<": ("PARTICIPLE_OF", None),
}
_POINTER_NUMBER = {symbol: number for number, symbol in enumerate(_POINTERS)}
_POINTER_TYPE = np.array([RELATION_TYPES.index(name) for name, _ in _POINTERS.values()], np.int32)
_POINTER_KIND = np.array([DOMAIN_KINDS.index(kind) for _, kind in _POINTERS.values()], np.int32)
_KEY_DIGIT = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_TWO_DIGITS = {f"{number:x}": f"{number:02}" for number in range(100)}
_EXAMPLE = re.compile(r'"([^"]*)"')
_MARKER = re.compile(r"\((a|p|ip)\)")
_TITLE = re.compile(r"^ +\d+ (.*?Word[Nn]et) (\d[\w.+-]*) Copyright", re.MULTILINE)


def read_wndb(path: Path) -> Wordnet:
    """Read the database files in a folder, NLTK's data folder, a zip or a jar."""
    files = read_database_files(path)
    parser = _Parser(files)
    try:
        with collector_paused():
            name, version = _title(files["data.noun"])
            return assemble(name, version, _checksum(files), *parser.parse())
    except (ValueError, LookupError) as error:
        raise InputError(
            f"the wordnet at {path} is cut short or damaged ({parser.place}: {error}); "
            "copy it again"
        ) from error


def _title(data: bytes) -> tuple[str, str]:
    title = _TITLE.search(data[:5000].decode(errors="replace"))
    return (title[1], title[2]) if title else ("wordnet", "unknown")


def _checksum(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for contents in files.values():
        digest.update(contents)
    return digest.hexdigest()


class _Parser:
    """Fills the columns file by file; `place` says where it is, for error messages."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.place = ""
        self.synsets = Synsets([], [], [], [], [], [], [], [], [])
        self.lemma: list[str] = []
        self.form: list[str] = []
        self.key: list[str] = []
        self.rank: list[int] = []
        self.position: list[str | None] = []
        self.forms: list[tuple[str, ...]] = []
        self.sense_counts: list[int] = []
        # A synset may list one word in two cases; pointers number the words as listed.
        self.sense_of_word: list[int] = []
        self.pointer_fields: list[str] = []
        self.pointer_counts: list[int] = []

    def parse(self) -> tuple[Synsets, Senses, Relations]:
        named = dict(line.split()[:2] for line in self._lines("lexnames"))
        lexfiles = named or {f"{number:02}": name for number, name in enumerate(LEXFILES)}
        for pos in FILE_SUFFIXES:
            self._read_synsets(pos, lexfiles)
        self.synsets.ili.extend(repeat(None, len(self.synsets)))
        self._number_satellites()
        relations = self._relations()
        return self.synsets, self._senses(relations), relations

    def _lines(self, name: str) -> Iterator[str]:
        self.place = name
        contents = self.files.get(name, b"")
        if name.startswith("data") and contents and not contents.endswith(b"\n"):
            raise ValueError("its last line is unfinished")
        # The licence at the top is indented.
        return (line for line in contents.decode().split("\n") if line and line[0] != " ")

    def _offsets_by_word(self, pos: str) -> dict[str, list[str]]:
        entries = map(str.split, self._lines(f"index.{FILE_SUFFIXES[pos]}"))
        return {entry[0]: entry[-int(entry[2]) :] for entry in entries}

    def _inflections(self, pos: str) -> dict[str, tuple[str, ...]]:
        forms: dict[str, dict[str, None]] = {}
        for form, *words in map(str.split, self._lines(f"{FILE_SUFFIXES[pos]}.exc")):
            for word in words:
                forms.setdefault(word, {})[form.replace("_", " ")] = None
        return {word: tuple(found) for word, found in forms.items()}

    def _read_synsets(self, pos: str, lexfiles: dict[str, str]) -> None:
        offsets_of, inflections = self._offsets_by_word(pos), self._inflections(pos)
        synsets, senses_before = self.synsets, len(self.lemma)
        for line in self._lines(f"data.{FILE_SUFFIXES[pos]}"):
            head, _, gloss = line.partition("|")
            entry = head.split()
            offset, lexfile, kind = entry[:3]
            words_end = 4 + 2 * int(entry[3], 16)
            key_start = f"%{_KEY_DIGIT[kind]}:{lexfile}:"
            lemmas, sense_of = [], dict[str, int]()
            for at in range(4, words_end, 2):
                written, position = entry[at], None
                if pos == "a" and written[-1] == ")" and (marker := _MARKER.search(written)):
                    written, position = written[: marker.start()], marker[1]
                word, form = written.lower(), written.replace("_", " ")
                lemmas.append(form)
                if word not in sense_of:
                    sense_of[word] = len(self.lemma)
                    self.lemma.append(form.lower())
                    self.form.append(form)
                    self.key.append(f"{word}{key_start}{_TWO_DIGITS[entry[at + 1]]}::")
                    self.rank.append(offsets_of[word].index(offset) + 1)
                    self.position.append(position)
                    self.forms.append(inflections.get(word, ()))
                self.sense_of_word.append(sense_of[word])
            word, first_sense = next(iter(sense_of.items()))
            pointer_count = int(entry[words_end])
            self.pointer_fields += entry[words_end + 1 : words_end + 1 + 4 * pointer_count]
            self.pointer_counts.append(pointer_count)
            self.sense_counts.append(len(sense_of))
            synsets.id.append(f"{offset}-{pos}")
            synsets.name.append(f"{word}.{kind}.{self.rank[first_sense]:02}")
            synsets.pos.append(pos)
            synsets.satellite.append(kind == "s")
            synsets.lexfile.append(lexfiles[lexfile])
            synsets.lemmas.append(lemmas)
            parts = _EXAMPLE.split(gloss) if '"' in gloss else [gloss]
            synsets.definition.append("".join(parts[::2]).strip("; "))
            synsets.examples.append(parts[1::2])
        if len(self.lemma) - senses_before < sum(len(set(o)) for o in offsets_of.values()):
            raise ValueError("it lacks synsets that its index lists")

    def _number_satellites(self) -> None:
        # NLTK counts a satellite among its word's satellites, not among all of its adjectives.
        is_satellite = np.repeat(self.synsets.satellite, self.sense_counts)
        ranks: dict[str, list[int]] = {}
        for sense in np.flatnonzero(is_satellite).tolist():
            ranks.setdefault(self.lemma[sense], []).append(self.rank[sense])
        for row in np.flatnonzero(self.synsets.satellite).tolist():
            word, _, rank = self.synsets.name[row].rsplit(".", 2)
            number = sorted(ranks[word.replace("_", " ")]).index(int(rank)) + 1
            self.synsets.name[row] = f"{word}.s.{number:02}"

    def _relations(self) -> Relations:
        self.place = "a pointer's target"
        symbols, offsets, kinds, words = (self.pointer_fields[at::4] for at in range(4))
        row_of = dict(zip(self.synsets.id, range(len(self.synsets)), strict=True))
        suffix = {"n": "-n", "v": "-v", "a": "-a", "s": "-a", "r": "-r"}
        ids = map(str.__add__, offsets, map(suffix.__getitem__, kinds))
        target = np.fromiter(map(row_of.__getitem__, ids), np.int32)
        source = np.repeat(np.arange(len(self.synsets), dtype=np.int32), self.pointer_counts)
        pointer = np.fromiter(map(_POINTER_NUMBER.__getitem__, symbols), np.int32)
        types = _POINTER_TYPE[pointer]
        from_verb = (np.array(self.synsets.pos) == "v")[source]
        hyponym, troponym = map(RELATION_TYPES.index, ("HYPONYM", "TROPONYM"))
        types[from_verb & (types == hyponym)] = troponym

        word_numbers = np.frombuffer(bytes.fromhex("".join(words)), np.uint8).reshape(-1, 2)
        first_word = np.cumsum([0, *map(len, self.synsets.lemmas)])
        sense_of_word = np.array(self.sense_of_word, np.int32)

        def senses(synset: Rows, number: np.ndarray) -> Rows:
            return np.where(number > 0, sense_of_word[first_word[synset] + number - 1], NO_ROW)

        return Relations(
            source,
            types,
            target,
            _POINTER_KIND[pointer],
            senses(source, word_numbers[:, 0]),
            senses(target, word_numbers[:, 1]),
        )

    def _senses(self, relations: Relations) -> Senses:
        self._name_heads_in_satellite_keys(relations)
        entries = map(str.split, self._lines("cntlist.rev"))
        counts = {_MARKER.sub("", entry[0]): int(entry[2]) for entry in entries}
        return Senses(
            synset=np.repeat(np.arange(len(self.synsets), dtype=np.int32), self.sense_counts),
            lemma=self.lemma,
            form=self.form,
            key=list(self.key),
            rank=np.array(self.rank, np.int32),
            count=np.fromiter(map(counts.get, self.key, repeat(0)), np.int32),
            position=self.position,
            forms=self.forms,
        )

    def _name_heads_in_satellite_keys(self, relations: Relations) -> None:
        first_sense = np.cumsum([0, *self.sense_counts]).tolist()
        is_satellite = np.array(self.synsets.satellite, bool)
        to_head = (relations.type == RELATION_TYPES.index("SIMILAR_TO")) & (
            is_satellite[relations.source] & ~is_satellite[relations.target]
        )
        satellites, first = np.unique(relations.source[to_head], return_index=True)
        heads = relations.target[to_head][first]
        for satellite, head in zip(satellites.tolist(), heads.tolist(), strict=True):
            word, _, numbers = self.key[first_sense[head]].rpartition("%")
            ending = f"{word}:{numbers.split(':')[2]}"
            for sense in range(first_sense[satellite], first_sense[satellite + 1]):
                self.key[sense] = self.key[sense][:-1] + ending
