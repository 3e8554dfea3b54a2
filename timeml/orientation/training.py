"""Training the linear classifier on top of the encoder, and adapting it to a corpus."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from pathlib import Path

import numpy as np

from tempocut.common.labels import LABELS, Label
from tempocut.common.progress import log, step
from tempocut.lexicon.cache import open_lexicon
from tempocut.timeml.annotations import Document
from tempocut.timeml.encoder.model import encode
from tempocut.timeml.learning.adapting import TrainingSet, adapt
from tempocut.timeml.learning.linear import Classifier
from tempocut.timeml.orientation.features import SCORE_NAMES, SHAPES, Described, Describer, as_table
from tempocut.timeml.orientation.labelled import Labelled
from tempocut.timeml.orientation.orienter import MODEL, SHIPPED
from tempocut.timeml.orientation.samples import corpus_samples
from tempocut.timeml.pipeline import Annotator

# The prior variance of each feature group. Every sentence has a shape, which acts as the bias.
VARIANCES = {
    "shape": 1.0,
    "encoder": 0.02,
    "time": 0.3,
    "sense": 0.1,
    "topic": 0.1,
    "word": 0.3,
    "vector": 0.005,
}

# Nearly all fragments are atemporal. At full weight, they would outvote the oriented queries.
_FRAGMENT_WEIGHT = 0.5
_FEWEST_FROM_CORPORA = 100
# A whole corpus weighs as much as this many sentences, because labels from links are noisy.
_CORPUS_WEIGHT = 100


def fit_stage(sentences: Sequence[Labelled], fragments: Sequence[Labelled]) -> Classifier:
    """Fit the classifier to texts that the encoder was not trained on, which also calibrates it."""
    texts = [*sentences, *fragments]
    identity = np.vstack([np.zeros(len(LABELS)), *[np.eye(len(LABELS))] * len(SHAPES)])
    decisions = {MODEL: [label.value for label in LABELS]}
    encoder_alone = Classifier(decisions, SCORE_NAMES, identity.astype(np.float32), {}, True)
    weights = [1.0] * len(sentences) + [_FRAGMENT_WEIGHT] * len(fragments)
    documents = (Document("", one.text, one.date) for one in texts)
    examples = training_set(_described(documents, None), [one.labels for one in texts], weights)
    return adapt(encoder_alone, examples, VARIANCES)


def train_orientation(documents: Sequence[Document], folder: Path) -> None:
    """Refit the shipped stage to a corpus, with the time models in `folder`, and write it there."""
    classifier = Classifier.load(SHIPPED, MODEL)
    with step("Training orientation"):
        samples = list(corpus_samples(documents))
        if len(samples) < _FEWEST_FROM_CORPORA:
            log.warning("Few sentences are linked to their date: orientation stays as shipped")
        else:
            alone = (Document("", span.text, span.document.date) for span, _ in samples)
            votes = [[label] for _, label in samples]
            weights = repeat(_CORPUS_WEIGHT / len(samples))
            examples = training_set(_described(alone, folder), votes, weights)
            classifier = adapt(classifier, examples, VARIANCES)
    classifier.save(folder, MODEL)


def training_set(
    texts: Iterable[Sequence[Described]],
    votes: Sequence[Sequence[Label]],
    weights: Iterable[float] = (),
) -> TrainingSet:
    """Make an item of each sentence. A text's sentences share its weight by their lengths."""
    sentences: list[Described] = []
    targets = []
    for own, labels, weight in zip(texts, votes, weights or repeat(1.0), strict=False):
        shares = weight * np.array([labels.count(label) / len(labels) for label in LABELS])
        length = sum(sentence.end - sentence.start for sentence in own)
        sentences += own
        targets += [shares * (sentence.end - sentence.start) / length for sentence in own]
    return TrainingSet(*as_table(sentences), np.array(targets))


def _described(documents: Iterable[Document], models: Path | None) -> Iterator[list[Described]]:
    describer = Describer(open_lexicon())
    for document in Annotator(models, only_times=True).annotate(documents):
        yield describer.describe(list(encode(document)))
