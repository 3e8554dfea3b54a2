"""Reading a spreadsheet of a user's own senses."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.files.tables import Table, cell_text, read_table
from tempocut.wordnet.lmf.relations import RELATIONS
from tempocut.wordnet.model import RELATION_TYPES
from tempocut.wordnet.spellings import POS_NAMED, as_form

MOST_ROWS, LONGEST_WORD = 100_000, 200

_REQUIRED = {
    "words": ["words", "word", "lemmas", "lemma"],
    "pos": ["pos", "part_of_speech"],
    "definition": ["definition", "gloss"],
}
# Each heading's relation type and kind of domain: by the graph's name for it, or by WN-LMF's.
_RELATIONS = {
    re.sub("_", "", name.lower()) + plural: (type_, kind or "topic" if "DOMAIN" in type_ else None)
    for name, (type_, kind) in [*RELATIONS.items(), *((it, (it, None)) for it in RELATION_TYPES)]
    for plural in ("s", "")
}
_BETWEEN_NAMES = re.compile(r"[,;|\n]|(?<=\.\d\d)\s")
_BETWEEN_EXAMPLES = re.compile(r'[|\n]|(?<=["”])\s*[;,]\s*(?=["“])')


class StatedRelation(NamedTuple):
    """A relation of a row, to the synset that `target` names."""

    type: str
    kind: str | None
    target: str


@dataclass(eq=False)
class OwnSense:
    """A user's synset. Its id and name, and its words' keys and ranks, are filled in later."""

    words: list[str]
    pos: str
    definition: str
    # None where the file has no column for them, so that any in the graph stay.
    examples: list[str] | None = None
    relations: list[StatedRelation] = field(default_factory=list)
    where: str = ""
    id: str = ""
    name: str = ""
    keys: dict[str, str] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)

    @property
    def lemmas(self) -> list[str]:
        """Its words in lower case."""
        return [word.lower() for word in self.words]


def read_sense_sheet(path: Path, encoding: str | None = None) -> list[OwnSense]:
    """Return a sense for each row, or refuse the first bad row by its line."""
    table = read_table(path, _REQUIRED, {"examples": ["examples", "example"]}, encoding=encoding)
    relation_columns = _relation_columns(table)
    senses: dict[tuple[str, ...], OwnSense] = {}
    for row in table:
        where = table.where(row)
        words = _items(as_form(word) for word in re.split(r"[,;|\n]", row.text("words")))
        words = [*{word.lower(): word for word in words}.values()]
        pos = POS_NAMED.get(row.text("pos").lower().rstrip("."), "").replace("s", "a")
        definition = " ".join(row.text("definition").split())
        identity = (pos, definition.lower(), *sorted(map(str.lower, words)))
        faults = {
            row.problem: row.problem,
            "it has no word; fill in `words`": not words,
            f"a word is over {LONGEST_WORD} characters": any(len(w) > LONGEST_WORD for w in words),
            f"its pos {row.text('pos')[:40]!r} is not a part of speech; give n, v, a or r": not pos,
            "it has no definition; write one": not definition,
            f"a file may have {MOST_ROWS:,} senses; split it": len(senses) >= MOST_ROWS,
        }
        if fault := next((message for message, found in faults.items() if found), None):
            raise InputError(f"{where}: {fault}")
        if identity in senses:
            raise InputError(f"{where}: it repeats {senses[identity].where}; keep one of them")
        sense = senses[identity] = OwnSense(words, pos, definition, where=where)
        if "examples" in table.positions:
            examples = _items(_BETWEEN_EXAMPLES.split(row.text("examples")))
            sense.examples = [re.sub(r'^["“]([^"“”]*)["”]$', r"\1", it) for it in examples]
        for at, relation in relation_columns.items():
            names = _items(_BETWEEN_NAMES.split(cell_text(row.cells[at])))
            sense.relations += [StatedRelation(*relation, name) for name in names]
    if not senses:
        raise InputError(f"{path} has no senses; put one in each row below the header")
    return list(senses.values())


def _relation_columns(table: Table) -> dict[int, tuple[str, str | None]]:
    found, unused = {}, []
    for at, heading in enumerate(table.columns):
        name = re.sub(r"[^a-z]", "", heading.lower())
        if name in _RELATIONS:
            found[at] = _RELATIONS[name]
        elif at not in table.positions.values():
            if near := difflib.get_close_matches(name, _RELATIONS, 1, 0.8):
                raise InputError(
                    f"{table.path}: the column {heading[:40]!r} is not a relation type; "
                    f"rename it, perhaps to {_RELATIONS[near[0]][0]}"
                )
            unused.append(repr(heading[:40]))
    if unused:
        log.warning("%s: ignored the column %s", table.path.name, ", ".join(unused[:20]))
    return found


def _items(texts: Iterable[str]) -> list[str]:
    return [item for text in texts if (item := " ".join(text.split()))]
