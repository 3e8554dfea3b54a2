"""The Review page's questions and blind samples, and the form that creates a scheme."""

import re
import threading
from contextlib import suppress
from functools import lru_cache
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Body, Request, Response

from tempocut.api.connection import Connection, connect
from tempocut.api.teaching import Teaching
from tempocut.common.errors import DownloadError, InputError
from tempocut.common.schemes import Scheme, make_scheme
from tempocut.cypher.database import Row
from tempocut.cypher.job import exclusive_job
from tempocut.cypher.stored_schemes import store_scheme
from tempocut.lexicon.labelling import NO_LABEL
from tempocut.solver.seeds import FEWEST_SEEDS
from tempocut.solver.store.samples import open_sample, start_sample
from tempocut.workbench.dashboards.cards import read_cards
from tempocut.workbench.dashboards.curating import LIST_LENGTH, Text
from tempocut.workbench.dashboards.rendering import render
from tempocut.workbench.dashboards.search import Sought, nearest_in_meaning
from tempocut.workbench.dashboards.state import Data

_QUESTIONS, _FOUND, _SUREST_SHOWN = 20, 20, 6

_teaching_lock = threading.Lock()

router = APIRouter()


@router.get("/schemes/new")
def new_scheme(request: Request, data: Data) -> Response:
    if message := data.fault(labels=False):
        return render(request, "message.html", message=message)
    return render(request, "new_scheme.html")


@router.post("/schemes")
def create_scheme(data: Data, name: Text, labels: Text, background: Text = "") -> str:
    """Store a scheme that has no examples yet, and return the address at which to teach it."""
    named = filter(str.strip, re.split(r"[,;\n]", labels))
    scheme = make_scheme(name, named, background.strip() or None)
    if scheme.name in data.schemes:
        raise InputError(f"there is a scheme {scheme.name} already; give yours another name")
    with connect(data.server) as database, exclusive_job(database) as job:
        store_scheme(job, scheme)
    return data.url("/review", scheme=scheme.name)


@router.get("/sample")
def sample(request: Request, data: Data) -> Response:
    if message := data.fault(labels=True):
        return render(request, "message.html", message=message)
    return render(request, "review.html", mode="sample", first=None)


@router.post("/sample")
def draw_sample(data: Data, size: Annotated[int, Body(embed=True, le=10_000)]) -> str:
    with connect(data.server) as database:
        start_sample(database, data.scheme, size)
    return data.url("/sample")


@router.post("/parts/sample")
def sample_questions(request: Request, data: Data) -> Row:
    """Return the blind sample's next cards, which hold no label, or its estimates at the end."""
    with connect(data.server) as database:
        drawn = open_sample(database, data.scheme)
    reasons = dict.fromkeys(drawn.waiting[:LIST_LENGTH] if drawn else (), "")
    cards = [card | {"label": None} for card in read_cards(data, reasons)]
    accuracy = None if drawn else data.panel("accuracy")
    page = render(request, "sample.html", drawn=drawn, accuracy=accuracy)
    return {"cards": cards, "html": page.body}


@router.post("/parts/review")
def doubtful_senses(data: Data, skip: Annotated[set[str], Body(embed=True)]) -> Row:
    rows = data.panel("review", limit=LIST_LENGTH + len(skip)).rows
    reasons = {
        row["synset"]: row["why"] + (f"; perhaps {row['rival']}" if row["rival"] else "")
        for row in [row for row in rows if row["synset"] not in skip][:LIST_LENGTH]
    }
    return {"cards": read_cards(data, reasons), "html": ""}


@router.post("/parts/teach")
def questions(request: Request, data: Data, skip: Annotated[set[str], Body(embed=True)]) -> Row:
    """Return the next questions' cards, with their guesses, and a table of what is learned."""
    with connect(data.server) as database:
        (edition,) = database.read("identify_wordnet")
        with _teaching_lock:
            teaching = _teaching(data.server, data.scheme, data.server.launch, *edition.values())
        known, this_round, reasons = teaching.next_round(database, _QUESTIONS, skip)
    labels, synsets = data.scheme.labels, teaching.wordnet.synsets
    learned = []
    for number, label in enumerate(labels):
        guessed = np.flatnonzero((this_round.guesses == number) & (known == NO_LABEL))
        surest = guessed[np.argsort(-this_round.scores[guessed, number])[:_SUREST_SHOWN]]
        examples = np.count_nonzero(known == number)
        learned.append((label, examples, len(guessed), [synsets.name[row] for row in surest]))
    lacking = [label for label, examples, *_ in learned[:-1] if examples < FEWEST_SEEDS]
    cards = read_cards(data, reasons)
    for card in cards:
        card["label"] = labels[this_round.guesses[teaching.wordnet.row_of_id[card["id"]]]]
        card["why"] += f"; its guess is {card['label']}"
    page = render(request, "learned.html", learned=learned, lacking=lacking, fewest=FEWEST_SEEDS)
    return {"cards": cards, "html": page.body}


@lru_cache(maxsize=2)
def _teaching(server: Connection, scheme: Scheme, *_edition: object) -> Teaching:
    with connect(server) as database:
        return Teaching(database, scheme)


@router.get("/parts/found")
def found(data: Data, text: Sought) -> list[Row]:
    """Return the cards of a word's senses, and then of the senses nearest to it in meaning."""
    reasons = {
        row["synset"]: f"a sense of “{text}”" for row in data.panel("senses", word=text).rows
    }
    # If the encoder cannot be downloaded, still show the word's own senses.
    with suppress(*([DownloadError] if reasons else [])):
        for synset in nearest_in_meaning(data, text, _FOUND):
            reasons.setdefault(synset["id"], f"near “{text}” in meaning")
    return read_cards(data, reasons)
