"""TempEval-3's tasks: the annotator, or another system's files, against gold documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from tempocut.common.errors import InputError
from tempocut.common.progress import step
from tempocut.timeml.annotations import Document
from tempocut.timeml.datasets import AnnotatedCorpus, Layer
from tempocut.timeml.pipeline import Annotator
from tempocut.timeml.scoring import EntityScores, Score, score_entities, score_links


@dataclass(frozen=True, slots=True)
class Measure:
    """One row of a report, in per cent. Only attributes have an accuracy."""

    measure: str
    precision: float
    recall: float
    f1: float
    accuracy: float | None = None


def score_annotator(gold: Sequence[AnnotatedCorpus], annotator: Annotator) -> list[Measure]:
    """Score the annotator on raw text. Also score its links given gold entities and gold pairs."""
    documents = _documents(gold)
    raw, given_entities, given_pairs = [], [], []
    with step("Annotating", len(documents)) as advance:
        for reference, (parse, found) in zip(documents, annotator.analyse(documents), strict=True):
            raw.append(found)
            if reference.links:
                [links] = annotator.linker.link([(parse, reference)])
                given_entities.append(replace(reference, links=links))
                links = annotator.linker.relabel(parse, reference)
                given_pairs.append(replace(reference, links=links))
            advance(1)
    measures = list(_measures(gold, raw))
    if linked := [document for document in documents if document.links]:
        measures.append(_measure("links, gold entities", score_links(linked, given_entities)))
        measures.append(_measure("links, gold pairs", score_links(linked, given_pairs)))
    return measures


def score_output(gold: Sequence[AnnotatedCorpus], output: AnnotatedCorpus) -> list[Measure]:
    """Score a system's documents against the gold documents of the same names."""
    answers = {document.id: document for document in output.documents}
    documents = _documents(gold)
    if unmatched := answers.keys() - {document.id for document in documents}:
        raise InputError(f"{min(unmatched)} has no gold file: give each file its gold file's name")
    for document in documents:
        if answers[document.id].text.rstrip() != document.text.rstrip():
            raise InputError(
                f"the TEXT of {document.id} differs from the gold file's: keep it as is"
            )
    return list(_measures(gold, [answers[document.id] for document in documents]))


def _documents(corpora: Sequence[AnnotatedCorpus]) -> list[Document]:
    return [document for corpus in corpora for document in corpus.documents]


def _measures(gold: Sequence[AnnotatedCorpus], system: Sequence[Document]) -> Iterator[Measure]:
    """Yield the measures of each layer, over the corpora that mark it."""

    def marking(layer: Layer) -> tuple[list[Document], list[Document]]:
        marked = [corpus.marks(layer) for corpus in gold]
        chosen = [is_marked for is_marked, c in zip(marked, gold, strict=True) for _ in c.documents]
        return list(compress(_documents(gold), chosen)), list(compress(system, chosen))

    if all(pair := marking("times")):
        yield from _entity_measures("time", score_entities(*pair, "times"))
    if all(pair := marking("events")):
        outside = sum(corpus.events_outside_text for corpus in gold)
        yield from _entity_measures("event", score_entities(*pair, "events", outside))
    if all(pair := marking("links")):
        yield _measure("links", score_links(*pair))


def _entity_measures(entity: str, scores: EntityScores) -> Iterator[Measure]:
    yield _measure(f"{entity} strict", scores.strict)
    yield _measure(f"{entity} relaxed", scores.relaxed)
    for name, score in scores.attributes.items():
        row = _measure(f"{entity} {name.removeprefix('event_')}", score)
        yield replace(row, accuracy=_per_cent(scores.accuracy[name]))


def _measure(name: str, score: Score) -> Measure:
    return Measure(name, *map(_per_cent, (score.precision, score.recall, score.f1)))


def _per_cent(share: float) -> float:
    return round(100 * share, 2)
