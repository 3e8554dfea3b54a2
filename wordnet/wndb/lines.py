"""The lines of WordNet's database files, cut into fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tempocut.wordnet.wndb.archive import FILE_SUFFIXES

Files = Mapping[str, bytes]
Index = dict[str, dict[str, list[str]]]


@dataclass(frozen=True)
class DataLines:
    """The synsets' fields, in the order of their ids. `kind` is n, v, a, r or s (satellite).

    `words` is one flat list for all synsets, with two fields for each word. `pointers` are left as
    text, with any verb frames after them.
    """

    id: list[str] = field(default_factory=list)
    lexfile: list[str] = field(default_factory=list)
    kind: list[str] = field(default_factory=list)
    gloss: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    word_counts: list[int] = field(default_factory=list)
    pointers: list[str] = field(default_factory=list)
    pointer_counts: list[int] = field(default_factory=list)


def lines_of(files: Files, name: str) -> list[str]:
    """Return a file's lines without the licence at its top, which is indented."""
    lines = files.get(name, b"").decode("utf-8-sig").split("\n")
    return [line for line in lines if line and line[0] != " "]


def read_data_lines(files: Files) -> DataLines:
    """Split the lines of the four data files into fields."""
    line_of: dict[str, str] = {}
    for pos, suffix in FILE_SUFFIXES.items():
        if files[f"data.{suffix}"][-1:] not in b"\n":
            raise ValueError(f"the last line of data.{suffix} is unfinished")
        line_of |= {f"{line[:8]}-{pos}": line for line in lines_of(files, f"data.{suffix}")}
    lines = DataLines(sorted(line_of))
    for synset in lines.id:
        head, _, gloss = line_of[synset].partition("|")
        _, lexfile, kind, count, rest = head.split(None, 4)
        word_count = int(count, 16)
        words = rest.split(None, 2 * word_count)
        pointers = words.pop()
        lines.words.extend(words)
        lines.pointers.append(pointers)
        lines.lexfile.append(lexfile)
        lines.kind.append(kind)
        lines.gloss.append(gloss)
        lines.word_counts.append(word_count)
        lines.pointer_counts.append(int(pointers[:4]))
    return lines


def read_index(files: Files) -> Index:
    """Return the offsets of each word's synsets in rank order, by part of speech."""
    return {
        pos: {
            entry[0]: entry[-int(entry[2]) :]
            for entry in map(str.split, lines_of(files, f"index.{suffix}"))
        }
        for pos, suffix in FILE_SUFFIXES.items()
    }


def read_inflections(files: Files) -> dict[str, dict[str, tuple[str, ...]]]:
    """Return the irregular inflections of each word, by part of speech."""
    inflections: dict[str, dict[str, tuple[str, ...]]] = {}
    for pos, suffix in FILE_SUFFIXES.items():
        forms = inflections[pos] = {}
        for form, *words in map(str.split, lines_of(files, f"{suffix}.exc")):
            for word in words:
                forms[word] = tuple(dict.fromkeys([*forms.get(word, ()), form.replace("_", " ")]))
    return inflections
