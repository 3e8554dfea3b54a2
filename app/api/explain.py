"""Why a synset has its label, in names and words."""

from dataclasses import dataclass

import numpy as np

from tempocut.api.connection import connect
from tempocut.api.correct import read_history
from tempocut.api.results import Correction
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.address import Server
from tempocut.cypher.database import Row
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.properties import property_name, score_properties
from tempocut.cypher.stored_schemes import find_scheme
from tempocut.cypher.synsets import describe_synsets, find_synset
from tempocut.lexicon.labelling import NO_LABEL
from tempocut.solver.cue_words import cues_in
from tempocut.solver.explanation import nearest_fixed, reasons_for
from tempocut.solver.hierarchy import constraints, training_labels
from tempocut.solver.recipes import SHIPPED
from tempocut.solver.store.runs import PastRun, read_run
from tempocut.solver.store.stored_model import read_model
from tempocut.wordnet.spellings import parse_nltk_names

_MOST_SHOWN = 8


@dataclass(frozen=True)
class Neighbour:
    """A related synset that affects the explained one's label.

    Attributes:
        name, label, definition: The related synset's own.
        fixed: Whether its label was given, by a seed or a correction.
        measure: In a `Decision`, its share of the evidence. Among `seeds`, its distance in edges.
    """

    name: str
    label: str
    definition: str
    fixed: bool
    measure: float


@dataclass(frozen=True)
class Decision:
    """The evidence in one cut. Positive numbers favour `taken`, and negative ones `refused`.

    Attributes:
        taken, refused: The labels on the synset's side of the cut, and those on the other side.
        own_pull: The evidence from the synset's own words and definition.
        neighbours_pull: The evidence from all related synsets.
        words, neighbours: The words and related synsets with the strongest evidence.
        summary: All this in a sentence.
    """

    taken: list[str]
    refused: list[str]
    own_pull: float
    neighbours_pull: float
    words: list[tuple[str, float]]
    neighbours: list[Neighbour]
    summary: str


@dataclass(frozen=True)
class Explanation:
    """Why a synset has its label.

    Attributes:
        synset: The synset's properties in Neo4j.
        run, method: The last run's number, and the method that it used.
        decisions: The cuts that chose the label or, for a seed or a corrected synset, the cuts that
            chose `method_label`.
        seeds: The nearest seeds and corrected synsets.
        summary: Where the label comes from, in a few sentences.
        method_label, method_score: What the method says when it is given neither this synset's seed
            nor any correction.
        scheme: The scheme, with its `name` and `labels`.
    """

    synset: Row
    run: int | None
    method: str
    decisions: list[Decision]
    seeds: list[Neighbour]
    summary: str
    method_label: str | None
    method_score: float | None
    scheme: Scheme

    @property
    def label(self) -> str | None:
        """Its label in the scheme."""
        return self.synset.get(self.scheme.name)

    @property
    def scores(self) -> dict[str, float]:
        """Its score for each label."""
        stored = [self.synset.get(name, 0.0) for name in score_properties(self.scheme.name)]
        return dict(zip(self.scheme.labels, np.ravel(stored).tolist(), strict=False))


def explain(
    synset: str,
    *,
    scheme: str = TEMPORAL.name,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> Explanation:
    """Say why a synset has its label in the last run.

    Arguments:
        synset: A name such as `dog.n.01`, an id, a sense key or an ILI.
        scheme: The name of the label scheme.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        An `Explanation`. Its `summary` gives the reason in words.

    Raises:
        InputError: The synset or scheme is unknown.
        DatabaseError: Neo4j cannot be reached, or the scheme has not been solved.

    Example:
        >>> tempocut.explain("tomorrow.n.01").label
        'future'
    """
    with connect(server) as database:
        state = require_state(database, labels=True, scheme=find_scheme(database, scheme))
        names = state.scheme.labels
        found = find_synset(database, synset, parse_nltk_names(nltk_names))
        stored = read_model(database, state.scheme)
        run, row = read_run(database, state, 0, stored.row_of_id), stored.row(found["id"])
        taught = training_labels(state.scheme, stored.seeds, run.manual)
        is_fixed = constraints(stored.seeds, run.manual) != NO_LABEL
        keys = "methodLabel", "methodScore"
        if state.scheme != TEMPORAL and property_name(state.scheme.name, keys[0]) not in found:
            keys = "temporal", "temporalScore"
        verdict, score = (found.get(property_name(state.scheme.name, key)) for key in keys)
        if verdict not in names or score is None:
            verdict, score = None, None
        checked = names.index(verdict) if verdict and is_fixed[row] else None

        def neighbours(measures: list[tuple[int, float]]) -> list[Neighbour]:
            shown = measures[:_MOST_SHOWN]
            others = describe_synsets(database, [stored.ids[other] for other, _ in shown])
            return [
                Neighbour(s["name"], names[run.labels[at]], s["definition"], bool(is_fixed[at]), n)
                for s, (at, n) in zip(others, shown, strict=True)
            ]

        cues = cues_in(found.get("lemmas", []), found.get("definition", ""))
        decisions = [
            Decision(
                [names[label] for label in reasons.taken],
                [names[label] for label in reasons.refused],
                reasons.own,
                reasons.neighbours_pull,
                reasons.words[:_MOST_SHOWN],
                neighbours(reasons.neighbours),
                reasons.summary,
            )
            for reasons in reasons_for(stored.model, taught, run.labels, row, cues, checked)
        ]
        nearest, distance = nearest_fixed(stored.model, is_fixed, row)
        nearest.sort(key=lambda other: bool(run.labels[other] != run.labels[row]))
        seeds = neighbours([(other, distance) for other in nearest])
        latest = read_history(database, found["id"], 1, state.scheme)
    sentences = [
        *_label_source(run, row, int(stored.seeds[row]), verdict),
        *(_correction_sentence(entry, run, row) for entry in latest),
    ]
    summary = " ".join(filter(None, sentences))
    return Explanation(
        found, state.run, run.method, decisions, seeds, summary, verdict, score, state.scheme
    )


def _label_source(run: PastRun, row: int, seed: int, verdict: str | None) -> list[str]:
    label = run.scheme.labels[run.labels[row]]
    if run.manual[row] != NO_LABEL:
        is_overturned = seed not in (NO_LABEL, run.manual[row])
        over = (
            f", which replaced its seed label, {run.scheme.labels[seed]}" if is_overturned else ""
        )
        origin = f"It is {label} by a person's decision{over}."
    elif seed != NO_LABEL:
        source = (
            "the model-labelled examples (seeds) that come with tempocut"
            if run.seeds_title == SHIPPED
            else f"the examples (seeds) given in {run.seeds_title or 'a file'}"
        )
        origin = f"Its label was set in advance: it is one of {source}."
    elif verdict in (label, None):
        return [f"It was labelled {label} automatically, from its wording and related senses."]
    else:
        origin = f"It is {label} because related senses were corrected."
    if verdict is None:
        return [origin]
    stance = "agrees" if verdict == label else f"disagrees: it would call it {verdict}"
    return [origin, f"An automatic check, which is not told that, {stance}."]


def _correction_sentence(entry: Correction, run: PastRun, row: int) -> str:
    used = None if run.manual[row] == NO_LABEL else run.scheme.labels[run.manual[row]]
    waiting = "" if entry.label == used else " The next solve applies that."
    if entry.label is None:
        return f"Its correction has been cleared.{waiting}" if waiting else ""
    when = f" on {entry.at[:10]}" if entry.at else ""
    note = f' ("{entry.note}")' if entry.note else ""
    return f"{entry.by or 'Someone'} chose {entry.label}{when}{note}.{waiting}"
