"""Training the orientation model."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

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
from tempocut.timeml.orientation.features import Describer
from tempocut.timeml.orientation.orienter import MODEL, SHIPPED, times_among
from tempocut.timeml.pipeline import Annotator

_FEWEST_FROM_CORPORA = 100
# What the corpora's sentences of one label weigh together, in written sentences.
_CORPUS_LABEL_WEIGHT = 200


def train_orientation(documents: Sequence[Document], folder: Path) -> None:
    """Write the model into `folder`, whose time models it is trained with."""
    annotator = Annotator(folder, only_times=True)
    with step("Training orientation"):
        corpus = list(corpus_samples(documents, annotator))
        if len(corpus) < _FEWEST_FROM_CORPORA:
            log.warning("Few sentences are linked to their date: orientation stays as shipped")
            Classifier.load(SHIPPED, MODEL).save(folder, MODEL)
            return
        describe = describing(Describer(open_lexicon()))
        fit(corpus, training_samples(annotator), describe).save(folder, MODEL)


def training_samples(annotator: Annotator) -> list[Sample]:
    """Return the model-labelled sentences that are not held out."""
    paths = sorted(TRAINING.glob("*.tsv"))
    return [sample for path in paths for sample in written_samples(path, annotator)]


def describing(describer: Describer) -> Callable[[Sample], Features]:
    """Return a function that gives a sample's features."""

    def describe(sample: Sample) -> Features:
        times = times_among(sample.parse, sample.tokens, sample.document.times)
        return describer.features(sample.parse, sample.tokens, times, sample.document.date)

    return describe


def fit(
    corpus: Sequence[Sample], written: Sequence[Sample], describe: Callable[[Sample], Features]
) -> Classifier:
    """Fit a logistic regression, in which the corpora's three labels weigh the same."""
    counts = Counter(sample.label for sample in corpus)
    weights = [min(_CORPUS_LABEL_WEIGHT / counts[sample.label], 1.0) for sample in corpus]
    examples = Examples([MODEL])
    for sample, weight in zip([*corpus, *written], weights + [1.0] * len(written), strict=True):
        examples.add(describe(sample), 0, trusted=True)
        examples.answer(MODEL, sample.label.value, weight)
    return examples.fit(search=False)
