"""The model-labelled texts: references to sentences of public corpora, and written ones."""

import csv
import hashlib
import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from tempocut.common.labels import Label
from tempocut.timeml.annotations import Document
from tempocut.timeml.encoder.inputs import YEAR

Part = Literal["training", "disputed", "calibration", "held-out", "fragments", "held-out-fragments"]

LABELS_FOLDER = Path(__file__).with_name("labels")
# Most texts come with no date.
_UNDATED_SHARE = 0.5
_UNDATED_YEAR = 2015
_CODES = {"p": Label.PAST, "n": Label.PRESENT, "f": Label.FUTURE, "x": Label.ATEMPORAL}


class Labelled(NamedTuple):
    """A text with each labelling pass's label. `sides` has its events' labels, by offset."""

    text: str
    date: str | None
    register: str
    source: str
    labels: tuple[Label, ...]
    sides: Mapping[int, tuple[Label, ...]] = {}


def part_of(source: str) -> Part:
    """Return the part that a public document's sentences may go into."""
    byte = hashlib.sha256(source.encode()).digest()[0]
    return "held-out" if byte < 36 else "calibration" if byte < 62 else "training"


def real_sentences(part: Part, documents: Mapping[str, Document]) -> Iterator[Labelled]:
    """Yield a part's sentences that are in `documents`, which `read_public_texts` gives."""
    for row in read_rows(LABELS_FOLDER / f"{part}.tsv"):
        if document := documents.get(row["document"]):
            events = (event.split(":") for event in row["events"].split())
            yield Labelled(
                document.text[int(row["start"]) : int(row["end"])],
                document.date,
                row["register"],
                row["document"],
                _decoded(row["labels"]),
                {int(offset): _decoded(sides) for offset, sides in events},
            )


def written_texts() -> Iterator[Labelled]:
    """Yield the model-written texts. A text's register is its file's name."""
    for path in sorted((LABELS_FOLDER / "written").glob("*.tsv")):
        for row in read_rows(path):
            text = row["text"]
            yield Labelled(text, row["date"] or None, path.stem, text, (Label(row["label"]),))


def is_reserved_for_linear_stage(written: Labelled) -> bool:
    """Tell whether a text is held out from the encoder, so that the linear stage sees errors."""
    byte = hashlib.sha256(written.text.encode()).digest()[0]
    return byte < (96 if written.register.startswith("queries") else 32)


def randomly_undated(one: Labelled) -> Labelled:
    """Drop the date of half the texts, and shift their years as if they were written in 2015."""
    if not one.date or random.random() >= _UNDATED_SHARE:
        return one
    shift = _UNDATED_YEAR - int(one.date[:4])
    text = YEAR.sub(lambda year: str(min(int(year[0]) + shift, 2199)), one.text)
    return one._replace(text=text, date=None)


def read_rows(path: Path) -> list[dict[str, str]]:
    """Read one of the package's tables."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _decoded(codes: str) -> tuple[Label, ...]:
    return tuple(_CODES[code] for code in codes)
