"""The training data of the teacher and the encoder."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import filterfalse
from typing import NamedTuple

import torch
from torch import Tensor

from tempocut.common.labels import LABELS, Label
from tempocut.timeml.annotations import Document
from tempocut.timeml.corpus import is_development
from tempocut.timeml.encoder.inputs import Dated, dated_spans
from tempocut.timeml.encoder.model import EVENT_CLASSES
from tempocut.timeml.orientation import labelled
from tempocut.timeml.orientation.labelled import Labelled, randomly_undated
from tempocut.timeml.sentences import source_sentence_bounds
from tempocut.timeml.times import TimeTagger

_SILVER_PREFIXES = ("tempeval3/AFP_", "tempeval3/XIN_")
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]\w*")


class Example(NamedTuple):
    """A sentence with target probabilities for it and for each word. No target is all zeros."""

    text: str
    dated: list[Dated]
    starts: list[int]
    orientation: Tensor
    classes: Tensor
    sides: Tensor


class Corpora:
    """The sentences of the public corpora that may be used for training, and their labels."""

    def __init__(self, documents: Mapping[str, Document]) -> None:
        self.documents, self._tagger = documents, TimeTagger()

    def labelled(self, *parts: labelled.Part) -> list[Labelled]:
        """Return the model-labelled real sentences of some parts."""
        return [one for part in parts for one in labelled.real_sentences(part, self.documents)]

    def written(self) -> list[Labelled]:
        """Return the model-written texts, except those reserved for the linear stage."""
        return list(filterfalse(labelled.is_reserved_for_linear_stage, labelled.written_texts()))

    def gold(self) -> list[Labelled]:
        """Return the sentences with gold events, except those of development documents."""
        return [
            one
            for source, document in self.documents.items()
            if document.events
            and not source.startswith(_SILVER_PREFIXES)
            and not is_development(document.id)
            for one in self._sentences(source)
        ]

    def sample(self, sizes: Mapping[str, int]) -> list[Labelled]:
        """Draw unlabelled sentences from the documents whose names start with each prefix."""
        sources = [source for source in self.documents if labelled.part_of(source) == "training"]
        drawn = []
        for prefix, size in sizes.items():
            own = (source for source in sources if source.startswith(prefix))
            found = {one.text: one for source in own for one in self._sentences(source)}
            usable = [one for text, one in found.items() if is_prose(text)]
            drawn += random.Random(prefix).sample(usable, min(size, len(usable)))
        return drawn

    def examples(self, texts: Iterable[Labelled]) -> list[Example]:
        """Turn labels into targets. Half of the real sentences lose their date."""
        return list(map(self._example, texts))

    def _sentences(self, source: str) -> Iterator[Labelled]:
        document = self.documents[source]
        for start, end in source_sentence_bounds(document.text):
            yield Labelled(document.text[start:end], document.date, "", source, ())

    def _example(self, one: Labelled) -> Example:
        document = self.documents.get(one.source)
        # A model-written text keeps its date, because its label may depend on it.
        text, date, *_ = randomly_undated(one) if document else one
        dated = dated_spans(text, date, self._tagger.find(text, date) if date else [])
        starts = [word.start() for word in _WORD.finditer(text)]
        classes = torch.zeros(len(starts), len(EVENT_CLASSES))
        if document and document.events:
            first = document.text.index(one.text)
            marked = {event.start - first: event.event_class for event in document.events}
            columns = [EVENT_CLASSES.index(marked.get(start, "")) for start in starts]
            classes[range(len(starts)), columns] = 1
        sides = torch.tensor([_shares(one.sides.get(start, ())) for start in starts])
        orientation = torch.tensor(_shares(one.labels))
        return Example(text, list(dated), starts, orientation, classes, sides.view(-1, len(LABELS)))


def blend_with_labels(answered: Example, given: Example) -> Example:
    """Average the teacher's predicted sentence and event orientations with any given labels."""

    def mixed(answer: Tensor, label: Tensor) -> Tensor:
        return (answer + label) / (1 + label.sum(-1, keepdim=True))

    # The teacher was trained on the orientation of events only, so other words get little weight.
    weights = torch.maximum(1 - answered.classes[:, :1], given.sides.sum(1, keepdim=True))
    return answered._replace(
        orientation=mixed(answered.orientation, given.orientation),
        sides=weights * mixed(answered.sides, given.sides),
    )


def is_prose(text: str) -> bool:
    """Tell a sentence of moderate length from a fragment, a table or a line of capitals."""
    return 15 <= len(text) <= 320 and sum(map(str.islower, text)) >= 0.55 * len(text)


def _shares(votes: Sequence[Label]) -> list[float]:
    return [votes.count(label) / max(len(votes), 1) for label in LABELS]
