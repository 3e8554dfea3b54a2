"""Labelled sentences: from a corpus's links to the creation time, and tweets."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.common.labels import Label
from tempocut.timeml.annotations import CREATION_TIME_ID, Document
from tempocut.timeml.closure import Closure
from tempocut.timeml.links.calendar import calendar_relation, date_bounds, time_bounds
from tempocut.timeml.orientation.labelled import LABELS_FOLDER, read_rows
from tempocut.timeml.orientation.spans import ParsedSpan, sentence_spans
from tempocut.timeml.parsing import parse_texts

DIRECTED = (Label.PAST, Label.PRESENT, Label.FUTURE)

# IS_INCLUDED is missing: what happens within the day of writing may lie on either side of it.
_SIDES = {
    "BEFORE": Label.PAST,
    "IBEFORE": Label.PAST,
    "INCLUDES": Label.PRESENT,
    "SIMULTANEOUS": Label.PRESENT,
    "AFTER": Label.FUTURE,
    "IAFTER": Label.FUTURE,
}
_TWEET_LABELS = LABELS_FOLDER / "tweets.tsv"


class Sample(NamedTuple):
    """A labelled span of an annotated document."""

    span: ParsedSpan
    label: Label


def corpus_samples(documents: Sequence[Document]) -> Iterator[Sample]:
    """Yield the sentences that their events' links place before, at or after the creation time.

    Reporting events do not count. At least half of the others must have a label, and all agree.
    """
    linked = [document for document in documents if document.links and document.date]
    for document, parse in zip(linked, parse_texts(one.text for one in linked), strict=True):
        sides = event_sides(document)
        for span in sentence_spans(parse, document):
            found = [side for offset, side in sides if span.start <= offset < span.end]
            placed = [side for side in found if side]
            if len(set(placed)) == 1 and 2 * len(placed) >= len(found):
                yield Sample(span, placed[0])


def event_sides(document: Document) -> list[tuple[int, Label | None]]:
    """Return each non-reporting event's offset, and the label that the links entail, if any."""
    closure = Closure(document.links)
    for time in document.times:
        relation = calendar_relation(time_bounds(time), date_bounds(document.date))
        if relation in ("BEFORE", "AFTER"):
            closure.add(time.id, CREATION_TIME_ID, relation)
    return [
        (event.start, _SIDES.get(closure.relation(event.id, CREATION_TIME_ID) or ""))
        for event in document.events
        if event.event_class != "REPORTING"
    ]


def tweet_samples(documents: Sequence[Document]) -> list[Sample]:
    """Return those tweets of Zhong, Sun and Cambria's corpus that have a model-made label."""
    labels = {row["document"]: Label(row["label"]) for row in read_rows(_TWEET_LABELS)}
    labelled = [(tweet, labels[tweet.id]) for tweet in documents if tweet.id in labels]
    if len(labelled) < len(labels):
        raise InputError(
            f"only {len(labelled)} of the {len(labels)} labelled tweets are there: "
            "name the folder of SynTime's training tweets (train_1.tml and so on)"
        )
    parses = parse_texts(tweet.text for tweet, _ in labelled)
    return [
        Sample(ParsedSpan(parse, tweet, range(len(parse.words))), label)
        for parse, (tweet, label) in zip(parses, labelled, strict=True)
    ]


def balanced(samples: Iterable[Sample]) -> list[Sample]:
    """Keep as many of each label as the rarest has: those with the lowest text hashes."""
    groups = defaultdict(list)
    for sample in sorted(samples, key=lambda one: hashlib.sha256(one.span.text.encode()).digest()):
        groups[sample.label].append(sample)
    size = min(len(groups[label]) for label in DIRECTED)
    return [sample for label in DIRECTED for sample in groups[label][:size]]
