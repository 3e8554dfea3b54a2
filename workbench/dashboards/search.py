"""Finding senses without their word: by meaning, by their definitions, or by a near spelling."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tempocut.api.connection import Connection, connect
from tempocut.common.errors import DownloadError, InputError
from tempocut.cypher.database import Row, statement
from tempocut.wordnet.spellings import as_lemma
from tempocut.workbench.dashboards.downloads import csv_response
from tempocut.workbench.dashboards.rendering import PAGE_ROWS, render
from tempocut.workbench.dashboards.state import Data

if TYPE_CHECKING:
    from tempocut.lexicon.vectors.senses import MeaningSearch

_MOST_SUGGESTED = 8
_LONGEST_PHRASE = 6

Sought = Annotated[str, Query(max_length=1000)]

router = APIRouter()


@router.get("/search")
def search(
    request: Request, data: Data, q: Sought = "", by: Literal["meaning", "definition"] = "meaning"
) -> Response:
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    panel, found, problem = None, [], None
    if q.strip() and by == "definition":
        panel = data.panel("search", text=q, limit=PAGE_ROWS)
        found = list(read_synsets(data, [row["name"] for row in panel.rows]).values())
    elif q.strip():
        try:
            found = nearest_in_meaning(data, q, PAGE_ROWS)
        except (DownloadError, InputError) as error:
            problem = str(error)
    return render(request, "search.html", q=q, by=by, panel=panel, found=found, problem=problem)


@router.get("/search.csv")
def nearest_as_csv(data: Data, q: Sought) -> Response:
    columns = ("name", data.scheme.name, "similarity", "lemmas", "definition")
    found = nearest_in_meaning(data, q, PAGE_ROWS)
    return csv_response("search", [{key: row.get(key) for key in columns} for row in found])


def read_synsets(data: Data, names: Iterable[str]) -> dict[str, Row]:
    """Return the properties of the synsets that have these names or ids, in their order."""
    if not (wanted := list(dict.fromkeys(names))):
        return {}
    with connect(data.server) as database:
        found = {row["name"]: row["synset"] for row in database.read("read_synsets", names=wanted)}
    return {name: found[name] for name in wanted if name in found}


def nearest_in_meaning(data: Data, text: str, limit: int) -> list[Row]:
    """Return the properties of the synsets nearest to a text, each with its `similarity`."""
    with connect(data.server) as database:
        (edition,) = database.read("identify_wordnet")
    ids, meanings = _meanings(data.server, *edition.values())
    nearest = {ids[row]: cosine for row, cosine in islice(meanings.nearest(text), limit)}
    found = read_synsets(data, nearest)
    return [synset | {"similarity": round(nearest[id], 3)} for id, synset in found.items()]


@lru_cache(maxsize=1)
def _meanings(server: Connection, *_edition: object) -> tuple[list[str], "MeaningSearch"]:
    from tempocut.lexicon.vectors.senses import MeaningSearch

    with connect(server) as database:
        (found,) = database.read("list_glosses")
    return found["ids"], MeaningSearch(zip(found["lemmas"], found["definitions"], strict=True))


def suggestions(data: Data, typed: str) -> list[str]:
    """Return words like one that the wordnet lacks: near spellings, and a phrase's known parts."""
    word = as_lemma(typed)
    slips = 1 if len(word) < 5 else 2
    lengths = {"shortest": len(word) - slips, "longest": len(word) + slips}
    (row,) = data.workbench.rows(statement("list_lemmas"), lengths)
    near = process.extract(word, row["lemmas"], scorer=OSA.distance, score_cutoff=slips, limit=None)
    # People seldom mistype the first letter.
    near.sort(key=lambda found: (found[1], found[0][:1] != word[:1]))
    words, parts = word.split()[:_LONGEST_PHRASE], list[str]()
    for length in range(min(len(words), len(word.split()) - 1), 0, -1):
        phrases = (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))
        if parts := [phrase for phrase in phrases if data.panel("senses", word=phrase).rows]:
            break
    spellings = [lemma for lemma, *_ in near]
    ordered = parts + spellings if parts and " " in parts[0] else spellings + parts
    return list(dict.fromkeys(ordered))[:_MOST_SUGGESTED]
