"""Training the orientation model."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from tempocut.common.labels import Label
from tempocut.common.progress import log, step
from tempocut.evaluation.orientation.samples import (
    TRAINING,
    Sample,
    corpus_samples,
    written_samples,
)
from tempocut.evaluation.timeml.learning import Examples
from tempocut.lexicon.opening import open_lexicon
from tempocut.timeml.annotations import Document
from tempocut.timeml.linear import Classifier, Features
from tempocut.timeml.orientation.features import LONGEST_QUERY, Describer
from tempocut.timeml.orientation.orienter import MODEL, SHIPPED, times_among
from tempocut.timeml.orientation.senses import SenseChooser
from tempocut.timeml.pipeline import Annotator

Describe = Callable[[Sample], Features]

_FEWEST_FROM_CORPORA = 100
_UNSTOPPED_WEIGHT = 0.5
# The most that all the corpora's sentences of a label weigh, in written sentences. Their past
# ones are the most numerous, and many are past only by an event in passing.
_CORPUS_WEIGHTS = {Label.PAST: 80, Label.PRESENT: 200, Label.FUTURE: 200}


def train_orientation(documents: Sequence[Document], folder: Path) -> None:
    """Write the model into `folder`, whose time models it is trained with."""
    annotator = Annotator(folder, only_times=True)
    with step("Training orientation"):
        corpus = list(corpus_samples(documents, annotator))
        if len(corpus) < _FEWEST_FROM_CORPORA:
            log.warning("Few sentences are linked to their date: orientation stays as shipped")
            Classifier.load(SHIPPED, MODEL).save(folder, MODEL)
            return
        describe = describing(SenseChooser(open_lexicon()))
        fit(corpus, written_samples(TRAINING, annotator), describe).save(folder, MODEL)


def describing(chooser: SenseChooser | None) -> Describe:
    """Return a function that gives a sample's features, with senses if there is a chooser."""
    describer = Describer(open_lexicon(), chooser)

    def describe(sample: Sample) -> Features:
        times = times_among(sample.parse, sample.tokens, sample.document.times)
        return describer.features(sample.parse, sample.tokens, times, sample.document.date)

    return describe


def fit(corpus: Sequence[Sample], written: Sequence[Sample], describe: Describe) -> Classifier:
    """Fit a logistic regression to a corpus's sentences and the written ones."""
    counts = Counter(sample.label for sample in corpus)
    weighted = [(one, min(_CORPUS_WEIGHTS[one.label] / counts[one.label], 1.0)) for one in corpus]
    weighted += ((sample, 1.0) for sample in written)
    # People often leave the stop off a short sentence, which then looks like a query.
    weighted += (
        (replace(sample, tokens=sample.tokens[:-1]), _UNSTOPPED_WEIGHT)
        for sample in written
        if 0 < len(sample.tokens) - 1 <= LONGEST_QUERY and sample.text.endswith((".", "?"))
    )
    examples = Examples([MODEL])
    for sample, weight in weighted:
        examples.add(describe(sample), 0, trusted=True)
        examples.answer(MODEL, sample.label.value, weight)
    return examples.fit(search=False)
