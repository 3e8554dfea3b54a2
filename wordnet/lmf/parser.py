"""Streaming a WN-LMF file into plain records. No DTD or entity is ever fetched or expanded."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from sys import intern
from typing import NoReturn
from xml.parsers import expat

from tempocut.common.errors import InputError
from tempocut.wordnet.unpacking import require_unpacked_size, unpacked_chunks

Attributes = dict[str, str]

# The attributes that the graph has no place for.
_NOTES = {"note", "status", "confidenceScore", "lexicalized", "script", "notation", "audio"}
_NOTES |= {"phonemic", "sourceSense", "dc:source", "dc:creator", "dc:contributor", "dc:date"}
_NOT_KEPT = {
    "Tag": "tags of word forms",
    "Pronunciation": "pronunciations of inflected forms",
}


@dataclass(slots=True)
class LexicalEntry:
    """A word in one part of speech. `form` is empty for an extension's external entry."""

    id: str
    form: str = ""
    pos: str = ""
    inflections: tuple[str, ...] = ()
    # Each with its dialect, or with an empty string.
    pronunciations: tuple[tuple[str, str], ...] = ()


@dataclass
class LmfLexicon:
    """What one `Lexicon` or `LexiconExtension` holds. An owner is the id of a sense or synset."""

    attributes: Attributes
    is_extension: bool
    extends: str = ""
    entries: list[LexicalEntry] = field(default_factory=list)
    senses: list[tuple[LexicalEntry, Attributes]] = field(default_factory=list)
    synsets: list[Attributes] = field(default_factory=list)
    # Owner, name and target, flattened: a tuple for each would cost more than its strings.
    relations: list[str] = field(default_factory=list)
    # Each frame's attributes, with the entry that contains it, if any.
    frames: list[tuple[LexicalEntry, Attributes]] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    # For each element that holds text: its owner, its language and the text.
    texts: dict[str, list[tuple[str, str | None, str]]] = field(
        default_factory=lambda: {"Definition": [], "ILIDefinition": [], "Example": [], "Count": []}
    )


def is_xml(path: Path) -> bool:
    """Say whether a file, which may be compressed, starts as XML does."""
    start = next(unpacked_chunks(path, 1000), b"")
    # The bytes passed over are byte-order marks, white space and the zeros of UTF-16.
    return start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def parse_lmf(path: Path) -> tuple[list[LmfLexicon], str]:
    """Return a file's lexicons, and the SHA-256 of its XML."""
    require_unpacked_size(path)
    handler, digest = _Handler(), hashlib.sha256()
    try:
        for chunk in unpacked_chunks(path):
            digest.update(chunk)
            handler.parser.Parse(chunk)
        handler.parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise InputError(
            f"{path} is cut short or is not well-formed XML ({error}); fix it or copy it again"
        ) from error
    except InputError:
        raise
    except (LookupError, ValueError) as error:
        cause = f"an element lacks its {error} attribute" if type(error) is KeyError else error
        raise InputError(
            f"{path}, line {handler.parser.CurrentLineNumber}: {cause}; give a WN-LMF file"
        ) from error
    finally:
        # The parser and its handler refer to each other, and would keep every record alive.
        del handler.parser
    return handler.lexicons, digest.hexdigest()


class _Handler:
    """Expat's callbacks. For speed, text and end tags are handled only in elements with text."""

    def __init__(self) -> None:
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._root
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = self._refuse_entity
        self.lexicons: list[LmfLexicon] = []
        # Elements outside any lexicon go into this placeholder, which is discarded.
        self.lexicon = LmfLexicon({}, False)
        self.entry = LexicalEntry("")
        self.owner = ""
        self.in_lemma = False
        self.text_attributes: Attributes = {}
        self.pieces: list[str] = []
        self.starts: dict[str, Callable[[str, Attributes], None]] = {
            **dict.fromkeys(["Lexicon", "LexiconExtension"], self._lexicon),
            **dict.fromkeys(["LexicalEntry", "ExternalLexicalEntry"], self._entry),
            **dict.fromkeys(["ExternalSense", "ExternalSynset"], self._external),
            **dict.fromkeys(["SenseRelation", "SynsetRelation"], self._relation),
            **dict.fromkeys(self.lexicon.texts, self._start_text),
            "ExternalForm": self._form,
            "Pronunciation": self._pronunciation,
            "SyntacticBehaviour": self._frame,
            "Tag": self._leave_out,
            "Extends": self._extends,
            "Lemma": self._lemma,
            "Form": self._form,
            "Sense": self._sense,
            "Synset": self._synset,
        }

    def _refuse_entity(self, name: str, *_: object) -> NoReturn:
        raise ValueError(f"it uses the XML entity {name!r}, which must be written out")

    def _root(self, name: str, _: Attributes) -> None:
        if name != "LexicalResource":
            raise ValueError(f"it starts with <{name}>, not <LexicalResource>")
        self.parser.StartElementHandler = self._start

    def _start(self, name: str, attributes: Attributes) -> None:
        if not _NOTES.isdisjoint(attributes) and not name.startswith("Lexicon"):
            notes = _NOTES.intersection(attributes)
            self.lexicon.left_out.update(f"{note} attributes" for note in notes)
        if start := self.starts.get(name):
            start(name, attributes)

    def _lexicon(self, name: str, attributes: Attributes) -> None:
        self.lexicon = LmfLexicon(attributes | {"id": attributes["id"]}, name != "Lexicon")
        self.lexicons.append(self.lexicon)

    def _extends(self, _: str, attributes: Attributes) -> None:
        self.lexicon.extends = attributes.get("id") or attributes["ref"]

    def _entry(self, _: str, attributes: Attributes) -> None:
        self.entry, self.in_lemma = LexicalEntry(attributes["id"]), True
        self.lexicon.entries.append(self.entry)

    def _lemma(self, _: str, attributes: Attributes) -> None:
        self.entry.form = _spaced(attributes["writtenForm"])
        self.entry.pos = attributes.get("partOfSpeech", "")

    def _form(self, name: str, attributes: Attributes) -> None:
        self.in_lemma = False
        if name == "Form":
            self.entry.inflections += (_spaced(attributes["writtenForm"]),)

    def _pronunciation(self, name: str, attributes: Attributes) -> None:
        (self._start_text if self.in_lemma else self._leave_out)(name, attributes)

    def _leave_out(self, name: str, _: Attributes) -> None:
        self.lexicon.left_out[_NOT_KEPT[name]] += 1

    def _frame(self, _: str, attributes: Attributes) -> None:
        if "subcategorizationFrame" not in attributes:
            raise KeyError("subcategorizationFrame")
        self.lexicon.frames.append((self.entry, attributes))

    def _sense(self, _: str, attributes: Attributes) -> None:
        self.owner = attributes["id"]
        if "synset" not in attributes:
            raise KeyError("synset")
        self.lexicon.senses.append((self.entry, attributes))

    def _synset(self, _: str, attributes: Attributes) -> None:
        self.owner = attributes["id"]
        self.lexicon.synsets.append(attributes)

    def _external(self, _: str, attributes: Attributes) -> None:
        self.owner = attributes["id"]

    def _relation(self, _: str, attributes: Attributes) -> None:
        name = attributes["relType"]
        if name == "other":
            name = attributes.get("dc:type", name).lower()
        self.lexicon.relations += (self.owner, intern(name), attributes["target"])

    def _start_text(self, _: str, attributes: Attributes) -> None:
        self.text_attributes = attributes
        self.parser.CharacterDataHandler = self.pieces.append
        self.parser.EndElementHandler = self._end_text

    def _end_text(self, name: str) -> None:
        text, attributes = " ".join("".join(self.pieces).split()), self.text_attributes
        if name in self.lexicon.texts:
            self.lexicon.texts[name].append((self.owner, attributes.get("language"), text))
        elif name != "Pronunciation":
            return
        elif text:
            self.entry.pronunciations += ((text, attributes.get("variety", "")),)
        self.pieces.clear()
        self.parser.CharacterDataHandler = self.parser.EndElementHandler = None


def _spaced(form: str) -> str:
    return " ".join(form.replace("_", " ").split())
